from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.operations._provisions import is_service
from vetrepo.checks.scale._files import FileUse, file_uses, is_scratch
from vetrepo.checks.scale._requests import is_served
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    for name, use in code.view(databases).items():
        how = "appended to and read back whole" if use.mode == "a" else "read and rewritten whole"
        yield at(use.call, name, how, None if is_served(code, use.call) else Severity.LOW)


def databases(code: Codebase) -> dict[str, FileUse]:
    """Each file that is both read and written as the program runs, with a write."""
    names, uses = names_of(__name__), code.view(file_uses)
    read = {it.name for it in uses if it.mode == "r" and not any(word in it.name.lower() for word in names["no_data"])}
    is_a_worker = code.view(is_service) and not code.app.routes
    return {
        use.name: use
        for use in uses
        if use.mode != "r" and use.name in read and not is_scratch(use)
        if is_a_worker or is_served(code, use.call) or any(word in use.call.file.path for word in names["stores"])
    }
