"""Live progress on standard error: a spinner and bar in a terminal, plain lines anywhere else."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from rich import progress as bars
from rich.console import Console, RenderableType
from rich.table import Column
from rich.text import Text

from vetrepo.masking import Mask
from vetrepo.records.progress import Progress, Update
from vetrepo.text import one_line


class _DownloadBar(bars.BarColumn):
    def render(self, task: bars.Task) -> RenderableType:  # type: ignore[override]
        return super().render(task) if task.fields["downloading"] else ""


@contextmanager
def live_progress() -> Iterator[Progress]:
    console = Console(stderr=True, highlight=False)
    message = bars.TextColumn("{task.description}", markup=False, table_column=Column(no_wrap=True, max_width=60))
    columns = (bars.SpinnerColumn("line"), message, _DownloadBar(20), bars.TimeElapsedColumn())
    display = bars.Progress(*columns, console=console, transient=True)
    task = display.add_task("Opening the target", total=1, downloading=False)
    last, mask = "", Mask()

    def show(update: Update) -> None:
        nonlocal last
        line = one_line(mask(update.message), 400)
        if (update.lasting or not console.is_terminal) and line != last:
            console.print(Text(line, style="dim"), soft_wrap=True)
        last = line
        if not update.lasting:
            fraction = min(update.fraction or 0, 0.999)  # a finished task would stop the clock
            display.update(task, description=line, completed=fraction, downloading=update.fraction is not None)

    with display if console.is_terminal else nullcontext():
        yield show
