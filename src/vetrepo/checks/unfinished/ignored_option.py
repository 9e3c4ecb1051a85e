from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.unfinished._reach import Reach, is_self_contained, strings_in
from vetrepo.code.facts import Attribute, Call, Function, Subscript, string


def find(code: Codebase) -> Iterator[Seen]:
    if not is_self_contained(code) or not (options := flags(code)):
        return
    facts = code.facts
    read = {_plain(it.name) for it in facts.all(Attribute)} | {_plain(string(it.key)) for it in facts.all(Subscript)}
    is_read_whole = bool(facts.calls("vars", "getattr")) or "dict" in read
    for call, flag in options.items():
        name = _plain(string(call.option("dest")) or flag.removeprefix("--no-"))
        if isinstance(command := call.parent, Function) and call in command.decorators:
            is_ignored = any(_plain(it.name) == name and not it.uses for it in command.parameters)
        else:
            acts_itself = string(call.option("action")) in ("version", "help") or name in ("version", "help")
            is_ignored = not ({name, _plain(flag)} & read or is_read_whole or acts_itself)
            is_ignored &= call.file.is_python or any(_plain(it) in read for it in options.values())
        if is_ignored:
            yield at(call, flag)


def flags(code: Codebase) -> dict[Call, str]:
    """The long options that the command line declares."""
    live, calls = set(code.view(Reach).live), code.facts.calls_named("add_argument", "option", "requiredOption")
    declared = (it for it in calls if it.file in live and not it.callee.matches("selenium*"))
    spelt = {it: " ".join(text for each in it.arguments[:2] for text in strings_in(each)) for it in declared}
    words = {call: text.replace(",", " ").replace("/", " ").split() for call, text in spelt.items()}
    return {call: flag for call, some in words.items() if (flag := next((it for it in some if it[:2] == "--"), ""))}


def _plain(name: str | None) -> str:
    return "".join(filter(str.isalnum, (name or "").lower()))
