"""Cut an explanation into clauses, and tell what each speaks of: this function as it is now, or something else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from vetrepo.polygraph.passage import Passage

# These stand in for the function's and the file's name, so that `fail_safe` or `v2/` is neither tone nor number.
FUNCTION, FILE = "\ue000", "\ue001"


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


def words(pattern: str) -> re.Pattern[str]:
    """A pattern that matches whole words, in any case."""
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)", re.IGNORECASE)


_CONCESSIVE = r"although|though|even though|even if|while|whilst|despite|in spite of|for all its"
_OPENER = (
    rf"{_CONCESSIVE}|unlike|whereas|where|compared (?:to|with)|with|at(?! first)|because|since|given|beneath|behind"
)
_BOUNDARY = re.compile(
    r"(;| ?— ?| [–-]+ )(?! ?\d+\W*(?:$|[,—–]))"
    r"|(?<=[^:]{24})(: )(?!\d)"
    r"|(,? )(?<!all )(?<!thing )(?=(?:but|whereas|although|because(?! of)|unlike|despite|even though)\b)"
    r"|(, )(?=(?:yet|so|though|while|since|as it|making|meaning|otherwise|after which)\b|which (?!is \d))"
    r"|(, )(?=(?:and|or it|it|it's|this|that|there|you|we)(?: [^ ,]+){3})"
    rf"|(, )(?={FUNCTION} [a-z])"
    rf"|^(?:{_OPENER})\b[^,;]{{1,160}}(, )",
    re.IGNORECASE,
)
_REMEDY = (
    r"split|refactor|restructur|rewrit|rework|simplif|broken|break(?:ing)? (?:\w+ ){1,2}(?:up|down|into|apart)"
    r"|divid|extract|untangl|clean(?:ed|ing|-?up)|tid(?:ied|ying)|separat|decompos|redesign|carv|fixed|done|tamed"
)
_AFTER_CHANGE = words(
    rf"(?:once|after|when|if|by)(?: [^\s,]+){{0,5}} (?:{_REMEDY})\w*"
    r"|afterwards?|after (?:that|which|this)|from then on|thereafter|doing so|that way|the (?:end )?result|ideally"
    r"|(?:goal|aim|target|objective)(?: \w+)? (?:is|should be|would be|of)|aim(?:ing)? (?:for|to|at)|so that"
    rf"|(?:{_REMEDY}|smaller)\w*(?: [^\s,]+){{0,9}} (?:would|will|should|could|can) (?:make|bring|leave|give|turn|let"
    r"|cut|reduce|lower|improve|help|yield|get|take|drop|put)|(?:would|will) (?:then|become)|then (?:be|become)"
    r"|^(?:split|broken|divided|refactored|rewritten|untangled)[^,]{0,60},(?= [^,]{0,40}(?:would|will)).*"
    r"|(?:this|that|which) (?:would|will|should) (?:make|bring|leave|give|reduce|lower|improve|cut)"
)
_IF_IT_DIFFERED = words(
    r"(?:if|should|unless|were|had)(?: [^\s,]+){1,5} (?:grows?|grew|grown|growing|gains?|climbs?|rises?|creeps?|added"
    r"|crosse[sd]|passe[sd]|exceeds?|doubled?|were|had|ever)|(?:a few|many|any) more \w+ (?:would|could|and)"
    r"|(?:would|could|might) (?:only|eventually|one day) (?:become|turn|get)"
)
_OTHER_CODE = words(
    r"^(?:(?:and|but|while|whereas|as|since|because) )?(?:"
    r"unlike|compared (?:to|with)|elsewhere|anything|(?:the )?rest of|its neighbou?rs|(?:a |the )?typical|an average"
    r"|(?:some|many|most|several|plenty of|a few|the|our|your)?(?: of (?:the|our|your))? ?other(?:s| \w+)"
    r"|(?:some|many|most|several|plenty of)(?: \w+){0,3} (?:functions|methods|routines|code|teams|guidelines|parts)"
    r"|(?:\w+ )?(?:functions|methods|routines|scores|values|numbers|code|complexity)"
    r" (?:above|over|below|under|beyond|between|scoring|that scores?|in the \w+ies)"
    r"|the (?:more|higher|lower|fewer) .* the (?:more|harder|easier|less|greater))"
    r"|(?:start|begin)s? to worry|rule of thumb|(?:usually|generally|commonly|typically|widely|often|normally)"
    r" (?:considered|regarded|treated|seen|deemed|flagged)"
)
_SEEMING = words(
    r"at first (?:glance|sight)|on the (?:surface|face of it)|tempt(?:ing|ed)|(?:might|may|would) (?:think|expect"
    r"|assume|suggest)|(?:may|might|can) (?:look|sound)|would (?:\w+ ){1,2}to (?:say|report|tell)|wish"
    r"|sounds|from (?:a distance|the outside)"
)
_CONCEDES = words(rf"^(?:{_CONCESSIVE})")
_TURNS = words(r"^(?:but|yet|however|nevertheless|nonetheless|even so|in fact|in reality)")
_BACK_TO_NOW = words(
    r"^(?:but|yet|whereas)|today|right now|at present|currently|for now|as it (?:stands|is)|until then|meantime"
)
_THIS = words(rf"{FUNCTION}|^(?:it|its|this)|this (?:one|function|method)")
_ITS = words(r"it|its|this|here|ours|yours")
_CONTRAST = words(
    r"(?:by|in) contrast|on the other hand|the (?:exact |very )?(?:opposite|reverse)|(?:other|opposite) (?:end|extreme)"
    r"|(?:not|n't) (?:one of (?:them|those|these)|like that|among them|that kind)|is(?:n't| not) one of|no such|not so"
    r"|(?:is|more) different|(?:another|a different) (?:matter|story|animal|beast)|nothing like (?:that|them)"
    r"|none of (?:that|those|these)|same cannot be said|the exception"
)
_ANSWER = words(r"^(?:yes|no|nope|not|never|hardly|absolutely|certainly|definitely|very|nothing|none|far from)")


def split_clauses(passage: Passage) -> list[Clause]:
    sentences = list(_with_answers(passage))
    clauses: list[Clause] = []
    for at, sentence in enumerate(sentences):
        is_foil = any(map(_rejects_what_came_before, sentences[at + 1 : at + 2])) and not _THIS.search(sentence.text)
        clauses += [Clause(sentence, Frame.ELSEWHERE)] if is_foil else _framed(sentence)
    return clauses


def _rejects_what_came_before(sentence: Passage) -> bool:
    return bool(_CONTRAST.search(sentence.text) and _THIS.search(sentence.text))


def _with_answers(passage: Passage) -> Iterator[Passage]:
    """Sentences. A question means nothing without its short answer, so the two stay together."""
    sentences = passage.sentences()
    while sentences:
        sentence = sentences.pop(0)
        if sentence.text.endswith("?") and sentences and _ANSWER.match(sentences[0].text):
            sentence = sentence.followed_by(sentences.pop(0))
        yield sentence


def _framed(sentence: Passage) -> Iterator[Clause]:
    parts = list(sentence.split(_BOUNDARY))
    imagining = digressing = False
    for at, part in enumerate(parts):
        # A supposition or a digression lasts to the end of its sentence, or until the text comes back.
        imagining = imagining and not _BACK_TO_NOW.search(part.text)
        imagining = imagining or bool(_AFTER_CHANGE.search(part.text) or _IF_IT_DIFFERED.search(part.text))
        overruled = any(_TURNS.match(later.text) for later in parts[at + 1 : at + 3])
        digressing = digressing and not (_THIS.search(part.text) or _TURNS.match(part.text) or _ITS.search(part.text))
        digressing = digressing or bool(_OTHER_CODE.search(part.text) and FUNCTION not in part.text)
        if digressing:
            yield Clause(part, Frame.ELSEWHERE)
        elif imagining:
            yield Clause(part, Frame.IMAGINED)
        elif overruled or _CONCEDES.match(part.text) or _SEEMING.search(part.text):
            yield Clause(part, Frame.CONCEDED)
        else:
            yield Clause(part, Frame.PRESENT)
