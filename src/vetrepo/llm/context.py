"""Whether a model read the whole prompt. A server whose context is too small may drop the start, and answer anyway."""

import re

SMALLEST = 16_384  # tokens; every question of a default run fits, with its thinking and its answer
_PIECE = re.compile(r"\w+|[^\w\s]+")  # tokenizers cut a text at least about this finely
_LEAST_SHARE = 0.6
_BYTES_IN_A_TOKEN = 2.5  # evidence and code take 3 or more
# Ollama keeps as many tokens as the context holds, or one fewer, or half of them and two or three more.
_LEFT_BY_A_CUT = frozenset(2**power + more for power in range(11, 19) for more in (-1, 0, 2, 3))


def size_for(sent: str, tokens: int) -> int:
    """A context for this text and a reply of `tokens`. It grows in large steps, since each change reloads the model."""
    needed = round(len(sent.encode()) / _BYTES_IN_A_TOKEN) + tokens
    return SMALLEST * -(-needed // SMALLEST)


def was_cut(sent: str, tokens_read: int) -> bool:
    """0 is what a server reports that does not count."""
    return 0 < tokens_read < _LEAST_SHARE * len(_PIECE.findall(sent))


def may_be_cut(tokens_read: int) -> bool:
    """A cut of a few tokens shows only in this: the prompt just fills a context."""
    return tokens_read in _LEFT_BY_A_CUT
