from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.operations._provisions import lacks
from vetrepo.records.assessment import Severity

_MOST_READ = 4_000_000  # bytes


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    may_be_ignored = not code.snapshot.tracking and code.snapshot.has(".gitignore")
    for path in () if may_be_ignored else code.paths(*names["databases"]):
        is_a_sample = any(word in path.lower() for word in names["samples"])
        if is_a_sample or not code.snapshot.read_bytes(path, 16).startswith(b"SQLite format 3"):
            continue
        if any(it.encode() in code.snapshot.read_bytes(path, _MOST_READ) for it in names["hashes"]):
            yield Seen(path, None, path, ", with its users' password hashes", severity=Severity.MEDIUM)
        elif path.endswith("db.sqlite3") or lacks(code, "sqlite-in-service"):  # else it may be shipped, as an index is
            yield Seen(path, None, path)
