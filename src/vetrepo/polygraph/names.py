"""Which function and which file a text is about."""

import re
from collections.abc import Iterator, Sequence

from vetrepo.polygraph.claim import Claim, Topic
from vetrepo.polygraph.clauses import FILE, FUNCTION, Clause, words
from vetrepo.polygraph.passage import Passage
from vetrepo.records.trust import ClaimStatus, FunctionFacts

_SCOPE = r"::|\.|#|->"
_KIND = r"(?:function|method|routine|procedure|constructor|handler|helper)"
_EXTENSIONS = (
    "py|pyi|js|jsx|mjs|cjs|ts|tsx|mts|vue|svelte|java|kt|kts|scala|go|rs|rb|php|cs|c|h|cc|cpp|hpp|swift|lua|pl|sh|dart"
)
_PATH = re.compile(
    rf"(?<![\w./\\-])(?!(?:node|vue|next|nuxt|react|express)\.js)[\w./\\@-]+\.(?:{_EXTENSIONS})\b", re.IGNORECASE
)
_DESCRIPTIVE = (
    r"\w+(?:est|ed|ing|al|ous|ive|ble|ful|less|ic|ary|ar|ant|ent|y)|same|whole|entire|main|only|first|second|third|last"
    r"|next|other|one|single|new|old|small|short|long|large|big|little|simple|complex|worst|best|top|core|helper|python"
    r"|java|javascript|typescript|go|rust|ruby|php|kotlin|above|low|high|moderate|private|class|setup|right|wrong"
)
_OTHER_NAME = re.compile(
    rf"(?<![\w.])(?:\w+(?:{_SCOPE}))*(?:\w*[a-z]_\w+|_+[a-z]\w+|[a-z]{{2,}}[A-Z][a-z]\w*|[A-Za-z]\w+(?=\(\)))"
    rf"|\b[A-Z]\w+::\w+|(?<=`)[A-Za-z][\w.]+(?=` {_KIND})|(?:(?<=function `)|(?<=method `))[A-Za-z][\w.]+(?=`)"
)
# Without the marks of an identifier, a word is taken for a name only where the real name is missing.
_PLAIN_NAME = re.compile(
    rf"(?<=\b[Tt]he )(?!(?i:{_DESCRIPTIVE}) )[A-Za-z]+(?= {_KIND}\b)|\b(?:[A-Z][a-z]+){{2,}}\b(?<!Script)"
    rf"|(?:(?<=called )|(?<=named )|(?<=[Ff]unction )|(?<=[Mm]ethod )|(?<=`))\w+(?=`|,? (?:in|from) `?{FILE})"
)
_METRIC_NAME = re.compile(rf"(?:{'|'.join(FunctionFacts.model_fields)}|\w*_?complexity\w*|lines_of_code)", re.I)
_PROPOSES = words(
    r"such as|for example|e\.g|say|into|extract\w*|creat\w+|introduc\w+|add\w*|new|mov\w+|renam\w+|unlike|than|like"
)


def mask_names(passage: Passage, function: FunctionFacts) -> Passage:
    """The passage with `FUNCTION` and `FILE` wherever it names them, in full or in part."""
    path = re.split(r"[/\\]+", function.file.removeprefix("./"))
    folders = "".join(rf"{re.escape(folder)}[/\\])?" for folder in path[:-1])
    passage = passage.replace(
        rf"(?i)(?<![\w/\\-])(?:\.?[/\\])?{'(?:' * (len(path) - 1)}{folders}{re.escape(path[-1])}(?!\w)", FILE
    )
    *scopes, name = [part for part in re.split(_SCOPE, function.name) if part] or [function.name]
    stem = path[-1].partition(".")[0]
    scopes += re.split(_SCOPE, function.qualified_name or "")[:-1]
    owners = "|".join(re.escape(owner) for owner in (*scopes, *path[:-1], stem, "self") if owner)
    passage = _mask_function(passage, rf"(?:(?:{owners})(?:{_SCOPE}))*{re.escape(name)}", name)
    if stem:
        passage = passage.replace(rf"(?i)(?<![\w.]){re.escape(stem)}(?=`? (?:module|file|class)\b)", FILE)
    return passage


def _mask_function(passage: Passage, spelling: str, name: str) -> Passage:
    named = rf"(?<![\w.])(?<!::){spelling}(?:\(\))?(?![\w/]|\.\w)"
    if not re.fullmatch(r"[A-Za-z][a-z]*", name):
        return passage.replace(f"(?i){named}", FUNCTION)
    # `close` or `update` is also a plain word. It is the name where it stands as one.
    for pattern in (
        rf"(?i)(?=\w+(?:{_SCOPE}|\()\S){named}|(?<=[`'\"]){named}(?=[`'\"])|{named}(?=,? {_KIND}\b)",
        rf"(?i){named}(?=,? \(?(?:in |from |of |inside )?`?{FILE})|(?:(?<=function )|(?<=method )){named}",
        rf"(?<!\ba )(?<!\bto )(?<!\bcan )(?<!\bwill )(?<!\bnot )(?<!\bshould )(?<!\bmust ){named}(?! (?:it|to|the)\b)",
        rf"(?im)^{named}(?= (?:is|has)\b|:)",
    ):
        passage = passage.replace(pattern, FUNCTION)
    return passage


def check_names(clauses: Sequence[Clause], function: FunctionFacts) -> Iterator[Claim]:
    """Another name is a contradiction where the real one is missing. Beside the real one it is only unsupported."""
    known = set(re.findall(r"\w+", f"{function.name} {function.qualified_name} {function.file}".lower()))
    for topic, mark, measured in ((Topic.FUNCTION, FUNCTION, function.name), (Topic.FILE, FILE, function.file)):
        named = next((clause for clause in clauses if mark in clause.text), None)
        if named:
            at = named.text.index(mark)
            yield Claim(topic, named.passage.cut(at, at + 1).span, ClaimStatus.SUPPORTED, f"{topic} {measured}")
        status = ClaimStatus.UNSUPPORTED if named else ClaimStatus.CONTRADICTED
        for clause in clauses:
            others = _PATH.finditer(clause.text) if topic is Topic.FILE else _identifiers(clause, known, bool(named))
            for other in others:
                if not named or (clause.is_actual and not _PROPOSES.search(clause.text, 0, other.start())):
                    yield Claim(topic, clause.passage.cut(*other.span()).span, status, f"{topic} {measured}")


def _identifiers(clause: Clause, known: set[str], is_named: bool) -> Iterator[re.Match[str]]:
    text = _PATH.sub(lambda path: " " * len(path[0]), clause.text)
    found = list(_OTHER_NAME.finditer(text)) or ([] if is_named else list(_PLAIN_NAME.finditer(text)))
    for name in found:
        if not known.issuperset(re.findall(r"\w+", name[0].lower())) and not _METRIC_NAME.fullmatch(name[0]):
            yield name
