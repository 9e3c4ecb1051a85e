"""The files, quotations, dates and versions in a claim: each must be in the evidence that it cites."""

import re
from collections.abc import Sequence

from vetrepo.judge.verifier.check import Check, Data, strings_in
from vetrepo.records.evidence import Evidence
from vetrepo.text import one_line

PLACEHOLDER = "_"
_EXTENSIONS = (
    "py|pyi|js|jsx|mjs|cjs|ts|tsx|java|kt|go|rs|rb|php|cs|c|h|cpp|vue|json|toml|txt|lock|cfg|ini|ya?ml|md|html|sh"
)
_NAME = re.compile(
    r"`(?P<code>[^`]+)`"
    r"|[“\"](?P<quotation>[^”\"]+)[”\"]"
    r"|(?<![\w./-])(?!(?:Node|Next|Vue|Express|React)\.js\b)"
    rf"(?P<file>[\w./@-]*\w\.(?:{_EXTENSIONS}))(?![\w/])(?::\d+)?"
    r"|\b(?P<date>\d{4}-\d\d-\d\d)\b"
    r"|\b(?:in|since|from) (?P<year>(?:19|20)\d\d)\b(?! (?:lines?|tests?|commits?|files?|functions?))"
    r"|\b(?:(?:Python|Node(?:\.js)?|version) v?(?=\d)|v(?=\d+\.)|(?=\d+\.\d+\.\d))(?P<version>\d+(?:\.\d+)*)"
)
_COMMIT_DATES = {"last_commit": r"\b(?:last|latest|most recent) commit", "first_commit": r"\bfirst commit"}


def check_names(text: str, cited: Sequence[Evidence]) -> tuple[str, list[Check]]:
    """The claim's own words, with every name taken out so that none is read as a statement, and a check of each."""
    words = _without_known_phrases(text, cited)
    matches = list(_NAME.finditer(words))
    if not matches:
        return words, []
    known = [one_line(string, 100_000) for item in cited for string in strings_in((item.summary, item.data))]
    return _NAME.sub(PLACEHOLDER, words), [_check(match, known, cited) for match in matches]


def functions_named(text: str, cited: Sequence[Evidence]) -> list[Data]:
    """The risky functions that a claim speaks of: by name, or as "the riskiest"."""
    functions = [function for item in cited for function in item.data.get("riskiest", ())]
    if not re.search(r"complexity|\bpaths|branches|function\b|method\b|\(\)|`", text):
        return []  # a function may well be called `code` or `test`
    named = [each for each in functions if re.search(rf"\b{re.escape(each['name'].rpartition('.')[2])}\b", text)]
    return named or (functions[:1] if re.search(r"riskiest|hardest|worst|most complex", text) else [])


def narrowed(text: str, item: Evidence) -> Evidence:
    """Evidence on several sub-projects, cut down to the one under whose name the claim stands."""
    named = [part for part in item.data.get("parts", ()) if text.startswith(_prefixes(part["project"]))]
    if not named:
        return item
    return item.model_copy(update={"data": item.data | {"parts": named[:1], "project": named[0]["project"]}})


def _prefixes(project: Data) -> tuple[str, ...]:
    folder = "root" if project["path"] == "." else project["path"]
    return tuple(f"{one_line(name)}: " for name in (f"{folder} ({project['ecosystem']})", folder))


def _without_known_phrases(text: str, cited: Sequence[Evidence]) -> str:
    """A folder called `2 tests pass` must not be taken for a figure."""
    phrases = set()
    for data in (item.data for item in cited):
        if project := data.get("project"):
            for prefix in _prefixes(project):
                text = text.removeprefix(prefix)
        phrases |= {one_line(help["text"]) for help in data.get("help", ())} | {one_line(data.get("lock_file") or "")}
    for phrase in sorted(filter(None, phrases), key=lambda phrase: (-len(phrase), phrase)):
        text = re.sub(rf"(?<![\w/-]){re.escape(phrase)}(?![\w/-])", PLACEHOLDER, text)
    return text


def _check(match: re.Match[str], known: Sequence[str], cited: Sequence[Evidence]) -> Check:
    kind = str(match.lastgroup)
    name = match[kind].removesuffix("()").removesuffix("…").removeprefix("./")
    if kind in ("date", "year"):
        clause = re.split(r"[.;,]| and ", match.string[: match.start()])[-1].lower()
        for field, phrase in _COMMIT_DATES.items():
            dates = [str(item.data[field]) for item in cited if field in item.data]
            if dates and re.search(phrase, clause):
                return Check(
                    dates[0].startswith(name), f"It says {name}; the {field.replace('_', ' ')} is of {dates[0]}."
                )
    whole = re.compile(rf"(?<![\w-]){re.escape(name)}(?!\w)" if kind != "quotation" else re.escape(name))
    return Check(any(whole.search(string) for string in known), f"It names {name}, which is not in the evidence cited.")
