"""What libraries' calls do, from `knowledge/library_calls.yaml`."""

from typing import NamedTuple

from vetrepo.code.facts import Call, CodeFacts, Node, string
from vetrepo.knowledge import Schema, Words, load


class LibraryCalls(Schema):
    keep_text: Words
    hold_to_a_form: Words
    tell_type: Words
    harmless_types: Words
    run_shell: Words
    run_program: Words
    run_code: Words
    read_file: Words
    write_file: Words
    remove_file: Words
    log: Words
    file_exists: Words
    fetch_unlimited: Words
    fetch_limited: Words
    connect: Words
    borrow_connection: Words
    fast_hash: Words
    weak_random: Words

    @property
    def fetch(self) -> tuple[str, ...]:
        return self.fetch_unlimited + self.fetch_limited


class FileUse(NamedTuple):
    call: Call
    path: Node
    mode: str  # `r`, `w`, `a` or `x`


def library() -> LibraryCalls:
    return load(LibraryCalls, "library_calls.yaml")


def file_uses(facts: CodeFacts) -> list[FileUse]:
    """Each opening of a file."""
    modes = [(it, string(it.argument(1, "mode")) or "r") for it in facts.calls("open") if it.file.is_python]
    modes += [(it, "r") for it in facts.calls(*library().read_file)]
    modes += [(it, (string(it.option("flag")) or "w").replace("wx", "x")) for it in facts.calls(*library().write_file)]
    uses = [FileUse(call, call.arguments[0], mode[0]) for call, mode in modes if call.arguments]
    methods = facts.calls_named("read_text", "read_bytes", "write_text", "write_bytes", "touch")
    opened = (
        it
        for it in facts.calls_named("open")
        if it.receiver
        and any(link.matches("pathlib.*") for each in it.receiver.origin.find(Node) for link in each.chain)
    )
    uses += [FileUse(it, it.receiver, (string(it.argument(0, "mode")) or "r")[0]) for it in opened if it.receiver]
    return uses + [FileUse(it, it.receiver, "r" if "read" in it.name else "w") for it in methods if it.receiver]
