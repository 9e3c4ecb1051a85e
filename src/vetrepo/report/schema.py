"""The JSON Schema of `assessment.json`. `python -m vetrepo.report.schema > docs/assessment.schema.json` renews it."""

import json
from importlib import import_module
from pkgutil import iter_modules

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from vetrepo import records
from vetrepo.records.assessment import Assessment
from vetrepo.records.evidence import Facts
from vetrepo.records.record import Record


def render() -> str:
    tools = _every_tools_facts()
    models: list[type[Record]] = [Assessment, *tools]
    references, schema = models_json_schema([(model, "serialization") for model in models])
    definitions = schema["$defs"]
    # A record's `data` is any object; here each tool's gets its own shape, unless the tool left it empty.
    definitions["Evidence"]["allOf"] = [
        {
            "if": {"properties": {"tool": {"const": facts.TOOL}, "data": {"minProperties": 1}}},
            "then": {"properties": {"data": references[facts, "serialization"]}},
        }
        for facts in tools
    ]
    root = {"$schema": GenerateJsonSchema.schema_dialect, **definitions.pop("Assessment"), "$defs": definitions}
    return json.dumps(root, indent=2) + "\n"


def _every_tools_facts() -> list[type[Facts]]:
    """The same whatever has been imported so far."""
    for module in iter_modules(records.__path__, f"{records.__name__}."):
        import_module(module.name)
    return sorted(Facts.__subclasses__(), key=lambda facts: facts.TOOL)


if __name__ == "__main__":
    print(render(), end="")
