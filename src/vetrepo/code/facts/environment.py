"""Where the code reads environment variables, and what it falls back on."""

from collections.abc import Iterator
from typing import NamedTuple

from vetrepo.code.facts.constants import string
from vetrepo.code.facts.file import File
from vetrepo.code.facts.nodes import Assignment, Attribute, Call, Import, Node, Operation, Parameter, Subscript
from vetrepo.code.facts.project import CodeFacts

_MAPPINGS = frozenset(
    "os.environ process.env import.meta.env Bun.env $env/dynamic/private.env $env/dynamic/public.env".split()
)
_MODULES = ("$env/static/private", "$env/static/public")
_GETTERS = ("os.getenv", "os.environ.get", "os.environ.setdefault", "os.environ.pop", "Deno.env.get")
_TYPED = ("", ".str", ".bool", ".int", ".float", ".list", ".json", ".url", ".db", ".db_url", ".cache", ".path")
_STRICT_GETTERS = (  # which raise where there is neither a value nor a default
    "decouple.config",
    "starlette.config.Config()",
    *(f"{library}.Env(){kind}" for library in ("environ", "environs") for kind in _TYPED),
)


class EnvironmentRead(NamedTuple):
    name: str
    node: Node  # where a helper is given the name, the call of that helper
    default: Node | None
    raises: bool  # if it is not set


def environment_reads(facts: CodeFacts) -> list[EnvironmentRead]:
    reads = [read for file in facts.files.values() for read in _lookups(file)]
    for call in facts.calls(*_GETTERS, *_STRICT_GETTERS):
        is_strict = call.callee.qualified in _STRICT_GETTERS
        default = call.option("default") or (None if call.callee.matches("starlette.*") else call.argument(1))
        reads += _reads(call, call.argument(0, "key"), default, raises=is_strict and not default)
    return sorted(reads, key=lambda read: (read.node.file.path, read.node.start))


def _lookups(file: File) -> Iterator[EnvironmentRead]:
    if b"ConfigService" in file.source and not file.is_python:  # Nest's, which is handed in and so has no known origin
        for call in (it for it in file.all(Call) if it.name in ("get", "getOrThrow")):
            if "config" in call.callee.text.lower() and (string(call.argument(0)) or "").isupper():
                yield from _reads(call, call.argument(0), call.argument(1), raises=call.name == "getOrThrow")
    if b"env" not in file.source:
        return
    for subscript in file.all(Subscript):
        if subscript.owner.qualified in _MAPPINGS and not _is_written(subscript):
            yield from _reads(subscript, subscript.key, None, raises=file.is_python)
    for attribute in file.all(Attribute) if not file.is_python else ():
        is_method = isinstance(attribute.parent, Call) and attribute.parent.callee is attribute
        if not is_method and attribute.owner.qualified in _MAPPINGS and not _is_written(attribute):
            yield EnvironmentRead(attribute.name, attribute, _fallback(attribute), raises=False)
    for imported in file.all(Import):
        if imported.module in _MODULES and imported.name:
            yield EnvironmentRead(imported.name, imported, None, raises=True)


def _reads(node: Node, key: Node | None, default: Node | None, *, raises: bool) -> Iterator[EnvironmentRead]:
    default = default or _fallback(node)
    parameter = _parameter(key, node)
    if parameter and parameter.function:
        passed = _parameter(default, node)
        for call in parameter.function.callers:
            if name := string(parameter.argument_in(call)):
                yield EnvironmentRead(
                    name, call, (passed.argument_in(call) if passed else default) or _fallback(call), raises
                )
    elif name := string(key):
        yield EnvironmentRead(name, node, default, raises)


def _parameter(value: Node | None, read: Node) -> Parameter | None:
    trail = value.trail if value else ()
    return next((it for it in trail if isinstance(it, Parameter) and it.function is read.function), None)


def _fallback(node: Node) -> Node | None:
    """The last choice of `read or …`, also where the read is converted first, as in `Number(read) || 80`."""
    if isinstance(call := node.parent, Call) and call.name in ("Number", "parseInt", "parseFloat"):
        node = call
    either = node.parent
    if isinstance(either, Operation) and either.operator == "or" and either.operands[-1] is not node:
        return either.operands[-1]
    return None


def _is_written(node: Node) -> bool:
    return isinstance(node.parent, Assignment) and node.parent.target is node
