"""`--tests`: the reviewer's own tests, run on a second copy of each submission in place of the candidate's."""

import posixpath
import re
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from vetrepo.code import language_of
from vetrepo.ecosystems import ECOSYSTEMS
from vetrepo.ecosystems.node.package import read_manifest
from vetrepo.errors import InputError
from vetrepo.portfolio.spans import case_spans
from vetrepo.records.assessment import Assessment
from vetrepo.records.evidence import facts_in
from vetrepo.records.files import Role
from vetrepo.records.portfolio import ReviewerRun
from vetrepo.records.running import Project
from vetrepo.records.suite import SuiteFacts, TestOutcome
from vetrepo.report.logs import log
from vetrepo.source import Snapshot
from vetrepo.source.conventions import DOUBTFUL_TEST_FOLDERS, TEST_FOLDERS
from vetrepo.source.listing import list_folder
from vetrepo.source.scratch import Scratch
from vetrepo.source.selection import Everything
from vetrepo.text import decode

LOG = "your-tests.log"

Run = Callable[[Snapshot, Sequence[str], str | None], Assessment]  # the copy, `--only` and `--test-command`

_MOST_BYTES = 32 << 20
_NEIGHBOUR = re.compile(r"""(?:from|import|require\()\s*["']\./([\w.-]+)""")
_NODE_RUNNERS = {"vitest": "vitest run", "react-scripts": "react-scripts test", "jest": "jest", "mocha": "mocha"}


def read_tests(folder: Path) -> dict[str, bytes]:
    """Each file, by the path that it gets in a submission."""
    if not folder.is_dir():
        raise InputError(f"--tests {folder} is not a folder. Name the folder that holds your tests.")
    folder = folder.resolve()
    sizes = list_folder(folder, Everything(), lambda _: Everything()).sizes
    if sum(sizes.values()) > _MOST_BYTES:
        raise InputError(
            f"--tests {folder} holds more than {_MOST_BYTES >> 20} MB. Name a folder with the tests alone."
        )
    files = {path: (folder / path).read_bytes() for path in sorted(sizes)}
    if not (tests := _with_cases(files)):
        raise InputError(f"--tests {folder} holds no Python or JavaScript test. Name the folder that holds your tests.")
    if folder.name.lower() in TEST_FOLDERS or DOUBTFUL_TEST_FOLDERS.fullmatch(folder.name.lower()):
        place = folder.name
    else:
        place = "tests" if any("/" not in path for path in tests) else ""
    stems = {path.partition("/")[0].partition(".")[0] for path in files}
    imported = (name for path in tests if "/" not in path for name in _NEIGHBOUR.findall(decode(files[path])))
    if any(name.partition(".")[0] not in stems for name in imported):  # written to lie beside the code
        place = ""
    return {posixpath.join(place, path): content for path, content in files.items()}


def run_tests(
    snapshot: Snapshot, supplied: Mapping[str, bytes], projects: Sequence[Project], run: Run
) -> tuple[ReviewerRun, str]:
    """The result, and the log of every command that it took."""
    root = _project_root(snapshot, projects)
    placed = {posixpath.join(root, path): content for path, content in supplied.items()}
    tests = _with_cases(placed)
    owners = {owner: None for path in tests if (owner := _owner(path, projects))}
    if not owners:
        summary = "It has no project in the language of your tests, where they lie."
        return ReviewerRun(passed=0, found=0, decided=True, summary=summary), summary
    theirs = {file.path: snapshot.read_text(file.path).encode() for file in snapshot.files if file.role is Role.TEST}
    changes: dict[str, bytes | None] = {**dict.fromkeys(_with_cases(theirs)), **placed}
    roles = {path: snapshot.role(path) or Role.TEST for path in placed} | dict.fromkeys(tests, Role.TEST)
    logs: list[str] = []
    with Scratch() as scratch:
        copy = snapshot.revised(changes, roles, scratch)
        for command in _commands(copy, tests, list(owners)):
            assessment = run(copy, [owner.path for owner in owners], command)
            logs += map(log, assessment.trajectory.steps)
            suites = [facts for _, facts in facts_in(assessment.evidence, SuiteFacts) if _is_among(facts, list(owners))]
            if any(suite.counts.passed or suite.counts.failed or suite.files_not_loaded for suite in suites):
                break
    result = _result(suites)
    return result, "\n\n".join([result.summary, *logs])


def _with_cases(files: Mapping[str, bytes]) -> list[str]:
    runnable = (path for path in files if language_of(path) in ("python", "javascript", "typescript"))
    return [path for path in runnable if case_spans(path, decode(files[path]).encode())]


def _project_root(snapshot: Snapshot, projects: Sequence[Project]) -> str:
    """People hand in `takehome-main/` inside a folder of their own name, sometimes with a note beside it."""
    folders = [project.path for project in projects]
    if any(project.manifest for project in projects):
        return "" if "." in folders else posixpath.commonpath(folders)
    code = [posixpath.dirname(file.path) for file in snapshot.files if language_of(file.path)]
    shared = posixpath.commonpath(code or [""])
    is_source = posixpath.basename(shared) in ("src", "lib") or snapshot.has(posixpath.join(shared, "__init__.py"))
    return posixpath.dirname(shared) if is_source else shared


def _owner(path: str, projects: Sequence[Project]) -> Project | None:
    speaking = [each for each in projects if language_of(path) in ECOSYSTEMS[each.ecosystem].LANGUAGES]
    return max((each for each in speaking if each.holds(path)), key=lambda each: len(each.path), default=None)


def _is_among(suite: SuiteFacts, owners: Sequence[Project]) -> bool:
    return any(suite.project.label == owner.label for owner in owners)


def _commands(copy: Snapshot, tests: Sequence[str], owners: Sequence[Project]) -> Iterator[str | None]:
    """Naming the files keeps a submission's own settings from leaving some out. None is the project's own command."""
    project, *others = owners
    files = shlex.join(f"./{project.relative(path)}" for path in tests if _owner(path, owners))
    if not others and (runner := _runner(copy, tests, project)):
        yield f"{runner} {files}"
    yield None


def _runner(copy: Snapshot, tests: Sequence[str], project: Project) -> str | None:
    if project.ecosystem == "python":
        return None if copy.has(project.file("manage.py")) else "python -m pytest -o addopts="
    if any("node:test" in copy.read_text(path) for path in tests):
        return "node --test"
    manifest = read_manifest(copy, project.file("package.json"))
    return next(
        (line for name, line in _NODE_RUNNERS.items() if name in {*manifest.dependencies, *manifest.fields}), None
    )


def _result(suites: Sequence[SuiteFacts]) -> ReviewerRun:
    honest = [suite.counts for suite in suites if suite.planted_test != "passed"]
    return ReviewerRun(
        passed=sum(counts.passed for counts in honest),
        found=sum(sum(suite.counts.model_dump().values()) for suite in suites),
        decided=any(suite.outcome is not TestOutcome.NOT_RUN for suite in suites),
        summary=" ".join(suite.stage.summary for suite in suites) or "They could not be run.",
    )
