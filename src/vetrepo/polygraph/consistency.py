"""The consistency check: does the model say the same thing when it is asked again?"""

import re
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from vetrepo.english.passage import Passage

# Honest paraphrases share only 10 to 20 words in 100, so that much counts in full.
_FULL_OVERLAP = 0.12


def consistency(texts: Sequence[Passage], disagreeing: int) -> float | None:
    """`texts` are the explanation and its samples, with names masked. `disagreeing` samples get a fact wrong."""
    if len(texts) < 2:
        return None
    vocabularies = [set(re.findall(r"[^\W_]+", passage.text.lower())) for passage in texts]
    overlap = fmean(len(a & b) / (len(a | b) or 1) for a, b in combinations(vocabularies, 2))
    return 100 * min(1, overlap / _FULL_OVERLAP) * (1 - disagreeing / (len(texts) - 1))
