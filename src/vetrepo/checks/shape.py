"""Whether a codebase is an application, a program or a library."""

from vetrepo.checks.codebase import Codebase, Shape
from vetrepo.code.facts import If, Literal

_LARGEST_COMMAND = 40  # files: a larger package with a command is still mostly a library
_STAYS_UP = ("serve_forever", "run_forever", "run_polling", "start_consuming", "listen", "BlockingScheduler")


def shape_of(code: Codebase) -> Shape:
    facts, main = code.facts, next(iter(code.declared.values()), None)
    if main and main.library:
        is_small = len(facts.files) <= _LARGEST_COMMAND
        return "program" if is_small and _takes_arguments(code) else "library"
    if code.app.routes or code.app.pages or facts.calls_named(*_STAYS_UP):
        return "application"
    has_main = any(it.value == "__main__" for test in facts.all(If) for it in test.test.find(Literal))
    starts = has_main or any(file.is_entry_point for file in code.index.files) or _takes_arguments(code)
    return "program" if starts or (main and main.dependencies) else "library"


def _takes_arguments(code: Codebase) -> bool:
    return bool(
        code.facts.calls(
            "argparse.ArgumentParser", "click.command", "click.group", "typer.Typer", "commander.Command", "yargs"
        )
    )
