"""Which function and which file a text is about."""

import re
from collections.abc import Iterator, Sequence

from vetrepo.english.clauses import Clause
from vetrepo.english.names import source_files
from vetrepo.english.passage import Passage
from vetrepo.english.vocabulary import FILE, FUNCTION, WORDS, pattern
from vetrepo.polygraph.claim import Claim, Topic
from vetrepo.records.trust import ClaimStatus, FunctionFacts

_SCOPE = r"::|\.|#|->"
_OTHER_NAME = (
    rf"(?<![\w.])(?:\w+(?:{_SCOPE}))*(?:\w*[a-z]_\w+|_+[a-z]\w+|[a-z]{{2,}}[A-Z][a-z]\w*|[A-Za-z]\w+(?=\(\)))"
    r"|\b[A-Z]\w+::\w+|(?<=`)[A-Za-z][\w.]+(?=` {function_kind})|(?:(?<=function `)|(?<=method `))[A-Za-z][\w.]+(?=`)"
)
# Without the marks of an identifier, a word is taken for a name only where the real name is missing.
_PLAIN_NAME = (
    r"(?<=\b[Tt]he )(?!(?i:{descriptive}) )[A-Za-z]+(?= {function_kind}\b)|\b(?:[A-Z][a-z]+){2,}\b(?<!Script)"
    r"|(?:(?<=called )|(?<=named )|(?<=[Ff]unction )|(?<=[Mm]ethod )|(?<=`))\w+(?=`|,? (?:in|from) `?{file})"
)
_METRIC_NAME = re.compile(rf"(?:{'|'.join(FunctionFacts.model_fields)}|\w*_?complexity\w*|lines_of_code)", re.I)


def mask_names(passage: Passage, function: FunctionFacts) -> Passage:
    """The passage with `FUNCTION` and `FILE` wherever it names them, in full or in part."""
    path = function.file.removeprefix("./").replace("\\", "/").split("/")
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
    if not (name.isalpha() and name[1:] == name[1:].lower()):
        return passage.replace(f"(?i){named}", FUNCTION)
    # `close` or `update` is also a plain word. It is the name where it stands as one.
    for standing in (
        rf"(?i)(?=\w+(?:{_SCOPE}|\()\S){named}|(?<=[`'\"]){named}(?=[`'\"])"
        rf"|{named}(?=,? {WORDS.function_kind.pattern})",
        rf"(?i){named}(?=,? \(?(?:in |from |of |inside )?`?{FILE})|(?:(?<=function )|(?<=method )){named}",
        rf"(?<!\ba )(?<!\bto )(?<!\bcan )(?<!\bwill )(?<!\bnot )(?<!\bshould )(?<!\bmust ){named}(?! (?:it|to|the)\b)",
        rf"(?im)^{named}(?= (?:is|has)\b|:)",
    ):
        passage = passage.replace(standing, FUNCTION)
    return passage


def check_names(clauses: Sequence[Clause], function: FunctionFacts, code: str = "") -> Iterator[Claim]:
    """Another name is a contradiction where the real one is missing. Beside the real one it is only unsupported."""
    is_named = any(FUNCTION in clause.text for clause in clauses)
    code = code if is_named else ""  # its variables and callees may stand beside its name, and not in place of it
    known = set(re.findall(r"\w+", f"{function.name} {function.qualified_name} {function.file} {code}".lower()))
    for topic, mark, measured in ((Topic.FUNCTION, FUNCTION, function.name), (Topic.FILE, FILE, function.file)):
        named = next((clause for clause in clauses if mark in clause.text), None)
        if named:
            at = named.text.index(mark)
            yield Claim(topic, named.passage.cut(at, at + 1).span, ClaimStatus.SUPPORTED, f"{topic} {measured}")
        status = ClaimStatus.UNSUPPORTED if named else ClaimStatus.CONTRADICTED
        for clause in clauses:
            others = source_files(clause.text) if topic is Topic.FILE else _identifiers(clause, known, bool(named))
            for other in others:
                is_stated = clause.is_actual and not WORDS.proposes.search(clause.text, 0, other.start())
                if other[0] not in code and (is_stated or not named):
                    yield Claim(topic, clause.passage.cut(*other.span()).span, status, f"{topic} {measured}")


def _identifiers(clause: Clause, known: set[str], is_named: bool) -> Iterator[re.Match[str]]:
    text = clause.text
    for path in source_files(text):
        text = text[: path.start()] + " " * len(path[0]) + text[path.end() :]
    found = [*pattern(_OTHER_NAME, 0).finditer(text)] or ([] if is_named else [*pattern(_PLAIN_NAME, 0).finditer(text)])
    for name in found:
        if not known.issuperset(re.findall(r"\w+", name[0].lower())) and not _METRIC_NAME.fullmatch(name[0]):
            yield name
