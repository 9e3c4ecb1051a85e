"""One brief by itself: in the terminal, as Markdown or as JSON."""

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from vetrepo.records.brief import Brief
from vetrepo.report import html, markdown, terminal

_STYLES = {"Red flag": "bold red", "Critical": "bold red", "High": "red", "Medium": "yellow", "Model": "magenta"}


def as_json(brief: Brief) -> str:
    return brief.model_dump_json(indent=2, exclude_none=True) + "\n"


def as_markdown(brief: Brief) -> str:
    return markdown.from_page(html.templates().get_template("brief.html").render(brief=brief))


def show(brief: Brief) -> None:
    for name, section in brief.sections.items():
        table = Table.grid(Column(justify="right", min_width=3, style="dim"), Column(overflow="fold"), padding=(0, 1))
        for number, point in enumerate(section.points, 1):
            text = terminal.text(point.text, limit=len(point.text)).append(f" [{point.cited}]", "dim")
            if point.label in _STYLES:
                text.stylize(_STYLES[point.label], 0, len(point.label))
            table.add_row(f"{number}.", text)
        terminal.print_blocks(["", Text(name.replace("_", " ").capitalize(), "bold"), table], Console())
