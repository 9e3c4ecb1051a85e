"""What a handler expects to be sent, as the JSON Schema of the struct or class that it reads its body into."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from vetrepo.application.names import has_word
from vetrepo.code.outline import Outlines, Term, identifiers
from vetrepo.knowledge import load
from vetrepo.knowledge.routing import Conventions, Routing

Shape = dict[str, Any]

_DEEPEST = 3  # of types within types, and of calls from the handler
_MOST_FIELDS = 40
_JSON_TAG = re.compile(r'\bjson:"([^",]*)')


class Bodies:
    def __init__(self, code: Outlines, rules: Routing) -> None:
        self._code, self._rules, self._words = code, rules, load(Conventions, "routing.yaml")

    def of(self, given: Term | None) -> tuple[Shape | None, bool]:
        """With whether it comes as a form."""
        rules, handler = self._rules, self._code.function_given(given)
        parameters = handler.each("parameter") if handler else []
        plain = [it for it in parameters if _marks(it) <= {*identifiers(it.type), "Valid", "Validated", "NotNull"}]
        plain = [it for it in plain if not has_word(it.type, self._words.injected)]
        for candidates, is_form in (
            ([it for it in parameters if _marks(it).intersection(rules.body)], False),
            ([it for it in parameters if _marks(it).intersection(rules.form)], True),
            (plain if rules.plain_parameter else [], rules.plain_parameter == "form"),
        ):
            for shape in (self._shape(it.type, it, ()) for it in candidates):
                if "properties" in shape or "items" in shape:
                    return shape, is_form
        return next(self._bound([given] if given and rules.binders else []), None), False

    def query(self, handler: Term | None) -> dict[str, bool]:
        """Each name, with whether it must be given."""
        names: dict[str, bool] = {}
        for each in handler.each("parameter") if handler else ():
            if _marks(each).intersection(self._rules.query):
                marks = [it for it in each.each("annotation") if it.last in self._rules.query]
                given = (
                    self._code.text(it) for mark in marks for it in (*mark.arguments, *mark.options("value", "name"))
                )
                own = self._shape(each.type, each, ()).get("properties") or [next(filter(None, given), each.last)]
                may_be_left_out = any(it.options("required", "defaultvalue") for it in marks) or "Optional" in each.type
                names |= dict.fromkeys(own, self._rules.query_is_required and not may_be_left_out)
        return names

    def _bound(self, level: list[Term]) -> Iterator[Shape]:
        """What each call that reads a body is given, in the handler and then in what that names."""
        seen = set(level)
        for _ in range(_DEEPEST + 2):
            for call in (it for each in level for it in each.find("call") if it.name in self._rules.binders):
                is_result = call.path.endswith(".rs")  # there, such a call with an argument writes the answer
                held = [call, call.around("variable")] * (not call.arguments) if is_result else call.children
                shapes = (self._shape_of_value(it) for it in held if it)
                yield from (it for it in shapes if it and it.get("properties"))
            uses = [it for each in level for it in each.find("word", "call", "function")]
            named = (
                it if it.kind == "function" else self._code.resolve(it.name, it, "variable", "function") for it in uses
            )
            level = [it for it in dict.fromkeys(named) if it and it not in seen][:30]
            seen.update(level)

    def _shape_of_value(self, value: Term, depth: int = 0) -> Shape | None:
        """By the first of the project's types that it, its variable or the function that makes it names."""
        if "properties" in (shape := self._shape(value.type, value, ())):
            return shape
        uses = value.find("word", "call") if value.kind != "function" and depth < _DEEPEST else ()
        for use in (it for it in uses if it.parent and (it.parent is value or it.parent.kind != "receiver")):
            name = use.name if self._code.resolve(use.name, use, "class") else use.name.partition(".")[0]
            known = self._code.resolve(name, use, "class", "variable", "function")
            if known and known.kind == "class":
                return self._object(known, (), name)
            if known and known is not value and (found := self._shape_of_value(known, depth + 1)):
                return found
        return None

    def _shape(self, written: str, place: Term, within: Sequence[Term]) -> Shape:
        if written.startswith("struct") and place.each("field"):  # Go's, with no name
            return self._object(place, within, "")
        outer, _, inner = written.strip("*&? ").partition("<")
        inner, name = inner.rpartition(">")[0], "".join(identifiers(outer)[-1:])
        if "[]" in outer or name in self._words.lists:
            return {"type": "array", "items": self._shape(inner or outer.replace("[]", "", 1), place, within)}
        if known := self._code.resolve(outer, place, "class"):
            return self._object(known, within, inner) if known not in within and len(within) < _DEEPEST else {}
        if inner and name in self._words.wrappers:
            return self._shape(inner, place, within)
        kind = next((kind for kind, names in self._words.scalars.items() if has_word(name, names)), "")
        return {"type": "string", "format": kind} if kind.startswith("date") else {"type": kind} if kind else {}

    def _object(self, owner: Term, within: Sequence[Term], argument: str) -> Shape:
        """`argument` is the type for which a `T` stands."""
        if choices := owner.each("choice"):
            return {"type": "string", "enum": [it.last for it in choices]}
        fields = [it for each in self._code.with_bases(owner) for it in each.each("field")][:_MOST_FIELDS]
        properties = {
            name: self._shape(argument if it.type == "T" else it.type, it, [*within, owner])
            for it in fields
            if (name := self._wire_name(it, owner))
        }
        shape = {"type": "object", "properties": properties}
        root = self._renamed(owner) if not within else None
        return {"type": "object", "properties": {root: shape}} if root else shape

    def _wire_name(self, field: Term, owner: Term) -> str | None:
        if any(it.last in self._words.ignores for it in (*field.each("annotation"), *field.each("word"))):
            return None
        if tag := next(filter(None, (_JSON_TAG.search(it.name) for it in field.each("text"))), None):
            return None if tag[1] == "-" else tag[1] or field.name
        if field.path.endswith(".go"):
            return field.name if field.name[0].isupper() else None
        styles = [
            text.name for it in owner.each("annotation") for each in it.options("rename_all") for text in each.children
        ]
        first, *rest = field.last.split("_")
        is_camel = "camelCase" in styles or field.path.endswith(".cs")
        return self._renamed(field) or (
            first[:1].lower() + first[1:] + "".join(map(str.title, rest)) if is_camel else field.last
        )

    def _renamed(self, term: Term) -> str | None:
        marks = term.each("annotation")
        given = [
            each for it in marks if it.last in self._words.renames for each in (*it.arguments, *it.options("value"))
        ]
        return next(map(self._code.text, [*given, *(each for it in marks for each in it.options("rename"))]), None)


def _marks(parameter: Term) -> set[str]:
    """Its annotations, and the name of its type."""
    return {*(it.last for it in parameter.each("annotation")), *identifiers(parameter.type.partition("<")[0])[-1:]}
