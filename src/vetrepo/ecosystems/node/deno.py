"""Run a Deno project that has no `package.json`, with Deno's own tools."""

from collections.abc import Sequence

import json5

from vetrepo.code.facts import CodeFacts
from vetrepo.ecosystems.ecosystem import Check, SuiteRun
from vetrepo.ecosystems.executor import execute_step
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.loose_files import LooseFiles
from vetrepo.ecosystems.node.suite import Suite, own_test_files
from vetrepo.ecosystems.node.suite_commands import typed_command
from vetrepo.ecosystems.node.supervision import SuiteCommand
from vetrepo.ecosystems.plan import Run, Serve
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Setup
from vetrepo.sandbox import CACHE
from vetrepo.sandbox.environment import GATE_CERTIFICATE


def settings_file(bench: Workbench) -> str | None:
    return next(filter(bench.snapshot.has, map(bench.project.file, ("deno.json", "deno.jsonc"))), None)


class DenoProject(LooseFiles):
    def __init__(self, bench: Workbench, code: Sequence[CodeFile]) -> None:
        super().__init__(bench, code)
        self._source = settings_file(bench)
        try:
            self._tasks = dict(json5.loads(bench.snapshot.read_text(self._source or ""))["tasks"])
        except (ValueError, KeyError, TypeError, RecursionError):
            self._tasks = {}

    def first_setup(self) -> Setup:
        return Setup(reason=f"the versions in {self._source}", runtime="2.*")

    def install(self, setup: Setup) -> Check:
        bench = self._bench
        bench.log.runtime = f"Deno {bench.use('deno', setup.runtime).version}"
        bench.env |= {"DENO_DIR": f"{CACHE}/deno", "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
        bench.env["NPM_CONFIG_REGISTRY"] = bench.session.registry("npm")
        bench.download_env["DENO_CERT"] = GATE_CERTIFICATE
        own = (file for file in self._code if file.role in (Role.PRODUCT, Role.TEST) and file.language != "html")
        command = (
            "deno",
            "install",
            "--quiet",
            "--entrypoint",
            *(f"./{bench.project.relative(it.path)}" for it in own),
        )
        typed = bench.install_command
        step = Run(
            purpose="install", command=typed or command, success="" if typed else "`deno install`", downloads=True
        )
        return execute_step(bench, step)

    def start(self) -> Check | None:
        texts = {it.path: self._bench.snapshot.read_text(it.path) for it in self._code if it.role is Role.PRODUCT}
        task = next((name for name in known().starting.scripts if name in self._tasks), None)
        if not task or not CodeFacts(texts).calls_named("serve", "listen"):
            return None
        return execute_step(self._bench, Serve(command=("deno", "task", task), source=self._source))

    def test(self) -> SuiteRun | None:
        bench, files = self._bench, own_test_files(self._code)
        own = self._tasks.get("test")
        line = own if isinstance(own, str) and "deno test" in own else "deno test --allow-all"
        command = typed_command(bench) if bench.test_command else SuiteCommand(line, bench.folder, self._source, True)
        self._suite = Suite(bench, [command], files)
        return self._suite.run()
