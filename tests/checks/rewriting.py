"""Rewritings of Python and JavaScript that keep what the code does. They use the parser alone, not code facts."""

import itertools

from tree_sitter import Language, Parser

from vetrepo.code.languages import grammar_of, suffix_of

SUFFIXES = {"py", "js", "jsx", "mjs", "cjs", "ts", "tsx"}
_FUNCTIONS = {
    *("function_definition", "function_declaration", "function_expression", "arrow_function", "method_definition"),
    *("generator_function", "generator_function_declaration"),
}
_WHOLE = {"string", "template_string", "regex", "comment", "jsx_element", "jsx_self_closing_element", "decorator"}
_SHORTHAND = {"shorthand_property_identifier", "shorthand_property_identifier_pattern"}
_DECLARES = {  # a node, and its field that holds the new names
    "assignment": "left",
    "for_statement": "left",
    "for_in_statement": "left",
    "for_in_clause": "left",
    "as_pattern": "alias",
    "variable_declarator": "name",
    "catch_clause": "parameter",
}
_PATTERNS = {
    *("pattern_list", "tuple_pattern", "as_pattern_target", "object_pattern", "array_pattern", "rest_pattern"),
    *("formal_parameters", "parameters", "list_splat_pattern", "dictionary_splat_pattern"),
}
_NAME_FIELD = {
    **dict.fromkeys(("assignment_pattern", "object_assignment_pattern"), "left"),
    **dict.fromkeys(("required_parameter", "optional_parameter"), "pattern"),
    **dict.fromkeys(("default_parameter", "typed_default_parameter"), "name"),
    "pair_pattern": "value",
}
_IMMOVABLE = {"yield", "yield_expression", "named_expression", "update_expression", "super", "comment"}


class Source:
    def __init__(self, path, text):
        self.path, self.data, self.is_python = path, text.encode(), path.endswith(".py")
        grammar = grammar_of(suffix := suffix_of(path))
        grammar = (grammar.dialect and grammar.dialect(suffix, self.data)) or grammar
        self.root = Parser(Language(grammar.load())).parse(self.data).root_node

    def edited(self, edits):
        data = self.data
        for start, end, new in sorted(edits, reverse=True):
            data = data[:start] + new.encode() + data[end:]
        result = Source(self.path, data.decode())
        assert self.root.has_error or not result.root.has_error, f"The rewriting broke it:\n{data.decode()}"
        return data.decode()


def renamed(source, random):
    """Local variables, and in JavaScript parameters too: Python's are part of a function's interface."""
    edits, numbers = {}, itertools.count(random.randrange(100))
    for function in (it for it in _walk(source.root) if it.type in _FUNCTIONS):
        names = _locals(function) if source.is_python else _locals(function) | _parameters(function)
        if source.is_python:
            names -= {name for it in _walk(function) if it.type in _FUNCTIONS for name in _parameters(it)}
        new = {name: f"{'V' if name[0].isupper() else 'v'}{next(numbers)}" for name in sorted(names)}
        for node in _variables(function):
            if (old := _text(node)) in new and not _is_in_a_decorator(node):
                edits[node.start_byte, node.end_byte] = f"{old}: {new[old]}" if node.type in _SHORTHAND else new[old]
    return source.edited((*span, text) for span, text in edits.items())


def respaced(source, random):
    """`a = b` to `a=b`, and `f(a)` to `f( a )`."""
    edits = []
    for before, after in itertools.pairwise(_tokens(source.root)):
        left, right = _text(before)[-1], _text(after)[0]
        if before.end_point[0] != after.start_point[0] or after.type == "comment":
            continue
        if before.end_byte == after.start_byte:
            space = " " if left in "(,[=" or right in "(),]=" else ""
        else:
            space = "" if _is_word(left) != _is_word(right) and "." not in (left, right) else "  "
        if random.random() < 0.8:
            edits.append((before.end_byte, after.start_byte, space))
    return source.edited(edits)


def reformatted(source, random):
    """The other quotes, a line for each argument and item, and in JavaScript for each link of a chain."""
    edits = []
    for token in _tokens(source.root):
        text, kind = _text(token), token.parent.type if token.parent else ""
        if token.type == "string" and text[0] in "'\"" and not {*text[1:-1]} & {*"'\"\\"}:
            quote = "'" if text[0] == '"' else '"'
            edits.append((token.start_byte, token.end_byte, quote + text[1:-1] + quote))
        elif text in "([{," and kind in ("argument_list", "arguments", "list", "array", "dictionary", "object"):
            edits.append((token.end_byte, token.end_byte, "\n" + " " * (token.start_point[1] + random.randrange(4))))
        elif text == "." and kind == "member_expression" and token.prev_sibling.type == "call_expression":
            edits.append((token.start_byte, token.end_byte, "\n    ."))
    return source.edited(edits)


def with_a_helper(source):
    """Each text that comes of moving one simple statement out of its function, into a helper that it then calls."""
    for statement in _walk(source.root):
        functions = [it for it in _above(statement) if it.type in _FUNCTIONS]
        is_in_a_body = functions and statement.parent.type in ("block", "statement_block")
        if is_in_a_body and (value := _value_of(statement)) and _can_move(value):
            yield _moved(source, statement, value, functions)


def _moved(source, statement, value, functions):
    own = {name for function in functions for name in _locals(function) | _parameters(function) | _defined(function)}
    inner = {name for it in _walk(value) if it.type in _FUNCTIONS for name in _parameters(it) | _locals(it)}
    inner |= _locals(value)
    names = [name for name in dict.fromkeys(map(_text, _variables(value))) if name in own - inner]
    waits = any(it.type in ("await", "await_expression") for it in _walk(value, into_functions=False))
    body = _text(value) if value.parent == statement and statement.type != "return_statement" else None
    body = body or f"return {_text(value)}"
    outermost, kind = functions[-1], "async " if waits else ""
    holder = outermost.parent if outermost.parent.type == "decorated_definition" else outermost
    if source.is_python and names.count("self"):
        names.remove("self")
        callee, margin = "self.step", " " * holder.start_point[1]
        helper = f"\n\n{margin}{kind}def step({', '.join(['self', *names])}):\n{margin}    {body}\n"
    elif any(it.type == "this" for it in _walk(value)):
        if holder.type != "method_definition" or holder.parent.type != "class_body":
            return source.data.decode()
        callee, helper = "this.step", f"\n  {kind}step({', '.join(names)}) {{ {body}; }}\n"
    else:
        callee, holder = "step", [it for it in _above(statement) if it.parent][-1]
        helper = f"{kind}function step({', '.join(names)}) {{\n  {body};\n}}\n"
        helper = f"{kind}def step({', '.join(names)}):\n    {body}\n\n" if source.is_python else helper
    place = holder.start_byte if callee == "step" else holder.end_byte
    call = f"{'await ' if waits else ''}{callee}({', '.join(names)})"
    return source.edited([(value.start_byte, value.end_byte, call), (place, place, helper)])


def _value_of(statement):
    """What a call, an assignment to a new variable or a `return` works out."""
    if statement.type not in ("expression_statement", "return_statement", "lexical_declaration"):
        return None
    value = statement.named_children[0] if len(statement.named_children) == 1 else None
    if value and value.type in ("assignment", "variable_declarator"):
        value = value.child_by_field_name("right") or value.child_by_field_name("value")
    return value if value and value.type in ("call", "call_expression", "await", "await_expression") else None


def _can_move(value):
    assigns = ("assignment_expression", "augmented_assignment_expression")
    return not any(it.type in _IMMOVABLE or it.type in assigns or _text(it) == "super" for it in _walk(value))


def _walk(node, into_functions=True):
    yield node
    for child in node.children:
        if into_functions or child.type not in _FUNCTIONS:
            yield from _walk(child, into_functions)


def _above(node):
    while node := node.parent:
        yield node


def _tokens(node):
    if node.type in _WHOLE or not node.children:
        yield from [node] if node.text else []
    else:
        for child in node.children:
            yield from _tokens(child)


def _variables(node):
    for it in _walk(node):
        is_a_label = (it.parent.type, it) in (
            ("attribute", it.parent.child_by_field_name("attribute")),
            ("keyword_argument", it.parent.child_by_field_name("name")),
        )
        is_a_name = it.parent.type in _FUNCTIONS and it == it.parent.child_by_field_name("name")
        if it.type in _SHORTHAND or (it.type == "identifier" and not is_a_label and not is_a_name):
            yield it


def _locals(function):
    nodes = list(_walk(function, into_functions=False))
    names = {
        name for it in nodes if it.type in _DECLARES for name in _bound(it.child_by_field_name(_DECLARES[it.type]))
    }
    shared = (it for it in _walk(function) if it.type in ("global_statement", "class_definition"))
    return names - {_text(name) for it in shared for name in _variables(it)}


def _defined(function):
    """The functions, classes and imports within it."""
    inner = [it for it in _walk(function) if it != function]
    names = [it.child_by_field_name("name") for it in inner if it.type in {*_FUNCTIONS, "class_definition"}]
    names += [name for it in inner if it.type.startswith("import_") for name in _variables(it)]
    return {_text(name) for name in names if name}


def _parameters(function):
    return set(_bound(function.child_by_field_name("parameters") or function.child_by_field_name("parameter")))


def _bound(pattern):
    if pattern is None or any(it.type in ("accessibility_modifier", "readonly") for it in pattern.children):
        return  # in TypeScript, such a parameter is a field
    if pattern.type == "identifier" or pattern.type in _SHORTHAND:
        yield _text(pattern)
    elif pattern.type in _NAME_FIELD:
        yield from _bound(pattern.child_by_field_name(_NAME_FIELD[pattern.type]))
    elif pattern.type in _PATTERNS or pattern.type == "typed_parameter":
        for child in pattern.named_children:
            yield from _bound(child)


def _is_in_a_decorator(node):
    return any(it.type == "decorator" for it in _above(node))


def _is_word(character):
    return character.isalnum() or character in "_$'\"`"


def _text(node):
    return node.text.decode()
