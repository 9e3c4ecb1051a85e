"""The codebase, with the requests that it answers and the code that runs inside them."""

import posixpath
from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from vetrepo.code.outline import Routine
from vetrepo.inspector.review_code.codebase import Codebase
from vetrepo.inspector.review_code.routes import STARTS_A_SERVER, Route, prefixed, routes_of, takes_a_request


class Serving(Codebase):
    @cached_property
    def routes(self) -> list[Route]:
        """None in a web framework or a plug-in for one, which handles the requests of other people's services."""
        routes = [
            prefixed(route, filter(None, map(self.by_path.get, self.importers[module.path])))
            for module in self.modules
            for route in routes_of(module, self.find)
        ]
        serves = any(STARTS_A_SERVER.search(route.module.code) for route in routes) or any(
            STARTS_A_SERVER.search(module.code_of(value))
            for module in self.modules
            for value in module.variables.values()
        )
        is_made_by_a_factory = len(routes) > 3 and bool(self.calls("Flask", "FastAPI", "express"))
        return routes if serves or is_made_by_a_factory or not self.is_packaged else []

    @cached_property
    def handlers(self) -> list[Routine]:
        known = [route.handler for route in self.routes if route.handler]
        serves = self.routes or (not self.is_packaged and any(self.search(STARTS_A_SERVER)))
        return list(dict.fromkeys([*known, *filter(self._may_handle, self.routines if serves else ())]))

    def _may_handle(self, routine: Routine) -> bool:
        """It takes a request, and something may hand it one by a route that was not understood."""
        if not takes_a_request(routine):
            return False
        module, name = routine.module, routine.name
        if module.is_python or name in ("", "exports", "handler") or module.code.endswith("default ", 0, routine.start):
            return True
        is_passed = any(name in call.code for call in module.calls if not routine.start <= call.start < routine.end)
        users = (other for other in self.modules if other is not module and module.path in self.near(other.path))
        return is_passed or any(name in user.code for user in users)

    @cached_property
    def served(self) -> dict[Routine, Routine]:
        """Each routine that runs inside a request, with a handler that leads to it."""
        found = {handler: handler for handler in self.handlers}
        for handler in self.handlers:
            for routine in self.reach(handler):
                found.setdefault(routine, handler)
        return found

    def routes_to(self, handler: Routine | None) -> list[Route]:
        return [route for route in self.routes if route.handler is handler]

    def name_of(self, routine: Routine) -> str:
        return routine.label or self._route_labels.get(routine) or posixpath.basename(routine.module.path)

    def request_of(self, handler: Routine) -> str:
        return self._route_labels.get(handler) or self.name_of(handler)

    @cached_property
    def _route_labels(self) -> dict[Routine | None, str]:
        """Of each handler that serves one path: `GET/POST /orders`."""
        served = defaultdict(list)
        for route in self.routes:
            served[route.handler].append(route)
        return {
            handler: replace(routes[0], method="/".join(dict.fromkeys(route.method for route in routes))).label
            for handler, routes in served.items()
            if len({route.path for route in routes}) == 1
        }
