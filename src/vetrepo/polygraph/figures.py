"""Each number is bound to the metric that its words name, and held against that metric alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vetrepo.english.numbers import NUMBER, Kind, Number, Precision, read_numbers
from vetrepo.polygraph.claim import Claim, Topic, status_of
from vetrepo.polygraph.clauses import FILE, FUNCTION, Clause, words
from vetrepo.records.trust import ClaimStatus, FunctionFacts

ROUGHLY = 0.15  # how far "about" may be off


@dataclass(frozen=True)
class Metric:
    field: str
    label: str
    name: str  # stands before the number: "a complexity of 12"
    unit: str = "(?!)"  # stands after it: "12 paths"


_DECISIONS = r"branch(?:es)?|decisions?|forks?|conditions?|conditionals?|choices?|junctions?"
_COMPLEXITY = Metric(
    "complexity",
    "complexity",
    r"(?:cyclomatic[ _])?complexity|cyclomatic|mccabe|ccn?|(?:number|count) of (?:\w+ )?paths|(?:path|branch) count",
    rf"paths?|pathways?|routes?|ways (?:through|to (?:run|go|get)|(?:it|the \w+) can)|{_DECISIONS}",
)
_SCORE = Metric("complexity", "complexity", r"scor(?:es?|ed|ing)")
_UNNAMED = Metric("complexity", "complexity", "")  # "it comes in at 12"
_METRICS = (
    Metric("cognitive_complexity", "cognitive complexity", r"cognitive(?:[ _](?:complexity|score))?"),
    Metric("maintainability_index", "maintainability index", r"maintainability(?:[ _](?:index|score))?|mi|index"),
    Metric("risk_score", "risk score", r"risk[ _]score"),
    Metric("nesting", "nesting", r"nesting(?: depth)?", r"levels? (?:deep|of nesting)"),
    Metric(
        "nloc", "lines of code", r"length|size|[ns]?loc|line count|lines(?: of code)?(?= ?[:=|])", r"lines?|[ns]?loc"
    ),
    Metric(
        "parameters",
        "parameters",
        r"(?:parameter|argument) count|(?:parameters|params|arguments|inputs)(?= ?[:=|])",
        r"parameters?|params?|arguments?|args?|inputs?",
    ),
    _COMPLEXITY,
)
_NAMES = words("|".join(f"({metric.name})" for metric in _METRICS))
_ADJECTIVE = (
    r"(?!(?:of|to|in|on|at|or|and|with|for|is|are|the|its|that|means?|across|over|more|extra|new|other|further"
    r"|additional|times|test|tests|per|from|by|as|so|has|if|when)\b)[a-z]+,?[ -]"
)
_UNITS = re.compile(rf"[ -](?:{_ADJECTIVE}){{0,3}}?(?:{'|'.join(f'({each.unit})' for each in _METRICS)})\b", re.I)
_NAMED_AFTER = re.compile(rf" (?:for|on|in|as) (?:the |its )?(?={_NAMES.pattern})| (?={_NAMES.pattern})", re.I)
_LINK = re.compile(
    r"(?:[:=|(,~—–-]|\b(?:of|is|was|at|to|just|only|mere|a|an|rather|reach\w+|hits?|measur\w+|scor\w+|rating|reads"
    r"|\w+ing|count|sits|totals?)) ?$|^ ?$",
    re.IGNORECASE,
)
_CLOSE_LINK = re.compile(r"(?: (?:score|rating))? of (?:just |only )?", re.IGNORECASE)
_IS_A_RATIO = re.compile(r" ?(?:%|per ?cent|times|x\b|-?fold)", re.IGNORECASE)
_SCORES = re.compile(rf"\b{_SCORE.name}(?: (?:of|is|an?|just|only|mere))* $", re.IGNORECASE)
_MEASURES = re.compile(
    rf"(?:^at|(?<=, )at|(?<=[{FUNCTION}{FILE}] )has"
    r"|\b(?:reache[sd]|measures|hits|registers|manages|(?:is|sits|stands|lands|(?:comes|weighs|clocks) (?:in|out)) at))"
    r"(?: (?:an?|just|only|mere))* $",
    re.IGNORECASE,
)
_STANDS_ALONE = re.compile(
    r"$|[^\w %-]| [^\w%]| (?:and|in|on|across|over|which|with|is|was|means?|puts?|places?|makes?|for|out|so|but|that|or"
    r"|against|spread|packed|crammed|from|at|it|where|when|to|as|tells?|earns?|says?|gives?|the|a|here|\w+(?:ed|ly)"
    r"|(?:indicate|suggest|reflect|show|sit|land|signal|keep|leave|fall|exceed|describe)s?)\b"
)
_POSITION = re.compile(rf"(?:\blines? (?:\d+ ?(?:to|through|and|[–-]) ?)?|{FILE}:(?:\d+[–-])?)$", re.IGNORECASE)
_OWNER = words(rf"its|it|it's|{FUNCTION}|this(?: one| function| method)?|these|those|currently|today's|current|from")
_SUBJECT = words(rf"{FUNCTION}|^(?:\w+ )?(?:it|its|it's|this|the (?:function|method))")
_MODAL = words(r"could|would|might|will|should|if")
_YARDSTICK = words(
    r"thresholds?|limits?|ceiling|guidelines?|recommend\w*|targets?|goal|aim\w*|ideal\w*|maximum|minimum|average|median"
    r"|typical\w*|anything|benchmark|standard|norm|usual\w*|cap|cut-?off|scale|out of|each|every|prefer\w*|should"
    r"|consider\w*|regard\w*|like to|compared|versus|vs|against|than|(?:starts?|begins?) at|would|between|most|best"
    r"|(?:a|any) (?:function|method)|once|when|if|point|line at|beyond|zone|range|band"
    r"|worry|allows?|down to|(?<!packed )(?<!crammed )(?<!squeezed )(?<!fits )into|rule|per"
    r"|commonly|generally|often|teams|engineers|reviewers|tools"
    r"|pieces|helpers|functions|others?|not|add\w*|first|last|another"
)
_YARDSTICK_AFTER = re.compile(
    r"[ -](?:\w+ ){0,2}(?:threshold|limit|ceiling|guideline|mark|maximum|target|each|apiece|at a time|change|edit|fix"
    r"|or (?:less|fewer|more|below|under|above|higher|lower|two)|(?:that|which) (?:\w+ ){1,3}(?:recommend|consider"
    r"|allow|regard|treat|aim|accept)\w*|(?:we|teams|engineers) \w+|is (?:the (?:usual|limit|point)|considered|where"
    r"|usually|generally))\b",
    re.IGNORECASE,
)
_CHANGES_TO = words(r"(?:reduc|bring|get|cut|lower|keep|shrink|trim|drop|hold|cap|stay)\w*(?: \S+){0,7}?(?: to)? $")
_COUNTS = words(r"(?:has|have|takes?|taking|accepts?|contains?|with|and|is|are)(?: only| just| exactly)? $")
_NONE = words(r"(?:has|takes|accepts|contains|with|and) (no (?:(branch(?:es|ing))|parameters|arguments))(?! to speak)")


def check_figures(clauses: Sequence[Clause], function: FunctionFacts) -> Iterator[Claim]:
    found = [
        (at, claim)
        for at, clause in enumerate(clauses)
        for number in read_numbers(clause.text)
        if number.kind is Kind.COUNT and (claim := _check(clause, number, function))
    ]
    given = {claim.measured for _, claim in found if claim.status is ClaimStatus.SUPPORTED}
    named_at = next((at for at, clause in enumerate(clauses) if FUNCTION in clause.text), 0)
    for at, claim in found:
        # Beside the true figure, or in a preamble, another one counts only where it is plainly said of this function.
        is_preamble = at < named_at and claim.topic is Topic.FIGURE and clauses[at].text.endswith(".")
        may_be_another = claim.status is not ClaimStatus.SUPPORTED and (claim.measured in given or is_preamble)
        if not may_be_another or (_SUBJECT.search(clauses[at].text) and not _MODAL.search(clauses[at].text)):
            yield claim
    for clause in clauses:
        if clause.is_actual:
            yield from _check_absences(clause, function)


def _check(clause: Clause, number: Number, function: FunctionFacts) -> Claim | None:
    if not number.in_words and _POSITION.search(clause.text, 0, number.start):
        return _check_position(clause, number, function)
    if not (bound := _bind(clause.text, number)):
        return None
    metric, start, end = bound
    passage = clause.passage.cut(start, end)
    values = _fair_values(metric, passage.text, function)
    fair = [value for value in values if _fairly_gives(number, value)]
    if not any(_is_near(number, value) for value in fair) and (fair or _is_yardstick(clause, number, end)):
        return None  # "well over 10" is true of 38, and does not give it
    if not values:
        return Claim(Topic.FIGURE, passage.span, ClaimStatus.UNSUPPORTED)
    topic = Topic.COMPLEXITY if metric.field == "complexity" else Topic.FIGURE
    return Claim(topic, passage.span, status_of(bool(fair)), f"{metric.label} {values[0]:g}")


def _is_near(number: Number, measured: float) -> bool:
    return abs(number.value - measured) <= max(1, ROUGHLY * measured)


def _fairly_gives(number: Number, measured: float) -> bool:
    if (bounds := number.bounds(measured)) is not None:
        return bounds or number.value == measured
    if number.precision is Precision.ABOUT:
        return _is_near(number, measured) or (measured >= 15 and number.value == round(measured, -1))
    # "Forty paths" is a fair way to say 41, and "a 200-line function" to say 196.
    is_round = number.value % 10 == 0 and (number.in_words or number.value >= 100)
    return abs(number.value - measured) < max(1, number.last_place / 2, 0.05 * measured if is_round else 0)


def _bind(text: str, number: Number) -> tuple[Metric, int, int] | None:
    """The metric, and where the words that state it start and end."""
    before = text[: number.start]
    if unit := _UNITS.match(text, number.end):
        # "One branch can break another" counts nothing.
        if number.in_words and number.value == 1 and not _COUNTS.search(before):
            return None
        return _METRICS[(unit.lastindex or 0) - 1], number.start, unit.end()
    names = [*_NAMES.finditer(before)]
    is_free = not names or NUMBER.search(before, names[-1].end())
    if is_free and (link := _NAMED_AFTER.match(text, number.end)) and (name := _NAMES.match(text, link.end())):
        is_pronoun = number.in_words and number.value == 1
        return None if is_pronoun else (_METRICS[(name.lastindex or 0) - 1], number.start, name.end())
    stands_alone = _STANDS_ALONE.match(text, number.end)
    if not is_free:
        between = before[names[-1].end() :]
        is_close = _CLOSE_LINK.fullmatch(between) and not _IS_A_RATIO.match(text, number.end)
        if is_close or (stands_alone and _LINK.search(between)):
            return _METRICS[(names[-1].lastindex or 0) - 1], names[-1].start(), number.end
    if stands_alone and (score := _SCORES.search(before)):
        return _SCORE, score.start(), number.end
    if stands_alone and not number.in_words and (measures := _MEASURES.search(before)):
        return _UNNAMED, measures.start(), number.end
    return None


def _fair_values(metric: Metric, stated: str, function: FunctionFacts) -> list[float]:
    """The measured value, then others that the same words can honestly mean."""
    values = [getattr(function, metric.field)]
    if metric is _SCORE:
        values += [function.risk_score, function.maintainability_index]
    elif metric is _UNNAMED:
        values += [function.risk_score, function.maintainability_index, function.nloc]
    elif metric is _COMPLEXITY and re.search(_DECISIONS, stated):
        values.append(function.complexity - 1)  # one path needs no decision
    elif metric.field == "nloc" and function.start_line and function.end_line:
        values.append(function.end_line - function.start_line + 1)
    return [value for value in values if value is not None]


def _is_yardstick(clause: Clause, number: Number, end: int) -> bool:
    """A threshold, a target or another function's figure. The last word that says whose it is decides."""
    before = clause.text[: number.start]
    owners = [*_OWNER.finditer(before)]
    since_owner = re.split(r",(?= )(?! each)", before[owners[-1].end() if owners else 0 :])[-1]
    if _YARDSTICK.search(since_owner) or _YARDSTICK_AFTER.match(clause.text, end):
        return True
    is_bound = number.precision not in (Precision.EXACT, Precision.ABOUT)
    if _CHANGES_TO.search(before) and (is_bound or before.endswith(" to ")):
        return True
    return not clause.is_actual and not (owners and owners[-1][0].lower() in ("its", "from", "current", FUNCTION))


def _check_position(clause: Clause, number: Number, function: FunctionFacts) -> Claim | None:
    if not (function.start_line and function.end_line):
        return None
    holds = function.start_line <= number.value <= function.end_line
    span = clause.passage.cut(number.start, number.end).span
    return Claim(Topic.FIGURE, span, status_of(holds), f"lines {function.start_line} to {function.end_line}")


def _check_absences(clause: Clause, function: FunctionFacts) -> Iterator[Claim]:
    for stated in _NONE.finditer(clause.text):
        span = clause.passage.cut(*stated.span(1)).span
        if stated[2]:
            yield Claim(Topic.FIGURE, span, status_of(function.complexity <= 1), f"complexity {function.complexity}")
        elif function.parameters is not None:
            yield Claim(Topic.FIGURE, span, status_of(not function.parameters), f"parameters {function.parameters}")
