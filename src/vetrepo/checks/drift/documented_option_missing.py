import posixpath
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, names_of, ticked
from vetrepo.checks.drift._documents import manifests_of, readme_of, speaks_of_itself
from vetrepo.checks.unfinished._reach import WORD, Reach, stem_of, strings_in
from vetrepo.code.facts import Attribute, Function, Import, Parameter


def find(code: Codebase) -> Iterator[Seen]:
    readme, names = code.view(readme_of), names_of(__name__)
    if not readme or not speaks_of_itself(code) or code.app.routes:
        return
    live = code.view(Reach).live
    used = {it.module for file in live for it in file.all(Import)} | {
        it.name for file in live for it in file.all(Attribute)
    }
    if used.isdisjoint(names["read_arguments"]):
        return
    known = {word for file in live for text in strings_in(file) for word in WORD.findall(text)}
    if "argparse" not in used:  # which spells each flag out, where others make one from a name
        named = (it for file in live for it in file.nodes if isinstance(it, Attribute | Parameter | Function))
        known |= {it.name for it in named}
    known = {*map(_plain, known), "help", "version"}
    has_subcommands, commands = bool(code.facts.calls_named("add_parser", "command")), _commands(code)
    missing: dict[str, int] = {}
    for passage in readme.passages:
        for text in passage.spans if passage.language is None else [passage.text]:
            words = [it for it in text.partition(" | ")[0].partition(" #")[0].split() if it not in names["launchers"]]
            if words and stem_of(words[0].removeprefix("./")) in commands:
                given = [it.partition("=")[0] for it in words if it.startswith("--")]
                given += [it for it in words[1:2] if has_subcommands and it.isalpha() and it.islower()]
                missing |= {it: passage.line for it in given if _plain(it) not in known and it not in missing}
    if missing:
        yield Seen(readme.path, min(missing.values()), ticked(missing, 7))


def _commands(code: Codebase) -> set[str]:
    found = {stem_of(it.path) for it in code.index.files if it.is_entry_point}
    found |= {posixpath.basename(posixpath.dirname(path)) for path in code.paths("__main__.py", "cli.py")}
    for path, table in code.view(manifests_of).items():
        declared = table.get("bin" if path == "package.json" else "scripts")
        found |= {str(table.get("name")), *(declared if isinstance(declared, dict) else ())}
    return found | {code.snapshot.name}


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower().removeprefix("--no-")))
