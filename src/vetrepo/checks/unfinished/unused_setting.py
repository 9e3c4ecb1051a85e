from collections.abc import Iterator
from fnmatch import fnmatchcase

from vetrepo.checks import Codebase, Seen, at, names_of, ticked
from vetrepo.checks.unfinished._mentions import mentions, quoted
from vetrepo.checks.unfinished._reach import WORD, Reach, is_self_contained, stem_of
from vetrepo.code.facts import Class, File, Literal, Node, entries, string


def find(code: Codebase) -> Iterator[Seen]:
    reach = code.view(Reach)
    if not is_self_contained(code) or code.facts.calls(*names_of(__name__)["read_them_all"]):
        return
    for file in (it for it in reach.live if not reach.is_found_by_name(it)):
        settings = _settings(code, file)
        if unread := [name for name in settings if not _is_read(code, name, file) and not _is_anothers(name)]:
            yield at(settings[unread[0]], ticked(unread, 6), file.path)
    for path in code.paths(".env.example", ".env.sample", ".env.template") if code.app.settings else ():
        lines = (line.removeprefix("export ").partition("=")[0].strip() for line in code.text(path).split("\n"))
        names = {name: number for number, name in enumerate(lines, 1) if name.isidentifier()}
        if unread := [it for it in names if it not in code.view(_words) and not _is_anothers(it)]:
            yield Seen(path, names[unread[0]], ticked(unread, 6), path)


def _settings(code: Codebase, file: File) -> dict[str, Node]:
    """Constants that are limits, come from the environment or lie in a module of settings; and that module's keys."""
    is_for_settings = stem_of(file.path) in ("config", "settings", "defaults")
    reads = [it.node for it in code.app.settings if it.node.file is file]
    found: dict[str, Node] = {
        name: it
        for name, it in file.variables.items()
        if name.isupper() and it.value
        if any(map(it.value.holds, reads)) or (isinstance(it.value, Literal) and (is_for_settings or _is_a_limit(name)))
    }
    groups = [entries(it) for it in (*file.variables.values(), file.exports.get("default"))] if is_for_settings else []
    groups += [{**it.fields} for it in file.all(Class) if is_for_settings and not it.is_interface]
    for group in groups:
        if 2 * sum(_is_read(code, name, file) for name in group) >= len(group):  # or it is handed on as a whole
            found |= group
    return found


def _is_read(code: Codebase, name: str, file: File) -> bool:
    """Its own key, and the variable that it is read from, are no use of it."""
    others = (it for it in code.facts.all(Literal) if it.file is not file)
    return name in code.view(mentions) or (name in code.view(quoted) and any(string(it) == name for it in others))


def _words(code: Codebase) -> set[str]:
    texts = [text for path, text in code.view(Reach).other_texts.items() if ".env" not in path]
    texts += (file.source.decode(errors="replace") for file in code.facts.files.values())
    return {word for text in texts for it in WORD.findall(text) for word in (it, it.upper())}


def _is_a_limit(name: str) -> bool:
    return any(fnmatchcase(name, it) for it in names_of(__name__)["limits"])


def _is_anothers(name: str) -> bool:
    return any(fnmatchcase(name, it) for it in names_of(__name__)["read_by_libraries"])
