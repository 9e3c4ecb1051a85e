"""The changelog, the version numbers and the licence, against each other and the code."""

import re
from collections.abc import Iterator

from vetrepo.documents.passages import Passage, passages_of
from vetrepo.inspector.review_code.claims import SMALL_PROJECT, Traces, claims_in
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, line_in
from vetrepo.text import one_line

_VERSION = re.compile(r"""(?m)(?:"version":|^[ \t]*(?:__)?version(?:__)? ?=) ?["'](\d+\.\d+[\w.]*)["']""")
_RELEASE = re.compile(r"(?i)(?:#+ ?)?\[?(?:version |release |v)?(\d{1,3}\.\d+(?:\.\d+)?)\b")
_CHANGELOG = re.compile(r"(?i)(?:change(?:log|s)|history|releases?)(?:\.\w+)?")
_MANIFESTS = ("package.json", "pyproject.toml", "setup.py", "setup.cfg")
_ADDS_NOTHING = re.compile(r"(?i)\bnot?\b|\bwip\b|start|began|begin|fix")
_UNDOES = re.compile(r"(?i)remov|drop|replac|revert|switch|migrat")
_LICENCES = {
    "MIT": r"\bMIT\b",
    "Apache": r"\bApache\b",
    "GPL": r"GPL|GNU (?:AFFERO |LESSER )?GENERAL",
    "BSD": r"\bBSD\b",
}


def changelog_of(code: Review) -> tuple[str, list[Passage]] | None:
    path = next(filter(_CHANGELOG.fullmatch, code.documents), None)
    return (path, passages_of(path, code.documents[path][:20_000])) if path else None


def version_mismatch(code: Review) -> Iterator[Seen]:
    texts = {path: text for path, text in code.others.items() if path in _MANIFESTS}
    texts |= {it.path: it.code for it in code.modules if "__version__ =" in it.code and it.path.count("/") < 3}
    stated = {
        path: (match[1], line_in(text, match.start(1)))
        for path, text in texts.items()
        if (match := _VERSION.search(text))
    }
    if "pyproject.toml" in stated or "setup.py" in stated:
        stated.pop("package.json", None)
    if changelog := changelog_of(code):
        lines = enumerate(code.documents[changelog[0]].split("\n"), 1)
        released = [(match[1], number) for number, line in lines if (match := _RELEASE.match(line))]
        if released:
            stated[changelog[0]] = max(released, key=lambda each: [int(part) for part in each[0].split(".")])
    numbers = {re.sub(r"(?:\.0)+$", "", re.sub(r"\.?[a-z].*", "", version)) for version, _ in stated.values()}
    if len(numbers) > 1:
        path = list(stated)[-1]
        yield Seen(
            path, stated[path][1], ", ".join(f"{version} in `{place}`" for place, (version, _) in stated.items())
        )


def changelog_overstates(code: Review) -> Iterator[Seen]:
    changelog = changelog_of(code)
    if not changelog or not code.is_whole or code.product_lines > SMALL_PROJECT:
        return
    path, passages = changelog
    traces = Traces(code)
    undone: set[str] = set()  # by later entries, which stand above
    for entry in filter(_is_a_released_entry, passages):
        text, verb = entry.text, f"{' '.join(entry.headings[-1:])} {entry.text[:20]}".lower()
        if re.search(r"remov|drop|delet", verb):
            truth = _still_there(code, entry)
        else:
            truth = "" if _ADDS_NOTHING.search(f"{verb} {text}") else _never_added(text, traces, undone)
        if truth:
            yield Seen(path, entry.line, one_line(text, 110), truth)
        if _UNDOES.search(f"{verb} {text}"):
            undone.update(name for name, _ in claims_in(text))


def _is_a_released_entry(passage: Passage) -> bool:
    is_planned = re.search("plan|todo|next|upcoming", " ".join(passage.headings))
    return passage.listed and passage.paragraph.startswith(passage.text) and not is_planned


def _still_there(code: Review, entry: Passage) -> str:
    name = next((span for span in entry.spans if re.fullmatch(r"[\w./-]{4,}", span)), None)
    if not name or re.search(r" from | in ", entry.text):
        return ""
    is_defined = any(it.path == name for it in code.routes) or any(it.name == name for it in code.routines)
    is_there = is_defined or code.contents.find(name) or (name.startswith("--") and name in code.everything)
    return f"`{name}` is still there" if is_there else ""


def _never_added(text: str, traces: Traces, undone: set[str]) -> str:
    """Of "moved from A to B", only B is claimed."""
    claimed = re.split(r"(?i)\b(?:to|with)\b", text)[-1] if re.search(r"(?i)from|replac|instead", text) else text
    lacks = ((name, traces.lack(words)) for name, words in claims_in(claimed) if name not in undone)
    return next((f"{why} {name}" for name, why in lacks if why), "")


def license_mismatch(code: Review) -> Iterator[Seen]:
    said = [it for it in code.readme.passages if "licen" in " ".join(it.headings)] if code.readme else []
    given = [str(package.get("license", "")) for package in code.contents.packages[:1]]
    given += [text[:200] for path, text in code.documents.items() if re.fullmatch(r"LICEN[CS]E(?:\.\w+)?", path)]
    told, real = _licences_in([it.text for it in said]), _licences_in(given)
    if code.readme and told and real and not told & real:
        yield Seen(code.readme.path, said[0].line, " or ".join(sorted(told)), " or ".join(sorted(real)))


def _licences_in(texts: list[str]) -> set[str]:
    return {name for name, sign in _LICENCES.items() if re.search(sign, " ".join(texts))}
