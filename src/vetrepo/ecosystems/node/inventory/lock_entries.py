"""The lock files of npm, Yarn, pnpm and Bun, as entries that say what each package needs."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from vetrepo.ecosystems.inventory import Locked
from vetrepo.ecosystems.node.registries import JSR
from vetrepo.registries.listings import licenses_in_package_json

Tree = dict[str, Any]

_LINE = re.compile(r"""^( *)(?:([^\s#].*):|("[^"\n]*"|'[^'\n]*'|[^\s#]\S*?):? (\S.*))$""", re.MULTILINE)
_PNPM_KEY = re.compile(r"/?((?:@[^/]+/)?[^/@]+)[@/](\d[^_(/]*)(?:[_(].*)?")
_NOT_FROM_A_REGISTRY = re.compile(r"git|file:|https?://(?!.*/(?:-|download)/)")


def read_lock(path: str, text: str) -> list[Locked]:
    """Empty for a file that is damaged or binary."""
    try:
        return list(_READERS.get(posixpath.basename(path), lambda _: iter(()))(text))
    except (ValueError, TypeError, AttributeError, LookupError, RecursionError):
        return []


def unaliased(name: str, constraint: str) -> tuple[str, str]:
    """`npm:other@^1` is another package, and Yarn writes a plain range as `npm:^1`."""
    if jsr := re.fullmatch(r"jsr:(?:(@[^@]+)@?)?(.*)", constraint):
        return JSR + (jsr[1] or name).removeprefix(JSR).removeprefix("@").replace("/", "__"), jsr[2]
    if alias := re.fullmatch(r"npm:((?:@[^/]+/)?[a-zA-Z][^@]*)(?:@(.*))?", constraint):
        return alias[1], alias[2] or ""
    return name, constraint.removeprefix("npm:")


def _needs(entry: Mapping[str, Any]) -> dict[str, str]:
    """A peer that it cannot do without ships with it, whoever installs that."""
    meta = entry.get("peerDependenciesMeta") or {}
    optional = {*entry.get("optionalPeers", ()), *(name for name in meta if meta[name].get("optional"))}
    peers = {name: wanted for name, wanted in (entry.get("peerDependencies") or {}).items() if name not in optional}
    tables = (peers, entry.get("dependencies") or {}, entry.get("optionalDependencies") or {})
    return dict(unaliased(name, str(wanted)) for table in tables for name, wanted in table.items())


def _split(specifier: str) -> tuple[str, str]:
    at = specifier.index("@", 1)
    return unaliased(specifier[:at], specifier[at + 1 :])


def _npm(text: str) -> Iterator[Locked]:
    """The hoisted copy of a package, which is the one that the project itself gets, comes first."""
    lock = json.loads(text)
    places = lock.get("packages") or dict(_nested(lock, ""))
    # npm marks all that only development needs. But it counts every workspace as runtime, a documentation site too.
    marks_suffice = not any(place and "node_modules/" not in place for place in places)
    for place, entry in sorted(places.items(), key=lambda pair: pair[0].count("node_modules/")):
        if "node_modules/" in place:
            name = str(entry.get("name") or place.rpartition("node_modules/")[2])
            elsewhere = entry.get("link") or _NOT_FROM_A_REGISTRY.match(entry.get("resolved") or "")
            unmarked = marks_suffice and not (entry.get("devOptional") or entry.get("extraneous"))
            yield Locked(
                *unaliased(name, str(entry.get("version", ""))),
                {each: _version_at(places, place, each) or wanted for each, wanted in _needs(entry).items()},
                runtime=False if entry.get("dev") else unmarked or None,
                peers=tuple(entry.get("peerDependencies") or ()),
                licenses=licenses_in_package_json(entry),
                public=not elsewhere,
            )


def _version_at(places: Tree, place: str, name: str) -> str:
    """Of the copy that Node finds from there."""
    while (nearest := posixpath.join(place, "node_modules", name)) not in places and place.strip("/"):
        place = posixpath.dirname(place)
    return str(places.get(nearest, {}).get("version", ""))


def _nested(entry: Tree, place: str) -> Iterator[tuple[str, Tree]]:
    """Version 1 nests its entries."""
    for name, inner in entry.get("dependencies", {}).items():
        yield f"{place}node_modules/{name}", inner | {"dependencies": inner.get("requires")}
        yield from _nested(inner, f"{place}node_modules/{name}/")


def _yarn(text: str) -> Iterator[Locked]:
    for heading, entry in _outline(text).items():
        if "@" in heading:
            specifiers = [_split(each.strip(' "')) for each in heading.split(",") if "@" in each.strip(' "')[1:]]
            elsewhere = "@npm:" not in entry.get("resolution", "@npm:")
            if "@patch:" not in heading:  # the package that it patches has an entry too
                yield Locked(
                    specifiers[0][0],
                    str(entry.get("version", "")),
                    _needs(entry),
                    answers=frozenset(constraint for _, constraint in specifiers),
                    peers=tuple(entry.get("peerDependencies", ())),
                    public=not (elsewhere or _NOT_FROM_A_REGISTRY.match(entry.get("resolved", ""))),
                )


def _pnpm(text: str) -> Iterator[Locked]:
    lock = _outline(text)
    answers = defaultdict(set)
    for importer in (lock, *lock.get("importers", {}).values()):
        for section in ("dependencies", "optionalDependencies", "devDependencies"):
            for name, use in importer.get(section, {}).items() if isinstance(importer, dict) else ():
                if isinstance(use, dict):
                    answers[name, _bare(use["version"])].add(use["specifier"])
    entries: dict[tuple[str, str], Tree] = defaultdict(dict)
    for section in ("packages", "snapshots"):  # from version 9, what a package needs is in the second
        for key, entry in lock.get(section, {}).items():
            if named := _PNPM_KEY.fullmatch(key):
                entries[named[1], named[2]] |= entry if isinstance(entry, dict) else {}
    for (name, version), entry in reversed(entries.items()):
        needs = {needed: _bare(at) for needed, at in _needs(entry).items()}
        yield Locked(
            name, version, needs, frozenset(answers[name, version]), peers=(*entry.get("peerDependencies", ()),)
        )


def _bare(version: str) -> str:
    """Without the peers that pnpm appends."""
    return version.partition("(")[0].partition("_")[0]


def _bun(text: str) -> Iterator[Locked]:
    for entry in json.loads(re.sub(r",(\s*[}\]])", r"\1", text))["packages"].values():
        name, version = _split(entry[0])
        details = next((part for part in entry if isinstance(part, dict)), {})
        peers = tuple(details.get("peerDependencies", ()))
        yield Locked(name, version, _needs(details), peers=peers, public=version[:1].isdigit())


def _outline(text: str) -> Tree:
    """Indented keys and values. Yarn 1's file is no YAML, and a YAML parser takes seconds on a large lock."""
    root: Tree = {}
    open_tables = [(-1, root)]
    for indent, heading, key, value in _LINE.findall(text):
        depth = len(indent)
        while open_tables[-1][0] >= depth:
            open_tables.pop()
        if heading:
            table = open_tables[-1][1][heading.strip("'\"")] = {}
            open_tables.append((depth, table))
        else:
            open_tables[-1][1][key.strip("'\"")] = {} if value == "{}" else value.strip("'\"")
    return root


_READERS: dict[str, Callable[[str], Iterator[Locked]]] = {
    "package-lock.json": _npm,
    "npm-shrinkwrap.json": _npm,
    "yarn.lock": _yarn,
    "pnpm-lock.yaml": _pnpm,
    "bun.lock": _bun,
}
