from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._demands import is_privileged
from vetrepo.checks.access._handling import Handling, Sent, handlings
from vetrepo.checks.access._schemas import rules_for, stored_fields, tests_of
from vetrepo.checks.access._words import words_in
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.code.facts import Attribute, Binding, Call, Literal, Node, Operation


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    mentions = (it for kind in (Literal, Attribute) for it in code.facts.all(kind) if _names_one(it))
    has_administrators = any(not has_word(it.file.path, ("*seed*", "*fixture*")) for it in mentions)
    tests = (it for it in code.facts.all(Operation) if any(map(_names_one, it.operands)))
    tested = {field_name(it).lower().replace("_", "") for test in tests for it in test.operands} & {*names["kinds"]}
    wanted = (*names["flags"], *tested, *(names["roles"] if has_administrators else ()))
    for it in (each for each in code.view(handlings) if each.route.method != "GET" and not each.is_named(("admin*",))):
        for sent in stored_fields(it) if it.writes_to(names["accounts"]) or it.is_named(names["signs_up"]) else ():
            is_an_accounts = not (table := it.table_for(sent)) or has_word(table.name, names["accounts"])
            if has_word(sent.name, wanted) and is_an_accounts and not (_is_limited(it, sent) or is_privileged(it)):
                yield it.seen(sent.place, sent.name)
                break


def _is_limited(it: Handling, sent: Sent) -> bool:
    """To a list of roles without the administrator's, or by a test that may refuse it."""
    rules = rules_for(it, sent)
    is_listed = any(has_word(each, names_of(__name__)["lists"]) for each in words_in(rules))
    is_tested = any(isinstance(each, Operation) and each.operator in ("==", "!=", "in", "not in") for each in rules)
    refusing = [each for each in tests_of(it, sent.name) if isinstance(each, Call) or each.operator != "=="]
    refusing += [each for each in tests_of(it, sent.name) if any(map(_names_one, each.find(Node)))]
    return is_tested or bool(refusing) or (is_listed and not any(map(_names_one, rules)))


def _names_one(node: Node) -> bool:
    name = node.value if isinstance(node, Literal) else node.name if isinstance(node, Attribute | Binding) else ""
    return isinstance(name, str) and has_word(name, ("admin", "superadmin", "administrator"))
