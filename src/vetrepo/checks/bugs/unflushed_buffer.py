from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import sized, with_call_sites
from vetrepo.code.facts import Call, Class, conditions


def find(code: Codebase) -> Iterator[Seen]:
    at_exit = code.facts.calls("atexit.register", "process.on", "process.once", "signal.signal")
    for owner in code.facts.all(Class) if not at_exit else ():
        flush = next((it for name, it in owner.methods.items() if name.strip("_#") == "flush"), None)
        if not flush or owner.bases or not flush.callers:
            continue
        is_only_when_full = all(_tests_a_size(it) for it in flush.callers)
        if is_only_when_full and not any(it.name in ("setInterval", "Timer", "Thread") for it in owner.find(Call)):
            yield at(flush, flush.label)


def _tests_a_size(call: Call) -> bool:
    return any(
        sized(it)
        for place in with_call_sites(call)
        for test, holds in conditions(place)
        if holds
        for it in test.children
    )
