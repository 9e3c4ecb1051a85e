"""Checks on a model's own words for something that rules have already said."""

import re
from collections.abc import Sequence

from vetrepo.english.numbers import read_numbers
from vetrepo.english.words import unreadable
from vetrepo.judge.verifier.figures import check_figures
from vetrepo.judge.verifier.names import check_names, functions_named, narrowed
from vetrepo.judge.verifier.statements import check_statements
from vetrepo.records.evidence import Evidence
from vetrepo.text import one_line

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def objection_to_retelling(text: str, original: str, cited: Sequence[Evidence], *, advice: bool = False) -> str | None:
    """Why the text cannot stand, or None if it can. What it takes word for word from the `original` is true.

    In `advice`, only names and figures are checked: "Commit a lock file" does not say that there is one.
    """
    known = set(_SENTENCE_END.split(original))
    own = " ".join(sentence for sentence in _SENTENCE_END.split(text) if sentence not in known)
    for stretch in (own[start:end] for start, end in unreadable(own)):
        if any(word not in original for word in stretch.split()):
            return f"It says “{one_line(stretch, 80)}”, which cannot be read as English."
    cited = [narrowed(original, item) for item in cited]
    words, checks = check_names(own, cited)
    checks += check_figures(words, cited, functions_named(own, cited))
    checks += () if advice else check_statements(words, cited)
    figures = {number.value for number in read_numbers(original)}
    failed = (it for it in checks if not (it.holds or (it.stray_figure and it.stray_figure.value in figures)))
    return next((check.reason for check in failed), None)
