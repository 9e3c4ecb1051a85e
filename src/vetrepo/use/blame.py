"""Whose fault a crash is: an outside service's, our set-up's, our input's or the project's."""

import typing
from dataclasses import dataclass

from vetrepo.application import Application, Route
from vetrepo.application.names import is_among
from vetrepo.code.facts import Catch, Literal, Node, Raise
from vetrepo.ecosystems.symptoms import shows
from vetrepo.knowledge.schema import Service
from vetrepo.records.record import Location
from vetrepo.use.system import System
from vetrepo.use.visit import Answer
from vetrepo.use.words import mentions, messages, sign

_UNNAMED = "an outside service"


@dataclass(frozen=True)
class Blame:
    cause: typing.Literal["service", "set-up", "input", "code", "unknown"]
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
        return Blame("service", next((it.name for it in (*named, *called)), _UNNAMED))
    if shows("missing_table", told) and "column" not in answer.error.lower():
        return Blame("code" if _is_a_table_misnamed(application, told) else "set-up")
    is_unset = shows("unset_variable", told) or any("_" in it.name and it.name in said for it in application.settings)
    withheld = [name for it in system.servers for name in it.bench.log.withheld]  # packages that lack a download
    is_incomplete = "prisma" in withheld  # without its engine every query fails
    is_incomplete |= any(it.removesuffix("-prebuilt") in told.lower() for it in withheld)
    is_incomplete |= shows("missing_bundle", told) or _names_a_template_that_it_has(system, answer.error)
    is_unset |= _objects_as_it_loads(application, f"{told}\n{answer.text[:2000]}")
    if is_unset or is_incomplete or shows("missing_program", said) or sign(causes["set-up"]).search(said):
        return Blame("set-up")
    if called and (called[0].kind != "email" or not answer.error):  # its client holds a stand-in key, or is not made
        return Blame("service", called[0].name)
    if cause := next((it for it in causes if sign(causes[it]).search(said)), None):
        return Blame(cause)
    return _by_its_code(application, route, answer) if route else Blame("unknown")


def _by_its_code(application: Application, route: Route, answer: Answer) -> Blame:
    """Many refuse by throwing, and many swallow the error of a call or a setting that we could not serve."""

    def runs(node: Node) -> bool:
        return any(it.holds(node) for it in route.functions)

    thrown = (it for function in route.functions for it in function.find(Raise) if not it.around(Catch))
    texts = (it.value for each in thrown for it in each.find(Literal) if isinstance(it.value, str))
    if any(len(it) > 8 and it in answer.error + answer.text + answer.output for it in texts):
        return Blame("input")
    if any(not it.is_internal and runs(it.node) for it in application.requests):
        return Blame("service", _UNNAMED)
    settings = [it.node for it in application.settings if not it.default]
    if not (place := answer.location):
        return Blame("set-up" if any(map(runs, settings)) else "unknown")
    is_before_it = not is_within(route, place) and any(it.file.path == place.path for it in settings)
    return Blame("set-up" if is_before_it else "unknown")  # such as middleware that holds a list of who may call


def _objects_as_it_loads(application: Application, told: str) -> bool:
    """What a module raises outside any function is about its settings, some of which we made up."""
    raised = (it for each in application.facts.all(Raise) if not each.function for it in each.find(Literal))
    lines = (it.value.strip().partition("\n")[0] for it in raised if isinstance(it.value, str))
    return any(len(it) > 15 and it in told for it in lines)


def is_within(route: Route, place: Location) -> bool:
    return any(it.file.path == place.path and it.line <= (place.line or 0) <= it.end_line for it in route.functions)


def _calls(route: Route, service: Service) -> bool:
    modules = tuple(f"{it}{end}" for it in service.packages for end in ("", ".*", "(*", "/*"))
    return any(is_among(call.callee.qualified, modules) for function in route.functions for call in function.calls)


def _is_a_table_misnamed(application: Application, told: str) -> bool:
    """One that the project declares may be missing only because we did not find how to make it."""
    line = next((it for it in told.splitlines() if shows("missing_table", it)), "")
    declared = [it for it in application.tables if it.orm != "Django ORM"]  # its apps bring tables too
    names = (name for it in declared for name in it.names)
    return bool(declared) and "session" not in line and not any(mentions(line, it) for it in names)


def _names_a_template_that_it_has(system: System, error: str) -> bool:
    """We may have started it in another folder than its paths count on."""
    found = sign(messages().missing_template).search(error)
    paths = (it.path for it in system.snapshot.files) if found else ()
    return any(it.endswith(f"/templates/{found[1]}") for it in paths if found)
