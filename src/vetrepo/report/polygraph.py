"""Polygraph's results as terminal text or JSON Lines. Ids and quotes are foreign, so they must stay inert text."""

import json
from collections import Counter
from collections.abc import Sequence

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from vetrepo.polygraph.rows import Row
from vetrepo.records.trust import TrustReport, TrustVerdict
from vetrepo.text import counted, one_line

Checked = Sequence[tuple[Row, TrustReport]]

_STYLES = {TrustVerdict.TRUST: "green", TrustVerdict.REVIEW: "yellow", TrustVerdict.FLAG: "bold red"}


def as_json_lines(checked: Checked) -> str:
    return "".join(json.dumps({"id": row.id, **_fields(report)}) + "\n" for row, report in checked)


def _fields(report: TrustReport) -> dict[str, object]:
    return report.model_dump(mode="json", exclude={"activations"} if report.activations is None else None)


def print_verdicts(checked: Checked) -> None:
    console = Console()
    for row, report in checked:
        verdict = (f"{report.verdict:6} {int(report.trust):3}", _STYLES[report.verdict])
        subject = (f"{one_line(row.function.name)}, {row.function.risk_level}", "dim")
        console.print(Text.assemble(verdict, f"  {one_line(str(row.id))}  ", subject), soft_wrap=True)
        console.print(Padding.indent(Text(one_line(report.reason, 800)), 4))
    verdicts = Counter(report.verdict for _, report in checked)
    tally = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in TrustVerdict)
    console.print(Text(f"\n{counted(len(checked), 'explanation')}: {tally}. --format json lists every claim."))
