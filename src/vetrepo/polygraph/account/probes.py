"""A model reads the code and then the account, and a linear probe on its hidden states doubts each statement."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import log
from pathlib import Path
from typing import ClassVar

import numpy as np
from tokenizers import Tokenizer

from vetrepo.polygraph import hub
from vetrepo.polygraph.account import findings
from vetrepo.polygraph.account.code import Code
from vetrepo.polygraph.account.lexicon import is_among, stem, telling
from vetrepo.polygraph.account.statements import Statement
from vetrepo.polygraph.runtime import Array, Checkpoint, open_session
from vetrepo.records.progress import Progress
from vetrepo.settings import Settings

TRAINED = Path(__file__).with_name("trained")  # written by training/train_accounts.py
_LONGEST, _AT_ONCE, _MOST_WORDS = 60, 8, 30  # tokens of a statement; statements; words of a line
_FEWEST = 3  # statements: the weights were learned on few accounts that are shorter


def statement_odds(embed: Callable[[str], Array]) -> Callable[[str], float]:
    """The log-odds that some words say what a function does."""
    line = dict(np.load(TRAINED / "statements.npz"))
    return lambda text: float(embed(text) @ line["weights"] + line["bias"])


def evidence(code: Code, statements: Sequence[Statement], doubts: Mapping[str, list[float]]) -> list[dict[str, float]]:
    """For each statement: what the rules find, each probe's doubt, and how many chances the text had to be misread."""
    length = {"length": log(max(len(statements), _FEWEST))}
    return [
        findings(statement.passage.text, code) | {name: each[at] for name, each in doubts.items()} | length
        for at, statement in enumerate(statements)
    ]


def weigh(found: Mapping[str, float]) -> float:
    """How far one statement's evidence is over the limit."""
    weights = _weights()[Activations.name if Activations.name in found else Entailment.name]
    return sum(weights.get(name, 0) * value for name, value in found.items()) - weights["limit"]


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads((TRAINED / "weights.json").read_bytes()))


class Probe(ABC):
    model: ClassVar[hub.Model]
    name: ClassVar[str]

    def __init__(self, settings: Settings, progress: Progress, trained: Mapping[str, Array] | None = None) -> None:
        """Raises `UnavailableError`."""
        tokenizer, weights = hub.obtain(self.model, settings, progress)
        self._tokenizer, self._checkpoint = Tokenizer.from_file(tokenizer).compile(), Checkpoint(weights)
        self._trained = trained or dict(np.load(TRAINED / f"{self.name}.npz"))
        needed = {name: self._checkpoint.weight(name) for name in self._trained["needs"].tolist()}
        self._session = open_session(self._trained["graph"].tobytes(), needed)

    def doubts(self, code: Code, statements: Sequence[Statement]) -> list[float]:
        batches = (statements[at : at + _AT_ONCE] for at in range(0, len(statements), _AT_ONCE))
        states = (each for batch in batches for each in self.states(code, batch))
        return [float(each.ravel() @ self._trained["weights"] + self._trained["bias"]) for each in states]

    def states(self, code: Code, statements: Sequence[Statement]) -> list[Array]:
        """For each statement, its tokens' mean in each of the layers that are probed."""
        said = self._said(statements)
        found = self._read(code, statements, said)
        return [found[:, start:end].mean(axis=1) for start, end in pairwise(accumulate(map(len, said), initial=0))]

    def _said(self, statements: Sequence[Statement]) -> list[list[int]]:
        """Each one's tokens, with a full stop where a sentence ends."""
        said = [self._tokens(each.wording)[:_LONGEST] for each in statements]
        for at, (this, following) in enumerate(pairwise([*(each.sentence for each in statements), None])):
            said[at] += self._tokens("a.")[-1:] * (this != following)
        return said

    @abstractmethod
    def _read(self, code: Code, statements: Sequence[Statement], said: list[list[int]]) -> Array:
        """The states of the tokens in `said`, by layer."""

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, padding=None).ids)


class Entailment(Probe):
    """DeBERTa knows English and not code, so its premise is the lines that bear most on the account, read aloud."""

    model, name = hub.ENTAILMENT, "entailment"
    _START, _END, _TOKENS, _LEAST_PREMISE = 1, 2, 320, 160

    def _read(self, code: Code, statements: Sequence[Statement], said: list[list[int]]) -> Array:
        account = [token for each in said for token in each]
        words = telling(" ".join(each.wording for each in statements))
        lines = sorted(self._premise(code, words, max(self._TOKENS - len(account), self._LEAST_PREMISE)))
        ids = [self._START, *(token for _, line in lines for token in line), self._END, *account, self._END]
        tokens = self._checkpoint.rows("deberta.embeddings.word_embeddings.weight", ids)
        return np.asarray(self._session.run(None, {"tokens": tokens})[0][:, -1 - len(account) : -1])

    def _premise(self, code: Code, words: list[str], room: int) -> Iterator[tuple[int, list[int]]]:
        """A word that few lines have counts most, and a line's neighbours count with it."""
        known = {each: np.array([is_among(it, [each]) + (stem(it) == each) for it in words]) for each in code.stems}
        hits = np.array(
            [np.max([np.zeros(len(words)), *(known[each] for each in it.stems)], axis=0) for it in code.lines]
        )
        bearing = np.convolve((hits / np.maximum(1, (hits > 0).sum(axis=0))).sum(axis=1), (0.4, 1, 0.5))[1:-1]
        for at in dict.fromkeys([0, *np.argsort(-bearing, kind="stable")[: room // 2]]):
            prose = code.lines[at].prose[:_MOST_WORDS]
            line = self._tokens(" ".join(prose) + ("," if {"if", "for", "otherwise"} & {*prose[:1]} else "."))
            if prose and len(line) <= room:
                room -= len(line)
                yield at, line


class Activations(Probe):
    """SmolLM2 reads the code once. Each sentence sees that and itself, and no other sentence."""

    model, name = hub.LANGUAGE_MODEL, "activations"
    _CODE_TOKENS = 700

    def _read(self, code: Code, statements: Sequence[Statement], said: list[list[int]]) -> Array:
        written = "\n\n".join(source.text.rstrip() for source in code.sources)
        prefix = self._tokens(written)[: self._CODE_TOKENS] + self._tokens("\n\nWhat this function does:")
        owners = np.repeat([-1, *(each.sentence for each in statements)], [len(prefix), *map(len, said)])
        seen = np.tril((owners[:, None] == owners) | (owners == -1))
        tokens = self._checkpoint.rows("model.embed_tokens.weight", [it for each in (prefix, *said) for it in each])
        return np.asarray(self._session.run(None, {"tokens": tokens, "seen": seen})[0][:, len(prefix) :])
