"""What no rule has a name for. A statement is doubted when its telling words are like nothing in the code."""

from collections.abc import Callable, Iterator, Sequence

from vetrepo.english.vocabulary import WORDS
from vetrepo.polygraph.account.code import Code
from vetrepo.polygraph.account.lexicon import is_among, named_in, telling, words_in

Likeness = Callable[[Sequence[str], Sequence[str]], Sequence[float]]
"""For each of the first texts, its greatest cosine with one of the second."""

_SAME, _STRANGE = 0.62, 0.42  # cosines of two words
_MOST_WORDS, _IN_A_SENTENCE = 100, 60  # of the code, its own first
_DOUBTFUL = 2.4


def foreign_to(code: Code, account: Sequence[str], likeness: Likeness) -> Iterator[str]:
    """A true account names things as the business does, so one odd word weighs little where the rest fits the code.

    The weights are log-odds, from a logistic regression on the tuning texts.
    """
    known = (telling(" ".join(code.words)) or ["code"])[:_MOST_WORDS]

    def strange_words(text: str) -> float:
        named = words_in(" ".join(said[0] for _, said in named_in(text)))  # these are left to their rule
        new = [word for word in telling(text) if not (word in named or is_among(word, code.stems))]
        return sum(min(1, max(0, (_SAME - it) / (_SAME - _STRANGE))) for it in (likeness(new, known) if new else ()))

    def cosine(text: str) -> float:
        return likeness([text], [" ".join(known[:_IN_A_SENTENCE])])[0]

    if not (in_all := sum(map(strange_words, account))):
        return
    overall = 3.9 * in_all / sum(len(telling(each)) for each in account) - 3 * cosine(" ".join(account))
    for statement in account:
        proviso = WORDS.provisos.search(statement, 1)
        for part in (statement[: proviso.start()], statement[proviso.start() :]) if proviso else (statement,):
            is_guard = bool(WORDS.safeguards.search(part) or WORDS.provisos.match(part))
            if (is_guard or not WORDS.denies.search(part)) and (strange := strange_words(part)):
                odds = overall + 0.8 * min(strange, 3) + 0.3 * strange / len(telling(part)) - 2.9 * cosine(part)
                if odds + 2.9 * is_guard + 0.8 * bool(WORDS.changes_something.search(part)) > _DOUBTFUL:
                    yield statement
