from collections.abc import Iterator

import tree_sitter_javascript
from tree_sitter import Node

from vetrepo.code.languages.grammar import (
    ANONYMOUS,
    Grammar,
    Imported,
    child_of_type,
    field_text,
    parameters_field,
    text_of,
)

SHARED_QUERY = """
[(function_declaration) (function_expression) (generator_function_declaration) (generator_function)
 (arrow_function) (method_definition)] @function
[(class_declaration) (class)] @scope
(comment) @comment
(if_statement) @if
(else_clause "else" @else)
[(for_statement) (for_in_statement) (while_statement) (do_statement) (catch_clause) (ternary_expression)] @branch
(switch_statement) @switch
(switch_case) @path
[(binary_expression) (unary_expression) (update_expression) (augmented_assignment_expression)] @operation
["??" "??=" "||=" "&&="] @path
[(break_statement label: (_)) (continue_statement label: (_))] @jump
"""
_DEFAULT_ARGUMENT = "(formal_parameters (assignment_pattern) @path)"

_MARKS = r"""
[(import_statement) (export_statement source: (_)) (call_expression function: (import))] @import
((call_expression function: (identifier) @_callee) @import (#eq? @_callee "require"))
((call_expression function: (member_expression property: (property_identifier) @_loader) @_callee) @import
  (#any-of? @_loader "glob" "globEager" "context") (#match? @_callee "^(import\\.meta|require)\\.\\w+$"))
(hash_bang_line) @entry
(program (if_statement condition: (_) @entry (#match? @entry "require\\.main *===? *module|import\\.meta\\.main")))
(program (function_declaration name: (identifier) @entry (#eq? @entry "main")))
((call_expression function: (_) @_callee arguments: (arguments [(arrow_function) (function_expression)])) @test
  (#match? @_callee "^(it|specify|((Deno|QUnit|tap|t)\\.)?test)(\\.(only|concurrent|serial))*($|\\.each\\b)"))
[(string) (template_string) (regex)] @string
"""

# The field that holds the name, in each construct that gives one to a function expression.
_BINDINGS = {
    "variable_declarator": "name",
    "assignment_expression": "left",
    "pair": "key",
    "field_definition": "property",
    "public_field_definition": "name",
}


def _name(function: Node) -> tuple[str, Node]:
    if name := function.child_by_field_name("name"):
        return text_of(name), name
    parent = function.parent
    if parent and parent.type == "arguments" and (call := parent.parent):
        return _callback_name(call, parent), function
    return _bound_name(parent) or ANONYMOUS, function


def _bound_name(binding: Node | None) -> str:
    target = binding.child_by_field_name(_BINDINGS[binding.type]) if binding and binding.type in _BINDINGS else None
    if target is None or target.type.endswith("pattern"):
        return ""
    return text_of(target.child_by_field_name("property") or target).strip("\"'")


def _callback_name(call: Node, arguments: Node) -> str:
    """`Cart` for `const Cart = memo(() => …)`. Otherwise as editors show it: `get('/cart') callback`."""
    callee = call.child_by_field_name("function") or call.child_by_field_name("constructor")
    if callee is None or callee.type not in ("identifier", "member_expression"):
        return ANONYMOUS
    wraps = call.type == "call_expression" and callee.type == "identifier" and arguments.named_child_count == 1
    if wraps and (name := _bound_name(call.parent)):
        return name
    first = arguments.named_child(0)
    label = text_of(first) if first.type == "string" else ""
    return f"{field_text(callee, 'property') or text_of(callee)}({label}) callback"


def _parameters(function: Node) -> int:
    return 1 if function.child_by_field_name("parameter") else parameters_field(function)


def _imports(node: Node) -> Iterator[Imported]:
    if node.type == "call_expression":
        yield from _loaded(field_text(node, "function"), node.child_by_field_name("arguments"))
        return
    if not (source := (child_of_type(node, "import_require_clause") or node).child_by_field_name("source")):
        return
    clause = child_of_type(node, "import_clause")
    braces = child_of_type(clause or node, "named_imports", "export_clause")
    specifiers = [child for child in braces.named_children if not child.is_extra] if braces else []
    only_braces = bool(specifiers) and (clause is None or clause.named_child_count == 1)
    type_only = _says_type(node) or (only_braces and all(map(_says_type, specifiers)))
    names = tuple(field_text(specifier, "name") for specifier in specifiers)
    yield Imported(text_of(source)[1:-1], names, type_only=type_only)


def _loaded(loader: str, arguments: Node | None) -> Iterator[Imported]:
    """What may be any of several files is given as a glob."""
    given = [child for child in arguments.named_children if not child.is_extra] if arguments else []
    for source in given[0].named_children if given and given[0].type == "array" else given[:1]:
        if source.type not in ("string", "template_string"):
            continue
        module = "".join("*" if it.type == "template_substitution" else text_of(it) for it in source.named_children)
        if loader == "require.context":
            module += "/*" if given[1:] and given[1].type == "false" else "/**/*"
        if "*" not in module or module.startswith(("./", "../", "/", "@/", "~/", "$lib/")):
            yield Imported(module, on_demand=loader == "import" or "*" in module)


def _says_type(node: Node) -> bool:
    return any(child.type in ("type", "typeof") for child in node.children)


def _flow_as_tsx(_suffix: str, source: bytes) -> Grammar | None:
    """Flow's annotations are near enough to TypeScript's."""
    if b"@flow" not in source[:1000]:
        return None
    from vetrepo.code.languages.typescript import TSX  # it builds on this module

    return TSX


GRAMMAR = Grammar(
    tree_sitter_javascript.language,
    SHARED_QUERY + _DEFAULT_ARGUMENT,
    _MARKS,
    name_of=_name,
    parameters_of=_parameters,
    imports_of=_imports,
    assertions=rb"\bt\.(?:is|not|ok|notOk|true|false|truthy|falsy|like|same|match|regex|snapshot|rejects)\("
    rb"|\b(?:(?:not|deep|strict|Deep|Strict)*[eE]qual|throws|throwsAsync|doesNotThrow|ok|assume|must|demand)\("
    rb"|\b(?:get|find)(?:All)?By[A-Z]",
    dialect=_flow_as_tsx,
)
