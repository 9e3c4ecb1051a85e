"""What a module's build needs, and its developers generate rather than commit."""

import posixpath
from collections.abc import Iterator, Mapping

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.plan import Plan, PlanStep, Run, Write
from vetrepo.ecosystems.symptoms import symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.knowledge import Schema, load
from vetrepo.records.running import Help

_SECONDS = 240  # the generator is compiled first


class _Generator(Schema):
    reads: Globs
    writes: Globs
    program: str
    arguments: tuple[str, ...] = ()


class _Known(Schema):
    generators: dict[str, _Generator]


def plan(bench: Workbench, versions: Mapping[str, str], failure: str) -> Plan:
    """For a build that ended in this `failure`. `versions` are those of go.mod, without their `v`."""
    return Plan.of(*_generated(bench, versions), *_embedded(failure))


def _generated(bench: Workbench, versions: Mapping[str, str]) -> Iterator[PlanStep]:
    project = bench.project
    paths = [f"/{project.relative(it.path)}" for it in bench.snapshot.files if project.holds(it.path)]
    for module, it in load(_Known, "go_generators.yaml").generators.items():
        if module in versions and (inputs := it.reads.among(paths)) and not it.writes.among(paths):
            first = min(inputs, key=len).removeprefix("/")
            arguments = (each.format(input=first) for each in it.arguments)
            yield Run(
                purpose="generate code",
                command=("go", "run", f"{it.program}@v{versions[module]}", *arguments),
                seconds=_SECONDS,
                downloads=True,
                in_recipe="if it works",
                help=Help(text=f"the code that {posixpath.basename(module)} generates", stage="build"),
            )


def _embedded(failure: str) -> Iterator[PlanStep]:
    """A front end's bundle, which is built and served as a part of its own."""
    for line in symptom("nothing_to_embed").named_in(failure):
        source, pattern = line.partition(":")[0], line.rpartition(" ")[2].removeprefix("all:").partition("*")[0]
        path = posixpath.normpath(posixpath.join(posixpath.dirname(source), pattern))
        if path in Globs("*dist* *build* *out") and not path.startswith(("..", "/")):
            path = path if path.endswith(".html") else f"{path}/index.html"
            yield Write(path=path, text="<!doctype html>\n", change=f"made an empty {path}, which its program embeds")
