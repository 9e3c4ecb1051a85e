"""What the project's documents and history say: its purpose, promises, plans, known troubles and releases."""

import re
from collections.abc import Iterator

from vetrepo.checks import Codebase
from vetrepo.checks.drift._documents import changelog_of, manifests_of, promises, readme_of
from vetrepo.documents.passages import Passage, passages_of
from vetrepo.records.record import Location
from vetrepo.records.review import Remark
from vetrepo.text import one_line

_DESIGN_NOTE = re.compile(r"(?i)\b(?:design|vision|architecture|spec|proposal|rfc|adr|plan|rewrite|migration)")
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


def purpose(code: Codebase) -> Iterator[Remark]:
    """The opening paragraphs of the README and of the design notes, and the manifest's. Else what the code says."""
    readme = code.view(readme_of)
    notes = [(path, passages) for path, passages in code.view(_notes) if _DESIGN_NOTE.search(path)][:3]
    told: list[tuple[str, str, int | None]] = [
        (opening.paragraph, path, opening.line)
        for path, passages in ([(readme.path, readme.passages), *notes] if readme else notes)
        if (opening := next(filter(_is_a_statement, passages[:60]), None))
    ]
    told += [(str(it.get("description", "")), path, None) for path, it in code.view(manifests_of).items()]
    if not any(text for text, _, _ in told):
        headings = (it for file in list(code.facts.files.values())[:3] for it in file.comments[:1] if it.line < 3)
        told = [(it.text.strip("\"' \n").partition("\n\n")[0], it.file.path, 1) for it in headings if it.text[0] == '"']
    for text, path, line in (it for it in told if " " in it[0]):
        yield Remark(topic="purpose", text=one_line(text, 320), location=Location(path=path, line=line))


def _is_a_statement(passage: Passage) -> bool:
    """Not a title, a list or a row of badges."""
    words = len(passage.paragraph.split())
    is_prose = passage.language is None and not passage.listed and passage.text.lower() not in passage.headings
    is_a_title = passage.line == 1 and words < 9 and "." not in passage.paragraph
    return is_prose and not is_a_title and words > 4 and len(passage.text.split()) > 3 and len(passage.links) < 2


def features(code: Codebase) -> Iterator[Remark]:
    for passage in filter(_opens_a_paragraph, promises(code)):
        if (readme := code.view(readme_of)) and "[ ]" not in passage.text:
            place = Location(path=readme.path, line=passage.line)
            yield Remark(topic="promise", text=one_line(passage.paragraph, 120), location=place)


def _opens_a_paragraph(passage: Passage) -> bool:
    return passage.language is None and bool(passage.text.strip()) and passage.paragraph.startswith(passage.text)


def _notes(code: Codebase) -> list[tuple[str, list[Passage]]]:
    """The documents nearest the top."""
    paths = sorted((it for it in code.documents if not _FORMALITY.search(it)), key=lambda it: it.count("/"))[:20]
    return [(it, list(filter(_opens_a_paragraph, passages_of(it, code.documents[it][:20_000])))) for it in paths]


def plans(code: Codebase) -> Iterator[Remark]:
    for path, passages in code.view(_notes):
        is_all_plans = re.search(r"(?i)(?:^|/)(?:todo|roadmap)", path)
        for item in (it for it in passages if it.listed and "issues" not in path.lower()):
            is_planned = is_all_plans or _PLANS.search(" ".join(item.headings[-1:]))
            if "[ ]" in item.text or (is_planned and not _DONE.search(item.text)):
                text = one_line(item.paragraph.removeprefix("[ ]"), 140)
                yield Remark(topic="plan", text=text, location=Location(path=path, line=item.line))


def issues(code: Codebase) -> Iterator[Remark]:
    for path, passages in code.view(_notes):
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


def releases(code: Codebase) -> Iterator[Remark]:
    path, passages = code.view(changelog_of)
    by_release: dict[str, list[Passage]] = {}
    for passage in (it for it in passages if it.listed):
        if release := next((it for it in passage.headings if re.search(r"\d\.\d|unreleased", it)), None):
            by_release.setdefault(release, []).append(passage)
    for release, entries in list(by_release.items())[:3]:
        text = one_line(f"{release}: {'; '.join(it.text.rstrip('.') for it in entries)}", 240)
        yield Remark(topic="release", text=text, location=Location(path=path, line=entries[0].line))


def commits(code: Codebase) -> Iterator[Remark]:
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
