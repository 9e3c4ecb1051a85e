"""Whether an import or a call has something at its other end. Each answer is empty where it has, or may have."""

import sys

from vetrepo.checks.unfinished._reach import WORD
from vetrepo.code.facts import Attribute, Call, Class, File, Function, Import, Instance, Name, Node, Object, Spread

_ON_EVERY_OBJECT = ("hasOwnProperty", "toString", "valueOf", "constructor", "then", "catch")
_MAKE_NAMES = {"globals", "locals", "vars", "setattr", "exec", "Proxy", "__getattr__", "__dict__", "modules", "assign"}


def lacks_name(imported: Import) -> str:
    """The file that does not define it."""
    target = imported.file.project.imported(imported.file, imported.module)
    if not target or imported.name in ("", "default") or imported.origin is not imported or _is_open(target):
        return ""
    if target.is_python:
        return target.path
    is_a_component = not target.path.endswith(("js", "ts", "jsx", "tsx"))
    return (
        "" if is_a_component or imported.name in WORD.findall(target.source.decode(errors="replace")) else target.path
    )


def lacks_member(call: Call) -> str:
    """The module or class that has no such function."""
    if not isinstance(call.receiver, Name) or call.name.startswith("__") or call.name in _ON_EVERY_OBJECT:
        return ""
    owner, facts = call.receiver.origin, call.file.project
    if call.name in facts.stores or call.receiver.member(call.name):
        return ""
    is_exported = isinstance(owner, Object) and owner is owner.file.exports.get("default")
    is_exported &= call.receiver.name != "this"  # which a framework may bind to more
    if isinstance(owner, File) or (is_exported and not any(isinstance(it, Spread) for it in owner.children)):
        is_package = owner.file.path.endswith("__init__.py") and call.name.startswith("_")
        return "" if is_package or _is_open(owner.file) or not _has_names(owner) else f"`{owner.file.path}`"
    own = owner.type.origin if isinstance(owner, Instance) else owner.callee.origin if isinstance(owner, Call) else None
    if not isinstance(own, Class) or own.bases or own.decorators or own.is_interface or _is_open(own.file):
        return ""
    is_inherited = any(own in it.lineage for it in facts.all(Class) if it.bases)
    return "" if is_inherited or "Mixin" in own.name or "Base" in own.name else f"the class `{own.name}`"


def misfit(call: Call, function: Function) -> str:
    """How a call in Python goes against the signature."""
    taken = function.parameters
    if "**" in call.keywords or any(isinstance(it, Spread) for it in call.arguments) or any(it.is_rest for it in taken):
        return ""
    if unknown := [name for name in call.keywords if name not in {it.name for it in taken}]:
        return f"it has no parameter `{unknown[0]}`"
    if lacking := [it.name for it in taken if not it.argument_in(call)]:
        return f"`{lacking[0]}` is not given"
    most = sum(it.position is not None for it in taken)
    return f"it takes {most} and is given {len(call.arguments)}" if len(call.arguments) > most else ""


def _has_names(owner: Node) -> bool:
    return owner.file.is_python or bool(owner.file.exports)


def _is_open(file: File) -> bool:
    """It may have names that reading does not show, or the standard library's module of that name may be meant."""
    if file.path.rpartition("/")[2].removesuffix(".py") in sys.stdlib_module_names:
        return True
    used = {*file.names, *(it.name for it in file.all(Attribute)), *(it.name for it in file.all(Function))}
    return bool(file.wildcards or used & _MAKE_NAMES) or not file.is_whole
