"""Whether row security lets something through, as far as reading the policies can tell."""

from collections.abc import Mapping

from sqlglot import exp

from vetrepo.application.migrations import Migrated
from vetrepo.application.model import Policy, Table
from vetrepo.application.names import has_word
from vetrepo.application.row_access import Command, Misuse, Who, access_words
from vetrepo.application.schemas import parsed


def opening(migrated: Migrated, table: Table, misuse: Misuse) -> Policy | Table | None:
    """The policy that allows it, or the table if it has no row security. None if it is refused, or may be."""
    role, command = _role(misuse.who), misuse.command
    if misuse.sign_up or not table.is_access_known or table.row_security is None:
        return None
    if (granted := table.granted.get((role, command))) is not None and not (
        misuse.columns and granted.issuperset(map(str.lower, misuse.columns))
    ):
        return None
    if command != "SELECT" and _has_a_guard(migrated, table, misuse):
        return None
    if not table.row_security:
        return table
    # Supabase's API changes only the rows that a filter picks, and a filter sees only what may be read.
    if command in ("UPDATE", "DELETE") and not admitting(table, misuse.who, "SELECT"):
        return None
    return admitting(table, misuse.who, command)


def admitting(table: Table, who: Who, command: Command, row: Mapping[str, str] | None = None) -> Policy | None:
    """A policy that surely lets them at any row with these values."""

    def holds(policy: Policy) -> bool:
        written = [policy.check or policy.using] if command in ("INSERT", "UPDATE") else []
        conditions = [*written, *([] if command == "INSERT" else [policy.using])]
        return all(_holds(parsed(it) if it else None, who, row or {}) for it in conditions)

    applying = [it for it in table.policies if it.command in (command, "ALL") and {"public", _role(who)} & {*it.roles}]
    if not all(holds(it) for it in applying if it.is_restrictive):
        return None
    return next((it for it in applying if not it.is_restrictive and holds(it)), None)


def is_refused(table: Table, command: Command) -> bool:
    """To any ordinary user, for every policy asks for a powerful role."""
    applying = (it for it in table.policies if it.command in (command, "ALL") and not it.is_restrictive)
    is_known = bool(table.row_security and table.is_access_known and table.policies)
    return is_known and all(_needs_a_role(parsed(it.using or it.check)) for it in applying)


def _needs_a_role(condition: exp.Expr | None) -> bool:
    if isinstance(node := condition and _bare(condition), exp.Or | exp.And):
        return (all if isinstance(node, exp.Or) else any)(map(_needs_a_role, (node.left, node.right)))
    return isinstance(node, exp.Anonymous | exp.Dot) and has_word(node.name, access_words().role_tests)


def _role(who: Who) -> str:
    return "anon" if who == "stranger" else "authenticated"


def _has_a_guard(migrated: Migrated, table: Table, misuse: Misuse) -> bool:
    """A trigger that may refuse the change, or undo it."""
    triggers = (words for (name, _), words in migrated.triggers.items() if name == table.name)
    called = {word for words in triggers if misuse.command.lower() in words for word in words}
    bodies = (it.body for name, it in migrated.functions.items() if name in called)
    return any({"raise", *map(str.lower, misuse.columns)}.intersection(it) for it in bodies)


def _holds(condition: exp.Expr | None, who: Who, row: Mapping[str, str]) -> bool:
    match node := condition and _bare(condition):
        case exp.Boolean():
            return bool(node.this)
        case exp.Or() | exp.And():
            return (any if isinstance(node, exp.Or) else all)(_holds(it, who, row) for it in (node.left, node.right))
        case exp.Is() if isinstance(node.expression, exp.Null) and _term(node.this, who, row) == "auth.uid()":
            return bool(node.args.get("negate")) == (who != "stranger")
        case exp.EQ():
            left, right = sorted((node.left, node.right), key=lambda it: _term(it, who, row) != "auth.uid()")
            if _term(left, who, row) == "auth.uid()":
                return who == "owner" and isinstance(_bare(right), exp.Column)
            return _term(left, who, row) == _term(right, who, row)
    return False


def _term(node: exp.Expr, who: Who, row: Mapping[str, str]) -> str:
    """Its value where we know it, else its text."""
    node = _bare(node)
    if isinstance(node, exp.Literal) or (isinstance(node, exp.Column) and node.name in row):
        return node.name if isinstance(node, exp.Literal) else row[node.name]
    text = node.sql().lower().replace('"', "")
    return _role(who) if text == "auth.role()" else text


def _bare(node: exp.Expr) -> exp.Expr:
    """Without brackets, casts, or the `select` in `(select auth.uid())`."""
    if isinstance(node, exp.Select) and len(node.expressions) == 1 and not node.find(exp.From, exp.Where):
        return _bare(node.expressions[0])
    return _bare(node.this) if isinstance(node, exp.Paren | exp.Subquery | exp.Cast | exp.Alias) else node
