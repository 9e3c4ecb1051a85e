"""Checks on a model's own words for something that rules have already said."""

import re
from collections.abc import Sequence

from vetrepo.judge.verifier.figures import check_figures
from vetrepo.judge.verifier.names import check_names, functions_named, narrowed
from vetrepo.judge.verifier.statements import check_statements
from vetrepo.records.evidence import Evidence

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def objection_to_retelling(text: str, original: str, cited: Sequence[Evidence], *, advice: bool = False) -> str | None:
    """Why the text cannot stand, or None if it can. What it takes word for word from the `original` is true.

    In `advice`, only names and figures are checked: "Commit a lock file" does not say that there is one.
    """
    known = set(_SENTENCE_END.split(original))
    own = " ".join(sentence for sentence in _SENTENCE_END.split(text) if sentence not in known)
    cited = [narrowed(original, item) for item in cited]
    words, checks = check_names(own, cited)
    checks += check_figures(words, cited, functions_named(own, cited))
    checks += () if advice else check_statements(words, cited)
    figures = set(re.findall(r"\d+(?:[.,]\d+)*", original))
    return next((check.reason for check in checks if not check.holds and check.stray_figure not in figures), None)
