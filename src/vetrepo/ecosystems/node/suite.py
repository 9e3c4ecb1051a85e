"""A sub-project's tests: run them all, or run the failed ones again beside a planted failure."""

import posixpath
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace

from vetrepo.ecosystems.ecosystem import Case, SuiteRun
from vetrepo.ecosystems.editing import edited
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.node import npm_errors
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.planting import with_planted_test
from vetrepo.ecosystems.node.scripts import commands_in, words
from vetrepo.ecosystems.node.supervision import ENV, Observed, SuiteCommand, observe
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.sandbox import PROJECT, Result
from vetrepo.text import decode

_NO_TEST = Globs("*setup* *config* *mock* *fixture* *helper* *util* *[.-]d.ts *[.-]d.[cm]ts */src/test.ts")


@dataclass
class Suite:
    bench: Workbench
    commands: Sequence[SuiteCommand]
    test_files: Sequence[str]
    spelled_out: str = ""  # the project's test scripts, which name the files that a plain script runs
    elsewhere: tuple[str, ...] = ()  # inner sub-projects, whose tests a runner finds and cannot run from here
    _first: list[tuple[SuiteCommand, Observed]] = field(default_factory=list)

    def run(self) -> SuiteRun | None:
        for command in self.commands:
            self.bench.add_to_recipe(command.line, command.source, cwd=command.folder, env=ENV)
            self._first.append((command, self._observe(command, "run the tests")))
        runs = [(command, seen) for command, seen in self._first if not self._found_nothing(seen)]
        return self._together(runs) if runs else None

    def run_again(self, failed: Sequence[Case], beside: Case | None, planted_name: str) -> SuiteRun:
        concerned = {case.id for case in (*failed, beside) if case}
        runs = []
        for command, first in self._first:
            if concerned.isdisjoint(case.id for case in first.cases):
                continue
            host = beside.file if beside and beside in first.cases else None
            files = [case.file for case in first.cases if case.id in concerned]
            only = sorted(set(files)) if all(files) else None
            with self._planted(host, next(iter(first.runners), None), planted_name):
                seen = self._observe(command, "run some tests again", only)
            if not first.runners and planted_name in seen.result.output:  # a plain script stops at the planted error
                seen = replace(seen, cases=[Case(planted_name, host or "", "passed" if seen.result.ok else "failed")])
            runs.append((command, seen))
        return self._together(runs) if runs else SuiteRun("", (), Result(0, "", 0))

    def _observe(self, command: SuiteCommand, purpose: str, only: Sequence[str] | None = None) -> Observed:
        seen = observe(self.bench, command, purpose, only)
        cases = seen.cases if seen.runners or command.names_a_runner else self._plain_script(command, seen.result)
        cases = [case if case.file else replace(case, file=self._file_in_title(case)) for case in cases]
        cases = [case for case in cases if not case.file.startswith(self.elsewhere)]
        texts = {file: self.bench.snapshot.read_text(file) for file in {case.file for case in cases}}
        return replace(seen, cases=[replace(case, scaffold=is_scaffold(case, texts[case.file])) for case in cases])

    def _plain_script(self, command: SuiteCommand, result: Result) -> list[Case]:
        """A script that checks things by itself, or a runner that we cannot read, is one test."""
        file = self._named_file(command)
        if not file or result.stopped_by or (not result.ok and shows("script_checked_nothing", result.output)):
            return []
        if result.ok:
            return [Case(command.line, file, "passed")]
        return [Case(command.line, file, "failed", error_line(result.output), result.output[-4000:])]

    def _named_file(self, command: SuiteCommand) -> str | None:
        """The first test file that the command names, itself or by its folder."""
        folder = posixpath.relpath(command.folder, PROJECT)
        named = [word for line in commands_in(f"{command.line}; {self.spelled_out}") for word in words(line)[1:]]
        for path in (posixpath.normpath(f"{folder}/{word.partition('*')[0]}") for word in named if word != "."):
            spellings = (path, f"{path}.js", f"{path}/index.js")
            found = [file for file in spellings if file in self.test_files]
            if found := found or [file for file in self.test_files if file.startswith(f"{path}/")]:
                return found[0]
        return None

    def _file_in_title(self, case: Case) -> str:
        """TAP, uvu and Karma name no file. A title begins with its path or its stem, or only that file has it."""
        titles = set(case.id.replace(" › ", " > ").split(" > "))
        for file in self.test_files:
            stem = re.sub(r"^test-|([.-](test|spec))?\.\w+$", "", posixpath.basename(file))
            if titles & {stem, posixpath.basename(file).rpartition(".")[0], self.bench.project.relative(file)}:
                return file
        opening = re.compile(rf"""describe\(\s*['"`]{re.escape(case.id.partition(" > ")[0])}['"`]""")
        named = [file for file in self.test_files if opening.search(self.bench.snapshot.read_text(file))]
        return only[0] if len(only := named or self.test_files) == 1 else ""

    def _planted(self, file: str | None, runner: str | None, name: str) -> AbstractContextManager[None]:
        session = self.bench.session
        text = with_planted_test(decode(session.get(file) or b""), runner, name) if file else ""
        return edited(session, {file: text.encode(errors="replace")} if file else {})

    def _found_nothing(self, seen: Observed) -> bool:
        if seen.cases or (seen.result.stopped_by and self.test_files):
            return False
        ran_on_nothing = (seen.runners and seen.result.ok) or shows("no_test_files", seen.result.output)
        return not self.test_files or bool(ran_on_nothing)

    @staticmethod
    def _together(runs: list[tuple[SuiteCommand, Observed]]) -> SuiteRun:
        cases = [case for _, seen in runs for case in seen.cases]
        for command, seen in runs if cases else ():
            if not seen.cases and not seen.result.ok and not seen.result.stopped_by:  # or the others would hide it
                output = seen.result.output[-4000:]
                name = f"the tests of {command.source}"
                cases.append(
                    Case(name, command.source or "", "error", npm_errors.reason(output), output, unloaded=True)
                )
        results = [seen.result for _, seen in runs]
        worst = max(results, key=lambda result: (bool(result.stopped_by), not result.ok))
        seconds = sum(result.seconds for result in results)
        line = "; ".join(dict.fromkeys(command.line for command, _ in runs))
        return SuiteRun(line, tuple(cases), replace(worst, seconds=seconds))


def is_scaffold(case: Case, text: str) -> bool:
    """`text` is the test's file. One that did not load named no tests, so its titles are read from the text."""
    titles = re.findall(r"""\b(?:describe|it|test)\(\s*(['"`])(.*?)\1""", text) if case.unloaded else []
    name = " > ".join(
        [case.id if case.id.startswith(case.file) else f"{case.file} > {case.id}", *(title for _, title in titles)]
    )
    return any(re.search(f"{each.id}$", name) and re.search(each.holds, text) for each in known().scaffolds)


def own_test_files(code: Sequence[CodeFile]) -> list[str]:
    """Those that hold tests come first. Set-up files and type checks are no tests."""
    files = [file for file in code if file.role is Role.TEST and file.language in ("javascript", "typescript")]
    kept = [file for file in files if file.test_cases or f"/{file.path.lower()}" not in _NO_TEST]
    return [file.path for file in sorted(kept, key=lambda file: not file.test_cases)]
