"""Whose fault a crash is: an outside service's, our set-up's, our input's or the project's."""

from dataclasses import dataclass
from typing import Literal

from vetrepo.application import Application, Route
from vetrepo.application.names import is_among
from vetrepo.ecosystems.symptoms import shows
from vetrepo.knowledge.schema import Service
from vetrepo.use.system import System
from vetrepo.use.visit import Answer
from vetrepo.use.words import messages, sign, words_in


@dataclass(frozen=True)
class Blame:
    cause: Literal["service", "set-up", "input", "code", "unknown"]
    needs: str | None = None  # the service


def blame(system: System, answer: Answer, route: Route | None = None) -> Blame:
    """An `unknown` cause is the project's if the input was valid."""
    application, causes = system.application, messages().causes
    said = f"{answer.error}\n{answer.text[:1000] if answer.data is not None else ''}"
    told = f"{said}\n{answer.output[:20_000]}"
    services = [it.service for it in application.services]
    called = [it for it in services if route and _calls(route, it)]
    if any(shows(it, told) for it in ("no_network", "connection_refused", "no_key")):
        named = [it for it in services if it.name.lower() in told.lower()]
        return Blame("service", next((it.name for it in (*named, *called)), "an outside service"))
    if shows("missing_table", told) and "column" not in answer.error.lower():
        return Blame("code" if _is_a_table_misnamed(application, told) else "set-up")
    is_unset = shows("unset_variable", told) or any("_" in it.name and it.name in said for it in application.settings)
    if is_unset or shows("missing_program", said) or sign(causes["set-up"]).search(said):
        return Blame("set-up")
    if called and (called[0].kind != "email" or not answer.error):  # its client holds a stand-in key, or is not made
        return Blame("service", called[0].name)
    return Blame(next((it for it in causes if sign(causes[it]).search(said)), "unknown"))


def _calls(route: Route, service: Service) -> bool:
    modules = tuple(f"{it}{end}" for it in service.packages for end in ("", ".*", "(*", "/*"))
    return any(is_among(call.callee.qualified, modules) for function in route.functions for call in function.calls)


def _is_a_table_misnamed(application: Application, told: str) -> bool:
    """One that the project declares may be missing only because we did not find how to make it."""
    line = next((it for it in told.splitlines() if shows("missing_table", it)), "")
    named = f" {' '.join(words_in(line))} "
    declared = [it for it in application.tables if it.orm != "django"]  # whose apps bring tables of their own
    names = (" ".join(words_in(name)) for it in declared for name in it.names)
    return bool(declared) and "session" not in named and not any(f" {it} " in named for it in names)
