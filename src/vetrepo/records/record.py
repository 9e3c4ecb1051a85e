"""The base of every record that is saved."""

import ast
import inspect
import textwrap
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)  # most commands use few of the records

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: GetJsonSchemaHandler, /) -> dict[str, Any]:
        """A field's docstring describes it. pydantic's own setting for this reads all the sources at every start."""
        schema = handler(core_schema)
        fields = handler.resolve_ref_schema(schema).get("properties", {})
        for kind in (it for it in reversed(cls.__mro__) if issubclass(it, Record)):
            for name, text in _field_docstrings(kind).items():
                fields.get(name, {})["description"] = text
        return schema


class Location(Record):
    path: str
    line: int | None = None


def _field_docstrings(kind: type) -> dict[str, str]:
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(kind))).body[0]
    except OSError:  # made by `create_model`
        return {}
    found = {}
    for statements in pairwise(ast.iter_child_nodes(definition)):
        match statements:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                found[name] = inspect.cleandoc(text)
    return found
