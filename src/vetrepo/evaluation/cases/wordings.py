"""The ways in which people word a fault, or name a section: knowledge/case_responses.yaml."""

import re

from vetrepo import knowledge


class _Wordings(knowledge.Schema):
    faults: dict[str, tuple[str, ...]]
    denial: str
    practices: frozenset[str]
    local: frozenset[str]
    sections: dict[str, str]
    subjects: dict[str, str]


WORDINGS = knowledge.load(_Wordings, "case_responses.yaml")
_FAULTS = {kind: re.compile("|".join(ways).replace("NO", WORDINGS.denial)) for kind, ways in WORDINGS.faults.items()}


def faults_in(text: str) -> frozenset[str]:
    plain = re.sub(r"n['’]t\b", " not", text.lower())
    return frozenset(kind for kind, pattern in _FAULTS.items() if pattern.search(plain))
