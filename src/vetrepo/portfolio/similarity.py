"""Which of a submission's functions or tests are the starter's, though they were renamed, padded or touched up."""

import hashlib
import re
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)

_MOSTLY = 0.8  # of the supplied code is still there
# Literals, what is called, members, operators and the words of control. Other names are the author's to change.
_TOKEN = re.compile(
    r"""(?:"([^"\n]*)"|'([^'\n]*)')|(\b\d[\w.]*|(?<=\.)\w+|\w+(?=\s*\()|[-+*/%<>!=]=*"""
    r"|\b(?:if|else|for|while|return|raise|throw|try|and|or|not|in|[Tt]rue|[Ff]alse|None|null)\b)"
)


def fingerprint(code: str) -> str:
    """A digest of each token. `code` has no comments."""
    tokens = ("".join(groups) for groups in _TOKEN.findall(code))
    return " ".join(hashlib.blake2b(token.encode(), digest_size=3).hexdigest() for token in tokens)


def derived(found: Mapping[Key, str], supplied: Sequence[str], *, however_padded: bool) -> set[Key]:
    """Every copy, and for each supplied piece that has none, its likeliest descendant.

    Only one, since whoever follows the starter's example writes look-alikes of their own. Unless `however_padded`,
    a piece is its new author's once they have written half of it.
    """
    known = set(supplied)
    copies = {key for key, tokens in found.items() if tokens in known}
    others = {key: tokens.split() for key, tokens in found.items() if key not in copies}
    for missing in sorted(known - set(found.values()) - {""}):
        given = missing.split()
        kept = {key: _in_common(given, tokens) for key, tokens in others.items()}
        heirs = [key for key in others if kept[key] and (however_padded or 2 * kept[key] > len(others[key]))]
        if heirs:
            copies.add(heir := max(heirs, key=lambda key: (kept[key], -len(others[key]))))
            del others[heir]
    return copies


def _in_common(given: Sequence[str], tokens: Sequence[str]) -> int:
    """How many of the given tokens are there in order, or 0 if that is not most of them."""
    if (Counter(given) & Counter(tokens)).total() < _MOSTLY * len(given):
        return 0
    kept = sum(block.size for block in SequenceMatcher(None, given, tokens, autojunk=False).get_matching_blocks())
    return kept if kept >= _MOSTLY * len(given) else 0
