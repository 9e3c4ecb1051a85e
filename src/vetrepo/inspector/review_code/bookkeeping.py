"""Classes that keep state, and let one of their methods forget a duty that the others do."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import Module, Routine
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked


def _classes(code: Review) -> Iterator[tuple[Module, dict[str, Routine]]]:
    """The methods of each, by name."""
    for module in code.modules if code.is_self_contained else ():
        for node in module.nodes("class"):
            yield module, {routine.name: routine for routine in module.routines if routine.owner == node}


def unflushed_buffer(code: Review) -> Iterator[Seen]:
    for module, methods in _classes(code):
        flush = next((routine for name, routine in methods.items() if name.strip("_#") == "flush"), None)
        if (
            not flush
            or not re.search(r"(?i)buf|pending|queue|batch", flush.code)
            or re.search(r"atexit|beforeExit|[\"']exit[\"']", code.everything)
        ):
            continue
        closers = [
            routine
            for name, routine in methods.items()
            if name in ("close", "stop", "shutdown", "end", "__exit__", "__del__")
        ]
        if closers and not any(re.search(r"flush|join\(", code.code_reached(each)) for each in closers):
            yield at(module, closers[0].start, f"`{closers[0].label}` does not flush the buffer")
        elif (
            not closers
            and len(code.calls(flush.name)) == 1
            and any(f"{flush.name}(" in each.code for each in methods.values())
        ):
            yield at(
                module,
                flush.start,
                f"`{flush.label}` runs only when the buffer fills, and nothing flushes it on close or exit",
            )


def partial_locking(code: Review) -> Iterator[Seen]:
    for module, methods in _classes(code):
        start = methods.get("__init__")
        if not start or not (lock := re.search(r"self\.(\w+) = (?:threading\.)?R?Lock\(\)", start.code)):
            continue
        changes = r"self\.(\w+)(?:\[[^\n=]+\])?(?: [-+]?= |\.(?:append|pop\w*|clear|remove|add)\()|del self\.(\w+)"
        changed = {
            name: {a or b for a, b in re.findall(changes, each.code)}
            for name, each in methods.items()
            if each is not start
        }
        locking = [name for name in changed if f"self.{lock[1]}" in methods[name].code]
        guarded = {field for name in locking for field in changed[name]}
        loose = [
            name
            for name in changed
            if name not in locking
            and not name.startswith("_")
            and (changed[name] & guarded or (changed[name] and not locking))
        ]
        if loose and (locking or code.mentions[lock[1]] == 1):
            yield at(module, methods[loose[0]].start, ticked(methods[name].label for name in loose), lock[1])


def stale_recency(code: Review) -> Iterator[Seen]:
    for module, methods in _classes(code):
        reader = methods.get("get")
        evicts = any(
            re.search(r"popitem\(last=False|next\(iter\(|keys\(\)\.next\(\)", each.code) for each in methods.values()
        )
        if (
            reader
            and evicts
            and re.search(r"LRU|(?i:least.recently)", module.text)
            and not re.search(
                r"move_to_end|\.set\(|\] = |\.append\(|\.push\(|(?i:touch|used|access)", code.code_reached(reader)
            )
        ):
            yield at(module, reader.start)


def unsaved_change(code: Review) -> Iterator[Seen]:
    """Its fellow methods save after the same kind of change, and no caller saves for it."""
    for module, methods in _classes(code):
        save = next((name for name in methods if re.fullmatch(r"_?(?:save|persist)", name)), None)
        held = set(re.findall(r"(?:self|this)\.\w+", methods[save].code)) if save else set()
        changes = "|".join(
            rf"{re.escape(name)}(?:\[[^\n=]+\])*(?:(?<=\]) [-+]?= |\.(?:append|push|pop|remove|splice)\()"
            for name in held
        )
        changers = [
            each
            for name, each in methods.items()
            if held and not re.match(r"_|constructor|load", name) and re.search(changes, each.code)
        ]
        savers = [each for each in changers if f".{save}(" in each.code]
        if savers and save and all(call.callee.startswith(("self.", "this.")) for call in code.calls(save)):
            yield from (at(module, each.start, save) for each in changers if each not in savers and each.name != save)
