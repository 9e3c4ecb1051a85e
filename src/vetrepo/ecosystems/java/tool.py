"""Java's `BuildTool`: the choice of a JDK, and the reading of what Maven or Gradle did with it."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from vetrepo.ecosystems import junit, sql_files, variables
from vetrepo.ecosystems.compiled import Selection, serving, steps
from vetrepo.ecosystems.compiled.tool import Lines
from vetrepo.ecosystems.ecosystem import Attempt, Case, Check, Lint, SuiteRun
from vetrepo.ecosystems.executor import execute, execute_step
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions import instructions_for
from vetrepo.ecosystems.java import coverage, pmd
from vetrepo.ecosystems.java.builder import QUICK_START, Builder
from vetrepo.ecosystems.java.inventory import privacy
from vetrepo.ecosystems.java.manifests import declared, java_release, manifests_of
from vetrepo.ecosystems.java.settings import JvmSettings
from vetrepo.ecosystems.plan import Export, Plan, Run, Serve
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.knowledge.schema import packages_of
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Fault, Help, HelpKind, Setup
from vetrepo.sandbox import Result
from vetrepo.text import one_line

_USUAL_JDK = 17
_BUILD_ERROR = r"(?<=^\[ERROR\] )\w.+|(?<=^\* What went wrong:\n).+(?:\n> .+)?"
_START_ERROR = r"(?m)(?<=^Caused by: ).+|(?<=^Description:\n\n).+"
_MISSING = r"Could not find (?:artifact )?([\w.-]+:[\w.:+-]*\w)"
_FIND_PROGRAMS = r"""find . -regextype posix-extended -regex \
'.*/(target|build/libs)/[^/]+\.[jw]ar|.*/quarkus-run\.jar|.*/target/dependency|.*/build/install/[^/]+/bin/[^/.]+' \
-printf '%s %p\n'"""
_ANDROID = r"com\.android\.(?:application|library|tools\.build)|plugins\.android"


class JavaTool:
    def __init__(self, bench: Workbench, code: Sequence[CodeFile], builder: Builder) -> None:
        self._bench, self._code, self._builder = bench, code, builder
        self._manifests = manifests_of(bench.snapshot, bench.project)
        self._packages: dict[str, str] = {}
        self._compiled: Result | None = None
        self._packaged: Check | None = None
        own = declared(bench.snapshot, bench.project, code)
        self._settings = JvmSettings(bench.snapshot, bench.project, [it.name for it in own.dependencies if it.runtime])
        self._serves = not (own.library or packages_of("server").isdisjoint(self._settings.dependencies))

    def first_setup(self) -> Setup:
        release, jdks = java_release(self._manifests), self._builder.jdks()
        in_ci = (instructions_for(self._bench.snapshot, self._bench.project).runtime("java") or ("", ""))[0]
        major = in_ci.removeprefix("1.").partition(".")[0]
        jdk = next(
            (jdk for jdk in jdks if jdk >= (release or (int(major) if major.isdecimal() else _USUAL_JDK))), jdks[-1]
        )
        return Setup(reason=f"it is written for Java {release}" if release else "it names no Java", runtime=f"{jdk}.*")

    def services(self, called_for: Sequence[str]) -> tuple[str, ...]:
        return serving.with_sql_server(called_for, self._settings.sql_server) if self._serves else tuple(called_for)

    def next_setup(self, attempts: Sequence[Attempt]) -> Setup | None:
        tried, trouble = [_jdk_of(attempt.setup) for attempt in attempts], attempts[-1].trouble
        others = []
        if shows("needs_newer_jdk", trouble):
            others = [jdk for jdk in self._builder.jdks() if jdk > max(*tried, 11)]
        elif shows("needs_older_jdk", trouble):
            others = [jdk for jdk in self._builder.jdks() if jdk < min(tried)]
        return Setup(reason=f"it does not work on Java {tried[-1]}", runtime=f"{others[0]}.*") if others else None

    def install(self, setup: Setup) -> Check:
        bench, jdk = self._bench, _jdk_of(setup)
        if self._mentions(_ANDROID):
            raise UnavailableError("An Android app needs Google's SDK, which the sandbox does not have.")
        java = self._builder.provide(jdk)
        bench.log.runtime = f"Java {java.version}"
        bench.env["JAVA_HOME"] = java.prefix if jdk == 8 else f"{java.prefix}/lib/jvm"
        if setup.runtime != self.first_setup().runtime:
            bench.supplied(f"Java {jdk}", workaround=jdk < _jdk_of(self.first_setup()), stage="build")
        result = self._builder.install()
        self._packages = self._builder.packages(result.output)
        self._compiled = result if result.ok and self._builder.STOPS_AT_ERRORS and not bench.install_command else None
        return self._judged_install(result)

    def packages(self) -> dict[str, str]:
        return self._packages

    def build(self) -> Check:
        """A server is packaged too. If only that fails, its code has still compiled."""
        bench, builder = self._bench, self._builder
        if self._serves:
            if values := self._settings.stand_ins([it.step.name for it in bench.databases], variables.provided(bench)):
                given = Help(
                    text=f"stand-in values for {', '.join(list(values)[:4])}{' and more' * (len(values) > 4)}",
                    stage="start",
                    kind=HelpKind.SETTINGS,
                )
                execute(bench, Plan.of(Export(variables=values, help=given)))
            line = builder.package_line(self._settings.dependencies)
            self._packaged = execute_step(
                bench, Run(purpose="build", command=line, downloads=True, in_recipe="if it works")
            )
            if self._packaged.ok:
                return self._packaged
        elif self._compiled:  # and Gradle is slow to say so again
            bench.add_to_recipe(builder.build_line())
            bench.log.steps["build"] = bench.log.steps["install"][-1:]
            return Check(True, f"`{builder.build_line()}`", self._compiled)
        if (check := execute_step(bench, Run(purpose="build", command=builder.build_line()))).ok:
            return check
        result = check.result
        is_own = shows("java_compile_error", result.output)
        error = steps.first_match(symptom("java_compile_error") if is_own else _BUILD_ERROR, result.output)
        return Check(False, error, result, Fault.PROJECT if is_own else Fault.UNKNOWN)

    def start(self) -> Check | None:
        """Only a server: nothing says what any other `main` method expects."""
        if not (packaged := self._packaged):
            return None
        if not packaged.ok or not (command := self._command()):
            output = packaged.result.output
            why = steps.first_match(_BUILD_ERROR, output) if not packaged.ok else "it made no program that we know"
            fault = Fault.ENVIRONMENT if self._failed_download(output) else Fault.UNKNOWN
            return Check(False, f"it could not be packaged: {why}", packaged.result, fault)
        server = sql_files.server_of(self._bench)
        env = {"JAVA_TOOL_OPTIONS": QUICK_START} | self._settings.for_serving(server.step if server else None)
        step = Serve(command=command, env=env, seconds=120)
        if (page := execute_step(self._bench, step)).ok:
            return page
        causes = re.findall(_START_ERROR, page.result.output)
        return replace(page, summary=one_line(causes[-1]) if causes else page.summary, fault=Fault.UNKNOWN)

    def _command(self) -> tuple[str, ...] | None:
        """For what was packaged. Of several jars, the largest holds the libraries too."""
        found = (line.partition(" ") for line in self._bench.ask(_FIND_PROGRAMS).splitlines())
        paths = [path for _, _, path in sorted(found, key=lambda it: -int(it[0]) if it[0].isdecimal() else 0)]
        mains = (file.path for file in self._code if file.is_entry_point and file.role is Role.PRODUCT)
        main = min(mains, key=lambda it: serving.likeliest_server(posixpath.basename(it)), default="")
        if (
            main
            and (libraries := f"./{self._bench.project.relative(main).partition('src/')[0]}target/dependency") in paths
        ):
            name = posixpath.basename(main).replace(".kt", "Kt").removesuffix(".java")
            classes = f"{posixpath.dirname(libraries)}/classes:{libraries}/*"
            return ("java", "-cp", classes, f"{self._package_of(main)}.{name}".lstrip("."))
        for patterns in ("*/quarkus-run.jar", "*/build/install/*", "*.jar *.war"):
            for path in Globs(patterns).among(paths):
                return (path,) if "/build/install/" in path else ("java", "-jar", path)
        return None

    def test(self, selection: Selection, env: Mapping[str, str] | None = None) -> SuiteRun:
        bench = self._bench
        classes = dict.fromkeys(_class_of(case.id) for case in selection.only)
        line = bench.test_command or self._builder.test_line([*classes] if all(map(self._file_of, classes)) else [])
        junit.mark_the_start(bench)
        result, output = steps.run_and_read(bench, selection, line, env)
        cases = [replace(case, file=self._file_of(case.id)) for case in junit.cases_since_the_start(bench)]
        cases = with_their_contexts_error(cases)
        if not result.ok and shows("java_compile_error", output):
            error = steps.first_match(symptom("java_compile_error"), output)
            cases.append(Case("the tests", "", "error", error, output[-4000:], unloaded=True))
        elif shows("java_tests_died", output):
            cases.append(Case("the test process", "", "error", "the test process died", output[-4000:], died=True))
        return SuiteRun(line, tuple(cases), result)

    def with_failing_test(self, beside: Case, text: str, name: str) -> tuple[str, Case]:
        head, _, tail = text.rpartition("}")
        method = (
            f"fun test_{name}() {{ throw "
            if beside.file.endswith(".kt")
            else f"public void test_{name}() {{ throw new "
        )
        planted = f'{"@Test " if "@Test" in text else ""}{method}AssertionError("planted"); }}'
        return f"{head}{planted}\n}}{tail}", beside

    def cover(self, selection: Selection) -> tuple[SuiteRun, Lines]:
        product = {file.path: self._package_of(file.path) for file in self._code if file.role is Role.PRODUCT}
        agent = coverage.agent_option(self._bench, self._builder.mirror, product.values())
        run = self.test(selection, {"JAVA_TOOL_OPTIONS": agent})
        ran = coverage.lines_run(self._bench)
        within = {
            path: posixpath.join(*package.split("."), posixpath.basename(path)) for path, package in product.items()
        }
        return run, {path: ran.get(within[path], ()) for path in product}

    def lint(self) -> Lint:
        return pmd.lint(self._bench, [f.path for f in self._code if f.role is Role.PRODUCT and f.language == "java"])

    def _judged_install(self, result: Result) -> Check:
        """Both tools compile as they download. What does not compile is for the build to report."""
        output, builder = result.output, self._builder
        if failure := self._failed_download(output):
            if builder.mirror is None:
                return Check(
                    False, "its libraries cannot be downloaded with the network off", result, Fault.ENVIRONMENT
                )
            missing = re.findall(_MISSING, output)
            is_its_own = any(map(privacy(self._manifests), missing)) or any("SNAPSHOT" in it for it in missing)
            why = f"the registry does not have {missing[-1]}" if missing else failure.rstrip(":")
            return Check(False, why, result, Fault.INCOMPLETE_COPY if is_its_own else Fault.ENVIRONMENT)
        if shows("unreadable_java_build", output):
            return Check(False, steps.first_match(symptom("unreadable_java_build"), output), result, Fault.PROJECT)
        if result.ok or shows("java_compile_error", output):
            return Check(True, f"{builder.TITLE} fetched what it needs", result)
        return Check(False, steps.first_match(_BUILD_ERROR, output), result, Fault.UNKNOWN)

    def _failed_download(self, output: str) -> str | None:
        errors = "\n".join(line for line in output.split("\n") if not line.startswith(("[INFO]", "[WARNING]")))
        if shows("java_compile_error", errors) and len(self._manifests) > 1:
            return None  # the modules after one that did not compile cannot find it
        unresolved = symptom(self._builder.UNRESOLVED)
        return steps.first_match(unresolved, errors) if unresolved.search(errors) else None

    def _mentions(self, pattern: str) -> bool:
        return any(re.search(pattern, text) for text in self._manifests.values())

    def _package_of(self, path: str) -> str:
        return "".join(re.findall(r"(?m)^[ \t]*package\s+([\w.]+)", self._bench.snapshot.read_text(path))[:1])

    def _file_of(self, test: str) -> str:
        return self._test_files.get(_class_of(test), "")

    @cached_property
    def _test_files(self) -> dict[str, str]:
        """By the name of the class."""
        stems = {f.path: posixpath.basename(f.path).partition(".")[0] for f in self._code if f.role is Role.TEST}
        return {f"{self._package_of(path)}.{stem}".lstrip("."): path for path, stem in stems.items()}


def _class_of(test: str) -> str:
    return test.replace("$", "#").partition("#")[0]


def _jdk_of(setup: Setup) -> int:
    return int(setup.runtime.removesuffix(".*"))


def with_their_contexts_error(cases: Sequence[Case]) -> list[Case]:
    """Spring says why an application did not load only for the first test that needed it."""
    first = next((it for it in cases if shows("context_did_not_load", it.message)), None)
    return [
        replace(it, message=first.message, detail=first.detail)
        if first and shows("context_failed_before", it.message)
        else it
        for it in cases
    ]
