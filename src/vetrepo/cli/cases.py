"""`vetrepo cases`, which is also installed as `reposcale`."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer
from typer import Argument, Option

from vetrepo.cli.console import live_progress, print_bytes
from vetrepo.errors import InputError, VetrepoError
from vetrepo.settings import read_settings
from vetrepo.text import counted, one_line

if TYPE_CHECKING:
    from vetrepo.evaluation.cases.validation import Checked

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

cases = typer.Typer(
    help="Test whether a model or a tool understands small repositories with known gaps.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

_MODELS = "gemini, openai, anthropic, PROVIDER:NAME, ollama:NAME or local:NAME"
_ALIKE_FAILURES = 3  # in a row, after which the rest would only fail too

Model = Annotated[str, Option("--model", "-m", metavar="NAME", help=f"vetrepo, which needs no key, or {_MODELS}.")]
DryRun = Annotated[bool, Option("--dry-run", help="Print the prompt. Send and save nothing.")]
RunId = Annotated[str | None, Option(metavar="ID", help="The run's name. Default: the time and the model.")]
Results = Annotated[Path, Option(metavar="DIR", help="The folder of runs.")]
RunFolder = Annotated[Path, Argument(metavar="RUN_DIR", help="Such as results/RUN-ID.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]


@cases.command()
def validate(folders: Annotated[list[Path], Argument(metavar="DIR...", help="Packs, or folders of packs.")]) -> None:
    """Check packs, and list every error and warning. Exits with 1 if any pack has an error."""
    from vetrepo.evaluation.cases import display
    from vetrepo.evaluation.cases.pack import find_packs
    from vetrepo.evaluation.cases.validation import check_all

    # `cases/*` names a README too.
    named = [path for path in folders if not path.is_file() or path.name == "case.yaml"] or folders
    packs = check_all(pack for folder in named for pack in find_packs(folder) or [folder])
    _print(display.validation(packs))
    if any(pack.errors for pack in packs):
        raise typer.Exit(1)


@cases.command()
def new(
    name: Annotated[str, Argument(metavar="ID", help="An id, a track for its next free id, or a pack's folder.")],
    source: Annotated[Path | None, Option("--from", metavar="DIR", help="A project to copy into repo/.")] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="The pack's title.")] = None,
    case_type: Annotated[str | None, Option("--type", metavar="TYPE", help="Such as mvp_incomplete.")] = None,
    difficulty: Annotated[str | None, Option(metavar="LEVEL", help="easy, medium or hard.")] = None,
    root: Annotated[Path, Option("--cases", metavar="DIR", help="The folder of packs.")] = Path("cases"),
) -> None:
    """Scaffold a pack. In one that exists, write tree.txt afresh and add only what is missing."""
    from vetrepo.evaluation.cases.scaffold import folder_for, scaffold

    folder = folder_for(name, root)
    written = scaffold(folder, source=source, title=title, case_type=case_type, difficulty=difficulty)
    _print([f"{folder}: wrote {', '.join(written)}."])
    if "case.yaml" in written:
        _print(["Fill in case.yaml, hints.yaml and repo/. Then run `new` on that folder for its tree, and `validate`."])


@cases.command()
def run(
    case: Annotated[Path, Argument(metavar="CASE", help="A pack's folder.")],
    model: Model,
    dry_run: DryRun = False,
    run_id: RunId = None,
    results: Results = Path("results"),
) -> None:
    """Have one pack answered."""
    packs = _packs_in(case)
    if len(packs) > 1:
        raise InputError(f"{case} holds {len(packs)} packs. Name one of them, or use `batch`.")
    _answer(packs, model, dry_run, run_id, results)


@cases.command()
def batch(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder of packs.")],
    model: Model,
    dry_run: DryRun = False,
    run_id: RunId = None,
    results: Results = Path("results"),
) -> None:
    """Have every pack in a folder answered. One that fails does not stop the others."""
    from vetrepo.evaluation.cases.pack import TRACKS_NOT_RUN

    packs = _packs_in(folder)
    runnable = [each for each in packs if each.pack.case.track not in TRACKS_NOT_RUN] or packs
    for each in packs:
        if each not in runnable:
            _note(f"Skipped {each.folder}: the {each.pack.case.track} track cannot be run.")
    _answer(runnable, model, dry_run, run_id, results)


@cases.command()
def score(
    run_folder: RunFolder,
    judge_model: Annotated[str | None, Option(metavar="NAME", help=f"Add a model's judgement: {_MODELS}.")] = None,
    repeat: Annotated[int, Option(metavar="N", min=1, max=100, help="Ask the judge N times, for its stability.")] = 1,
    root: Annotated[Path | None, Option("--cases", metavar="DIR", help="Where the packs are, if they moved.")] = None,
) -> None:
    """Score a run's responses: by structure and heuristics, and with --judge-model by a model too."""
    from vetrepo.evaluation.cases import display, results, scoring, summary

    judge_model = None if (judge_model or "none").strip().lower() == "none" else judge_model
    if repeat > 1 and not judge_model:
        _note("--repeat measures a judge's stability. With no --judge-model, every repeat gives the same score.")
    folders = {folder.name: folder for folder in results.case_folders(run_folder)}
    with live_progress() as progress:
        done = _each(folders, lambda it: scoring.score(it, root, judge_model, repeat, read_settings(), progress))
    _require_all(len(done), len(folders), "scored")
    _print(display.summary(summary.summarise(run_folder)))


@cases.command("summary")
def summarise(run_folder: RunFolder, as_json: AsJson = False) -> None:
    """Show a run's scores, by case, track and dimension."""
    from vetrepo.evaluation.cases import display, summary

    summed = summary.summarise(run_folder)
    _print([summed.model_dump_json(indent=2)] if as_json else display.summary(summed))


@cases.command()
def compare(
    run_folders: Annotated[list[Path], Argument(metavar="RUN_DIR...", help="The runs.")], as_json: AsJson = False
) -> None:
    """Show several runs' scores side by side."""
    from vetrepo.evaluation.cases import display, summary

    compared = summary.compare(run_folders)
    _print([compared.model_dump_json(indent=2)] if as_json else display.comparison(compared))


def _packs_in(folder: Path) -> list["Checked"]:
    from vetrepo.evaluation.cases.pack import find_packs
    from vetrepo.evaluation.cases.validation import check_all

    if packs := check_all(find_packs(folder)):
        return packs
    raise InputError(f"{folder} holds no case.yaml. Name a pack, or start one with `reposcale new`.")


def _answer(packs: list["Checked"], model: str, dry_run: bool, run_id: str | None, results: Path) -> None:
    from vetrepo.evaluation.cases.contestants import answer, prompt_for
    from vetrepo.evaluation.cases.results import run_folder

    settings, named = read_settings(), {str(each.folder): each for each in packs}
    if dry_run:
        prompts = _each(named, lambda each: (each.id, prompt_for(each.valid_pack().case, settings)))
        _print(f"=== {case_id} ===\n{prompt}\n" for case_id, prompt in prompts)
        done = len(prompts)
    else:
        folder = run_folder(results, run_id, model)
        with live_progress() as progress:
            saved = _each(named, lambda each: answer(each.valid_pack(), folder, model.strip(), settings, progress))
        _print(map(str, saved))
        if done := len(saved):
            _note(f"To score it: reposcale score {folder}")
    if any(each.errors for each in packs):
        raise typer.Exit(1)
    _require_all(done, len(packs), "answered")


def _each(items: Mapping[str, Item], work: Callable[[Item], Outcome]) -> list[Outcome]:
    """The outcomes of those that worked. Each failure is told as it happens."""
    outcomes: list[Outcome] = []
    failures: list[str] = []
    for name, item in items.items():
        try:
            outcomes.append(work(item))
            failures.clear()
        except VetrepoError as error:
            if str(error) not in failures:
                _note(str(error) if name in str(error) else f"{name}: {error}")
            failures.append(str(error))
            if failures.count(str(error)) == _ALIKE_FAILURES:
                break
    return outcomes


def _require_all(done: int, wanted: int, verb: str) -> None:
    if done < wanted:
        if wanted > 1:
            _note(f"{done} of {counted(wanted, 'case')} {verb}.")
        raise typer.Exit(2)


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print_bytes(f"{line}\n")


def _note(text: str) -> None:
    typer.echo(one_line(text, 800), err=True)
