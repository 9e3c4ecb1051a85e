from collections.abc import Iterator
from fnmatch import fnmatchcase

from vetrepo.checks import Codebase, Seen, at, names_of, ticked
from vetrepo.checks.unfinished._reach import WORD, Reach, is_self_contained


def find(code: Codebase) -> Iterator[Seen]:
    if not is_self_contained(code) or code.snapshot.origin.folder:
        return
    names, product = names_of(__name__), set(code.view(Reach).product)
    samples = (
        it.path for it in code.snapshot.files if any(fnmatchcase(f"/{it.path}", each) for each in names["samples"])
    )
    known = {word for text in (*code.documents.values(), *map(code.text, samples)) for word in WORD.findall(text)}
    reads = (it for it in code.app.settings if it.node.file in product and it.name not in known)
    missing = [it for it in reads if not any(fnmatchcase(it.name, each) for each in names["of_the_system"])]
    if missing := sorted(missing, key=lambda it: it.default is not None):
        yield at(missing[0].node, ticked((it.name for it in missing), 8))
