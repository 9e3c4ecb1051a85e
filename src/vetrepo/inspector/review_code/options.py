"""Options and parameters that are accepted, and then ignored."""

import re
from collections import Counter
from collections.abc import Iterator

from vetrepo.code.outline import Routine, statements_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked

_OPTION = re.compile(r"""["']--([a-z][\w-]+)""")
_HAS_A_DEFAULT = re.compile(r"([a-z]\w*)(?:: [^=]+)? ?=(?! ?Depends)")


def ignored_option(code: Review) -> Iterator[Seen]:
    if not code.lacks(r"vars\(\w*(?:args|opt|ns)|args\.__dict__|getattr\(args"):
        return
    for call in code.calls("add_argument"):
        if (
            (option := _OPTION.search(call.code))
            and not re.search(r"dest=|[\"'](?:version|help)[\"']|action=[A-Z]", call.code)
            and not re.search(rf"[.\"']{option[1].replace('-', '_')}\b", code.everything)
        ):
            yield at(call.module, call.start, f"--{option[1]}")
    for call in code.calls("add_parser") if code.lacks(r"set_defaults|getattr|globals") else ():
        name = call.first.strip("\"'")
        if (
            name != call.first
            and len(re.findall(rf"[\"']{re.escape(name)}[\"']", code.everything)) == 1
            and "else:" not in call.module.code_around(call.start)
        ):
            yield at(call.module, call.start, name)


def ignored_parameter(code: Review) -> Iterator[Seen]:
    """Only one with a default, which a caller would take for an option."""
    namesakes = Counter(routine.name for routine in code.routines)
    for routine in code.routines if code.is_self_contained else ():
        if _chooses_its_parameters(code, routine, namesakes[routine.name]):
            options = (found[1] for each in routine.parameters if (found := _HAS_A_DEFAULT.match(each)))
            if ignored := [name for name in options if _is_ignored(code, routine, name)]:
                yield at(routine.module, routine.start, ticked(ignored))


def _chooses_its_parameters(code: Review, routine: Routine, namesakes: int) -> bool:
    """It does real work with them by name, and no interface or caller dictates them."""
    if not routine.name or routine.may_override or len(statements_of(routine.body)) < 2:
        return False
    if re.search(r"locals\(\)|\barguments\b", routine.code):
        return False
    is_passed_around = code.mentions[routine.name] > 1 + len(code.calls(routine.name))
    return routine.name in ("__init__", "constructor") or not (is_passed_around or routine.decorators or namesakes > 1)


def _is_ignored(code: Review, routine: Routine, name: str) -> bool:
    uses = len(re.findall(rf"\b{name}\b", " ".join([*routine.parameters, routine.code]))) - 1
    kept = re.search(rf"^[ \t]*(?:self|this)\.(_?{name}) = {name};?$", routine.code, re.MULTILINE)
    if kept and code.is_whole and uses == 1 + (kept[1] == name):
        is_private = kept[1] != name or code.is_self_contained
        return (
            is_private
            and len(re.findall(rf"\.{kept[1]}\b", code.everything)) == 1
            and "__dict__" not in routine.module.code
        )
    return uses == 0
