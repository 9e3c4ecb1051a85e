"""What the project's documents and history say: its purpose, promises, plans, known troubles and releases."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import Module
from vetrepo.documents.passages import Passage, passages_of
from vetrepo.inspector.review_code import claims
from vetrepo.inspector.review_code.releases import changelog_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import line_in
from vetrepo.records.record import Location
from vetrepo.records.review import Remark
from vetrepo.text import one_line

_DESIGN_NOTE = re.compile(r"(?i)design|vision|architecture|spec|proposal|rfc|adr|plan|rewrite|migration")
_DESCRIPTION = re.compile(r"""description"? ?[:=] ?["']([^"\n]{12,})["']""")
_NO_HEADING = re.compile(r"(?i)copyright|licen[cs]e|eslint|coding[:=]|^!|@ts-|type:|noqa")
_FORMALITY = re.compile(r"(?i)licen|contribut|conduct|template|security")
_PLANS = re.compile(
    r"road ?map|to-? ?do|future|planned|plans?\b|upcoming|coming|next steps|goals?\b"
    r"|milestone|phase|vision|remaining|status"
)
_DONE = re.compile(r"(?i)\[x\]|\bdone\b|✅")
_TROUBLES = re.compile(r"known (?:issues|problems|bugs)|limitations|caveats")
_CLOSED = re.compile(
    r"(?i)\b(?:closed|resolved|fixed)\b\W*$|^\W*(?:closed|resolved|fixed)\b|\[x\]"
    r"|(?:state|status)\W+(?:closed|resolved|fixed)|\((?:closed|fixed)"
)


def purpose(code: Review) -> Iterator[Remark]:
    """The opening paragraphs of the README and of the design notes, and the manifest's. Else what the code says."""
    told = [*_openings(code), *_descriptions(code)]
    told = told or [(text, it.path, 1) for it in code.modules[:3] if (text := heading_of(it))]
    return (Remark(topic="purpose", text=text, location=Location(path=path, line=line)) for text, path, line in told)


def _openings(code: Review) -> Iterator[tuple[str, str, int]]:
    notes = list(filter(_DESIGN_NOTE.search, code.documents))[:3]
    for path in [code.readme.path, *notes] if code.readme else notes:
        if opening := next(filter(_is_a_statement, passages_of(path, code.documents.get(path, "")[:6000])), None):
            yield one_line(opening.paragraph, 320), path, opening.line


def _is_a_statement(passage: Passage) -> bool:
    """Not a title, a list or a row of badges."""
    words = len(passage.paragraph.split())
    is_prose = passage.language is None and not passage.listed and passage.text.lower() not in passage.headings
    is_a_title = passage.line == 1 and words < 9 and "." not in passage.paragraph
    return is_prose and not is_a_title and words > 4 and len(passage.text.split()) > 3 and len(passage.links) < 2


def _descriptions(code: Review) -> Iterator[tuple[str, str, int]]:
    for path in ("package.json", "pyproject.toml", "setup.py"):
        if match := _DESCRIPTION.search(text := code.others.get(path, "")):
            yield one_line(match[1]), path, line_in(text, match.start())


def heading_of(module: Module) -> str:
    """The sentence with which the file opens, if it does."""
    opening = [node for kind in ("docstring", "comment") for node in module.nodes(kind)[:1] if node.start_point[0] < 3]
    if not opening:
        return ""
    text = re.sub(r"(?m)^[ \t#/*\"']+|[\"'*/]+$", "", module.text_of(opening[0])).strip().partition("\n\n")[0]
    return one_line(text, 160) if " " in text and text[0].isupper() and not _NO_HEADING.search(text) else ""


def promises(code: Review) -> Iterator[Remark]:
    for passage in filter(_opens_a_paragraph, claims.promises(code)):
        if code.readme and "[ ]" not in passage.text:
            place = Location(path=code.readme.path, line=passage.line)
            yield Remark(topic="promise", text=one_line(passage.paragraph, 120), location=place)


def _opens_a_paragraph(passage: Passage) -> bool:
    return passage.language is None and bool(passage.text.strip()) and passage.paragraph.startswith(passage.text)


def _notes(code: Review) -> Iterator[tuple[str, list[Passage]]]:
    for path, text in list(code.documents.items())[:20]:
        if path.lower().endswith((".md", ".txt", ".rst")) and not _FORMALITY.search(path):
            yield path, list(filter(_opens_a_paragraph, passages_of(path, text[:20_000])))


def plans(code: Review) -> Iterator[Remark]:
    for path, passages in _notes(code):
        is_all_plans = re.search(r"(?i)(?:^|/)(?:todo|roadmap)", path)
        for item in (it for it in passages if it.listed and "issues" not in path.lower()):
            is_planned = is_all_plans or _PLANS.search(" ".join(item.headings[-1:]))
            if "[ ]" in item.text or (is_planned and not _DONE.search(item.text)):
                text = one_line(item.paragraph.removeprefix("[ ]"), 140)
                yield Remark(topic="plan", text=text, location=Location(path=path, line=item.line))


def issues(code: Review) -> Iterator[Remark]:
    for path, passages in _notes(code):
        for title in _issue_titles(path, passages):
            below = (it for it in passages if it.line > title.line and it.headings == title.headings)
            body = [] if title.listed else [it.paragraph for it in below][:3]
            if not any(map(_CLOSED.search, (title.text, *title.headings, *body[:1]))):
                gist = [it for it in body if len(it.split()) > 6][:1]
                text = one_line(": ".join([title.paragraph, *gist]), 260)
                yield Remark(topic="issue", text=text, location=Location(path=path, line=title.line))


def _issue_titles(path: str, passages: list[Passage]) -> list[Passage]:
    """The headings of a file of issues, or else its items. In other files, the items under "Known issues"."""
    items = [it for it in passages if it.listed]
    if not re.search(r"(?i)(?:^|/)(?:issues|bugs)\.", path):
        return [it for it in items if _TROUBLES.search(" ".join(it.headings))]
    headings = (it for it in passages if it.text.lower() in it.headings[1:] or (it.text[0] == "#" and not it.listed))
    return [it for it in headings if not re.fullmatch(r"(?i)(?:open|closed)(?: issues)?", it.text)] or items


def releases(code: Review) -> Iterator[Remark]:
    if changelog := changelog_of(code):
        path, passages = changelog
        by_release: dict[str, list[Passage]] = {}
        for passage in passages:
            if passage.listed and (
                release := next((it for it in passage.headings if re.search(r"\d\.\d|unreleased", it)), None)
            ):
                by_release.setdefault(release, []).append(passage)
        for release, entries in list(by_release.items())[:3]:
            text = one_line(f"{release}: {'; '.join(it.text.rstrip('.') for it in entries)}", 240)
            yield Remark(topic="release", text=text, location=Location(path=path, line=entries[0].line))


def commits(code: Review) -> Iterator[Remark]:
    """The first three and the last three, the oldest first."""
    oldest_first = code.commits[::-1]
    for commit in oldest_first[:3] + oldest_first[3:][-3:]:
        subject = one_line(commit.subject.partition("\n")[0], 140)
        yield Remark(
            topic="commit",
            text=f"“{subject}” ({commit.date:%Y-%m-%d})",
            commit=commit.id,
            quote=subject.removesuffix("…"),
        )
