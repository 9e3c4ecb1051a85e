"""Run JavaScript that has no `package.json`: a static site, or bare scripts."""

import posixpath
import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from vetrepo.ecosystems.ecosystem import Attempt, Case, Check, MutationRunner, SuiteRun
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.node.dependencies import imported_packages
from vetrepo.ecosystems.node.mutation_runner import NodeMutationRunner
from vetrepo.ecosystems.node.node_versions import OLDEST_IN_USE
from vetrepo.ecosystems.node.pages import entry_page, loaded_files
from vetrepo.ecosystems.node.probes import put_probes
from vetrepo.ecosystems.node.serving import file_server
from vetrepo.ecosystems.node.suite import Suite, own_test_files
from vetrepo.ecosystems.node.suite_commands import typed_command
from vetrepo.ecosystems.node.supervision import SuiteCommand
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Fault, Setup, StartedBy
from vetrepo.sandbox import PROJECT, Result
from vetrepo.text import counted, one_line

_MOST_SCRIPTS = 20
_CHECK_EACH = 'for file in "$@"; do node --check "$file" || exit; done'


class LooseFiles:
    def __init__(self, bench: Workbench, code: Sequence[CodeFile]) -> None:
        self._bench = bench
        self._code = code
        self._page = entry_page(bench.snapshot, bench.project)
        self._suite = Suite(bench, (), ())

    def first_setup(self) -> Setup:
        return Setup(reason="it has no package.json", runtime=f">={OLDEST_IN_USE}")

    def next_setup(self, attempts: Sequence[Attempt]) -> Setup | None:
        return None

    def install(self, setup: Setup) -> Check:
        bench = self._bench
        if bench.install_command:
            self._use_node()
            result = bench.run("install", bench.install_command, downloads=True)
            return Check(result.ok, f"`{bench.install_command}`" if result.ok else error_line(result.output), result)
        if not self._page and (imported := sorted(imported_packages(self._code))):
            return _said(False, f"it imports {', '.join(imported)}, and no package.json declares them", Fault.PROJECT)
        return _said(True, "nothing to install")

    def build(self) -> Check | None:
        return None

    def start(self) -> Check | None:
        if not self._page:
            return self._check_syntax()
        with suppress(UnavailableError):  # for whoever opens its pages
            self._use_node()
            step = file_server(self._bench, posixpath.dirname(f"{PROJECT}/{self._page}"))
            self._bench.log.recipe += [step] if step else []
        return replace(self._check_page(self._page), by=StartedBy.PAGE_FILES)

    def test(self) -> SuiteRun | None:
        bench, files = self._bench, own_test_files(self._code)
        if bench.test_command:
            commands = [typed_command(bench)]
        else:
            lines = [
                shlex.join(["node", f"./{bench.project.relative(file)}"]) for file in files if self._runs_alone(file)
            ]
            commands = [SuiteCommand(line, bench.folder, None) for line in lines[:_MOST_SCRIPTS]]
        if not commands:
            said = "its tests need a browser, or a runner that no package.json declares"
            return SuiteRun("", (), Result(1, said, 0)) if any(file.test_cases for file in self._code) else None
        self._use_node()
        self._suite = Suite(bench, commands, files)
        return self._suite.run()

    def retest(self, failed: Sequence[Case], beside: Case | None, planted_name: str) -> SuiteRun:
        return self._suite.run_again(failed, beside, planted_name)

    def mutation_runner(self) -> MutationRunner:
        return NodeMutationRunner(self._suite)

    def packages(self) -> dict[str, str]:
        return {}

    def _runs_alone(self, file: str) -> bool:
        text = self._bench.snapshot.read_text(file)
        return file.endswith("js") and ("node:test" in text or ("assert" in text and "describe(" not in text))

    def _check_page(self, page: str) -> Check:
        loaded = loaded_files(self._bench.snapshot, page)
        if missing := [name for name, is_there in loaded.items() if not is_there]:
            return _said(False, f"{page} loads {', '.join(missing)}, which the copy does not hold", Fault.PROJECT)
        return _said(True, f"{page} finds the {counted(len(loaded), 'local file')} that it loads")

    def _check_syntax(self) -> Check | None:
        """A bare script may do anything when it runs, so it is only parsed."""
        product = (file.path for file in self._code if file.role is Role.PRODUCT)
        scripts = [f"./{self._bench.project.relative(path)}" for path in product if path.endswith("js")]
        if not (scripts := scripts[:_MOST_SCRIPTS]):
            return None
        self._use_node()
        result = self._bench.run("parse the scripts", ["sh", "-c", _CHECK_EACH, "sh", *scripts], recipe=False)
        summary = f"Node parses {counted(len(scripts), 'script')}" if result.ok else error_line(result.output)
        return Check(result.ok, summary, result, by=StartedBy.PARSING)

    def _use_node(self) -> None:
        if not self._bench.log.runtime:
            self._bench.log.runtime = f"Node {self._bench.use('nodejs', f'>={OLDEST_IN_USE}').version}"
            self._bench.env["npm_config_registry"] = self._bench.session.registry("npm")
            put_probes(self._bench.session)


def _said(ok: bool, summary: str, fault: Fault | None = None) -> Check:
    """A verdict that took no command."""
    return Check(ok, one_line(summary), Result(0 if ok else 1, summary, 0), fault)
