"""Imports that differ from their files in letter case. They work on the author's Mac or Windows, and not on Linux."""

import posixpath
import re
from collections.abc import Collection, Iterator, Sequence

from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.sandbox import PROJECT
from vetrepo.text import one_line

_ENDINGS = ("", ".js", ".jsx", ".ts", ".tsx", ".mjs", ".cjs", ".json", ".vue")
_PLAIN_RELATIVE_PATH = re.compile(r"\.\.?/[\w./@ -]+")  # so that it is safe within sed's command
_MOST_IMPORTS = 200


def respell_imports(bench: Workbench, code: Sequence[CodeFile]) -> None:
    """Links would do for Node, but TypeScript refuses a file that it finds under two names."""
    found = list(_misspelt(code, [file.path for file in bench.snapshot.files]))[:_MOST_IMPORTS]
    for path, module, right in found:
        command = ["sed", "-i", rf"""s#{module}\(["'`]\)#{right}\1#""", f"{PROJECT}/{path}"]
        bench.ask(command)
        bench.add_to_recipe(command, cwd=PROJECT)
    if found:
        bench.supplied(f"the right letter case in imports such as {one_line(found[0][1], 80)}", workaround=True)


def _misspelt(code: Sequence[CodeFile], files: Collection[str]) -> Iterator[tuple[str, str, str]]:
    """Each file, an import in it, and how that should be spelt."""
    folders = {path[:end] for path in files for end, letter in enumerate(path) if letter == "/"}
    present = {*files, *folders}
    spelt = {path.lower(): path for path in sorted(present)}
    for file in code:
        folder = posixpath.dirname(file.path)
        for module in filter(_PLAIN_RELATIVE_PATH.fullmatch, dict.fromkeys(each.module for each in file.imports)):
            stem = posixpath.normpath(posixpath.join(folder, module))
            wanted = [stem + ending for ending in _ENDINGS]
            real = next((spelt[it.lower()] for it in wanted if it.lower() in spelt), None)
            if real and present.isdisjoint(wanted):
                right = posixpath.relpath(real[: len(stem)], folder or ".")
                yield file.path, module, right if right.startswith("../") else f"./{right}"
