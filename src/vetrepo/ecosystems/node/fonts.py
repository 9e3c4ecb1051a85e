"""Next.js and Angular download Google's fonts while they build. In the copy, the system's own stand in."""

from collections.abc import Sequence

from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.sandbox import PROJECT

_LOADERS = ("next/font/google", "@next/font/google")
_HOST, _WITH_FONTS = "fonts.googleapis.com", ("index.html", ".css", ".scss", ".sass", ".less")
_CHANGE = "used the system's fonts in place of Google's"
_STAND_IN = "system-fonts"
_FONT = 'const font = () => ({ className: "", variable: "", style: { fontFamily: "sans-serif" } });\n'


def use_system_fonts(bench: Workbench, code: Sequence[CodeFile]) -> None:
    """Its own switch for this, NEXT_FONT_GOOGLE_MOCKED_RESPONSES, must under Turbopack name every address."""
    imports = [(file.path, each) for file in code for each in file.imports if each.module in _LOADERS]
    if not imports:
        return
    names = sorted({name for _, each in imports for name in each.names if name.isidentifier()})
    folder = f"node_modules/{_STAND_IN}"
    bench.write(f"{folder}/index.js", _FONT + "".join(f"exports.{name} = font;\n" for name in names), recipe=False)
    # Without this, the project's own type of module would count for it.
    bench.write(f"{folder}/package.json", '{"type": "commonjs"}\n', recipe=False)
    bench.write(f"{folder}/index.d.ts", f'export * from "{imports[0][1].module}";\n', recipe=False)
    for path, module in {(path, each.module) for path, each in imports}:
        # Its build runs ESLint, which may object to a package that is not declared.
        text = "/* eslint-disable */ " + bench.snapshot.read_text(path).replace(module, _STAND_IN)
        bench.write(f"{PROJECT}/{path}", text, recipe=False, change=_CHANGE)


def leave_fonts_outside(bench: Workbench, package: Package) -> None:
    """Angular copies into its pages only the fonts of hosts that it knows."""
    own = (it.path for it in bench.snapshot.files if bench.project.holds(it.path) and it.path.endswith(_WITH_FONTS))
    for path in own if "@angular/cli" in package.dependencies else ():
        if _HOST in (text := bench.snapshot.read_text(path)):
            bench.write(f"{PROJECT}/{path}", text.replace(_HOST, "fonts.invalid"), recipe=False, change=_CHANGE)
