"""A risky function, in a manager's words."""

from typing import Literal

from vetrepo.records.record import Record
from vetrepo.records.trust import FunctionFacts, TrustReport

Author = Literal["rules", "model"]


class FlaggedText(Record):
    """What a model wrote and Polygraph flagged. It is no explanation, and must never be shown as one."""

    text: str
    trust: TrustReport


class Explanation(Record):
    function: FunctionFacts
    text: str
    written_by: Author = "rules"
    trust: TrustReport | None = None
    """Polygraph's report on a model's text. Text that rules wrote has none."""
    rewritten: bool = False
    """The model's first text was flagged, and it wrote another."""
    flagged: FlaggedText | None = None
    """The model's last text, where that was flagged and rules wrote `text` in its place."""
