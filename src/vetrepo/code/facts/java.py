"""Java's syntax as our nodes. Getters, setters, builders and `equals` are read as what they stand for."""

from tree_sitter import Node as Syntax

from vetrepo.code.facts.compiled import CompiledReader
from vetrepo.code.facts.nodes import (
    Assignment,
    Attribute,
    Binding,
    Call,
    Catch,
    Class,
    Each,
    Function,
    If,
    Import,
    Instance,
    Literal,
    Loop,
    Name,
    Node,
    Object,
    Operation,
    Other,
    Parameter,
    Subscript,
    Try,
)
from vetrepo.code.facts.reader import Reader
from vetrepo.code.facts.scope import Scope

_RECORDS = ("request", "dto", "command", "form", "input", "payload", "req")  # how the names of such types end


class JavaReader(CompiledReader):
    # Values

    def on_field_access(self, syntax: Syntax) -> Node:
        return self.make(syntax, Attribute(self.read(syntax.children[0]), self.text(syntax.children[-1])))

    def on_array_access(self, syntax: Syntax) -> Node:
        return self.make(syntax, Subscript(self.field(syntax, "array"), self.field(syntax, "index")))

    def on_generic_type(self, syntax: Syntax) -> Node:
        """With its first argument only, which is the one that tells: `JpaRepository<User, Long>`."""
        owner, given = self.read(syntax.children[0]), self.each(syntax.children[-1])
        return self.make(syntax, Subscript(owner, given[0])) if given else owner

    def on_cast_expression(self, syntax: Syntax) -> Node:
        return self.field(syntax, "value")

    def on_ternary_expression(self, syntax: Syntax) -> Node:
        test, then = self.field(syntax, "condition"), self.field(syntax, "consequence")
        return self.make(syntax, If(test, then, self.field(syntax, "alternative")))

    def on_method_invocation(self, syntax: Syntax) -> Node:
        name = syntax.child_by_field_name("name") or syntax
        word, given = self.text(name), syntax.child_by_field_name("arguments")
        if word == "build" and (built := self._built(syntax)):
            return built
        if not (receiver := self.optional(syntax, "object")):
            return self.call(syntax, Call(self.on_identifier(name), self.each(given), {}))
        count, field = len(self.parts(given)), self._field_of(word, receiver)
        if word in ("equals", "equalsIgnoreCase") and count:
            return self.make(syntax, Operation("==", [receiver, *self.each(given)][-2:]))
        if field and count == word.startswith("set"):
            member = self.make(syntax, Attribute(receiver, field), end=name.end_byte)
            return self.make(syntax, Assignment(member, self.each(given)[0])) if count else member
        callee = self.make(syntax, Attribute(receiver, word), end=name.end_byte)
        return self.call(syntax, Call(callee, self.each(given), {}))

    def _field_of(self, method: str, receiver: Node) -> str:
        """That an accessor of this name stands for. A class, and what was injected into one, have real methods."""
        if isinstance(receiver, Attribute) and isinstance(receiver.owner, Name) and receiver.owner.name == "this":
            return ""
        if isinstance(receiver, Name):
            scope = self.scope.declaring(receiver.name)
            if not (scope and scope.function):
                return ""
            kind = scope.bindings[receiver.name][0].annotation
            is_a_record = isinstance(kind, Name) and kind.name.lower().endswith(_RECORDS)
            if is_a_record and not method.startswith(("get", "set", "is", "to")):
                return method
        rest = next((method.removeprefix(it) for it in ("get", "set", "is") if method.startswith(it)), "")
        return rest[0].lower() + rest[1:] if rest[:1].isupper() else ""

    def _built(self, syntax: Syntax) -> Node | None:
        """`User.builder().name(a).build()` is `new User({name: a})`."""
        steps = []
        step = syntax.child_by_field_name("object")
        while step and step.type == "method_invocation":
            steps.append(step)
            step = step.child_by_field_name("object")
        if not (step and steps and self.text(steps.pop().child_by_field_name("name")) == "builder"):
            return None
        kind, pairs = self.read(step), list[tuple[Node | None, Node]]()
        for each in reversed(steps):
            key = self.imply(each, Literal(self.text(each.child_by_field_name("name"))))
            pairs += [(key, value) for value in self.each(each.child_by_field_name("arguments"))]
        dot = next((it for it in steps[-1].children if it.type == "."), syntax) if steps else syntax.children[-1]
        return self.call(syntax, Call(kind, [self.make(dot, Object(pairs), end=syntax.end_byte)], {}, is_new=True))

    def on_object_creation_expression(self, syntax: Syntax) -> Node:
        kind, given = self.field(syntax, "type"), self.each(syntax.child_by_field_name("arguments"))
        if syntax.children[-1].type == "class_body":
            self.other(syntax.children[-1])
        return self.call(syntax, Call(kind, given, {}, is_new=True))

    def on_annotation(self, syntax: Syntax) -> Node:
        """A call, with what is given by name in one object."""
        name, given = self.field(syntax, "name"), syntax.child_by_field_name("arguments")
        arguments, pairs = [], list[tuple[Node | None, Node]]()
        for part in self.parts(given):
            if key := part.child_by_field_name("key"):
                pairs.append((self.imply(key, Literal(self.text(key))), self.field(part, "value")))
            else:
                arguments.append(self.read(part))
        arguments += [self.make(given, Object(pairs))] if given and pairs else []
        return self.make(syntax, Call(name, arguments, {}))

    def _annotations(self, syntax: Syntax) -> list[Node]:
        first, modifiers = len(self._orphans), [it for it in syntax.children if it.type == "modifiers"]
        found = [self.on_annotation(it) for each in modifiers for it in self.parts(each)]
        del self._orphans[first:]
        return found

    on_string_literal = on_character_literal = CompiledReader.string
    on_array_initializer = on_element_value_array_initializer = CompiledReader.array
    on_array_type = CompiledReader.list_type
    on_decimal_integer_literal = on_decimal_floating_point_literal = Reader.number
    on_null_literal, on_class_literal = Reader.null, Reader.inner
    on_this = on_super = on_integral_type = on_floating_point_type = Reader.on_identifier
    on_boolean_type = on_void_type = Reader.on_identifier
    on_scoped_identifier = on_scoped_type_identifier = on_method_reference = on_field_access

    # Statements

    def on_local_variable_declaration(self, syntax: Syntax) -> Node:
        """Also of fields."""
        annotations, kind, made = self._annotations(syntax), self.optional(syntax, "type"), list[Node]()
        for part in syntax.children_by_field_name("declarator") or [syntax]:
            name, value = part.child_by_field_name("name") or part, self.optional(part, "value")
            binding = self.bind(name, Binding(self.text(name), value, kind, since=part.end_byte), self.scope)
            self.decorate(binding, annotations)
            made.append(self.make(syntax, Assignment(binding, value)) if value else binding)
        return made[-1]

    def on_assignment_expression(self, syntax: Syntax) -> Node:
        return self.assign(syntax, syntax.children[0], self.field(syntax, "right"))

    def on_for_statement(self, syntax: Syntax) -> Node:
        with self.within(syntax) as scope:
            self.optional(syntax, "init")
            if collection := self.optional(syntax, "value"):
                name = syntax.child_by_field_name("name") or syntax
                self.bind(name, Binding(self.text(name), self.imply(name, Each(collection))), scope)
            return self.make(syntax, Loop(collection, self.optional(syntax, "condition"), self.branch(syntax)))

    def on_try_statement(self, syntax: Syntax) -> Node:
        self.optional(syntax, "resources")
        attempt = Try(self.branch(syntax), [], None)
        for clause in syntax.named_children:
            if clause.type == "catch_clause":
                attempt.catches.append(self.make(clause, Catch([], None, self.branch(clause))))
            elif clause.type == "finally_clause":
                attempt.final = self.branch(clause)
        return self.make(syntax, attempt)

    def on_import_declaration(self, syntax: Syntax) -> Node:
        module = self.text(next(iter(self.parts(syntax)), None))
        owner, _, name = module.rpartition(".")
        if any(it.type == "asterisk" for it in syntax.children):
            self.make(syntax, Import(module))
        else:
            is_static = any(it.type == "static" for it in syntax.children)
            imported = Import(owner, name) if is_static else Import(module, "default")
            self.bind(syntax, Binding(name, self.make(syntax, imported)), self.scope)
        return self.make(syntax, Other("import"))

    def on_package_declaration(self, syntax: Syntax) -> Node:
        return self.make(syntax, Other("package"))

    on_throw_statement = Reader.raised
    on_field_declaration = on_constant_declaration = on_resource = on_local_variable_declaration
    on_enhanced_for_statement = on_while_statement = on_do_statement = on_for_statement
    on_try_with_resources_statement = on_try_statement

    # Definitions

    def on_method_declaration(self, syntax: Syntax) -> Node:
        if not (body := syntax.child_by_field_name("body")):  # an implementation has it, or a library makes one
            return self.make(syntax, Other("declaration"))
        annotations, name = self._annotations(syntax), self.text(syntax.child_by_field_name("name"))
        function = Function("constructor" if syntax.type == "constructor_declaration" else name, self.owner, False)
        function.annotation = self.optional(syntax, "type")
        with self.within(syntax, function) as scope:
            given = syntax.child_by_field_name("parameters")
            function.parameters = self._parameters(
                [given] if given and not given.children else self.parts(given), scope
            )
            function.body = self.body(body) if body.type.endswith(("block", "_body")) else self.expression_body(body)
        self.decorate(self.make(syntax, function), annotations)
        if name:
            self.bind(syntax, Binding(function.name, function), self.scope)
        return function

    def _parameters(self, written: list[Syntax], scope: Scope) -> list[Parameter]:
        found: list[Parameter] = []
        for part in written:
            annotations, name = self._annotations(part), self.text(part.child_by_field_name("name") or part)
            parameter = Parameter(name, None, self.optional(part, "type"), position=len(found))
            self.decorate(self.make(part, parameter), annotations)
            scope.bindings[name] = [parameter]
            found.append(parameter)
        return found

    def on_class_declaration(self, syntax: Syntax) -> Node:
        annotations, name = self._annotations(syntax), self.text(syntax.child_by_field_name("name"))
        definition = Class(name, [], {}, is_interface=syntax.type == "interface_declaration")
        for part in syntax.named_children:
            if part.type in ("superclass", "super_interfaces", "extends_interfaces"):
                definition.bases += self.each(part if part.type == "superclass" else part.children[-1])
        with self.within(syntax, definition) as around:
            self.bind(syntax, Binding("this", self.imply(syntax, Instance(definition))), around)
            with self.within(syntax) as scope:
                definition.members = scope.bindings
                self._parameters(self.parts(syntax.child_by_field_name("parameters")), scope)  # a record's
                self.each(syntax.child_by_field_name("body"))
        self.decorate(self.make(syntax, definition), annotations)
        self.bind(syntax, Binding(name, definition), self.scope)
        if not self.scope.outer:
            self.file.exports |= definition.methods | definition.fields | {"default": definition} | self.file.exports
        return definition

    def on_enum_constant(self, syntax: Syntax) -> Node:
        name = self.text(syntax.child_by_field_name("name"))
        return self.bind(syntax, Binding(name, self.make(syntax, Literal(name))), self.scope)

    on_constructor_declaration = on_lambda_expression = on_method_declaration
    on_interface_declaration = on_enum_declaration = on_record_declaration = on_class_declaration
