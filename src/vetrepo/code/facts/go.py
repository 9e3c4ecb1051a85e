"""Go's syntax as our nodes. A pointer is what it points to, and of several results the first is the value."""

from tree_sitter import Node as Syntax

from vetrepo.code.facts.compiled import CompiledReader
from vetrepo.code.facts.nodes import (
    Array,
    Assignment,
    Attribute,
    Binding,
    Block,
    Call,
    Class,
    Each,
    Function,
    Import,
    Literal,
    Loop,
    Name,
    Node,
    Object,
    Other,
    Parameter,
    Subscript,
)
from vetrepo.code.facts.reader import Reader

_FILLING = ("bind", "decode", "unmarshal", "parser")  # in the name of a call that overwrites what it is pointed to


class GoReader(CompiledReader):
    # Values

    def on_selector_expression(self, syntax: Syntax) -> Node:
        return self.make(syntax, Attribute(self.read(syntax.children[0]), self.text(syntax.children[-1])))

    def on_index_expression(self, syntax: Syntax) -> Node:
        return self.make(syntax, Subscript(self.field(syntax, "operand"), self.field(syntax, "index")))

    def on_type_assertion_expression(self, syntax: Syntax) -> Node:
        return self.field(syntax, "operand")

    def on_call_expression(self, syntax: Syntax) -> Node:
        given = syntax.child_by_field_name("arguments")
        call = self.call(syntax, Call(self.field(syntax, "function"), self.each(given), {}))
        for written, value in zip(self.parts(given), call.arguments, strict=True):
            if isinstance(value, Name):
                self._fill(written, value, call)
        return call

    def _fill(self, written: Syntax, pointer: Name, call: Call) -> None:
        """After `var user User` and `db.First(&user)`, the call is what made `user`."""
        if (scope := self.scope.declaring(pointer.name)) and scope.function:
            first, last = (bindings := scope.bindings[pointer.name])[0], bindings[-1]
            is_new = isinstance(last.value, Call) and last.value.is_new and not last.value.arguments
            is_empty = not isinstance(last, Parameter) and (is_new or not last.value) and not self._is_set(last)
            overwrites = any(word in call.name.lower() for word in _FILLING)
            if (self.text(written)[0] == "&" and (is_empty or overwrites)) or (overwrites and is_new):
                kind = first.annotation or (first.value.callee if isinstance(first.value, Call) else None)
                self.bind(written, Binding(pointer.name, call, kind, since=call.end), scope)

    def _is_set(self, variable: Binding) -> bool:
        """One of its fields has been."""
        return f"{variable.name}.".encode() in self.source[variable.end : self.file.nodes[-1].start]

    def on_composite_literal(self, syntax: Syntax) -> Node:
        kind, fields = self.field(syntax, "type"), self.field(syntax, "body")
        is_a_map = getattr(kind, "name", "Map") in ("H", "M", "Map")  # `gin.H`, `bson.M`, `fiber.Map`
        is_empty = isinstance(fields, Array) and not fields.items
        return fields if is_a_map else self.call(syntax, Call(kind, [] if is_empty else [fields], {}, is_new=True))

    def on_literal_value(self, syntax: Syntax) -> Node:
        if not (keyed := [it.named_children for it in self.parts(syntax) if it.type == "keyed_element"]):
            return self.array(syntax)
        return self.make(syntax, Object([(self._key(it[0]), self.read(it[-1])) for it in keyed]))

    def _key(self, syntax: Syntax) -> Node:
        return self.imply(syntax, Literal(text)) if (text := self.text(syntax)).isidentifier() else self.read(syntax)

    def on_expression_list(self, syntax: Syntax) -> Node:
        return next(iter(self.each(syntax)), None) or self.other(syntax)

    on_interpreted_string_literal = on_raw_string_literal = CompiledReader.string
    on_slice_type = on_array_type = CompiledReader.list_type
    on_int_literal = on_float_literal = Reader.number
    on_nil, on_package_identifier = Reader.null, Reader.on_identifier
    on_pointer_type = on_literal_element = on_variadic_argument = Reader.inner
    on_qualified_type, on_type_conversion_expression = on_selector_expression, on_type_assertion_expression

    # Statements

    def statements(self, syntax: Syntax) -> list[Syntax]:
        return [
            it for each in self.parts(syntax) for it in (self.parts(each) if each.type == "statement_list" else [each])
        ]

    def on_short_var_declaration(self, syntax: Syntax) -> Node:
        """Also `var` and `const`, of one name or several."""
        names = syntax.children_by_field_name("name") or self.parts(syntax.child_by_field_name("left"))
        kind = self.optional(syntax, "type")
        values = self.each(syntax.child_by_field_name("right") or syntax.child_by_field_name("value"))
        made = [
            self.bind(name, Binding(self.text(name), value, kind, since=syntax.end_byte), self.scope)
            for name, value in zip(names, self._shares(names, values), strict=False)
        ]
        return self.make(syntax, Assignment(made[0], values[0]) if made and values else Other("declaration"))

    def on_assignment_statement(self, syntax: Syntax) -> Node:
        targets, values = self.parts(syntax.children[0]), self.each(syntax.child_by_field_name("right"))
        shares = zip(targets, self._shares(targets, values), strict=False)
        made = [self.assign(syntax, target, value) for target, value in shares if value]
        return made[0] if made else self.make(syntax, Other(syntax.type))

    def _shares(self, targets: list[Syntax], values: list[Node]) -> list[Node | None]:
        """A call's further results are mostly errors, of which nothing is known."""
        rest = (self.imply(it, Other("result")) if values else None for it in targets[len(values) :])
        return [*values, *rest]

    def on_for_statement(self, syntax: Syntax) -> Node:
        with self.within(syntax) as scope:
            clause, collection, test = syntax.named_children[0], None, None
            if clause.type == "range_clause":
                collection = self.field(clause, "right")
                for name in self.parts(clause.child_by_field_name("left"))[1:]:
                    self.bind(name, Binding(self.text(name), self.imply(name, Each(collection))), scope)
            elif clause.type != "block":
                test = self.read(clause)
            return self.make(syntax, Loop(collection, test, self.branch(syntax)))

    def on_import_spec(self, syntax: Syntax) -> Node:
        module = self.text(syntax.child_by_field_name("path"))[1:-1]
        name = self.text(syntax.child_by_field_name("name")) or unversioned(module).rpartition("/")[2]
        name = name.partition(".")[0].removeprefix("go-").removesuffix("-go")
        return self.bind(syntax, Binding(name, self.make(syntax, Import(module))), self.scope)

    on_var_spec = on_const_spec = on_short_var_declaration

    # Definitions

    def on_function_declaration(self, syntax: Syntax) -> Node:
        """A method gets its class, which may lie in another file, when its package is linked."""
        function = Function(self.text(syntax.child_by_field_name("name")), None, False)
        with self.within(syntax, function):
            receiver = self._parameters(syntax.child_by_field_name("receiver"))
            function.parameters = self._parameters(syntax.child_by_field_name("parameters"))
            result = syntax.child_by_field_name("result")
            if result and result.type == "parameter_list":
                results = self._parameters(result)
                function.annotation = results[0].annotation if results else None
                for each in results:  # no caller gives them
                    each.position = None
            elif result:
                function.annotation = self.read(result)
            body = syntax.child_by_field_name("body")
            function.body = self.body(body) if body else self.imply(syntax, Block([]))
        self.make(syntax, function)
        if receiver and isinstance(kind := receiver[0].annotation, Name):
            receiver[0].position = None
            self.file.methods.append((kind.name, self.imply(syntax, Binding(function.name, function))))
        elif function.name:
            self.bind(syntax, Binding(function.name, function), self.scope)
        return function

    def _parameters(self, syntax: Syntax | None) -> list[Parameter]:
        found: list[Parameter] = []
        for part in self.parts(syntax):
            kind = self.optional(part, "type")
            for name in [self.text(it) for it in part.children_by_field_name("name")] or [""]:
                each = Parameter(name, None, kind, position=len(found))
                self.scope.bindings[name] = [self.make(part, each)]
                found.append(each)
        return found

    def on_type_spec(self, syntax: Syntax) -> Node:
        name = self.text(syntax.child_by_field_name("name"))
        return self.bind(syntax, Binding(name, self.field(syntax, "type")), self.scope)

    def on_struct_type(self, syntax: Syntax) -> Node:
        """Each key of a field's tag is a decorator: `json:"-"` is `json("-")`."""
        definition = Class("", [], {})
        for part in self.parts(syntax.children[-1]):
            kind, names = self.field(part, "type"), part.children_by_field_name("name")
            definition.bases += [] if names else [kind]
            for name in map(self.text, names):
                definition.members[name] = [self.make(part, Binding(name, None, kind, self._tags(part)))]
        return self.make(syntax, definition)

    def _tags(self, field: Syntax) -> tuple[Node, ...]:
        pieces = self.text(field.child_by_field_name("tag"))[1:-1].split('"')
        return tuple(
            self.imply(field, Call(self.imply(field, Name(key.strip(" :"))), [self.imply(field, Literal(text))], {}))
            for key, text in zip(pieces[::2], pieces[1::2], strict=False)
        )

    def on_interface_type(self, syntax: Syntax) -> Node:
        names = (it.child_by_field_name("name") for it in self.parts(syntax))
        members = {self.text(it): [self.imply(it, Binding(self.text(it)))] for it in names if it}
        return self.make(syntax, Class("", [], members, is_interface=True))

    on_method_declaration = on_func_literal = on_function_declaration
    on_type_alias = on_type_spec


def unversioned(module: str) -> str:
    """`…/echo` for `…/echo/v4`."""
    return "/".join(it for it in module.split("/") if not (it[:1] == "v" and it[1:].isdigit()))
