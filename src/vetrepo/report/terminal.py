"""The verdict on one terminal screen."""

from rich.console import Console
from rich.text import Text

from vetrepo.records.assessment import Assessment
from vetrepo.text import printable


def show(assessment: Assessment, console: Console) -> None:
    verdict = assessment.verdict
    for line in (f"{assessment.score.value} out of 10", verdict.sentence, *verdict.top_facts, *verdict.not_checked):
        console.print(Text(printable(line)))
