"""Runs a plan in the sandbox, whoever proposed it. The steps that count become the attempt's recipe."""

import posixpath

from vetrepo.ecosystems import services
from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.plan import Comment, Export, Plan, PlanStep, Run, Serve, Service, Worker, Write
from vetrepo.ecosystems.recipe import shell_words
from vetrepo.ecosystems.running_app import first_page
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import Result


def execute(bench: Workbench, plan: Plan) -> Check | None:
    """Up to the first command that fails. The result is that of the last command; None if the plan has none."""
    check = None
    for step in plan.steps:
        match step:
            case Run() | Serve():
                if not (check := execute_step(bench, step)).ok:
                    break
            case Service():
                try:
                    bench.services.enter_context(services.running(bench, step))
                    _done(bench, step)
                except UnavailableError as error:  # the tests that need it will show as blocked
                    bench.changed(f"went on without {step.name}: {error}")
            case Worker():
                bench.services.callback(bench.start(step.command, env=step.env, cwd=step.folder).stop)
                bench.record("start its worker", step.command, Result(None, "", 0), step.source)
                _done(bench, step)
            case Write():
                bench.write(step.path, step.text, change=step.change, recipe=False)
                whole = step.model_copy(update={"path": posixpath.join(bench.folder, step.path)})
                _done(bench, whole, in_recipe=step.in_recipe)
            case Export():
                bench.env.update(step.variables)
                _done(bench, step)
            case Comment():
                _done(bench, step)
    return check


def execute_step(bench: Workbench, step: Run | Serve) -> Check:
    """A plan of one command."""
    step = step.model_copy(update={"folder": step.folder or bench.folder})
    if isinstance(step, Serve):
        if (check := first_page(bench, step)).ok:
            _done(bench, step)
        return check
    result = bench.run(
        step.purpose,
        step.command,
        source=step.source,
        env=step.env,
        cwd=step.folder,
        timeout=step.seconds,
        downloads=step.downloads,
        recipe=False,
    )
    if result.ok or step.in_recipe == "always":
        _done(bench, step, in_recipe=step.in_recipe != "never")
    summary = step.success or f"`{shell_words(step.command)}`" if result.ok else error_line(result.output)
    return Check(result.ok, summary, result, by=step.by)


def _done(bench: Workbench, step: PlanStep, *, in_recipe: bool = True) -> None:
    if in_recipe:
        bench.log.recipe.append(step)
    if step.help:
        bench.supplied(step.help.text, workaround=step.help.workaround, stage=step.help.stage, kind=step.help.kind)
