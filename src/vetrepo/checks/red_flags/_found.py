from collections.abc import Sequence

from vetrepo.records.red_flags import Secret
from vetrepo.rules.phrases import listed


def kinds(secrets: Sequence[Secret]) -> list[str]:
    """File by file."""
    paths = dict.fromkeys(it.location.path for it in secrets)
    held = {path: dict.fromkeys(it.kind for it in secrets if it.location.path == path) for path in paths}
    return [f"{listed(them, 4)} in {path}" for path, them in held.items()]
