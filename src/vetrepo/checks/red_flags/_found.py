from collections.abc import Sequence

from vetrepo.records.red_flags import Secret


def kinds(secrets: Sequence[Secret]) -> list[str]:
    return list(dict.fromkeys(f"{secret.kind} in {secret.location.path}" for secret in secrets))
