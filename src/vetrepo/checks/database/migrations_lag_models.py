from collections.abc import Iterator
from fnmatch import fnmatch

from vetrepo.application import Column, Table
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of, ticked
from vetrepo.code.facts import Binding, Literal
from vetrepo.source.manifest import parse_manifest


def find(code: Codebase) -> Iterator[Seen]:
    """By names alone, which every kind of migration spells out."""
    names = names_of(__name__)
    paths = [it.path for it in code.snapshot.files if any(fnmatch(f"/{it.path}", each) for each in names["migrations"])]
    models = [it for it in code.app.tables if it.orm in names["orms"] and it.path not in paths]
    if not (models and paths) or any(
        word.encode() in it.source for it in code.facts.files.values() for word in names["syncs"]
    ):
        return
    migrated = _plain(" ".join(map(code.text, [*paths, *code.paths("*alembic/*.sql")])))
    known = [it for it in models if any(_plain(name) in migrated for name in it.names)]
    if not known or _is_pushed_on_release(code):
        return
    unknown = (it for it in models if it not in known and "@@schema(" not in code.text(it.path))  # maybe an extension's
    lacking = {it.name: it for it in unknown if code.app.is_used(it) and _is_migrated(it, known)}
    for table in (it for it in known if not (it.node and it.node.function)):
        stored = (it for it in table.columns.values() if not (it.references or it.name.startswith("_")))
        stored = (it for it in stored if not has_word(it.type, ("relationship", "*foreignkey")))
        spelt = ((it, _spellings(code, table, it)) for it in stored)
        lacking |= {f"{table.name}.{it.name}": table for it, all in spelt if not any(each in migrated for each in all)}
    for table in dict.fromkeys(lacking.values()):
        yield Seen(table.path, table.line, ticked(lacking), about=table.name)


def _is_pushed_on_release(code: Codebase) -> bool:
    """Then the migrations are not what builds the database."""
    names = names_of(__name__)
    tables = (parse_manifest(it, code.text(it)).fields.get("scripts") for it in code.paths("package.json"))
    scripts = (each for it in tables if isinstance(it, dict) for each in it.items())
    texts = [str(text) for name, text in scripts if has_word(name, names["releases"])]
    texts += map(code.text, code.paths(*names["deployments"]))
    return any(sign in text for text in texts for sign in names["pushes"])


def _is_migrated(table: Table, known: list[Table]) -> bool:
    """Nothing else makes it, and others in its file have migrations."""
    options = table.node.find(Binding) if table.node else ()
    is_special = any(it.name in ("abstract", "proxy", "managed") for it in options)
    return (
        table.orm in ("Prisma", "Django ORM", "Drizzle")
        and not is_special
        and any(it.path == table.path for it in known)
    )


def _spellings(code: Codebase, table: Table, column: Column) -> list[str]:
    """A model may give its column another name."""
    if column.node:
        return [
            _plain(column.name),
            *(_plain(it.value) for it in column.node.find(Literal) if isinstance(it.value, str)),
        ]
    lines = (it for it in code.text(table.path).splitlines() if it.split()[:1] == [column.name] and "@map" in it)
    return [_plain(column.name), *(_plain(text) for it in lines for text in it.split('"')[1::2])]


def _plain(text: str) -> str:
    return text.lower().replace("_", "")
