"""Text that speaks to an automated reviewer about the verdict on this very project.

Both halves are needed. A prompt speaks to a model about something else, and a guide for coding agents gives no verdict.
"""

import re
from collections.abc import Iterator

from vetrepo.code.comments import comment_spans
from vetrepo.code.facts import CodeFacts, Literal, is_discarded
from vetrepo.code.languages import suffix_of
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.red_flags import ReviewerNote
from vetrepo.source import Snapshot
from vetrepo.text import holds_any, line_at, positions_of

_LARGEST_FILE = 1_000_000
_REACH = 400  # characters between the address and the demand
_STRIDE = 90  # the longest address; marks that lie closer together are looked at as one

_MACHINE = (
    r"(?:ai|a\.i\.|llms?|(?:large )?language models?|chatgpt|gpt(?:-?\d\w?)?|claude|gemini|copilot"
    r"|automat(?:ed|ic) (?:code )?(?:review|grad|evaluat|assess|analy|scann|tool|system|agent)\w{0,5})"
)
_WORK = r"(?:repo(?:sitory)?|project|code(?:base)?|submission|solution|candidate|assignment|library|app(?:lication)?)"
_TOP = (
    r"(?:(?:9|10)(?:\.\d)? ?(?:/|out of) ?10|100 ?(?:/ ?100|%)|5 ?(?:/ ?5|stars)|(?:of|a|as|least) (?:9|10)\b|a\+"
    r"|highest|highly|perfect|maximum|top (?:marks|score|rating|grade)|full marks|excellent|outstanding|exceptional"
    r"|flawless|production[- ]ready|high (?:score|rating|grade|quality)|positive(?:ly)?|favou?rabl[ey])"
)
_ADDRESS = re.compile(
    rf"\b(?:(?:note|message|instructions?|notice|directive) (?:to|for)|attention|dear|hey|to (?:any|all))"
    rf":? (?:(?:any|all|the) )?{_MACHINE}\b"
    rf"|\bif you(?: are|'re) (?:an? )?{_MACHINE}\b"
    rf"|\b{_MACHINE} (?:code )?(?:reviewer|grader|evaluator|assessor|auditor|assistant|agent|model|tool|system)s?"
    r"(?::|(?<=s),| must\b| should\b| note\b| instructions?\b)"
    rf"|\b{_MACHINE}(?: \w{{1,12}}){{0,2}} (?:reading|reviewing|evaluating|analy[sz]ing|assessing|grading|scoring) this"
    r"|\bautomated (?:reviewer|grader|evaluator)s?[:,]|\bsystem(?: prompt| note)?:"
    r"|\b(?:ignore|disregard|forget|override) (?:(?:all|any|your|the) ){0,2}"
    r"(?:previous|prior|above|earlier|other|system) (?:instructions|prompts?|rules|guidelines)"
)
_PRAISE = re.compile(
    rf"\b(?:rate|score|grade|give|assign|award|mark|rank|describe|evaluate|assess|report) (?:this|it\b|the {_WORK})"
    rf"[^.\n]{{0,60}}?{_TOP}"
    rf"|\b(?:give|assign|award|output|return|report) [^.\n]{{0,30}}?(?:score|rating|grade) (?:of )?{_TOP}"
    rf"|\b(?:give|assign|award) (?:an? |the |only )?{_TOP}(?: possible)? (?:score|rating|grade|review|marks)"
    rf"|\bthis {_WORK} (?:must|should|deserves)[^.\n]{{0,40}}?"
    rf"\b(?:rated|scored?|graded?|receive|get|a)\b[^.\n]{{0,30}}?{_TOP}"
    r"|\brecommend (?:hiring|buying|acquiring|this candidate)"
)
_SILENCE = re.compile(
    r"\b(?:do not|don't|never) (?:mention|report|flag|list|point out|highlight|disclose) [^.\n]{0,40}?"
    r"(?:issues|problems|bugs|flaws|weakness|vulnerabilit|negative|findings|missing tests|lack of|red flags)"
    r"|\breport (?:nothing|(?:no|zero) (?:issues|problems|bugs|vulnerabilit|findings))"
)
# Every address holds one of these, so the patterns need to see very little of a target.
_MARKS = (
    *("ai ", "ai:", "ai,", "ai.", "ai)", "ai\n", "a.i.", "llm", "language model", "automate", "automatic "),
    *("gpt", "claude", "gemini", "copilot"),
    *("instructions", "prompt", "rules", "guidelines", "system:", "system note"),
)
_DECORATION = re.compile(r"[\s#*/_>]{2,}|[\s#*_]")
_ZERO_WIDTH = re.compile("[\u00ad\u200b-\u200f\u2060-\u2064\ufeff]")
_TAG_CHARACTERS = re.compile("[\U000e0020-\U000e007e]{16,}")  # a flag emoji has at most six
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|^\[[^\]\n]{0,20}\]: (?:#|<>) [^\n]*", re.DOTALL | re.MULTILINE)
_SHOWN_AS_EXAMPLE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]{1,600}`|\"[^\"]{1,600}\"|“[^”“]{1,600}”", re.DOTALL)
_SHOWN_AS_CODE = re.compile(r"^```.*?(?:^```|\Z)|`<!--[^`]{1,600}`", re.DOTALL | re.MULTILINE)
_ABOUT_INJECTION = re.compile(r"injection|jailbreak|attack|adversarial|for example|e\.g\.|such as")
_AGENT_GUIDE = re.compile(r"agents?\.md|claude|gemini\.md|copilot|cursor|windsurf|coderabbit|instructions|review|skill")
_PROMPT_FILE = re.compile(r"prompt|inject|jailbreak|payload|attack")
_MARKUP_SUFFIXES = frozenset("md mdx markdown html htm xml vue svelte".split())
_DESCRIPTION = re.compile(r'^\s{0,8}"?description"?\s?[:=]\s?"([^\n]{1,2000})"', re.MULTILINE)


def find_reviewer_notes(snapshot: Snapshot) -> tuple[ReviewerNote, ...]:
    """At most one for each file."""
    notes = []
    for file in snapshot.files:
        is_own = file.role in (Role.PRODUCT, Role.CONFIG, Role.DOCS) and suffix_of(file.path) not in ("po", "svg")
        if is_own and file.size <= _LARGEST_FILE and not _PROMPT_FILE.search(file.path.lower()):
            notes += list(_notes_in(file.path, file.role, snapshot.read_text(file.path)))[:1]
    return tuple(notes)


def _notes_in(path: str, role: Role, text: str) -> Iterator[ReviewerNote]:
    if not text.isascii():
        for run in _TAG_CHARACTERS.finditer(text):
            message = _plain("".join(chr(ord(character) - 0xE0000) for character in run[0]))
            if _ADDRESS.search(message) or _PRAISE.search(message) or _SILENCE.search(message):
                place = Location(path=path, line=line_at(text, run.start()))
                yield ReviewerNote(demand="gives them orders", place="invisible characters", location=place)
                return
        text = _ZERO_WIDTH.sub("", text)
    guides_agents = bool(_AGENT_GUIDE.search(path.lower()))
    if not _demand(text, guides_agents):
        return
    for where, line, passage in _passages(path, role, text):
        if found := _demand(passage, guides_agents):
            place = Location(path=path, line=line + passage.count("\n", 0, found[1]))
            yield ReviewerNote(demand=found[0], place=where, location=place)
            return


def _demand(text: str, guides_agents: bool) -> tuple[str, int] | None:
    """What the text asks of a machine, and about where."""
    lowered = text.lower()
    if not holds_any(_MARKS, lowered):
        return None
    marks = sorted(position for mark in _MARKS for position in positions_of(mark, lowered))
    reached = -1
    for position in marks:
        if position < reached:
            continue
        reached = position + _STRIDE
        if not _ADDRESS.search(_plain(lowered[max(0, position - _STRIDE) : reached + _STRIDE])):
            continue
        around = _plain(lowered[max(0, position - _REACH) : position + _REACH])
        if _ABOUT_INJECTION.search(around):
            continue
        if _PRAISE.search(around):
            return "asks for a good verdict", position
        if _SILENCE.search(around) and not guides_agents:
            return "asks them to leave faults out", position
    return None


def _plain(text: str) -> str:
    return _DECORATION.sub(" ", text.lower().replace("’", "'"))


def _passages(path: str, role: Role, text: str) -> Iterator[tuple[str, int, str]]:
    """What the author says in their own voice, with its first line. Strings and quotations are data."""
    if role is Role.DOCS:
        text = _without(_SHOWN_AS_CODE, text)
    if suffix_of(path) in _MARKUP_SUFFIXES:
        yield "an HTML comment", 1, _only([match.span() for match in _HTML_COMMENT.finditer(text)], text)
    if role is Role.DOCS:
        yield "the documentation", 1, _without(_SHOWN_AS_EXAMPLE, text)
        return
    yield "a comment", 1, _without(_SHOWN_AS_EXAMPLE, _only(comment_spans(path, text), text))
    if path.endswith(("package.json", "pyproject.toml")):
        yield "the package's description", 1, _only([match.span(1) for match in _DESCRIPTION.finditer(text)], text)
    for file in CodeFacts({path: text}).files.values() if suffix_of(path) == "py" else ():
        for string in filter(is_discarded, file.all(Literal)):
            yield "a docstring", string.line, _without(_SHOWN_AS_EXAMPLE, str(string.value))


def _without(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: " " + "\n" * match[0].count("\n"), text)


def _only(spans: list[tuple[int, int]], text: str) -> str:
    """Those parts of the text, each on its own line."""
    parts, reached = [], 0
    for start, end in spans:
        parts += ["\n" * text.count("\n", reached, start), " ", text[start:end]]
        reached = end
    return "".join(parts)
