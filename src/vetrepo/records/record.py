"""The base of every record that is saved."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        defer_build=True,  # most commands use few of the records
        use_attribute_docstrings=True,  # they become the descriptions in the JSON Schema
    )


class Location(Record):
    path: str
    line: int | None = None
