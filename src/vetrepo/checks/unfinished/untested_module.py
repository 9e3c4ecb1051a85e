from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, ticked
from vetrepo.checks.unfinished._reach import WORD, Reach, closure, is_self_contained, offered_by, stem_of
from vetrepo.code.facts import Function
from vetrepo.records.files import Role

_FEWEST_NODES = 30  # of a module that is worth a test
_LARGEST = 100  # files. In a larger project, only measured coverage tells


def find(code: Codebase) -> Iterator[Seen]:
    reach, tests = code.view(Reach), [it for it in code.index.files if it.role is Role.TEST]
    languages = {it.language == "python" for it in tests if it.test_cases}
    if not (languages and is_self_contained(code)) or len(reach.live) > _LARGEST:
        return
    texts = (f"{it.path.replace('_', ' ')} {code.text(it.path)}" for it in tests)
    words = {word for text in texts for word in WORD.findall(text)}
    serving = {it.node.file for it in code.app.routes} | {it.handler.file for it in code.app.routes if it.handler}
    steps = ((it, [step for step in it.template.split("/") if WORD.fullmatch(step)]) for it in code.app.routes)
    requested = (route for route, fixed in steps if words.issuperset(fixed))
    named = {file for file in reach.product if not words.isdisjoint([stem_of(file.path), *offered_by(file)])}
    named |= {node.file for route in requested for node in (route.node, *route.functions)}
    tested = closure(named, lambda file: {*reach.loaded_by(file)} - serving)
    worthy = (
        it for it in reach.live if it.all(Function) and len(it.nodes) > _FEWEST_NODES and it.is_python in languages
    )
    if untested := [it for it in worthy if it not in tested and not reach.is_found_by_name(it)]:
        untested.sort(key=lambda file: -len(file.nodes))
        yield Seen(untested[0].path, 1, ticked((it.path for it in untested), 7))
