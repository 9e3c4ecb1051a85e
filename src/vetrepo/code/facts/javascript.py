"""The syntax of JavaScript, TypeScript and JSX as our nodes."""

from tree_sitter import Node as Syntax

from vetrepo.code.facts.file import File
from vetrepo.code.facts.nodes import (
    Array,
    Assignment,
    Attribute,
    Binding,
    Block,
    Call,
    Catch,
    Class,
    Each,
    Element,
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
    Spread,
    Subscript,
    Template,
    Try,
)
from vetrepo.code.facts.reader import Reader, joined, unescaped
from vetrepo.code.facts.scope import Scope

_VARIABLES = ("identifier", "shorthand_property_identifier_pattern")
_FIELDS = ("field_definition", "public_field_definition", "property_signature")


class JavaScriptReader(Reader):
    def __init__(self, file: File) -> None:
        super().__init__(file)
        self._types: list[Binding] = []

    def read_file(self, root: Syntax) -> None:
        super().read_file(root)
        for binding in self._types:  # a type may share its name with a value, which matters more
            binding.scope.bindings.setdefault(binding.name, [binding])

    # Values

    def on_string(self, syntax: Syntax) -> Node:
        pieces = joined(
            self.inner(part) if part.type == "template_substitution" else self._characters(part)
            for part in syntax.named_children
        )
        if all(isinstance(piece, str) for piece in pieces):
            return self.make(syntax, Literal("".join(map(str, pieces))))
        return self.make(syntax, Template(pieces))

    def _characters(self, syntax: Syntax) -> str:
        text = self.text(syntax)
        if syntax.type != "escape_sequence":
            return text
        return unescaped(text) if text[1:2] in "bfnrtvux0\n" else text[1:]

    def on_jsx_text(self, syntax: Syntax) -> Node:
        return self.make(syntax, Literal(" ".join(self.text(syntax).split())))

    def on_member_expression(self, syntax: Syntax) -> Node:
        owner, name = syntax.named_children[0], syntax.named_children[-1]
        return self.make(syntax, Attribute(self.read(owner), self.text(name)))

    def on_subscript_expression(self, syntax: Syntax) -> Node:
        owner, key = self.field(syntax, "object"), self.field(syntax, "index")
        if isinstance(key, Literal) and isinstance(key.value, str):
            return self.make(syntax, Attribute(owner, key.value))
        return self.make(syntax, Subscript(owner, key))

    def on_call_expression(self, syntax: Syntax) -> Node:
        is_new = syntax.type == "new_expression"
        callee = self.field(syntax, "constructor" if is_new else "function")
        given = syntax.child_by_field_name("arguments")
        is_tagged = given is not None and given.type == "template_string"
        arguments = [self.read(given)] if given and is_tagged else self.each(given)
        match callee, arguments:
            case Name(name="require" | "import"), [Literal(value=str(module)), *_]:
                return self.make(syntax, Import(module))
        call = self.call(syntax, Call(callee, arguments, {}, is_new, is_tagged))
        if callee.is_awaited and self.source.startswith(b"await", call.start):  # how `await f<T>()` is parsed
            call.is_awaited, callee.is_awaited = True, False
        return call

    def on_array(self, syntax: Syntax) -> Node:
        return self.make(syntax, Array(self.each(syntax)))

    def on_object(self, syntax: Syntax) -> Node:
        made = Object([])
        for part in self.parts(syntax):
            if part.type == "shorthand_property_identifier":
                made.pairs.append((self._key(part), self.on_identifier(part)))
            elif name := part.child_by_field_name("key") or part.child_by_field_name("name"):
                key = self._key(name)
                value = self._function(part, made) if part.type == "method_definition" else self.field(part, "value")
                self.name_if_anonymous(value, str(key.value) if isinstance(key, Literal) else "")
                made.pairs.append((key, value))
            elif part.type == "property_identifier":  # of an enum
                made.pairs.append((self._key(part), self.imply(part, Literal(len(made.pairs)))))
            else:
                made.pairs.append((None, self.read(part)))
        return self.make(syntax, made)

    def _key(self, syntax: Syntax) -> Node:
        return self.imply(syntax, Literal(self.text(syntax))) if "identifier" in syntax.type else self.read(syntax)

    def on_spread_element(self, syntax: Syntax) -> Node:
        return self.make(syntax, Spread(self.inner(syntax)))

    def on_ternary_expression(self, syntax: Syntax) -> Node:
        test, then = self.field(syntax, "condition"), self.field(syntax, "consequence")
        return self.make(syntax, If(test, then, self.field(syntax, "alternative")))

    def on_as_expression(self, syntax: Syntax) -> Node:
        return self.read(syntax.named_children[-1 if syntax.type == "type_assertion" else 0])

    def on_jsx_element(self, syntax: Syntax) -> Node:
        opening = syntax.child_by_field_name("open_tag") or syntax
        element = Element(self.optional(opening, "name"), {}, [])
        for attribute in opening.children_by_field_name("attribute"):
            if attribute.type == "jsx_attribute":
                name, *given = self.parts(attribute)
                value = self.read(given[0]) if given else self.make(attribute, Literal(True))
                element.attributes[self.text(name)] = value
            elif isinstance(spread := self.read(attribute), Spread):
                element.attributes["**"] = spread.value
        if opening is not syntax:
            element.content = [self.read(part) for part in self.parts(syntax)[1:-1]]
        return self.make(syntax, element)

    def on_generic_type(self, syntax: Syntax) -> Node:
        return self._generic(syntax, self.field(syntax, "name"))

    def _generic(self, syntax: Syntax, owner: Node) -> Node:
        if not (keys := self.each(syntax.child_by_field_name("type_arguments"))):
            return owner
        return self.make(syntax, Subscript(owner, keys[0] if len(keys) == 1 else self.imply(syntax, Array(keys))))

    def on_union_type(self, syntax: Syntax) -> Node:
        return self.make(syntax, Operation("|", self.each(syntax)))

    def on_array_type(self, syntax: Syntax) -> Node:
        return self.make(syntax, Subscript(self.imply(syntax, Name("Array")), self.inner(syntax)))

    on_template_string = on_string
    on_null = on_undefined = Reader.null
    on_number, on_binary_expression, on_unary_expression = Reader.number, Reader.binary, Reader.unary
    on_await_expression, on_yield_expression = Reader.awaited, Reader.yielded
    on_this = on_super = on_import = on_meta_property = Reader.on_identifier
    on_type_identifier = on_predefined_type = Reader.on_identifier
    on_computed_property_name = on_jsx_expression = on_else_clause = Reader.inner
    on_type_annotation = on_literal_type = on_parenthesized_type = Reader.inner
    on_nested_type_identifier = on_nested_identifier = on_member_expression
    on_new_expression = on_call_expression
    on_enum_body = on_object
    on_satisfies_expression = on_non_null_expression = on_type_assertion = on_as_expression
    on_jsx_self_closing_element = on_jsx_element

    # Statements

    def on_statement_block(self, syntax: Syntax) -> Block:
        with self.within(syntax):
            return self.body(syntax, None if syntax.type == "statement_block" else [syntax])

    def _block(self, syntax: Syntax, name: str = "body") -> Block:
        return self.on_statement_block(syntax.child_by_field_name(name) or syntax.children[-1])

    def on_lexical_declaration(self, syntax: Syntax) -> Node:
        scope = self.scope
        while syntax.type == "variable_declaration" and scope.outer and scope.outer.function is scope.function:
            scope = scope.outer  # `var` belongs to the function
        made: list[Node] = []
        for part in self.parts(syntax):
            annotation, value = self.optional(part, "type"), self.optional(part, "value")
            value = value.value if isinstance(value, Assignment) else value
            target = self._assign(part.child_by_field_name("name") or part, value, scope, part.end_byte, annotation)
            made.append(self.make(part, Assignment(target, value)) if value else target)
        return made[0] if len(made) == 1 else self.make(syntax, Other("declarations"))

    def on_assignment_expression(self, syntax: Syntax) -> Node:
        left, value = syntax.children[0], self.field(syntax, "right")
        value = value.value if isinstance(value, Assignment) else value
        target = self._assign(left, value, None, syntax.end_byte)
        match target:
            case Attribute(owner=Name(name="module"), name="exports"):
                self._export("default", value)
            case Attribute(owner=Name(name="exports") | Attribute(owner=Name(name="module"), name="exports")):
                self._export(target.name, value)
            case Attribute():
                self.name_if_anonymous(value, target.name)
        return self.make(syntax, Assignment(target, value))

    def on_augmented_assignment_expression(self, syntax: Syntax) -> Node:
        change: Node
        if syntax.type == "update_expression":
            before, change = self.field(syntax, "argument"), self.imply(syntax, Literal(1))
            value = self.make(syntax, Operation(self.operator(syntax)[:1], [before, change]))
        else:
            before, change = self.field(syntax, "left"), self.field(syntax, "right")
            value = self.make(syntax, Operation(self.updating(syntax), [before, change]))
        if isinstance(before, Name):
            before = self.bind(syntax, Binding(before.name, value, since=syntax.end_byte), None)
        return self.make(syntax, Assignment(before, value))

    def _assign(
        self, left: Syntax, value: Node | None, scope: Scope | None, since: int, annotation: Node | None = None
    ) -> Node:
        if left.type in _VARIABLES:
            return self.bind(left, Binding(self.text(left), value, annotation, since=since), scope)
        if not left.type.endswith("_pattern"):
            return self.read(left)
        whole = value or self.imply(left, Other("missing"))
        if left.type == "rest_pattern":
            return self._assign(left.children[-1], whole, scope, since)
        if left.type.endswith("assignment_pattern"):
            either = self.imply(left, Operation("or", [whole, self.field(left, "right")]))
            whole.parent = either
            return self._assign(left.children[0], either, scope, since)
        targets = []
        for part in self.parts(left):
            inner = part.child_by_field_name("value") or part
            targets.append(self._assign(inner, self._share(part, left, whole), scope, since))
        return self.imply(left, Array(targets))

    def _share(self, part: Syntax, pattern: Syntax, whole: Node) -> Node:
        """What one part of a pattern takes from the whole."""
        if part.type == "rest_pattern":
            return self.imply(part, Spread(whole))
        if pattern.type == "array_pattern":
            position = sum(it.type == "," and it.start_byte < part.start_byte for it in pattern.children[:64])
            return self.imply(part, Subscript(whole, self.imply(part, Literal(position))))
        key = part.child_by_field_name("key") or part.child_by_field_name("left") or part
        return self.imply(part, Attribute(whole, self.text(key).strip("\"'")))

    def on_if_statement(self, syntax: Syntax) -> Node:
        branches = []
        clause: Syntax | None = syntax
        while clause and clause.type == "if_statement":
            branches.append((clause, self.field(clause, "condition"), self._block(clause, "consequence")))
            alternative = clause.child_by_field_name("alternative")
            clause = alternative.children[-1] if alternative else None
        rest: Node | None = self.on_statement_block(clause) if clause else None
        for clause, test, then in reversed(branches[1:]):
            rest = self.make(clause, If(test, then, rest))
        return self.make(syntax, If(branches[0][1], branches[0][2], rest))

    def on_switch_statement(self, syntax: Syntax) -> Node:
        subject = self.field(syntax, "value")
        for case in self.parts(syntax.child_by_field_name("body")):
            value = self.optional(case, "value")
            statements = [it for it in case.children_by_field_name("body") if not it.is_extra]
            if statements:
                body = self.body(statements[0], statements, end=case.end_byte)
                if value:
                    self.make(case, If(self.imply(case, Operation("==", [subject, value])), body, None))
        return self.make(syntax, Other(syntax.type))

    def on_for_statement(self, syntax: Syntax) -> Node:
        with self.within(syntax) as scope:
            collection = self.optional(syntax, "right")
            if collection and (left := syntax.child_by_field_name("left")):
                self._assign(left, self.imply(left, Each(collection)), scope, collection.end)
            self.optional(syntax, "initializer")
            test = self.optional(syntax, "condition")
            self.optional(syntax, "increment")
            return self.make(syntax, Loop(collection, test, self._block(syntax)))

    def on_try_statement(self, syntax: Syntax) -> Node:
        attempt = Try(self._block(syntax), [], None)
        if handler := syntax.child_by_field_name("handler"):
            with self.within(handler) as scope:
                name = handler.child_by_field_name("parameter")
                error = self._assign(name, None, scope, 0) if name else None
                catch = Catch([], error if isinstance(error, Binding) else None, self._block(handler))
                attempt.catches.append(self.make(handler, catch))
        if final := syntax.child_by_field_name("finalizer"):
            attempt.final = self._block(final)
        return self.make(syntax, attempt)

    def on_import_statement(self, syntax: Syntax) -> Node:
        clause = next((part for part in self.parts(syntax) if part.type.endswith("_clause")), None)
        source = syntax.child_by_field_name("source") or (clause and clause.child_by_field_name("source"))
        module = self.text(source)[1:-1]
        if not clause:
            return self.make(syntax, Import(module))
        for part in self.parts(clause):
            if part.type == "named_imports":
                wanted = [(it, *self._renaming(it)) for it in self.parts(part)]
            elif part.type == "identifier":
                wanted = [(part, "default" if clause.type == "import_clause" else "", self.text(part))]
            else:
                wanted = [(part, "", self.text(part.children[-1]))] if part.type == "namespace_import" else []
            for place, name, alias in wanted:
                self.bind(place, Binding(alias, self.make(place, Import(module, name))), self.scope)
        return self.make(syntax, Other("import"))

    def _renaming(self, specifier: Syntax) -> tuple[str, str]:
        name = self.text(specifier.child_by_field_name("name"))
        return name, self.text(specifier.child_by_field_name("alias")) or name

    def on_type_alias_declaration(self, syntax: Syntax) -> Node:
        """A value of the same name stays what the name means, as in `type Db = typeof Db`."""
        if self.text(syntax.child_by_field_name("name")) in self.scope.bindings:
            return self.other(syntax)
        return self.on_enum_declaration(syntax)

    def on_export_statement(self, syntax: Syntax) -> Node:
        is_default = any(child.type in ("default", "=") for child in syntax.children)
        module = self.text(syntax.child_by_field_name("source"))[1:-1]
        parts = self.parts(syntax)
        if parts and (is_default or syntax.child_by_field_name("declaration")):
            decorators = self.decorators(parts)
            self.decorate(node := self.read(parts[-1]), decorators)
            for name, value in [("default", node)] if is_default else _declared(node):
                self._export(name, value)
            return node
        if parts and parts[0].type == "export_clause":
            for specifier in self.parts(parts[0]):
                name, alias = self._renaming(specifier)
                self._export(alias, self.make(specifier, Import(module, name) if module else Name(name)))
        elif parts and parts[0].type == "namespace_export":
            self._export(self.text(parts[0].children[-1]), self.make(syntax, Import(module)))
        elif module:
            self.file.wildcards.append(self.make(syntax, Import(module)))
        return self.make(syntax, Other("export"))

    def _export(self, name: str, value: Node) -> None:
        self.name_if_anonymous(value, name)
        if name not in self.file.exports or not (isinstance(value, Class) and value.is_interface):
            self.file.exports[name] = value

    on_throw_statement = Reader.raised
    on_variable_declaration = on_lexical_declaration
    on_update_expression = on_augmented_assignment_expression
    on_for_in_statement = on_while_statement = on_do_statement = on_for_statement

    # Definitions

    def on_function_declaration(self, syntax: Syntax) -> Node:
        function = self._function(syntax, None)
        self.bind(syntax, Binding(function.name, function), self.scope)
        return function

    def on_arrow_function(self, syntax: Syntax) -> Node:
        return self._function(syntax, None)

    def _function(self, syntax: Syntax, this: Node | None) -> Function:
        words = {child.type for child in syntax.children}
        function = Function(self.text(syntax.child_by_field_name("name")), self.owner, "async" in words)
        function.is_getter = "get" in words
        with self.within(syntax, function) as scope:
            if syntax.type != "arrow_function":
                self.bind(syntax, Binding("this", this), scope)
            lone = syntax.child_by_field_name("parameter")
            for part in [lone] if lone else self.parts(syntax.child_by_field_name("parameters")):
                self._parameter(part, function, scope)
            function.annotation = self.optional(syntax, "return_type")
            body = syntax.child_by_field_name("body")
            if body and body.type != "statement_block":
                function.body = self.expression_body(body)
            else:
                function.body = self.body(body) if body else self.imply(syntax, Block([]))
        return self.make(syntax, function)

    def _parameter(self, syntax: Syntax, function: Function, scope: Scope) -> None:
        pattern = syntax.child_by_field_name("pattern") or syntax.child_by_field_name("left") or syntax
        if pattern.type == "this":
            return
        decorators = self.decorators(syntax.children)
        parameter = Parameter("", None, self.optional(syntax, "type"), position=len(function.parameters))
        parameter.default = self.optional(syntax, "value") or self.optional(syntax, "right")
        parameter.is_rest = pattern.type == "rest_pattern"
        pattern = pattern.children[-1] if parameter.is_rest else pattern
        if pattern.type == "identifier":
            parameter.name = self.text(pattern)
            scope.bindings[parameter.name] = [parameter]
        else:
            self._assign(pattern, parameter, scope, 0)
        function.parameters.append(self.make(syntax, parameter))
        self.decorate(parameter, decorators)
        if function.owner and any(it.type in ("accessibility_modifier", "readonly") for it in syntax.children):
            function.owner.members[parameter.name] = [parameter]

    def on_class(self, syntax: Syntax) -> Node:
        decorators = self.decorators(syntax.children)
        is_interface = syntax.type in ("interface_declaration", "object_type")
        definition = Class(self.text(syntax.child_by_field_name("name")), [], {}, is_interface=is_interface)
        for part in syntax.named_children:
            if part.type == "extends_type_clause":
                definition.bases = self.each(part)
            elif part.type == "class_heritage" and (base := part.named_children[0]).type != "implements_clause":
                definition.bases = [self._generic(base, self.read(base.child_by_field_name("value") or base))]
        with self.within(syntax, definition) as scope:
            this = self.bind(syntax, Binding("this", self.imply(syntax, Instance(definition))), scope)
            self._members(syntax.child_by_field_name("body") or syntax, definition, this.value)
        self.decorate(self.make(syntax, definition), decorators)
        if syntax.type == "interface_declaration":
            self._types.append(self.imply(syntax, Binding(definition.name, definition)))
        elif definition.name:
            self.bind(syntax, Binding(definition.name, definition), self.scope)
        return definition

    def _members(self, body: Syntax, definition: Class, this: Node | None) -> None:
        before: list[Syntax] = []
        for part in self.parts(body):
            if part.type == "decorator":
                before.append(part)
                continue
            decorators, before = self.decorators([*before, *part.children]), []
            name = self.text(part.child_by_field_name("name") or part.child_by_field_name("property")).strip("\"'")
            if part.type == "method_definition":
                self.decorate(method := self._function(part, this), decorators)
                definition.members[name] = [self.imply(part, Binding(name, method))]
            elif part.type in _FIELDS:
                annotation = self.optional(part, "type")
                member = self.make(part, Binding(name, self.optional(part, "value"), annotation))
                self.name_if_anonymous(member.value, name)
                self.decorate(member, decorators)
                definition.members[name] = [member]
            elif part.type == "class_static_block":
                self.read(part)

    def on_enum_declaration(self, syntax: Syntax) -> Node:
        name = self.text(syntax.child_by_field_name("name"))
        if syntax.type == "enum_declaration":
            binding = self.bind(syntax, Binding(name, value := self.field(syntax, "body")), self.scope)
        else:
            self._types.append(binding := self.imply(syntax, Binding(name, value := self.field(syntax, "value"))))
            self.name_if_anonymous(value, name)
        return self.make(syntax, Assignment(binding, value))

    on_generator_function_declaration = on_function_declaration
    on_function_expression = on_generator_function = on_arrow_function
    on_class_declaration = on_abstract_class_declaration = on_interface_declaration = on_object_type = on_class


def _declared(node: Node) -> list[tuple[str, Node]]:
    """What `export` before a declaration exports."""
    match node:
        case Function() | Class() | Binding():
            return [(node.name, node)]
        case Assignment():
            return _declared(node.target)
        case Array(items=parts):
            return [each for part in parts for each in _declared(part)]
        case Other(kind="declarations"):
            return [each for part in node.children for each in _declared(part)]
    return []
