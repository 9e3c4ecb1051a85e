"""Cut a text into clauses, and tell what each speaks of: its subject as it is now, or something else."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from vetrepo.english.passage import Passage
from vetrepo.english.vocabulary import FUNCTION, WORDS, pattern


class Frame(Enum):
    PRESENT = auto()
    CONCEDED = auto()  # granted on the way to the point: "although it is short"
    IMAGINED = auto()  # after a change, or as a goal: "once it is split"
    ELSEWHERE = auto()  # other code, or a rule of thumb: "anything over 20"


@dataclass(frozen=True)
class Clause:
    passage: Passage
    frame: Frame

    @property
    def text(self) -> str:
        return self.passage.text

    @property
    def is_actual(self) -> bool:
        return self.frame in (Frame.PRESENT, Frame.CONCEDED)


_BOUNDARY = (
    r"(;| ?— ?| [–-]+ )(?! ?\d+\W*(?:$|[,—–]))"
    r"|(?<=[^:]{24})(: )(?!\d)"
    r"|(,? )(?<!all )(?<!thing )(?=(?:but|whereas|although|because(?! of)|unlike|despite|even though)\b)"
    r"|(, )(?=(?:yet|so|though|while|since|as it|making|meaning|otherwise|after which)\b|which (?!is \d))"
    r"|(, )(?=(?:and|or it|it|it's|this|that|there|you|we)(?: [^ ,]+){3})"
    r"|(, )(?={function} [a-z])"
    r"|^{opener}\b[^,;]{1,160}(, )"
)


def split_clauses(passage: Passage) -> list[Clause]:
    sentences = list(_with_answers(passage))
    clauses: list[Clause] = []
    for at, sentence in enumerate(sentences):
        is_foil = any(map(_rejects_what_came_before, sentences[at + 1 : at + 2])) and not WORDS.this_function.search(
            sentence.text
        )
        clauses += [Clause(sentence, Frame.ELSEWHERE)] if is_foil else _framed(sentence)
    return clauses


def _rejects_what_came_before(sentence: Passage) -> bool:
    return bool(WORDS.contrast.search(sentence.text) and WORDS.this_function.search(sentence.text))


def _with_answers(passage: Passage) -> Iterator[Passage]:
    """Sentences. A question means nothing without its short answer, so the two stay together."""
    sentences = passage.sentences()
    while sentences:
        sentence = sentences.pop(0)
        if sentence.text.endswith("?") and sentences and WORDS.short_answer.match(sentences[0].text):
            sentence = sentence.followed_by(sentences.pop(0))
        yield sentence


def _framed(sentence: Passage) -> Iterator[Clause]:
    parts = list(sentence.split(pattern(_BOUNDARY)))
    imagining = digressing = False
    for at, part in enumerate(parts):
        # A supposition or a digression lasts to the end of its sentence, or until the text comes back.
        imagining = imagining and not WORDS.back_to_now.search(part.text)
        imagining = imagining or bool(WORDS.after_change.search(part.text) or WORDS.if_it_differed.search(part.text))
        overruled = any(WORDS.turns.match(later.text) for later in parts[at + 1 : at + 3])
        digressing = digressing and not (
            WORDS.this_function.search(part.text) or WORDS.turns.match(part.text) or WORDS.pronoun.search(part.text)
        )
        digressing = digressing or bool(WORDS.other_code.search(part.text) and FUNCTION not in part.text)
        if digressing:
            yield Clause(part, Frame.ELSEWHERE)
        elif imagining:
            yield Clause(part, Frame.IMAGINED)
        elif overruled or WORDS.concedes.match(part.text) or WORDS.seeming.search(part.text):
            yield Clause(part, Frame.CONCEDED)
        else:
            yield Clause(part, Frame.PRESENT)
