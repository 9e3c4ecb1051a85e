"""What the readers of Java and Go share."""

from tree_sitter import Node as Syntax

from vetrepo.code.facts.nodes import Array, Assignment, Binding, Block, If, Literal, Name, Node, Operation, Subscript
from vetrepo.code.facts.reader import Reader, unescaped


class CompiledReader(Reader):
    def string(self, syntax: Syntax) -> Node:
        text = self.text(syntax)
        return self.make(syntax, Literal(text[1:-1] if text[0] == "`" else unescaped(text.strip(text[0]))))

    def array(self, syntax: Syntax) -> Node:
        return self.make(syntax, Array(self.each(syntax)))

    def list_type(self, syntax: Syntax) -> Node:
        return self.make(syntax, Subscript(self.imply(syntax, Name("Array")), self.field(syntax, "element")))

    def on_unary_expression(self, syntax: Syntax) -> Node:
        operand, operator = self.field(syntax, "operand"), self.operator(syntax)
        return operand if operator in "&*" else self.make(syntax, Operation(operator, [operand]))

    def on_block(self, syntax: Syntax) -> Block:
        with self.within(syntax):
            return self.body(syntax, None if syntax.type in ("block", "constructor_body") else [syntax])

    def branch(self, syntax: Syntax, name: str = "body") -> Block:
        return self.on_block(syntax.child_by_field_name(name) or syntax.children[-1])

    def on_if_statement(self, syntax: Syntax) -> Node:
        self.optional(syntax, "initializer")
        test, then = self.field(syntax, "condition"), self.branch(syntax, "consequence")
        otherwise = self.branch(syntax, "alternative") if syntax.child_by_field_name("alternative") else None
        return self.make(syntax, If(test, then, otherwise))

    def assign(self, syntax: Syntax, left: Syntax, value: Node) -> Node:
        """To what is declared already. That of `a += b` is `a + b`."""
        if operator := self.updating(syntax):
            value = self.imply(syntax, Operation(operator, [self.read(left), value]))
        if left.type != "identifier":
            return self.make(syntax, Assignment(self.read(left), value))
        target = self.bind(left, Binding(self.text(left), value, since=syntax.end_byte), None)
        return self.make(syntax, Assignment(target, value))

    on_binary_expression = Reader.binary
    on_type_identifier = Reader.on_identifier
