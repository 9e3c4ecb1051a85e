"""Whether something on a route's way lets in only those who have signed in."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from vetrepo.application.endpoints.routers import Branch, methods_in
from vetrepo.application.names import has_word, is_among
from vetrepo.code.outline import Outlines, Term, identifiers
from vetrepo.knowledge import load
from vetrepo.knowledge.routing import Conventions, Routing

_NAMING = ("word", "call", "text", "option")


class Guards:
    def __init__(self, code: Outlines, rules: Routing) -> None:
        self._code, self._rules, self._words = code, rules, load(Conventions, "routing.yaml")
        matchers = [it for it in reversed(code.terms["call"]) if it.name in rules.matchers]
        self._matchers = sorted(matchers, key=lambda it: (it.path, it.line))

    def on_the_way(self, route: Branch, method: str, path: str) -> tuple[bool | None, tuple[Term, ...]]:
        """Whether it is guarded, by what is said nearest to the handler, if anything is; and what runs before it."""
        handler = self._code.function_given(route.handler)
        terms = [*self._middleware(route), *self._filters(route), *(handler.each("annotation") if handler else ())]
        rule = self._rule_for(method, path)
        verdicts = [rule and rule.name in self._rules.guards, *map(self._verdict, terms)]
        types = (identifiers(it.type)[:1] for it in handler.each("parameter")) if handler else ()
        verdicts += [True] * any(is_among(name, self._rules.guards) for each in types for name in each)
        running = [it for it in terms if it.kind != "annotation" or self._verdict(it)]
        pieces = (it for term in running for it in (term.arguments if term.last in self._rules.uses else [term]))
        return next((bool(it) for it in reversed(verdicts) if it is not None), None), (
            *([rule] if rule and verdicts[0] else []),
            *pieces,
        )

    def _middleware(self, route: Branch) -> Iterator[Term]:
        line, covers = route.line, self._rules.covers
        for router, child in zip(line, [*line[1:], None], strict=True):
            for time, term in router.middleware:
                if time < 0 or not child or covers == "all" or (time < child.time) == (covers == "later"):
                    yield term
        for call in route.handler.find("call") if route.handler and route.handler.kind == "argument" else ():
            if any(map(self._code.function_given, call.arguments)):  # `requireUser(handler)`
                yield call

    def _filters(self, route: Branch) -> Iterator[Term]:
        """What its controller puts before its actions, as Rails and Laravel do."""
        if not (self._rules.files and route.term):
            return
        given = [*route.term.options("to", "uses", ""), *filter(None, [route.handler])]
        words = [word for each in given for it in each.find("text", "word") for word in identifiers(it.name)]
        name, action = route.action if route.action[0] else ["", "", *(it for it in words if it != "class")][-2:]
        stem = name.removesuffix("Controller").replace("_", "").lower()
        names = (f"{stem}controller", f"{stem}scontroller")
        controller = next((it for it in self._code.terms["class"] if it.last.lower() in names), None)
        for owner in reversed(self._code.with_bases(controller)):
            places = [*owner.each("call"), *(it for it in owner.each("function") if it.name == "__construct")]
            for call in (it for place in places for it in place.find("call")):
                is_for_it = action in (call.listed("only") or [action]) and action not in call.listed("except")
                if is_for_it and call.name in (*self._rules.uses, *self._rules.opens):
                    yield call

    def _verdict(self, term: Term) -> bool | None:
        rules, words = self._rules, self._words
        parts = term.arguments if term.last in rules.uses else [term]
        for part in parts:
            inner = [it for each in part.children if each.kind != "receiver" for it in each.find(*_NAMING)]
            names = [part.last, *(word for it in inner for word in identifiers(it.name))]
            if any(has_word(it, words.not_guard_words) for it in names) and part.last not in rules.opens:
                continue
            is_named = any(
                has_word(it, words.guard_words) for it in (names[:1] if part.kind == "annotation" else names)
            )
            if part.last in rules.opens and (is_named or not part.arguments):
                return False
            if part.last in rules.guards or is_named:
                return True
        return None

    def _rule_for(self, method: str, path: str) -> Term | None:
        """The first matcher that fits decides."""
        for call in self._matchers:
            patterns = [text for it in call.arguments for text in self._code.texts(it)] if call.arguments else ["*"]
            methods = methods_in(call.arguments[:1])
            fits = any(fnmatchcase(each, it) for it in patterns for each in (path, f"{path}/"))
            if (fits or (methods and not patterns)) and method in (methods or [method]):
                decision = next(iter(call.chained), None)
                if decision and decision.name in (*self._rules.guards, *self._rules.opens):
                    return decision
        return None
