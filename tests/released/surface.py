"""All that vetrepo offers a program, one name a line: `python -m tests.released.surface` prints it."""

import dataclasses
import inspect
import typing

import typer
from pydantic import BaseModel

import vetrepo
from vetrepo.cli import app
from vetrepo.records.explanation import Explanation
from vetrepo.records.model_use import ModelCall, ModelUse
from vetrepo.records.progress import Update
from vetrepo.web.app import ROUTERS

NAMED_IN_QUOTES = {kind.__name__: kind for kind in (Explanation, ModelCall, ModelUse)}


def commands(command, name):
    yield name
    for position, argument in enumerate(it for it in command.params if it.param_type_name == "argument"):
        yield f"{name} ARGUMENT{position + 1}{'...' * (argument.nargs < 0)}"
    for option in (it for it in command.params if it.param_type_name == "option"):
        for flag in (*option.opts, *option.secondary_opts):
            yield f"{name} {flag}{'' if option.is_flag else ' VALUE'}{' (required)' * option.required}"
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def parameters(function):
    for position, parameter in enumerate(inspect.signature(function).parameters.values(), 1):
        place = "" if parameter.kind is parameter.KEYWORD_ONLY else f"{position}: "
        yield f"vetrepo.{function.__name__}({place}{parameter.name}{'=' * (parameter.default is not parameter.empty)})"


def fields(kind, path):
    for inner in typing.get_args(kind)[: 1 if typing.get_origin(kind) is typing.Annotated else None]:
        yield from fields(inner, path)
    if dataclasses.is_dataclass(kind):
        members = typing.get_type_hints(kind, localns=NAMED_IN_QUOTES)
    elif isinstance(kind, type) and issubclass(kind, BaseModel):
        members = {name: field.annotation for name, field in kind.model_fields.items()}
    else:
        return
    for name, inner in members.items():
        yield f"{path}.{name}"
        yield from fields(inner, f"{path}.{name}")


def surface():
    promises = {*commands(typer.main.get_command(app), "vetrepo"), *fields(Update, "progress: update")}
    for name in vetrepo.__all__:
        public = getattr(vetrepo, name)
        promises |= {f"vetrepo.{name}", *(parameters(public) if inspect.isfunction(public) else fields(public, name))}
    promises |= {f"{method} {route.path}" for router in ROUTERS for route in router.routes for method in route.methods}
    return promises


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
