"""Python's syntax as our nodes."""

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
    With,
)
from vetrepo.code.facts.reader import Reader, joined, unescaped
from vetrepo.code.facts.scope import Scope

_PATTERNS = ("pattern_list", "tuple_pattern", "list_pattern", "tuple", "list")
_RESTS = ("list_splat_pattern", "dictionary_splat_pattern")


class PythonReader(Reader):
    def __init__(self, file: File) -> None:
        super().__init__(file)
        self._borrowed: set[tuple[Scope, str]] = set()  # by `global` and `nonlocal`

    # Values

    def on_string(self, syntax: Syntax) -> Node:
        start, end = syntax.byte_range
        written = self.source[start:end]
        if written[:1] in b"'\"" and b"\\" not in written and not syntax.has_error:  # as most are
            quotes = 3 if written[:3] == written[:1] * 3 else 1
            return self.leaf(start, end, Literal(written[quotes:-quotes].decode()))
        return self._string(syntax, [syntax])

    def on_concatenated_string(self, syntax: Syntax) -> Node:
        return self._string(syntax, self.parts(syntax))

    def _string(self, syntax: Syntax, strings: list[Syntax]) -> Node:
        pieces: list[str | Node] = []
        for string in strings:
            prefix = ""
            for part in string.children:
                if (kind := part.type) == "string_start":
                    prefix = self.text(part).lower()
                elif kind == "string_content":
                    text = self.text(part) if "r" in prefix else unescaped(self.text(part))
                    pieces.append(text.replace("{{", "{").replace("}}", "}") if "f" in prefix else text)
                elif kind == "interpolation":
                    pieces.append(self.field(part, "expression"))
        match joined(pieces):
            case []:
                return self.make(syntax, Literal(""))
            case [str(text)]:
                return self.make(syntax, Literal(text))
            case several:
                return self.make(syntax, Template(several))

    def on_attribute(self, syntax: Syntax) -> Node:
        name = self.text(syntax.child_by_field_name("attribute"))
        return self.make(syntax, Attribute(self.field(syntax, "object"), name))

    def on_subscript(self, syntax: Syntax) -> Node:
        owner, *keys = self.parts(syntax)
        if syntax.type == "generic_type":
            keys = self.parts(keys[0])
        base, key = self.read(owner), list(map(self.read, keys))
        return self.make(syntax, Subscript(base, key[0] if len(key) == 1 else self.imply(syntax, Array(key))))

    def on_call(self, syntax: Syntax) -> Node:
        callee = self.field(syntax, "function")
        return self.call(syntax, Call(callee, *self._arguments(syntax.child_by_field_name("arguments"))))

    def _arguments(self, syntax: Syntax | None) -> tuple[list[Node], dict[str, Node]]:
        arguments, keywords = [], {}
        for part in [syntax] if syntax and syntax.type == "generator_expression" else self.parts(syntax):
            if (kind := part.type) == "keyword_argument":
                keywords[self.text(part.child_by_field_name("name"))] = self.field(part, "value")
            elif kind == "dictionary_splat":
                keywords["**"] = self.inner(part)
            else:
                arguments.append(self.read(part))
        return arguments, keywords

    def on_list(self, syntax: Syntax) -> Node:
        return self.make(syntax, Array(self.each(syntax)))

    def on_dictionary(self, syntax: Syntax) -> Node:
        pairs: list[tuple[Node | None, Node]] = [
            (self.field(part, "key"), self.field(part, "value")) if part.type == "pair" else (None, self.read(part))
            for part in self.parts(syntax)
        ]
        return self.make(syntax, Object(pairs))

    def on_list_splat(self, syntax: Syntax) -> Node:
        return self.make(syntax, Spread(self.inner(syntax)))

    def on_comparison_operator(self, syntax: Syntax) -> Node:
        operator = syntax.child_by_field_name("operators")
        return self.make(syntax, Operation(operator.type if operator else "", self.each(syntax)))

    def on_union_type(self, syntax: Syntax) -> Node:
        return self.make(syntax, Operation("|", self.each(syntax)))

    def on_conditional_expression(self, syntax: Syntax) -> Node:
        parts = self.each(syntax)
        return self.make(syntax, If(parts[1], parts[0], parts[2]) if len(parts) == 3 else Other(syntax.type))

    def on_list_comprehension(self, syntax: Syntax) -> Node:
        with self.within(syntax):
            body = self.field(syntax, "body")
            collection = test = None
            for clause in self.parts(syntax)[1:]:
                if clause.type == "for_in_clause":
                    each = self._iterate(clause, since=0)
                    collection = collection or each
                else:
                    test = self.inner(clause)
        return self.make(syntax, Loop(collection, test, body))

    on_none = Reader.null
    on_integer = on_float = Reader.number
    on_await, on_yield, on_type = Reader.awaited, Reader.yielded, Reader.inner
    on_binary_operator = on_boolean_operator = Reader.binary
    on_not_operator = on_unary_operator = Reader.unary
    on_generic_type = on_subscript
    on_tuple = on_set = on_expression_list = on_list
    on_dictionary_splat = on_list_splat
    on_set_comprehension = on_dictionary_comprehension = on_generator_expression = on_list_comprehension

    # Statements

    def statements(self, syntax: Syntax) -> list[Syntax]:
        found = self.parts(syntax)
        first = found[0].named_child(0) if found and found[0].type == "expression_statement" else None
        if first and first.type == "string":
            self.comment(found[0])
            self.read(found.pop(0))  # a child of the block, though none of its statements
        return found

    def _block(self, syntax: Syntax, name: str = "body") -> Block:
        block = syntax.child_by_field_name(name) or syntax.children[-1]
        for child in syntax.children:  # one before the first statement belongs to the statement around it
            if child.type == "comment":
                self.comment(child)
        return self.body(block)

    def on_block(self, syntax: Syntax) -> Node:
        return self.body(syntax)

    def on_assignment(self, syntax: Syntax) -> Node:
        left = syntax.child_by_field_name("left") or syntax.child_by_field_name("name") or syntax.children[0]
        annotation = self.optional(syntax, "type")
        value = self.optional(syntax, "right") or self.optional(syntax, "value")
        given = value.value if isinstance(value, Assignment) else value  # `a = b = c`
        target = self._assign(left, given, syntax.end_byte, annotation)
        return self.make(syntax, Assignment(target, given) if given else Other("declaration"))

    def on_augmented_assignment(self, syntax: Syntax) -> Node:
        before, change = self.field(syntax, "left"), self.field(syntax, "right")
        value = self.make(syntax, Operation(self.updating(syntax), [before, change]))
        if isinstance(before, Name):
            before = self._define(syntax, Binding(before.name, value, since=syntax.end_byte))
        return self.make(syntax, Assignment(before, value))

    def _assign(self, left: Syntax, value: Node | None, since: int, annotation: Node | None = None) -> Node:
        if left.type == "identifier":
            return self._define(left, Binding(self.text(left), value, annotation, since=since))
        if left.type not in _PATTERNS or not value:
            return self.read(left)
        targets: list[Node] = []
        for position, part in enumerate(self.parts(left)):
            item = self.imply(part, Subscript(value, self.imply(part, Literal(position))))
            targets.append(self._assign(part.children[-1] if part.type in _RESTS else part, item, since))
        return self.imply(left, Array(targets))

    def _define(self, syntax: Syntax, binding: Binding) -> Binding:
        return self.bind(syntax, binding, None if (self.scope, binding.name) in self._borrowed else self.scope)

    def on_global_statement(self, syntax: Syntax) -> Node:
        self._borrowed.update((self.scope, self.text(name)) for name in self.parts(syntax))
        return self.make(syntax, Other(syntax.type))

    def on_if_statement(self, syntax: Syntax) -> Node:
        branches, otherwise = [], None
        for clause in [syntax, *syntax.children_by_field_name("alternative")]:
            if clause.type == "else_clause":
                otherwise = self._block(clause)
            else:
                branches.append((clause, self.field(clause, "condition"), self._block(clause, "consequence")))
        rest: Node | None = otherwise
        for clause, test, then in reversed(branches[1:]):
            rest = self.make(clause, If(test, then, rest), end=syntax.end_byte)
        return self.make(syntax, If(branches[0][1], branches[0][2], rest))

    def _iterate(self, syntax: Syntax, since: int | None = None) -> Node:
        collection = self.field(syntax, "right")
        left = syntax.child_by_field_name("left") or syntax.children[0]
        self._assign(left, self.imply(left, Each(collection)), collection.end if since is None else since)
        return collection

    def on_for_statement(self, syntax: Syntax) -> Node:
        collection = self._iterate(syntax) if syntax.type == "for_statement" else None
        loop = Loop(collection, self.optional(syntax, "condition"), self._block(syntax))
        self.optional(syntax, "alternative")
        return self.make(syntax, loop)

    def on_try_statement(self, syntax: Syntax) -> Node:
        attempt = Try(self._block(syntax), [], None)
        for clause in syntax.named_children:
            if clause.type == "except_clause":
                attempt.catches.append(self._catch(clause))
            elif clause.type == "finally_clause":
                attempt.final = self._block(clause)
            elif clause.type == "else_clause":
                self._block(clause)
        return self.make(syntax, attempt)

    def _catch(self, syntax: Syntax) -> Catch:
        caught, error = syntax.child_by_field_name("value"), None
        if caught and caught.type == "as_pattern":
            alias = caught.children[-1]
            error = self._define(alias, Binding(self.text(alias), since=alias.end_byte))
            caught = caught.children[0]
        kind = self.read(caught) if caught else None
        types = kind.items if isinstance(kind, Array) else [kind] if kind else []
        return self.make(syntax, Catch(types, error, self._block(syntax)))

    def on_with_statement(self, syntax: Syntax) -> Node:
        clause = next((part for part in syntax.named_children if part.type == "with_clause"), None)
        contexts = self.each(clause)
        body = syntax.child_by_field_name("body") or syntax.children[-1]
        # It always runs, so what it binds holds in the block around it.
        return self.make(syntax, With(contexts, self.make(body, Block(self.each(body)))))

    def on_as_pattern(self, syntax: Syntax) -> Node:
        value, alias = self.read(syntax.children[0]), syntax.children[-1]
        self._assign(alias.named_child(0) or alias if alias.named_child_count else alias, value, syntax.end_byte)
        return value

    def on_import_statement(self, syntax: Syntax) -> Node:
        source = "".join(self.text(syntax.child_by_field_name("module_name")).split())
        for part in syntax.children_by_field_name("name"):
            name, alias = self.text(part.child_by_field_name("name") or part), part.child_by_field_name("alias")
            imported = self.make(part, Import(source, name) if source else Import(name))
            if not (source or alias) and "." in name:  # `import a.b` binds `a`
                name = name.partition(".")[0]
                imported = self.imply(part, Import(name))
            self._define(part, Binding(self.text(alias) or name, imported, since=syntax.end_byte))
        if syntax.children[-1].type == "wildcard_import":
            self.file.wildcards.append(self.make(syntax, Import(source)))
        return self.make(syntax, Other("import"))

    on_raise_statement, on_with_item = Reader.raised, Reader.inner
    on_named_expression = on_assignment
    on_nonlocal_statement = on_global_statement
    on_while_statement = on_for_statement
    on_import_from_statement = on_import_statement

    # Definitions

    def on_decorated_definition(self, syntax: Syntax) -> Node:
        decorators = self.decorators(self.parts(syntax))
        inner = syntax.child_by_field_name("definition")
        if not inner or inner.type != "function_definition":
            definition = self.field(syntax, "definition")
        else:
            names = {it.name for it in decorators if isinstance(it, Name | Attribute)}
            definition = self.on_function_definition(inner, names)
        self.decorate(definition, decorators)
        return definition

    def on_function_definition(self, syntax: Syntax, decorated: set[str] | None = None) -> Node:
        name, decorated = self.text(syntax.child_by_field_name("name")), decorated or set()
        function = Function(name, self.owner if name else None, self.source.startswith(b"async", syntax.start_byte))
        function.is_getter = not decorated.isdisjoint(("property", "cached_property"))
        function.annotation = self.optional(syntax, "return_type")
        with self.within(syntax, function) as scope:
            self._parameters(syntax.child_by_field_name("parameters"), function, scope)
            if function.owner and function.parameters and "staticmethod" not in decorated:
                this = function.parameters.pop(0)
                this.value = (
                    function.owner if "classmethod" in decorated else self.imply(syntax, Instance(function.owner))
                )
            for position, parameter in enumerate(function.parameters):
                parameter.position = None if parameter.position is None else position
            body = syntax.child_by_field_name("body")
            function.body = self.expression_body(body) if body and not name else self._block(syntax)
        self.make(syntax, function)
        if name and "setter" not in decorated:
            self._define(syntax, Binding(name, function, since=syntax.end_byte))
        return function

    def _parameters(self, syntax: Syntax | None, function: Function, scope: Scope) -> None:
        is_positional = True
        for part in self.parts(syntax):
            name = part.child_by_field_name("name") or (part.children[0] if part.type == "typed_parameter" else part)
            is_rest = name.type in _RESTS
            if not part.type.endswith("_separator"):
                self.scope = scope.outer or scope  # `def f(a=a)`
                annotation, default = self.optional(part, "type"), self.optional(part, "value")
                self.scope = scope
                parameter = Parameter(self.text(name).lstrip("*"), None, annotation, default=default, is_rest=is_rest)
                parameter.position = 0 if is_positional and name.type != "dictionary_splat_pattern" else None
                function.parameters.append(self.make(part, parameter))
                scope.bindings[parameter.name] = [parameter]
            is_positional = is_positional and not is_rest and part.type != "keyword_separator"

    def on_class_definition(self, syntax: Syntax) -> Node:
        bases, keywords = self._arguments(syntax.child_by_field_name("superclasses"))
        definition = Class(self.text(syntax.child_by_field_name("name")), bases, {}, keywords)
        with self.within(syntax, definition) as scope:
            definition.members = scope.bindings
            self._block(syntax)
        self._define(syntax, Binding(definition.name, self.make(syntax, definition), since=syntax.end_byte))
        return definition

    on_lambda = on_function_definition
