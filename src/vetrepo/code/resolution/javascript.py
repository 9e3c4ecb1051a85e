"""Imports as Node, TypeScript and the bundlers resolve them, though always to the source rather than to a build."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from vetrepo.code.resolution.project import Project, folders_above, mapping, strings
from vetrepo.records.code import Import

_SUFFIXES = (".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".vue", ".svelte")
_COMPILED_FROM = {".js": (".ts", ".tsx"), ".jsx": (".tsx",), ".mjs": (".mts",), ".cjs": (".cts",)}
_BUILDS = ("dist", "build", "lib", "out")
_SOURCE_FOLDERS = {"@": ("src", "", "app"), "~": ("src", "", "app"), "@@": ("",), "~~": ("",), "": ("",)}
_SOURCE_FOLDERS |= {"$lib": ("src/lib", "lib"), "#shared": ("shared",), "#server": ("server",)}
_BUNDLERS = ("vite", "nuxt", "svelte", "webpack", "astro", "vue")
_MOST = 20  # configurations that extend each other, conditions within conditions, or choices in a glob


@dataclass
class _Aliases:
    """What a `tsconfig.json` says, with all that it extends."""

    base: str | None = None
    paths: dict[str, object] = field(default_factory=dict)
    home: str = ""  # of the file that gives `paths`


def resolve(project: Project, importer: str, imported: Import) -> Iterator[str | None]:
    yield from project.table(_resolved, posixpath.dirname(importer), imported.module.partition("?")[0])


def _resolved(project: Project, folder: str, module: str) -> Sequence[str | None]:
    places = _places(project, folder, module)
    if "*" in module:
        return next(filter(None, (_matching(project, place) for place in places)), ())
    return [project.first(file for place in places for file in _files(project, place))]


def _places(project: Project, folder: str, module: str) -> Iterator[str]:
    """The paths that the module may stand for, the likeliest first."""
    if module.startswith("."):
        yield posixpath.join(folder, module)
        return
    above = [folder, *folders_above(folder)]
    for aliases in next(filter(None, (project.table(_aliases_in, it) for it in above)), ()):
        root = aliases.home if aliases.base is None else aliases.base
        yield from (posixpath.join(root, it) for it in _mapped(aliases.paths, module))
        if aliases.base is not None:
            yield posixpath.join(aliases.base, module)
    own = next((it for it in above if project.setting(it, "package.json")), "")
    yield from _sources(own, _mapped(mapping(project.setting(own, "package.json", "imports")), module))
    yield from (posixpath.join(own, it) for it in _mapped(project.table(_bundler_aliases, own), module))
    start, slash, rest = module.partition("/")
    if slash and start in _SOURCE_FOLDERS:  # set by a framework, or in a configuration that a build writes
        yield from (posixpath.join(it, top, rest) for it in above for top in _SOURCE_FOLDERS[start])
    else:
        yield from _in_a_package(project, own, module)


def _aliases_in(project: Project, folder: str) -> list[_Aliases]:
    """Those of the folder's configuration, then of the ones that it refers to."""
    for name in ("tsconfig.json", "jsconfig.json"):
        if project.setting(folder, name) is not None:
            references = project.setting(folder, name, "references")
            named = [mapping(it).get("path") for it in references] if isinstance(references, list) else []
            files = [it for it in strings(named)[:_MOST] if it.endswith(".json")]
            return [_configuration(project, posixpath.join(folder, it)) for it in (name, *files)]
    return []


def _configuration(project: Project, path: str) -> _Aliases:
    found, waiting = _Aliases(), [path]
    for _ in range(_MOST):
        if not waiting:
            break
        folder, name = posixpath.split(waiting.pop())
        options = mapping(project.setting(folder, name, "compilerOptions"))
        if found.base is None and isinstance(base := options.get("baseUrl"), str):
            found.base = posixpath.join(folder, base)
        if not found.paths:
            found.paths, found.home = mapping(options.get("paths")), folder
        for extended in strings(project.setting(folder, name, "extends")):
            package, inside = _split(extended)
            home = project.table(_packages).get(package)
            file = posixpath.join(folder, extended) if home is None else posixpath.join(home, inside or "tsconfig")
            waiting.append(file.removesuffix(".json") + ".json")
    return found


def _bundler_aliases(project: Project, folder: str) -> dict[str, object]:
    """Each is taken to be the last string in its value, as in `path.resolve(__dirname, "./src")`."""
    names = (f"{tool}.config.{suffix}" for tool in _BUNDLERS for suffix in ("ts", "js", "mts", "mjs"))
    texts = {name: text for name in names if "alias" in (text := project.read(posixpath.join(folder, name)))}
    if not texts:
        return {}
    from vetrepo.code.facts import CodeFacts, Literal, Object, entries  # which itself resolves imports

    found: dict[str, object] = {}
    renamed = {f"read-{name}": text for name, text in texts.items()}  # or their own imports would lead back here
    for settings in CodeFacts(renamed).all(Object):
        for name, value in entries(settings.member("alias")).items():
            if places := [it.value for it in value.origin.find(Literal) if isinstance(it.value, str)]:
                name, place = name.removesuffix("/*"), places[-1].removesuffix("*").strip("/")
                found |= {name: place, f"{name}/*": f"{place}/*"}
    return found


def _in_a_package(project: Project, own: str, module: str) -> Iterator[str]:
    """Another package of the workspace, or the importer's own by its name."""
    name, inside = _split(module)
    if (folder := project.table(_packages).get(name)) is None:
        return
    exports = project.setting(folder, "package.json", "exports")
    if not (exports if folder == own else _is_linked(project, own, folder, name)):
        return
    by_path = mapping(exports) if any(key.startswith(".") for key in mapping(exports)) else {".": exports}
    yield from _sources(folder, _mapped(by_path, f"./{inside}".rstrip("/")))
    yield from (posixpath.join(folder, top, inside) for top in ("", "src"))


def _packages(project: Project) -> dict[str, str]:
    names = ((folder, project.setting(folder, "package.json", "name")) for folder, _ in project.every("package.json"))
    return {name: folder for folder, name in names if isinstance(name, str)}


def _is_linked(project: Project, own: str, folder: str, name: str) -> bool:
    """Otherwise it only shares its name with a published package."""
    wanted = (project.setting(own, "package.json", it, name) for it in ("dependencies", "devDependencies"))
    return any(str(version).startswith(("workspace:", "file:", "link:", ".")) for version in wanted) or any(
        project.setting(root, "package.json", "workspaces")
        or any(project.read(posixpath.join(root, it)) for it in ("pnpm-workspace.yaml", "lerna.json"))
        for root in folders_above(folder)
    )


def _split(module: str) -> tuple[str, str]:
    """A package's name, and the path within it."""
    parts, length = module.split("/"), 2 if module.startswith("@") else 1
    return "/".join(parts[:length]), "/".join(parts[length:])


def _mapped(patterns: dict[str, object], module: str) -> list[str]:
    """Through a map whose keys may hold one `*`. The key that says most before it wins."""
    if module in patterns:
        return targets_in(patterns[module])
    for key in sorted((key for key in patterns if "*" in key), key=lambda key: -key.index("*")):
        before, _, after = key.partition("*")
        if module.startswith(before) and module.endswith(after):
            filling = module[len(before) : len(module) - len(after)]
            return [target.replace("*", filling, 1) for target in targets_in(patterns[key])]
    return []


def targets_in(value: object, depth: int = 0) -> list[str]:
    """Under every condition, such as `import` and `require`."""
    inner = list(value.values()) if isinstance(value, dict) else value
    if isinstance(inner, list) and depth < _MOST:
        return [target for each in inner for target in targets_in(each, depth + 1)]
    return [value] if isinstance(value, str) and not value.endswith(".d.ts") else []


def _sources(folder: str, targets: Iterable[str]) -> Iterator[str]:
    """Each file that a manifest names, and what it would be built from."""
    for target in targets:
        yield posixpath.join(folder, target)
        top, _, rest = posixpath.normpath(target).partition("/")
        if top in _BUILDS:
            yield posixpath.join(folder, "src", posixpath.splitext(rest)[0])


def _files(project: Project, place: str) -> Iterator[str]:
    if posixpath.basename(place) not in ("", ".", ".."):
        yield from _spellings(place)
    named = (project.setting(place, "package.json", key) for key in ("source", "main", "module"))
    for entry in _sources(place, (name for each in named for name in strings(each))):
        yield from _spellings(entry)
        yield from _indexes(entry)
    yield from _indexes(place)


def _spellings(place: str) -> Iterator[str]:
    stem, suffix = posixpath.splitext(place)
    yield from (stem + source for source in _COMPILED_FROM.get(suffix, ()))  # before its output, as in TypeScript
    yield place
    yield from (place + suffix for suffix in _SUFFIXES)


def _indexes(folder: str) -> Iterator[str]:
    return (posixpath.join(folder, f"index{suffix}") for suffix in _SUFFIXES)


def _matching(project: Project, glob: str) -> list[str]:
    from pathspec import GitIgnoreSpec

    globs = [posixpath.normpath(glob)]
    while len(globs) < _MOST and (choice := next((it for it in globs if "}" in it.partition("{")[2]), None)):
        before, _, rest = choice.partition("{")
        options, _, after = rest.partition("}")
        globs.remove(choice)
        globs += [before + option + after for option in options.split(",")]
    start = posixpath.commonprefix(globs).partition("*")[0].rpartition("/")[0]
    with suppress(ValueError):
        spec = GitIgnoreSpec.from_lines(f"/{it}" for it in globs if it.count("*") < 6)
        depth = None if "**" in glob else globs[0].count("/")  # to git, a folder that matches takes all within it
        near = (path for path in project.paths if path.startswith(start) and depth in (None, path.count("/")))
        return sorted(filter(spec.match_file, near))
    return []
