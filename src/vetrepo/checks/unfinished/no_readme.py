from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.drift._documents import readme_of


def find(code: Codebase) -> Iterator[Seen]:
    paths = code.paths("readme*")
    is_linked = any(it.name.lower().startswith("readme") for it in code.snapshot.root.iterdir())
    if not (paths or is_linked or code.snapshot.origin.folder):
        yield Seen(None, None, "There is no README")
    elif len(paths) == 1 and "/" not in paths[0] and not code.view(readme_of):
        yield Seen(paths[0], None, "The README is empty, or as a project generator wrote it")
