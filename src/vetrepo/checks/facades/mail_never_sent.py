from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.application.paths import text_of
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.code.facts import Binding, Function, If, Literal, Operation, Raise, conditions, reached, string

_LOGGED = "only writes them to the log"


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for function in (it for file in code.view(Reach).live for it in file.all(Function)):
        is_in_use = has_word(function.name, names["senders"]) and function.callers
        if (
            is_in_use
            and _only_logs(function)
            and not has_word(f"{function.file.path}/{function.label}", names["stand_ins"])
        ):
            yield at(function, function.label, _LOGGED)
    for it in (each for each in code.view(handlings) if each.is_named(names["recoveries"])):
        may_send = any(
            has_word(call.name, names["sending"]) or call.callee.matches(*library().fetch) for call in it.calls
        )
        logs = (call for call in it.calls if call.callee.matches(*library().log))
        told = (call for call in logs if any(has_word(word, names["proofs"]) for word in map(text_of, call.arguments)))
        if not may_send and (log := next(told, None)):
            yield it.seen(log, _LOGGED)
    yield from _prints_all_mail(code)
    yield from _sent_on_trial(code)


def _sent_on_trial(code: Codebase) -> Iterator[Seen]:
    """Where a setting may give another sender, the text is only its default."""
    for sender in names_of(__name__)["trial_senders"]:
        for it in (each for each in code.facts.all(Literal) if sender in str(each.value)):
            if (
                it.file in code.view(Reach).live
                and not isinstance(it.parent, Operation)
                and not _is_a_default(code, it)
            ):
                yield at(it, sender, "is a sender for trials, which delivers only to the account's own address")


def _is_a_default(code: Codebase, value: Literal) -> bool:
    return any(it.default is value for it in code.app.settings) or bool(value.around(If))


def _prints_all_mail(code: Codebase) -> Iterator[Seen]:
    """Django's console is the only back end that its settings name, or those for production."""
    names = names_of(__name__)
    chosen = [it for it in code.facts.all(Binding) if it.name == "EMAIL_BACKEND"]
    chosen = [it for it in chosen if has_word(it.file.path.rpartition("/")[2], ("prod*",))] or chosen
    is_only_one = (
        len(chosen) == 1 and not conditions(chosen[0]) and not has_word(chosen[0].file.path, names["stand_ins"])
    )
    texts = (it.source for it in code.facts.files.values())
    if (
        is_only_one
        and ".console." in (string(chosen[0].value) or "")
        and any(word.encode() in it for it in texts for word in names["django_senders"])
    ):
        yield at(chosen[0], "EMAIL_BACKEND", _LOGGED)


def _only_logs(function: Function) -> bool:
    calls = [call for each in reached(function) for call in each.calls if not call.target]
    idle = [it for it in calls if has_word(it.name, names_of(__name__)["idle"]) or it.callee.matches(*library().log)]
    return (
        len(idle) == len(calls)
        and any(it.callee.matches(*library().log) for it in calls)
        and not any(function.find(Raise))
    )
