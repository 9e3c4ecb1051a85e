"""Imports that differ from their files in letter case. They work on the author's Mac or Windows, and not on Linux."""

import posixpath
from collections.abc import Collection, Iterator, Sequence

from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.sandbox import PROJECT
from vetrepo.text import one_line

_ENDINGS = ("", ".js", ".jsx", ".ts", ".tsx", ".mjs", ".cjs", ".json", ".vue")
_MOST_LINKS = 50


def link_other_cases(bench: Workbench, code: Sequence[CodeFile]) -> None:
    links = links_for(code, [file.path for file in bench.snapshot.files])
    for link, name in list(links.items())[:_MOST_LINKS]:
        command = ["ln", "-sfn", "--", name, link]
        bench.ask(["ln", "-sfn", "--", name, f"{PROJECT}/{link}"])
        bench.add_to_recipe(command, cwd=PROJECT)
    if links:
        example = one_line(next(iter(links)), 80)
        bench.supplied(f"links for imports in the wrong letter case, such as {example}", workaround=True)


def links_for(code: Sequence[CodeFile], files: Collection[str]) -> dict[str, str]:
    """Each path that an import expects, with the name beside it that is really there."""
    folders = {path[:end] for path in files for end, letter in enumerate(path) if letter == "/"}
    present = {*files, *folders}
    spelt = {path.lower(): path for path in sorted(present)}
    links: dict[str, str] = {}
    for file in code:
        for module in (each.module for each in file.imports if each.module.startswith(("./", "../"))):
            stem = posixpath.normpath(posixpath.join(posixpath.dirname(file.path), module))
            wanted = [stem + ending for ending in _ENDINGS]
            if present.isdisjoint(wanted):
                for path in (path for path in wanted if path.lower() in spelt):
                    links.update(_differences(path, spelt[path.lower()]))
    return links


def _differences(wanted: str, real: str) -> Iterator[tuple[str, str]]:
    names = real.split("/")
    for depth, (theirs, name) in enumerate(zip(wanted.split("/"), names, strict=True)):
        if theirs != name:
            yield "/".join([*names[:depth], theirs]), name
