"""Which parts of a text say what the function does, one thing to a statement."""

from collections.abc import Iterator, Mapping

from vetrepo.english.clauses import Clause
from vetrepo.english.passage import Passage
from vetrepo.english.vocabulary import WORDS, pattern
from vetrepo.polygraph.account.code import Code
from vetrepo.polygraph.account.lexicon import is_among, named_in, stem, telling
from vetrepo.polygraph.tone import Chances, Tone

_BOUNDARY = (
    r"(;| ?— ?| [–-]+ |: (?!\d))"
    r"|(,? (?:and|but|or|then|while|before|after)(?: then)? |, )(?=(?:it |which )?{goes_on}|(?:it|has|is|which) "
    r"|(?!including)[a-z]+(?:[^\W'si]s|ing) (?:the|an?|each|every|any|all|them|it|its|their)\b)"
    r"|(,? )(?=(?:but|so|because|whereas|although)\b|with an? (?:\w+ )?complexity)"
    r"|(, (?:and|while) |, (?=the |an? ))(?=(?:[^\s,]+ ){1,6}(?:is|are|can|may|gets?)\b)"
)
_TONELESS = (Tone.NEUTRAL, Tone.ELSEWHERE, Tone.INVENTED)
_LIKELY, _POSSIBLE, _FAINT = 0.5, 0.1, 0.02  # chances that a clause neither judges nor advises


def split_statements(sentence: Passage) -> list[Passage]:
    return list(sentence.split(pattern(_BOUNDARY)))


def find_statements(passage: Passage, tones: Mapping[Clause, Chances], code: Code | None) -> Iterator[Passage]:
    follows_one = False
    for sentence in passage.sentences():
        opens = True
        for part in [] if sentence.text.endswith("?") else split_statements(sentence):
            chances = next((tones[clause] for clause in tones if _overlap(clause.passage, part) > 1 / 2), None)
            toneless = sum(chances[tone] for tone in _TONELESS) if chances else _LIKELY
            if _is_of_behaviour(part.text, toneless, code, follows_one=follows_one, opens=opens):
                follows_one, opens = True, False
                yield part
            elif part.text.count(" ") > 3 or WORDS.shop_talk.search(part.text):  # a label changes nothing
                follows_one = opens = False


def is_account(clause: Clause, statements: list[Passage]) -> bool:
    return sum(_overlap(statement, clause.passage) for statement in statements) > 2 / 3


def _is_of_behaviour(text: str, toneless: float, code: Code | None, *, follows_one: bool, opens: bool) -> bool:
    """A part that `opens` its sentence may turn to advice, so it needs more than its place to count."""
    if WORDS.shop_talk.search(text):
        return False
    words, acts = telling(text), bool(WORDS.acts.search(text))
    if not code:
        acts = acts or (follows_one and not opens and bool(WORDS.goes_on.match(text)))
        return acts and bool(words) and toneless > _LIKELY and not WORDS.circumstance.search(text)
    if follows_one and not opens and (words or toneless > _FAINT):
        return toneless > _FAINT or bool(WORDS.goes_on.match(text)) or any(is_among(it, code.stems) for it in words)
    shared = bool(named_in(text)) + sum(stem(it) in code.stems for it in words)
    if acts and (words or shared):
        least = _LIKELY if not opens else _FAINT if len(words) > 2 else _POSSIBLE
        return bool(shared) or toneless > least
    if text.count(" ") < 3:
        return False
    kin = 0 if WORDS.circumstance.search(text) else sum(is_among(word, code.stems) for word in words)
    if follows_one:
        return bool(shared) or (bool(kin or WORDS.safeguards.search(text) or not words) and toneless > _POSSIBLE)
    return shared > 1 or ((shared > 0 or kin > 1) and toneless > _LIKELY)


def _overlap(cover: Passage, part: Passage) -> float:
    (start, end), (first, last) = cover.span, part.span
    return max(0, min(end, last) - max(start, first)) / (last - first)
