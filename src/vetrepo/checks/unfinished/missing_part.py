import posixpath
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, ticked
from vetrepo.records.record import Location


def find(code: Codebase) -> Iterator[Seen]:
    if code.snapshot.origin.folder:  # the rest of its repository may hold them
        return
    outside: dict[str, Location] = {}
    for place, folder in _folders_named(code):
        if posixpath.normpath(posixpath.join(posixpath.dirname(place.path), folder)).startswith("../"):
            outside[folder] = place
    for place in list(outside.values())[:1]:
        yield Seen(place.path, place.line, ticked(outside, 4))


def _folders_named(code: Codebase) -> Iterator[tuple[Location, str]]:
    for each in (
        it for part in code.declared.values() for it in part.dependencies if it.runtime and it.bound == "local"
    ):
        yield each.location, each.constraint.removeprefix("file:").removeprefix("link:")
    for path in code.paths("go.mod"):
        for number, line in enumerate(code.text(path).split("\n"), 1):
            yield Location(path=path, line=number), line.partition("//")[0].partition("=>")[2].strip()
