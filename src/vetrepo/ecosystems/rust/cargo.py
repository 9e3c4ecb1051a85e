"""The `cargo` command."""

import re
import shlex
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property

from vetrepo.ecosystems.compiled import Selection, serving, steps
from vetrepo.ecosystems.compiled.tool import Lines
from vetrepo.ecosystems.ecosystem import Attempt, Case, Check, Lint, SuiteRun
from vetrepo.ecosystems.executor import execute, execute_step
from vetrepo.ecosystems.options import Option, first_untried
from vetrepo.ecosystems.plan import Run, Serve
from vetrepo.ecosystems.rust import database, reports
from vetrepo.ecosystems.rust.manifests import declared, locked_in, manifests_of, table_at
from vetrepo.ecosystems.symptoms import remedies, shows, symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.knowledge.schema import packages_of
from vetrepo.markup import dig
from vetrepo.records.code import CodeFile
from vetrepo.records.running import Fault, Setup
from vetrepo.registries.compiled import cargo_registry
from vetrepo.sandbox import CACHE, MIB, SCRATCH, Result

_FIRST_RELEASE, _DAYS_BETWEEN_RELEASES = date(2015, 5, 15), 42
_FIRST_WITH_A_WEB_INDEX = 68
_PROFILES = f"{SCRATCH}/profiles"
_ASK_FOR_THE_REGISTRY = f"""mkdir -p {SCRATCH}/ask/src && cd {SCRATCH}/ask && touch src/lib.rs &&
printf '[package]\\nname="ask"\\nversion="0.0.0"\\n[dependencies]\\nlibc="*"' >Cargo.toml &&
CARGO_HOME=$PWD/home CARGO_NET_RETRY=0 CARGO_REGISTRIES_CRATES_IO_PROTOCOL=sparse cargo fetch; true"""
_EXPORT_COVERAGE = """\
"$LLVM"/llvm-profdata merge -sparse *.profraw -o all &&
find ../covered/debug/deps ../covered/docs -type f -perm -u+x ! -name '*.so' -printf '-object %p\\n' >objects;
"$LLVM"/llvm-cov export -format=lcov -skip-functions -instr-profile=all @objects >lcov"""
_CLIPPY = "--cap-lints warn -A clippy::all -W unused -W clippy::suspicious -W clippy::correctness"


class Cargo:
    def __init__(self, bench: Workbench, code: Sequence[CodeFile]) -> None:
        self._bench, self._code = bench, code
        self._manifests = manifests_of(bench.snapshot, bench.project)
        self._packages = [table_at(manifest, "package") for manifest in self._manifests.values()]
        self._version = ""

    def first_setup(self) -> Setup:
        """The release that it pins, or else the newest: Rust promises that a newer one builds older code."""
        snapshot, project = self._bench.snapshot, self._bench.project
        pin = "\n".join(snapshot.read_text(project.file(name)) for name in ("rust-toolchain", "rust-toolchain.toml"))
        pinned = re.search(r"\b1\.(\d{2,3})\b", pin)
        locked = snapshot.has(project.file("Cargo.lock"))
        return Setup(
            reason="the versions in Cargo.lock" if locked else "the newest versions that it allows",
            runtime=f"{pinned[0]}.*" if pinned and int(pinned[1]) >= _FIRST_WITH_A_WEB_INDEX else ">=1.85",
            locked=locked,
            options=(Option.NIGHTLY,) if "nightly" in pin else (),
        )

    def services(self, called_for: Sequence[str]) -> tuple[str, ...]:
        return serving.linked_sql_server(called_for, self._drivers) if self._serves else tuple(called_for)

    def next_setup(self, attempts: Sequence[Attempt]) -> Setup | None:
        if proposal := first_untried(remedies("rust", attempts[-1]), attempts):
            return proposal
        last = attempts[-1].setup
        dated = self._bench.snapshot.origin.dated
        if dated and last.runtime.startswith(">=") and attempts[-1].install.ok:
            oldest = _FIRST_WITH_A_WEB_INDEX if len(self.packages()) > len(self._packages) else 36
            minor = max((dated.date() - _FIRST_RELEASE).days // _DAYS_BETWEEN_RELEASES, oldest)
            if minor < 85:
                return last.model_copy(update={"reason": f"Rust 1.{minor}, as in its day", "runtime": f"1.{minor}.*"})
        return None

    def install(self, setup: Setup) -> Check:
        bench = self._bench
        rust = bench.use("rust", setup.runtime)
        self._version, bench.log.runtime = rust.version, f"Rust {rust.version}"
        if setup.runtime != self.first_setup().runtime:
            bench.supplied(f"an older Rust, {rust.version}", workaround=True, stage="build")
        if Option.NIGHTLY in setup.options:
            bench.export({"RUSTC_BOOTSTRAP": "1"})
            bench.supplied("the features of nightly Rust", stage="build")
        if Option.WARNINGS_ALLOWED in setup.options:
            bench.export({"RUSTFLAGS": "--cap-lints=warn"})
            bench.supplied("warnings to be allowed", workaround=True, stage="build")
        mirror = self._mirror
        # In Cargo's home, so that the project's own settings, such as vendored sources, come first.
        replacement = f'[source.crates-io]\nreplace-with = "gate"\n[source.gate]\nregistry = "sparse+{mirror}"\n'
        has_web_index = int(rust.version.split(".")[1]) >= _FIRST_WITH_A_WEB_INDEX
        bench.write(f"{CACHE}/cargo/config.toml", replacement if mirror and has_web_index else "", recipe=False)
        bench.env |= {
            "CARGO_HOME": f"{CACHE}/cargo",
            "CARGO_TARGET_DIR": f"{CACHE}/target",
            "CARGO_TERM_COLOR": "never",
        }
        bench.env |= {"CARGO_NET_OFFLINE": "true", "CARGO_PROFILE_DEV_DEBUG": "0"}
        self._provide_a_linker(rust.bin)
        bench.download_env = {"CARGO_NET_OFFLINE": "false" if mirror else "true"}
        if not setup.locked:  # an earlier attempt's, which an older Cargo may not read
            bench.ask("rm -f Cargo.lock")
        # The gate learns where the crates lie from this request, which a kept answer would spare.
        bench.ask(f"rm -f {CACHE}/cargo/registry/index/*/config.json")
        # Cargo goes by times, and the cache may hold what was built from an edit.
        bench.ask(r"find . -name '*.rs' -type f -exec touch {} +")
        stale = [name for name in Option.UPDATE.values(setup) if name in self.packages()]
        if stale:
            bench.supplied(f"a newer release of {' and '.join(stale)}", workaround=True, stage="start")
        updating = "".join(f"cargo update -p {name}; " for name in stale)
        return steps.fetch(bench, f"{updating}cargo fetch", bench.project.manifest, self._explain)

    def packages(self) -> dict[str, str]:
        lock = self._bench.session.get(f"{self._bench.folder}/Cargo.lock") or b""
        return {entry.name: entry.version for entry in locked_in(lock.decode(errors="replace"))}

    def build(self) -> Check:
        if self._serves:
            execute(self._bench, serving.connection(self._bench, self._code))
            execute(
                self._bench, database.before_the_build(self._bench, self._code, {*self._drivers, *self._dependencies})
            )
        line = "cargo build --workspace" if len(self._manifests) > 1 else "cargo build"
        if (check := execute_step(self._bench, Run(purpose="build", command=line, success="`cargo build`"))).ok:
            return check
        result = check.result
        failed = set(symptom("crate_did_not_compile").named_in(result.output))
        is_own = (
            failed & {package.get("name") for package in self._packages} and "error: linking with" not in result.output
        )
        return Check(
            False,
            steps.first_match(symptom("rust_compile_error"), result.output),
            result,
            Fault.PROJECT if is_own else Fault.UNKNOWN,
        )

    def start(self) -> Check | None:
        programs: dict[str, bool] = {}  # with whether each one's package depends on a server itself
        for path, manifest in self._manifests.items():
            names = [each.get("name") for each in manifest.get("bin") or () if isinstance(each, dict)]
            if self._bench.snapshot.has(path.replace("Cargo.toml", "src/main.rs")):
                names.append(table_at(manifest, "package").get("name"))
            folder = path.replace("Cargo.toml", "src/bin/")
            names += [
                it.path.removeprefix(folder).partition("/")[0].removesuffix(".rs")
                for it in self._code
                if it.path.startswith(folder)
            ]
            serves = not packages_of("server").isdisjoint(table_at(manifest, "dependencies"))
            programs |= {str(name): serves for name in names if name}
        for name in sorted(programs, key=lambda it: (serving.likeliest_server(it) // 2, not programs[it])):
            if self._bench.ask(["find", f"{CACHE}/target/debug/{name}", "-type", "f"]):
                # Its package alone may take other features than the workspace did, and so be compiled again.
                self._bench.run("build its program", ["cargo", "build", "--bin", name], recipe=False)
                step = Serve(command=("cargo", "run", "--quiet", "--bin", name, "--"))
                return serving.start_program(self._bench, step, serves=self._serves)
        return None

    def test(self, selection: Selection, env: Mapping[str, str] | None = None) -> SuiteRun:
        words = ["cargo", "test", "--no-fail-fast", *(["--workspace"] if len(self._manifests) > 1 else [])]
        filters = [*dict.fromkeys(map(_filter_for, selection.only))]
        filters += [word for case in selection.without for word in ("--skip", _filter_for(case))]
        line = self._bench.test_command or shlex.join([*words, "--", *filters] if filters else words)
        result, output = steps.run_and_read(self._bench, selection, line, env)
        return SuiteRun(line, tuple(reports.cases_in(output, self._file_of, stopped=bool(result.stopped_by))), result)

    def with_failing_test(self, beside: Case, text: str, name: str) -> tuple[str, Case]:
        return f'{text}\n#[test]\nfn {name}() {{ panic!("planted") }}\n', Case(f"::{name}", "", "failed")

    def cover(self, selection: Selection) -> tuple[SuiteRun, Lines]:
        """The programs that read a profile must be of the LLVM that this Rust was built with."""
        bench = self._bench
        if not (llvm := re.search(r"LLVM version: (\d+)", bench.ask("rustc -vV"))):
            raise UnavailableError("This Rust does not say which LLVM it has.")
        tools = bench.session.toolchain("llvm-tools", f"{llvm[1]}.*").bin
        flags = f"{bench.env.get('RUSTFLAGS', '')} -Cinstrument-coverage"
        env = {
            "RUSTFLAGS": flags,
            "LLVM_PROFILE_FILE": f"{_PROFILES}/%4m.profraw",
            "CARGO_TARGET_DIR": f"{SCRATCH}/covered",
        }
        # Tests in comments count only where rustdoc keeps their programs, which it offers under this variable alone.
        env |= {
            "RUSTDOCFLAGS": f"{flags} -Zunstable-options --persist-doctests {SCRATCH}/covered/docs",
            "RUSTC_BOOTSTRAP": "1",
        }
        run = self.test(selection, env)
        result = bench.run("read the coverage", _EXPORT_COVERAGE, env={"LLVM": tools}, cwd=_PROFILES, recipe=False)
        if not (lcov := bench.session.get(f"{_PROFILES}/lcov", 256 * MIB)):
            raise UnavailableError(f"LLVM gave no coverage: {steps.first_match('^error.+', result.output)}")
        return run, reports.covered_lines(lcov.decode(errors="replace"), lambda path: steps.from_the_root(bench, path))

    def lint(self) -> Lint:
        bench = self._bench
        line = f"cargo clippy --workspace --no-deps --quiet --message-format=json -- {_CLIPPY}"
        result, output = steps.run_and_read(bench, Selection("lint"), line, {"CLIPPY_CONF_DIR": "/"})
        if not result.ok:
            raise UnavailableError(f"Clippy did not finish: {steps.first_match(symptom('rust_compile_error'), output)}")
        hits = reports.clippy_hits(output, lambda path: steps.from_the_root(bench, path))
        return Lint("Clippy", self._version, tuple(hits))

    @cached_property
    def _mirror(self) -> str | None:
        def ask() -> str:  # with no network, it says which host it could not reach
            host = symptom("unresolved_host").search(self._bench.ask(_ASK_FOR_THE_REGISTRY))
            return f"https://{host[1]}/" if host else ""

        return steps.mirror_of(self._bench, cargo_registry(), ask)

    @cached_property
    def _dependencies(self) -> dict[str, set[str]]:
        """Each with the features that are asked of it."""
        found: dict[str, set[str]] = {}
        for manifest in self._manifests.values():
            for table in (table_at(manifest, "dependencies"), table_at(manifest, "workspace", "dependencies")):
                for name in table:
                    found.setdefault(name, set()).update(map(str, dig(table, name, "features", expect=list)))
        return found

    @cached_property
    def _serves(self) -> bool:
        is_a_library = declared(self._bench.snapshot, self._bench.project, self._code).library
        return not (is_a_library or packages_of("server").isdisjoint(self._dependencies))

    @property
    def _drivers(self) -> set[str]:
        """SQLx, Diesel and SeaORM have one for each database, and a feature chooses it."""
        words = {word for name, features in self._dependencies.items() for word in (name, *features)}
        return {name for name in ("postgres", "mysql", "sqlite") if any(name in word for word in words)}

    def _provide_a_linker(self, programs: str) -> None:
        """conda-forge's Rust brings one, for a machine that has none."""
        if not self._bench.ask("command -v cc"):
            self._bench.ask(f"mkdir -p {SCRATCH}/linker && ln -sf {programs}/*-conda-linux-gnu-gcc {SCRATCH}/linker/cc")
            self._bench.path.append(f"{SCRATCH}/linker")

    def _explain(self, result: Result) -> Check:
        if self._mirror is None and "offline" in result.output:
            return Check(False, "its crates cannot be downloaded with the network off", result, Fault.ENVIRONMENT)
        fault = Fault.INCOMPLETE_COPY if shows("crate_not_given", result.output) else None
        fault = Fault.ENVIRONMENT if "error: failed to download from" in result.output else fault
        return Check(False, steps.first_match(r"^error: .+", result.output), result, fault)

    def _file_of(self, source: str, test: str) -> str:
        """Of the files that define a function of that name, the one whose path has most of the test's modules."""
        *modules, function = test.split("::")
        files = self._test_files.get(function, ())
        return max(
            files, key=lambda path: (sum(f"/{name}" in path for name in modules), path.endswith(source)), default=""
        )

    @cached_property
    def _test_files(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in (file.path for file in self._code if file.test_cases):
            for name in set(re.findall(r"\bfn (\w+)\(", self._bench.snapshot.read_text(path))):
                found.setdefault(name, []).append(path)
        return found


def _filter_for(case: Case) -> str:
    """rustdoc splits a filter at its spaces, so a test in a comment is named by the item that it documents."""
    name = case.id.partition("::")[2] or case.id
    return max(name.partition(" (line")[0].split(" - ")[-1].split() or name.split()[:1], key=len)
