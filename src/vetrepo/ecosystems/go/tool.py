"""The `go` command."""

import posixpath
import re
import shlex
from collections.abc import Sequence
from functools import cached_property

from packaging.version import Version

from vetrepo.ecosystems.compiled import Selection, serving, steps
from vetrepo.ecosystems.compiled.tool import Lines
from vetrepo.ecosystems.ecosystem import Attempt, Case, Check, Lint, SuiteRun
from vetrepo.ecosystems.executor import execute, execute_step
from vetrepo.ecosystems.go import generators, reports
from vetrepo.ecosystems.go.modules import read_module
from vetrepo.ecosystems.instructions import Purpose, instructions_for
from vetrepo.ecosystems.options import Option, first_untried
from vetrepo.ecosystems.plan import Plan, Run, Serve
from vetrepo.ecosystems.symptoms import remedies, shows, symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.knowledge.schema import packages_of
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Fault, Setup
from vetrepo.registries.compiled import go_proxy, go_setting
from vetrepo.sandbox import CACHE, MIB, SCRATCH, Result

_OLDEST, _NEWEST_FLOOR = (1, 16), (1, 24)  # the first with modules on; the first whose build errors are events
_PROFILE = f"{SCRATCH}/coverage.out"


class GoTool:
    def __init__(self, bench: Workbench, code: Sequence[CodeFile]) -> None:
        self._bench, self._code = bench, code
        self._module = read_module(bench.snapshot, bench.project)
        self._name = self._module.name or self._name_from_imports()
        self._version = ""

    def first_setup(self) -> Setup:
        """Go promises that a newer release builds older code."""
        floor = ".".join(map(str, max(self._module.go, _NEWEST_FLOOR)))
        if not self._bench.project.manifest:
            return Setup(reason="a go.mod made for it", runtime=f">={floor}", options=(Option.TIDY,))
        return Setup(reason="the versions in go.mod", runtime=f">={floor}", locked=True)

    def services(self, called_for: Sequence[str]) -> tuple[str, ...]:
        imported = {each.module for file in self._product for each in file.imports}
        return serving.linked_sql_server(called_for, imported) if self._serves else tuple(called_for)

    def next_setup(self, attempts: Sequence[Attempt]) -> Setup | None:
        last = attempts[-1].setup
        if proposal := first_untried(remedies("go", attempts[-1]), attempts):
            return proposal
        own = ".".join(map(str, max(self._module.go[:2], _OLDEST)))
        if last.runtime.startswith(">=") and attempts[-1].install.ok and self._module.go[:2] < _NEWEST_FLOOR:
            return last.model_copy(update={"reason": f"Go {own}, as in its day", "runtime": f"{own}.*"})
        return None

    def install(self, setup: Setup) -> Check:
        bench = self._bench
        self._version = self._provide_go(setup.runtime)
        bench.log.runtime = f"Go {self._version}"
        if not setup.runtime.startswith(">="):
            bench.supplied(f"an older Go, {setup.runtime.removesuffix('.*')}", workaround=True, stage="build")
        proxy = self._proxy
        bench.env |= {"GOPATH": f"{CACHE}/go", "GOCACHE": f"{CACHE}/go-build", "GOTOOLCHAIN": "local", "GOPROXY": "off"}
        # go.sum is checked all the same. The public checksum database would learn the names of private modules.
        bench.env |= {"GOSUMDB": "off", "GOFLAGS": "-buildvcs=false" if setup.runtime.startswith(">=") else ""}
        bench.env |= {"CC": "gcc", "CXX": "g++", "CGO_ENABLED": "1" if bench.ask("command -v gcc") else "0"}
        bench.env["CGO_CFLAGS"] = "-O0"  # to optimise SQLite alone takes a minute or more
        bench.download_env = {"GOPROXY": proxy or "off", "GOPRIVATE": go_setting("GOPRIVATE")}
        command = "go list -e ./... >/dev/null" if self._vendored else "go mod download"
        if Option.TIDY in setup.options:
            bench.supplied("`go mod tidy`" if bench.project.manifest else "a go.mod", workaround=True)
            making = "" if bench.project.manifest else f"rm -f go.mod && go mod init {shlex.quote(self._name)} && "
            command = f"{making}go mod tidy{' && go mod vendor' if self._vendored else ''}"
        fetched = steps.fetch(bench, command, bench.project.manifest, self._explain)
        if fetched.ok and setup.locked:  # a download passes over a stale go.sum, which would then hide compile errors
            listed = bench.run("check go.sum", "go list -deps ./... >/dev/null", recipe=False)
            if shows("stale_go_sum", listed.output):
                return self._explain(listed)
        return fetched

    def _provide_go(self, versions: str) -> str:
        """conda-forge lags behind Go's patch releases, which change nothing in the language."""
        bench, minor = self._bench, ".".join(map(str, self._module.go[:2]))
        try:
            return bench.use("go", versions, ["go-nocgo"]).version
        except UnavailableError:
            if not (versions.startswith(f">={minor}.") and bench.project.manifest):
                raise
        version = bench.use("go", f">={minor}", ["go-nocgo"]).version
        text = re.sub(r"(?m)^go \S+", f"go {version}", bench.snapshot.read_text(bench.project.manifest))
        bench.write("go.mod", text, change=f"asked for Go {version} in go.mod, the newest to be had", recipe=False)
        return version

    def packages(self) -> dict[str, str]:
        return {each.name: each.version.removeprefix("v") for each in self._module.requirements}

    def build(self) -> Check:
        execute(self._bench, serving.connection(self._bench, self._code) if self._serves else Plan())
        step = Run(purpose="build", command="go build -o /dev/null ./...", success="`go build ./...`")
        check = execute_step(self._bench, step)
        if not check.ok and (lacked := generators.plan(self._bench, self.packages(), check.result.output)).steps:
            if (made := execute(self._bench, lacked)) and not made.ok:
                return Check(False, "we could not generate the code that it needs", check.result, Fault.UNKNOWN)
            check = execute_step(self._bench, step)
        if check.ok:
            return check
        result = check.result
        error = steps.first_match(symptom("go_compile_error"), result.output)
        is_own = shows("go_compile_error", error) and not (
            error.startswith(("../", "/", "vendor/")) or "No such file" in error
        )
        return Check(False, error, result, Fault.PROJECT if is_own and "GOPROXY=off" not in error else Fault.UNKNOWN)

    def start(self) -> Check | None:
        if not (step := self._serve_step()):
            return None
        package = step.command[2]
        if not (
            result := self._bench.run("build its program", ["go", "build", "-o", "/dev/null", package], recipe=False)
        ).ok:
            return Check(False, steps.first_match(symptom("go_compile_error"), result.output), result, Fault.UNKNOWN)
        return serving.start_program(self._bench, step, serves=self._serves)

    def _serve_step(self) -> Serve | None:
        """The program that its instructions run, with their arguments, or else the likeliest."""
        project = self._bench.project
        mains = (file.path for file in self._product if file.is_entry_point and not self._is_ignored(file.path))
        folders = [posixpath.dirname(project.relative(path)) for path in mains]
        folders.sort(key=lambda it: (serving.likeliest_server(it or "main"), not it.startswith("cmd"), len(it)))
        for told in instructions_for(self._bench.snapshot, project).commands(Purpose.START) if self._serves else ():
            if told.bare[:2] == ("go", "run") and told.bare[2:]:
                target = posixpath.normpath(posixpath.join(told.folder, told.bare[2]))
                folder = posixpath.dirname(
                    project.relative(target if target.endswith(".go") else f"{target}/main.go")
                ).removeprefix(".")
                if folder in folders and serving.likeliest_server(folder) < 2:
                    arguments = (word for word in told.bare[3:] if not word.endswith(".go"))
                    return Serve(command=("go", "run", f"./{folder}", *arguments), source=told.location.path)
        return Serve(command=("go", "run", f"./{folders[0]}")) if folders else None

    def test(self, selection: Selection, *options: str) -> SuiteRun:
        words = ["go", "test", "-json", *options, *(["-count=1"] if selection.is_the_suite or selection.only else [])]
        if selection.only:
            words.append(f"-run=^({steps.any_of(map(_function_of, selection.only))})$")
        if selection.without and self._has_skip:
            words.append(f"-skip=^({steps.any_of(map(_function_of, selection.without))})$")
        line = shown = self._bench.test_command or shlex.join([*words, "./..."])
        env = {}
        if self._bench.test_command and "-json" not in line:  # any `go test` in it then lists its tests
            env = {"GOFLAGS": f"{self._bench.env['GOFLAGS']} -v -count=1"}
            line = f"go tool test2json sh -c {shlex.quote(line)}"
        result, output = steps.run_and_read(self._bench, selection, line, env, reports.readable)
        return SuiteRun(shown, tuple(reports.cases_in(output, self._file_of, stopped=bool(result.stopped_by))), result)

    def with_failing_test(self, beside: Case, text: str, name: str) -> tuple[str, Case]:
        text = re.sub(r"(?m)^package \w+", r'\g<0>; import planted "testing"', text, count=1)
        return f'{text}\nfunc Test_{name}(t *planted.T) {{ t.Fatal("planted") }}\n', Case(
            f"::Test_{name}", "", "failed"
        )

    def cover(self, selection: Selection) -> tuple[SuiteRun, Lines]:
        run = self.test(selection, "-coverpkg=./...", f"-coverprofile={_PROFILE}")
        if not (profile := self._bench.session.get(_PROFILE, 256 * MIB)):
            raise UnavailableError("Go wrote no coverage profile.")
        return run, reports.covered_lines(profile.decode(errors="replace"), self._path_of)

    def lint(self) -> Lint:
        bench = self._bench
        result, output = steps.run_and_read(bench, Selection("lint"), "go vet -json ./...")
        if result.stopped_by or not (result.ok or "{" in output):
            raise UnavailableError(f"go vet did not finish: {steps.first_match(symptom('go_compile_error'), output)}")
        hits = reports.vet_hits(output, lambda path: steps.from_the_root(bench, path))
        return Lint("go vet", self._version, tuple(dict.fromkeys(hits)))

    @cached_property
    def _proxy(self) -> str | None:
        return steps.mirror_of(self._bench, go_proxy(), lambda: self._bench.ask("cd / && go env GOPROXY").split(",")[0])

    @property
    def _vendored(self) -> bool:
        return self._bench.snapshot.has(self._bench.project.file("vendor/modules.txt"))

    @property
    def _has_skip(self) -> bool:
        return Version(self._version) >= Version("1.20")

    @property
    def _product(self) -> list[CodeFile]:
        return [file for file in self._code if file.role is Role.PRODUCT]

    @cached_property
    def _serves(self) -> bool:
        has_a_framework = not packages_of("server").isdisjoint(it.name for it in self._module.requirements if it.direct)
        texts = (self._bench.snapshot.read_text(file.path) for file in self._product)
        return any(it.is_entry_point for it in self._product) and (
            has_a_framework or any(".ListenAndServe(" in it or ".Serve(" in it for it in texts)
        )

    def _explain(self, result: Result) -> Check:
        error = steps.first_match(symptom("why_go_failed"), result.output)
        if self._proxy is None and "GOPROXY=off" in result.output:
            return Check(False, "its modules cannot be downloaded with the network off", result, Fault.ENVIRONMENT)
        return Check(False, error, result, Fault.INCOMPLETE_COPY if shows("module_not_given", result.output) else None)

    def _is_ignored(self, path: str) -> bool:
        return any(
            line.startswith(("//go:build ", "// +build ")) for line in self._bench.snapshot.read_text(path).split("\n")
        )

    def _path_of(self, import_path: str) -> str:
        return steps.from_the_root(self._bench, f".{import_path.removeprefix(self._name)}")

    def _file_of(self, package: str, test: str) -> str:
        files = self._test_files.get(test.partition("/")[0], ())
        return next((path for path in files if not package or steps.folder_of(path) == self._folder_of(package)), "")

    def _folder_of(self, package: str) -> str:
        return steps.folder_of(self._path_of(f"{package}/file"))

    @cached_property
    def _test_files(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in (file.path for file in self._code if file.path.endswith("_test.go")):
            for name in re.findall(r"(?m)^func (\w+)\(", self._bench.snapshot.read_text(path)):
                found.setdefault(name, []).append(path)
        return found

    def _name_from_imports(self) -> str:
        """Code from before modules imports its own folders under the name that it had in a GOPATH."""
        snapshot = self._bench.snapshot
        folders = {posixpath.dirname(self._bench.project.relative(file.path)) for file in self._code} - {""}
        imports = sorted({each.module for file in self._code for each in file.imports})
        names = [
            path.removesuffix(f"/{folder}") for path in imports for folder in folders if path.endswith(f"/{folder}")
        ]
        top = (file.path for file in self._code if "/" not in self._bench.project.relative(file.path))
        packages = {name for path in top for name in re.findall(r"(?m)^package (\w+)", snapshot.read_text(path))}
        names += [path for path in imports if posixpath.basename(path) in {snapshot.name, *packages}]
        return max((name for name in names if "." in name), key=names.count, default="project")


def _function_of(case: Case) -> str:
    return case.id.partition("::")[2].partition("/")[0]
