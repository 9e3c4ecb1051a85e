"""What the project says that it is, what it set out to do, and what it is seen to have."""

import re
from collections.abc import Iterator
from itertools import islice

from vetrepo.code.outline import Module
from vetrepo.inspector.check_readme.passages import Passage, passages_of
from vetrepo.inspector.review_code.claims import promises
from vetrepo.inspector.review_code.deployment import dockerfiles
from vetrepo.inspector.review_code.effects import SQL, is_connection
from vetrepo.inspector.review_code.releases import changelog_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import ticked
from vetrepo.inspector.review_code.stubs import code_stubs
from vetrepo.inspector.review_code.unused import public_names
from vetrepo.records.record import Location
from vetrepo.records.review import Remark
from vetrepo.text import one_line

_FRAMEWORKS = {
    "flask": "Flask",
    "fastapi": "FastAPI",
    "django": "Django",
    "express": "Express",
    "fastify": "Fastify",
    "koa": "Koa",
    "next": "Next.js",
    "@nestjs": "NestJS",
    "react": "React",
    "vue": "Vue",
    "sqlalchemy": "SQLAlchemy",
    "sqlite3": "SQLite",
    "better-sqlite3": "SQLite",
    "psycopg2": "PostgreSQL",
    "psycopg": "PostgreSQL",
    "pg": "PostgreSQL",
    "mongoose": "MongoDB",
    "pymongo": "MongoDB",
    "redis": "Redis",
    "celery": "Celery",
    "click": "Click",
    "typer": "Typer",
    "pandas": "pandas",
}
_PLANS = re.compile(
    r"road ?map|to-? ?do|future|planned|plans?\b|upcoming|coming|next steps|goals?\b"
    r"|milestone|phase|vision|remaining|status"
)
_TROUBLES = re.compile(r"known (?:issues|problems|bugs)|limitations|caveats")
_CLOSED = re.compile(
    r"(?i)\b(?:closed|resolved|fixed)\b\W*$|^\W*(?:closed|resolved|fixed)\b|\[x\]|(?:state"
    r"|status)\W+(?:closed|resolved|fixed)|\((?:closed|fixed)"
)
_MOST = 12  # of a topic


def frameworks_of(code: Review) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for package, name in _FRAMEWORKS.items() if package in code.packages))


def portrait_of(code: Review) -> Iterator[Remark]:
    for topic in (_purpose, _promises, _plans, _issues, _releases, _commits, _modules, _routes, _commands, _practices):
        yield from islice(topic(code), _MOST)


def _place(module: Module, position: int) -> Location:
    return Location(path=module.path, line=module.line_at(position))


def _purpose(code: Review) -> Iterator[Remark]:
    """The opening paragraphs of the README and of the design notes, else what the manifest or the code says."""
    told = [code.readme.path] if code.readme else []
    told += [
        path
        for path in code.documents
        if re.search(r"(?i)design|vision|architecture|spec|proposal|rfc|adr|plan|rewrite|migration", path)
    ][:3]
    found = False
    for path in told:
        for passage in passages_of(path, code.documents.get(path, "")[:6000]):
            is_prose = passage.language is None and not passage.listed and passage.text.lower() not in passage.headings
            is_a_title = passage.line == 1 and len(passage.paragraph.split()) < 9 and "." not in passage.paragraph
            if (
                is_prose
                and not is_a_title
                and len(passage.paragraph.split()) > 4
                and len(passage.links) < 2
                and len(passage.text.split()) > 3
            ):
                found = True
                yield Remark(
                    topic="purpose",
                    text=one_line(passage.paragraph, 320),
                    location=Location(path=path, line=passage.line),
                )
                break
    for path in ("package.json", "pyproject.toml", "setup.py"):
        if match := re.search(r"""description"? ?[:=] ?["']([^"\n]{12,})["']""", text := code.others.get(path, "")):
            found = True
            yield Remark(
                topic="purpose",
                text=one_line(match[1]),
                location=Location(path=path, line=text.count("\n", 0, match.start()) + 1),
            )
    for module in code.modules[:3] if not found else ():
        if heading := _heading_of(module):
            yield Remark(topic="purpose", text=heading, location=_place(module, 0))


def _heading_of(module: Module) -> str:
    opening = [node for kind in ("docstring", "comment") for node in module.nodes(kind)[:1] if node.start_point[0] < 3]
    text = (
        re.sub(r"(?m)^[ \t#/*\"']+|[\"'*/]+$", "", module.text_of(opening[0])).strip().partition("\n\n")[0]
        if opening
        else ""
    )
    return (
        ""
        if re.search(r"(?i)copyright|licen[cs]e|eslint|coding[:=]|^!|@ts-|type:|noqa", text)
        or " " not in text
        or not text[0].isupper()
        else one_line(text, 160)
    )


def _promises(code: Review) -> Iterator[Remark]:
    for passage in promises(code):
        if (
            code.readme
            and passage.paragraph.startswith(passage.text)
            and "[ ]" not in passage.text
            and passage.text.strip()
        ):
            yield Remark(
                topic="promise",
                text=one_line(passage.paragraph, 120),
                location=Location(path=code.readme.path, line=passage.line),
            )


def _notes(code: Review) -> Iterator[tuple[str, list[Passage]]]:
    for path, text in list(code.documents.items())[:20]:
        if path.lower().endswith((".md", ".txt", ".rst")) and not re.search(
            r"(?i)licen|contribut|conduct|template|security", path
        ):
            yield (
                path,
                [
                    it
                    for it in passages_of(path, text[:20_000])
                    if it.language is None and it.text.strip() and it.paragraph.startswith(it.text)
                ],
            )


def _plans(code: Review) -> Iterator[Remark]:
    for path, passages in _notes(code):
        for passage in passages if "issues" not in path.lower() else ():
            is_planned = _PLANS.search(" ".join(passage.headings[-1:])) or re.search(
                r"(?i)(?:^|/)(?:todo|roadmap)", path
            )
            if passage.listed and (
                "[ ]" in passage.text or (is_planned and not re.search(r"(?i)\[x\]|\bdone\b|✅", passage.text))
            ):
                yield Remark(
                    topic="plan",
                    text=one_line(passage.paragraph.removeprefix("[ ]"), 140),
                    location=Location(path=path, line=passage.line),
                )


def _issues(code: Review) -> Iterator[Remark]:
    for path, passages in _notes(code):
        is_tracker = re.search(r"(?i)(?:^|/)(?:issues|bugs)\.", path)
        titles = [
            it for it in passages if it.text.lower() in it.headings[1:] or (it.text.startswith("#") and not it.listed)
        ]
        titles = [it for it in titles if not re.fullmatch(r"(?i)(?:open|closed)(?: issues)?", it.text)] or [
            it for it in passages if it.listed
        ]
        for passage in (
            titles if is_tracker else (it for it in passages if it.listed and _TROUBLES.search(" ".join(it.headings)))
        ):
            following = [
                it.paragraph
                for it in passages
                if it.line > passage.line and it.headings == passage.headings and not passage.listed
            ][:3]
            if not any(map(_CLOSED.search, (passage.text, *passage.headings, *following[:1]))):
                body = next((it for it in following if len(it.split()) > 6), "")
                yield Remark(
                    topic="issue",
                    text=one_line(f"{passage.paragraph}: {body}".removesuffix(": "), 260),
                    location=Location(path=path, line=passage.line),
                )


def _releases(code: Review) -> Iterator[Remark]:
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


def _commits(code: Review) -> Iterator[Remark]:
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


def _modules(code: Review) -> Iterator[Remark]:
    stubs, dead = {routine.name for routine, _ in code_stubs(code)}, set(code.reachability.unreached)
    for module in sorted(code.modules, key=lambda module: -code.product[module.path].nloc):
        is_told = any(route.module is module for route in code.routes) or re.search("seed|migrat", module.path)
        if (
            module not in dead
            and not is_told
            and (names := [name for name in public_names(module) if name not in stubs])
        ):
            heading = _heading_of(module)
            yield Remark(
                topic="module",
                text=f"`{module.path}` defines {ticked(names)}{f': “{heading}”' if heading else ''}",
                location=_place(module, 0),
            )


def _routes(code: Review) -> Iterator[Remark]:
    stubs, dead = {routine for routine, _ in code_stubs(code)}, set(code.reachability.unreached)
    for module in code.modules:
        if routes := [
            it for it in code.routes if it.module is module and module not in dead and it.handler not in stubs
        ]:
            yield Remark(
                topic="route",
                text=ticked((route.label for route in routes), 8),
                location=_place(module, routes[0].position),
            )
    for module in code.back_end:
        for call in (
            list(filter(is_connection, module.calls))[:1] if code.reachability.is_program and module not in dead else ()
        ):
            yield Remark(topic="store", text=f"`{call.callee}`", location=_place(module, call.start))


def _commands(code: Review) -> Iterator[Remark]:
    named = [
        (call, found[1])
        for call in code.calls("add_parser", "command")
        if (found := re.match(r"""["']([\w-]+)""", call.first))
    ]
    if named:
        yield Remark(
            topic="command",
            text=ticked((name for _, name in named), 10),
            location=_place(named[0][0].module, named[0][0].start),
        )


def _practices(code: Review) -> Iterator[Remark]:
    if path := code.contents.ci_file:
        yield Remark(topic="practice", text="It has a CI or deployment pipeline", location=Location(path=path))
    for path in list(dockerfiles(code))[:1]:
        yield Remark(topic="practice", text="It has a container image", location=Location(path=path))
    for route in [it for it in code.routes if "health" in it.path][:1]:
        yield Remark(
            topic="practice",
            text=f"It has a health check, `{route.label}`",
            location=_place(route.module, route.position),
        )
    for call in [
        it
        for it in code.calls("execute", "query", "run")
        if SQL.search(it.first) and re.search(r"\?|\$1|%s", it.first) and len(it.arguments) > 1
    ][:1]:
        yield Remark(
            topic="practice",
            text="It has SQL queries that pass their values as parameters",
            location=_place(call.module, call.start),
        )
    for module, match in islice(
        code.search(r"\bbcrypt\.hash|generate_password_hash\(|\bpwd_context\.hash|\bscrypt\(|pbkdf2_hmac\("), 1
    ):
        yield Remark(
            topic="practice", text="It hashes passwords with a slow algorithm", location=_place(module, match.start())
        )
