"""What a route demands of its caller."""

from collections.abc import Iterable

from vetrepo.application.names import class_of, flat, has_word
from vetrepo.checks.access._handling import Handling, code_of
from vetrepo.checks.access._words import words, words_in
from vetrepo.checks.hazards._shapes import field_name, tests_in
from vetrepo.code.facts import Attribute, Block, Call, Class, If, Name, Node, Object, Raise, string


def is_privileged(it: Handling) -> bool:
    """It asks for more than being signed in."""
    return any(map(_is_a_privilege, _demands(it)))


def needs_a_role(it: Handling) -> bool:
    """And not only to be the owner of some record."""
    return any(_is_a_privilege(each) and not has_word(each, words().by_record) for each in _demands(it))


def is_for_staff(it: Handling) -> bool:
    """And not merely for a role that many have, each with records of their own, as sellers do."""
    demands = _demands(it)
    by_role = not any(has_word(each, words().by_record) for each in demands)
    is_for_peers = by_role and any(has_word(each, words().peer_roles) for each in demands)
    return any(map(_is_a_privilege, demands)) and not is_for_peers


def code_named_in(guards: Iterable[Node]) -> list[Node]:
    """Their own, and that of the guards that they are given."""
    return [it for guard in guards for link in (guard, *guard.find(Name)) for it in code_of(link)]


def _is_a_privilege(word: str) -> bool:
    return has_word(word, words().privilege) and not has_word(word, words().not_privilege)


def _demands(it: Handling) -> list[str]:
    """The words of its guards and its refusals."""
    route, guards = it.route, _guards(it)
    if it.is_open or any(map(_admits_ordinary_users, guards)):
        return []
    bodies = code_named_in(guards)
    tests = [test for test in tests_in([route.handler, *route.hooks]) if _decides_something(test)]
    tests += [branch.test for body in (*route.functions, *bodies) for branch in body.find(If) if _refuses(branch)]
    nodes = [each for guard in (*guards, *tests) for each in guard.find(Node, nested=False)]
    nodes = [each for each in nodes if not _is_only_sent(it, each)]
    nodes += [each for name in nodes if isinstance(name, Name) for each in name.trail[1:4]]
    names = words_in(each for each in nodes if not isinstance(each, Object | Call))
    names += [call.name for call in it.calls if not (call.name.endswith("Form") or class_of(call))]
    names += [hook.name for hook in route.hooks]
    names += [name for body in bodies if isinstance(body, Class) for name in body.methods]
    return [each.rpartition(".")[2] for each in names if " " not in each and "/" not in each]


def _guards(it: Handling) -> list[Node]:
    route = it.route
    decorators = route.handler.decorators if route.handler else ()
    around = (guard.node for guard in route.guards if guard.node is not route.handler)
    return [*route.middleware, *around, *(each for decorator in decorators for each in _guards_in(decorator))]


def _admits_ordinary_users(guard: Node) -> bool:
    """As `allow("user", "admin")` does, and Spring's `@Secured("ROLE_USER")` or `hasRole('USER')` in a text."""
    lists_roles = isinstance(guard, Call) and has_word(guard.name, (*words().privilege, "secured", "hasauthority"))
    given = flat(guard.arguments) if isinstance(guard, Call) and lists_roles else ()
    roles = (role for it in given for role in (field_name(it) or string(it) or "").split("'"))
    return any(has_word(it.upper().removeprefix("ROLE_"), words().ordinary_roles) for it in roles)


def _decides_something(test: Node) -> bool:
    branches = [it for it in test.parent.children if it is not test] if isinstance(test.parent, If) else [test]
    return not all(isinstance(it, Block) and not it.statements for it in branches)


def _is_only_sent(it: Handling, node: Node) -> bool:
    return isinstance(node, Name | Attribute) and has_word(node.name, words().privilege) and bool(it.sent(node))


def _guards_in(decorator: Node) -> Iterable[Node]:
    """Of the one that declares the route, only its options: a router that is called `admin` keeps nobody out."""
    if isinstance(decorator, Call) and decorator.receiver and "/" in (string(decorator.argument(0)) or ""):
        return decorator.keywords.values()
    return [decorator]


def _refuses(branch: If) -> bool:
    return any(branch.find(Raise)) or any(has_word(it, words().refusals) for it in words_in(branch.find(Node)))
