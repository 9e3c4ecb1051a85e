from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.checks.red_flags._found import kinds
from vetrepo.records.red_flags import RedFlagFacts


def find(facts: RedFlagFacts, _: About) -> Iterator[Hit]:
    certain = [secret for secret in facts.secrets if not secret.doubt]
    if present := [secret for secret in certain if not secret.removed_in]:
        paths = {secret.location.path for secret in present}
        present += [it for it in facts.secrets if it.doubt and it.kind == "a signing key" and it.location.path in paths]
        yield Hit((secret.location for secret in present), kinds=kinds(present))
    if removed := [secret for secret in certain if secret.removed_in]:
        commits = list(dict.fromkeys(str(secret.removed_in)[:10] for secret in removed))
        yield Hit(variant="removed", kinds=kinds(removed), commits=commits)
