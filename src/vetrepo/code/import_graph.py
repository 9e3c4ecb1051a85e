"""Who imports whom, and which files cannot be loaded without each other."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from vetrepo.code.resolution import Project, resolve
from vetrepo.records.code import CodeFile

Graph = Mapping[str, tuple[str, ...]]

_WITHOUT_LOAD_ORDER = ("csharp", "go", "php", "rust")  # an import there only gives a name, and a circle does no harm


def graph_and_cycles(
    name: str, files: Sequence[CodeFile], read: Callable[[str], str] | None = None
) -> tuple[Graph, tuple[tuple[str, ...], ...]]:
    """The graph has every import. Cycles leave out deferred and type-only ones, which are how cycles get broken."""
    project = Project(name, [file.path for file in files], read)
    graph, at_load = {}, {}
    for file in files:
        found = [(each, resolve(project, file.path, file.language, each)) for each in file.imports]
        graph[file.path] = _merged(paths for _, paths in found)
        loading = () if file.language in _WITHOUT_LOAD_ORDER else found
        at_load[file.path] = _merged(paths for each, paths in loading if not (each.deferred or each.type_only))
    cycles = [tuple(sorted(group)) for group in _strong_components(at_load) if len(group) > 1]
    return graph, tuple(sorted(cycles, key=lambda cycle: (-len(cycle), cycle)))


def _merged(groups: Iterable[set[str]]) -> tuple[str, ...]:
    return tuple(sorted({path for group in groups for path in group}))


def _strong_components(graph: Graph) -> Iterator[list[str]]:
    """Kosaraju's algorithm."""
    importers: dict[str, list[str]] = {path: [] for path in graph}
    for path, imported in graph.items():
        for other in imported:
            importers[other].append(path)
    seen: set[str] = set()
    finished = [path for start in graph for path in _post_order(graph, start, seen)]
    seen.clear()
    for start in reversed(finished):
        yield list(_post_order(importers, start, seen))


def _post_order(graph: Mapping[str, Sequence[str]], start: str, seen: set[str]) -> Iterator[str]:
    """Without recursion: a chain of imports can be longer than Python's stack."""
    if start in seen:
        return
    seen.add(start)
    stack = [(start, iter(graph[start]))]
    while stack:
        following = next((path for path in stack[-1][1] if path not in seen), None)
        if following is None:
            yield stack.pop()[0]
        else:
            seen.add(following)
            stack.append((following, iter(graph[following])))
