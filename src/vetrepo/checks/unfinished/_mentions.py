"""The names that code which runs makes use of. Going by the name alone errs towards "used"."""

from vetrepo.checks import Codebase
from vetrepo.checks.unfinished._reach import WORD, Reach, strings_in
from vetrepo.code.facts import Assignment, Attribute, Binding, Import, Name, Node, Object

_LONGEST_KEY = 80  # a longer string is a message


def mentions(code: Codebase) -> set[str]:
    """To import a name, export it, or store to it is no use of it."""
    reach = code.view(Reach)
    dead, found = set(reach.dead), set[str]()
    for file in (it for it in code.facts.files.values() if it not in dead):
        whole = file.exports.get("default")
        listed = {*file.exports.values(), *(whole.children if isinstance(whole, Object) else ())} - {whole}
        found.update(it.name for it in file.all(Name) if it not in listed and not _is_stored_to(it))
        found.update(it.name for it in file.all(Attribute) if not _is_stored_to(it))
        renamed = (it for it in file.all(Binding) if isinstance(it.value, Import) and it.value.name != it.name)
        found.update(it.value.name for it in renamed if isinstance(it.value, Import))
        found.update(it.name for name, it in file.exports.items() if isinstance(it, Import | Name) and it.name != name)
        if code.shape != "application" and file.path.removeprefix("src/").startswith("index."):
            found.update(file.exports)  # for whoever imports the package
    return found.union(*map(WORD.findall, reach.other_texts.values()))


def quoted(code: Codebase) -> set[str]:
    """The words of short strings, by which a name may be looked up."""
    texts = (text for file in code.view(Reach).live for text in strings_in(file) if len(text) < _LONGEST_KEY)
    return {word for text in texts for word in WORD.findall(text)}


def _is_stored_to(node: Node) -> bool:
    return isinstance(node.parent, Assignment) and node.parent.target is node
