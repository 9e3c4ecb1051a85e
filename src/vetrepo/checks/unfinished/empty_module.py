from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, ticked
from vetrepo.checks.unfinished._reach import Reach


def find(code: Codebase) -> Iterator[Seen]:
    reach = code.view(Reach)
    blank = (it for it in reach.product if not (it.body.statements or it.exports or it.wildcards or it.variables))
    paths = [it.path for it in blank if it.path.endswith(f".{it.suffix}") and not reach.is_found_by_name(it)]
    if empty := [path for path in paths if not path.rpartition("/")[2].startswith(("__init__.", "index."))]:
        yield Seen(empty[0], None, ticked(empty))
