"""The JSON Schema of `assessment.json`. `python -m vetrepo.report.schema > docs/assessment.schema.json` renews it."""

import json

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from vetrepo.records.assessment import Assessment
from vetrepo.records.evidence import Facts
from vetrepo.records.record import Record


def render() -> str:
    tools = Facts.__subclasses__()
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


if __name__ == "__main__":
    print(render(), end="")
