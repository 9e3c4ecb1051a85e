"""Which parts of a text say what the function does, one thing to a statement."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from vetrepo.english.clauses import Clause
from vetrepo.english.passage import Passage
from vetrepo.english.vocabulary import FILE, FUNCTION, WORDS, pattern
from vetrepo.polygraph.account.code import Code
from vetrepo.polygraph.account.lexicon import named_in, stem, telling

_BOUNDARY = (
    r"(;| ?— ?| [–-]+ |: (?!\d))"
    r"|(,? (?:and|but|or|then|while|before|after)(?: then)? |, )(?=(?:it |which )?{goes_on}|(?:it|has|is|which) "
    r"|(?!including)[a-z]+(?:[^\W'si]s|ing) (?:the|an?|each|every|any|all|them|it|its|their)\b)"
    r"|(,? )(?=(?:but|so|because|whereas|although)\b|with an? (?:\w+ )?complexity)"
    r"|(, (?:and|while) |, (?=the |an? ))(?=(?:[^\s,]+ ){1,6}(?:is|are|can|may|gets?)\b)"
)
_NAMED = r"(?:the )?(?:function |method )?`?{function}`?(?: function| method)?(?:,? (?:in |from )?\(?`?{file}`?\)?,?)?"
_ADVICE = (
    r"^\W*(?:recommend\w*|advice|(?:suggested |next )(?:action|step|response)s?|proposal|follow-up|way forward)\W*:"
    r"|\b(?:(?:I|we)(?:'d| would| recommend| suggest| advise| propose)|please|no (?:\w+ )?action is)\b"
)
_UPKEEP = (
    r"\b(?:test coverage|(?:add\w*|a|few|some|with|for|more) tests?|to (?:test|maintain)|refactor\w*|restructur\w+"
    r"|developers?|handover)\b"
)
_LIKELY, _POSSIBLE, _HOPELESS, _PER_SIGN, _MOST_SIGNS = 1, -2, -2.5, 0.75, 3  # log-odds


@dataclass(frozen=True)
class Statement:
    passage: Passage
    wording: str  # with what joins it to the statement before, so that together they read as the text did
    sentence: int


def split_statements(sentence: Passage) -> list[Passage]:
    return list(sentence.split(pattern(_BOUNDARY)))


def unnamed(text: str) -> str:
    return pattern(_NAMED).sub("this function", text).replace(FILE, "this file").replace(FUNCTION, "it")


def find_statements(passage: Passage, odds: Callable[[str], float], code: Code | None) -> Iterator[Statement]:
    """`odds` that some words say what a function does. A few words tell little, so their sentence counts as much."""
    for at, sentence in enumerate(passage.sentences()):
        parts = [] if sentence.text.endswith("?") else list(_candidates(sentence, code))
        whole, signs = odds(unnamed(sentence.text)) if parts else _HOPELESS, _signs(sentence.text, code)
        is_first = True
        for gap, part in parts if whole + signs > _HOPELESS else ():
            own = whole if part == sentence else odds(unnamed(part.text))
            if own + signs > _POSSIBLE and (own + whole) / 2 + signs > _LIKELY:
                text = unnamed(part.text).rstrip(".")
                yield Statement(part, f" {text[:1].upper()}{text[1:]}" if is_first else gap + text, at)
                is_first = False


def _candidates(sentence: Passage, code: Code | None) -> Iterator[tuple[str, Passage]]:
    """Its parts, each with what comes before it, but for labels, measurements and advice, which lasts to its end."""
    end, advice = 0, pattern(_ADVICE).search(sentence.text)
    for part in split_statements(sentence):
        start = sentence.text.index(part.text, end)
        gap, end = sentence.text[end:start], start + len(part.text)
        if advice and advice.start() < end:
            return
        is_label = " " not in part.text or (sentence.text.startswith(":", end) and part.text.count(" ") < 4)
        if not (is_label or WORDS.of_the_scan.search(part.text) or _is_upkeep(part.text, code)):
            yield gap, part


def _is_upkeep(text: str, code: Code | None) -> bool:
    """A laboratory's function may well order "a test"."""
    said = pattern(_UPKEEP).search(text)
    return bool(said and not (code and stem(said[0].split()[-1].lower()) in code.stems))


def _signs(sentence: str, code: Code | None) -> float:
    """The code's own words, a behaviour that has a name and an opening such as "It sets" each add to the odds."""
    if not code:
        return 0
    shared = sum(stem(word) in code.stems for word in telling(sentence)) + bool(named_in(sentence))
    return _PER_SIGN * min(shared + 2 * bool(pattern("it {goes_on}").match(sentence)), _MOST_SIGNS)


def is_account(clause: Clause, statements: Sequence[Statement]) -> bool:
    first, last = clause.passage.span
    spans = (statement.passage.span for statement in statements)
    return sum(max(0, min(end, last) - max(start, first)) for start, end in spans) > 2 / 3 * (last - first)
