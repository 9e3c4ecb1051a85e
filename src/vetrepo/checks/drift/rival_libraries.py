from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.unfinished._reach import Reach, is_self_contained, stem_of
from vetrepo.code.facts import Import, Node

_KEEPS_DATA = ("store", "storage", "db", "database", "blob", "persistence", "repository")


def find(code: Codebase) -> Iterator[Seen]:
    if not is_self_contained(code):
        return
    reach = code.view(Reach)
    files = {file for file in reach.product if not reach.is_found_by_name(file)}
    used: dict[str, Node] = {it.module.split(".")[0]: it for it in code.facts.all(Import) if it.file in files}
    writes = code.facts.calls("json.dump", "*.write_text", "fs.writeFileSync", "fs.writeFile")
    stores = [it for it in writes if stem_of(it.file.path) in _KEEPS_DATA]
    for name, calls in (("fetch", code.facts.calls("fetch")), ("files", stores)):
        used.update((name, it) for it in calls if it.file in files)
    for job, names in names_of(__name__).items():
        rivals = {name: used[name] for name in names if name in used}
        if len({it.file for it in rivals.values()}) > 1 and len({it.file.is_python for it in rivals.values()}) == 1:
            if job == "storage" and "files" not in rivals:
                continue
            told = " and ".join(f"`{name}` in `{it.file.path}`" for name, it in rivals.items())
            yield at(list(rivals.values())[-1], job, told)
