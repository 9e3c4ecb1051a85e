"""The product's size, layout and riskiest code."""

from typing import Literal, Self

from vetrepo.records.code import Function
from vetrepo.records.evidence import Facts
from vetrepo.records.record import Location, Record


class RiskyFunction(Record):
    name: str
    file: str
    start_line: int
    end_line: int
    complexity: int
    nloc: int
    parameters: int
    risk_score: float
    risk_level: str
    changes: int | None = None
    """Commits that touched its file, where there is a history."""

    @classmethod
    def of(cls, function: Function, changes: int | None = None) -> Self:
        return cls(
            name=function.qualified_name,
            file=function.file,
            start_line=function.start_line,
            end_line=function.end_line,
            complexity=function.complexity,
            nloc=function.nloc,
            parameters=function.parameters,
            risk_score=function.risk_score,
            risk_level=function.risk_level.value,
            changes=changes,
        )


class Folder(Record):
    path: str
    files: int
    lines: int
    role: str
    """The role of most of its files."""


class Clone(Record):
    lines: int
    places: tuple[Location, ...]


class LeftOutFile(Record):
    path: str
    bytes: int


class LeftOut(Record):
    """Code that was not measured as product, for one reason."""

    kind: Literal["generated", "vendored", "test", "example", "docs", "config", "data", "unreadable"]
    """Only `unreadable` code is still product. It earns nothing."""
    reason: str
    files: int
    percent: float
    """Of all the code, by size in bytes."""
    largest: tuple[LeftOutFile, ...]


class ArchitectureFacts(Facts):
    TOOL = "read_architecture"

    files_by_role: dict[str, int]
    product_files: int
    product_lines: int
    test_lines: int
    written_tests: int
    """In every language, also those that no sub-project runs."""
    asserting_tests: int
    languages: dict[str, int]
    """Lines of product code in each."""
    layout: tuple[Folder, ...]
    entry_points: tuple[str, ...]
    import_graph: dict[str, tuple[str, ...]]
    import_cycles: tuple[tuple[str, ...], ...]
    functions: int
    functions_by_risk: dict[str, int]
    percent_by_risk: dict[str, float]
    """The share of the lines in product functions at each risk level."""
    health: float | None
    """The product files' health from 1 to 10, weighted by their lines."""
    duplicated_percent: float
    clones: tuple[Clone, ...]
    riskiest: tuple[RiskyFunction, ...]
    """Risky code that also changes often comes first."""
    syntax_errors: tuple[str, ...]
    committed_environments: tuple[str, ...]
    """`node_modules` folders and virtual environments that came with the code."""
    left_out: tuple[LeftOut, ...] = ()
    """The largest share first."""
    risky_lines: int = 0
    """Those of `product_lines` that lie in functions at high or critical risk."""
    unread_lines: int = 0
    """Those of `product_lines` that could not be read. An estimate."""
