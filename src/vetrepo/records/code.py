"""What reading a target's code gives. docs/scan.md states how each number is counted."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from vetrepo.records.files import Role

if TYPE_CHECKING:  # these need pydantic, which a plain scan must not wait for
    from vetrepo.records.explanation import Explanation
    from vetrepo.records.model_use import ModelCall, ModelUse


class RiskLevel(StrEnum):
    CRITICAL = "Critical"
    HIGH = "High"
    MODERATE = "Moderate"
    LOW = "Low"


@dataclass(frozen=True, slots=True)
class Function:
    """Its numbers cover its own code: a function nested in it is measured apart."""

    name: str
    qualified_name: str  # with the classes and functions around it: `Cart.total.round_up`
    file: str
    start_line: int
    end_line: int
    complexity: int  # cyclomatic
    cognitive_complexity: int | None  # None in the languages that lizard reads
    nloc: int  # lines of code, without blank lines, comments and docstrings
    parameters: int
    nesting: int | None  # None in the languages that lizard reads
    maintainability_index: float  # 0 to 100, higher is better
    risk_score: float  # 0 to 100, higher is worse
    risk_level: RiskLevel
    role: Role


@dataclass(frozen=True, slots=True)
class Import:
    module: str  # as written: `os.path`, `..models`, `./cart.js`, `java.util.List`
    line: int
    names: tuple[str, ...] = ()  # what is taken from the module, if the statement says
    deferred: bool = False  # inside a function, or loaded on demand
    type_only: bool = False  # seen only by a type checker


@dataclass(frozen=True, slots=True)
class CodeFile:
    path: str
    language: str
    role: Role
    nloc: int
    maintainability_index: float
    health: float  # 1 to 10, higher is better
    syntax_error: bool = False  # the grammar could not read some part; the rest was measured
    unread_lines: int = 0  # of `nloc`, an estimate of those in product code that could not be measured
    # Only in a deep index:
    imports: tuple[Import, ...] = ()
    is_entry_point: bool = False
    test_cases: int = 0
    asserting_test_cases: int = 0


@dataclass(frozen=True, slots=True)
class Skipped:
    path: str
    reason: str


@dataclass(frozen=True, slots=True)
class SizedFile:
    path: str
    bytes: int


@dataclass(frozen=True, slots=True)
class LeftOutCode:
    """Code that was not measured as product, for one reason."""

    kind: str  # its role, or `unreadable` for product code
    reason: str
    files: int
    percent: float  # of all the code, by size in bytes
    largest: tuple[SizedFile, ...]


@dataclass(frozen=True, slots=True)
class Span:
    path: str
    start_line: int
    end_line: int


@dataclass(frozen=True, slots=True)
class Clone:
    lines: int  # of code, in each copy
    copies: tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Duplication:
    share: float  # of product lines that lie in a clone, from 0 to 1
    lines: int
    clones: tuple[Clone, ...]  # the largest, largest first


@dataclass(frozen=True, slots=True)
class CodeIndex:
    files: tuple[CodeFile, ...]  # by path
    functions: tuple[Function, ...]  # riskiest first
    skipped: tuple[Skipped, ...]
    risk_shares: Mapping[RiskLevel, float]  # of the lines in product functions; all 0 if there are none
    left_out: tuple[LeftOutCode, ...] = ()  # the largest share first
    # Only in a deep index, and only of product code:
    import_graph: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # file → the files it imports
    import_cycles: tuple[tuple[str, ...], ...] = ()  # groups of files that all load each other, largest first
    duplication: Duplication | None = None
    # Only with `explain`, and the last two only with a model:
    explanations: "tuple[Explanation, ...]" = ()
    model: "ModelUse | None" = None
    model_calls: "tuple[ModelCall, ...]" = ()
