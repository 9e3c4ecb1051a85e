"""Which dependencies the tests need and which command runs them, merged from everything the project says."""

import fnmatch
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.python.known import known
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.requirements import Wants
from vetrepo.ecosystems.python.sources import hatch, instructions, nox, setup_py, tox
from vetrepo.ecosystems.python.sources.declaration import Declaration
from vetrepo.ecosystems.symptoms import prescribed
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role

_USUAL_TEST_FILES = Globs("test_*.py *_test.py")
_PYTEST_SETTINGS = ("pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini", "pytest.toml")
_TOOL_RUN_BY_A_TEST = re.compile(r"""["'](black|flake8|isort|mypy|pylint|pyright|ruff|tox|uv)["' ]""")


@dataclass(frozen=True)
class SuitePlan:
    wants: Wants  # beyond what the project needs to run
    command: tuple[str, ...]  # what follows `python`; empty when there are no tests
    source: str | None
    env: dict[str, str]

    @property
    def uses_pytest(self) -> bool:
        return self.command[:2] == ("-m", "pytest")


def plan_tests(
    manifests: Manifests, code: Sequence[CodeFile], python: str, *, declared_command: bool = True
) -> SuitePlan:
    tests = [manifests.project.relative(f.path) for f in code if f.role is Role.TEST and f.test_cases]
    exact = (source.read(manifests, python) for source in (tox, hatch, nox))
    declarations = list(filter(None, [*exact, *instructions.read(manifests), setup_py.read(manifests, python)]))
    commands = ((found, _usable(manifests, found)) for found in declarations)
    chosen, command = next((pair for pair in commands if pair[1]), (None, []))
    if not tests and not _has_tests_that_we_cannot_count(manifests, code, command):
        return SuitePlan(Wants(), (), None, {})

    wants = _dependencies(manifests, declarations, code)
    source = chosen.source if chosen and declared_command else None
    if source is None:
        command = _conventional_command(manifests, tests, {wanted.name for wanted in wants.packages})
    env = {k: v for k, v in (chosen.env if chosen else {}).items() if "$" not in v and not _is_a_setting_of_ci(k)}
    plan = SuitePlan(wants, tuple(command), source, env)
    if plan.uses_pytest:
        settings = "\n".join([*map(manifests.text, _PYTEST_SETTINGS), " ".join(command)])
        plugins = prescribed(Option.WITH, _pytest_sections(settings))
        wants.add(manifests.listed(manifests.project.manifest or "", ["pytest", *plugins]))
    return plan


def _is_a_setting_of_ci(name: str) -> bool:
    return name in known().settings_of_ci and not name.startswith("PYTHONPATH")


def _has_tests_that_we_cannot_count(manifests: Manifests, code: Sequence[CodeFile], command: list[str]) -> bool:
    """Doctests, and tests that are generated or inherited."""
    if any("--doctest" in text for text in [*command, *map(manifests.text, _PYTEST_SETTINGS)]):
        return True
    return bool(command) and any(file.role is Role.TEST and file.nloc > 5 for file in code)


def _pytest_sections(settings: str) -> str:
    sections = re.findall(r"^\[(?:tool[.:])?pytest.*\n(?:(?!\[).*\n?)*", settings, re.MULTILINE)
    return "\n".join(re.sub(r"\n\s+", " ", re.sub(r"#.*", "", section)) for section in sections)


def _dependencies(manifests: Manifests, declarations: Sequence[Declaration], code: Sequence[CodeFile]) -> Wants:
    """A list meant for the tests is taken whole. From a list for all development, tools that no test imports go."""
    exact = _lists_named(manifests, known().lists_for_tests)
    # Files that CI alone installs repeat the others, often with other pins.
    exact.add(next((found.wants for found in declarations if found.wants and found.commands), Wants()))
    exact = manifests.expanded(exact)
    broad = Wants()
    if not exact.packages or all(
        w.name in ("pip", "wheel", "setuptools", "pytest") or w.name in known().not_for_tests for w in exact.packages
    ):
        broad = _lists_named(manifests, known().lists_for_development)
        if not broad and manifests.runtime_file and not manifests.is_managed_by_uv:
            broad = manifests.reader.file(manifests.runtime_file)
        for found in declarations:
            broad.add(Wants() if found.commands else found.wants)
    exact.add(manifests.expanded(broad))

    imported = {name.module.partition(".")[0] for file in code if file.role is Role.TEST for name in file.imports}
    used = {known().package_of_module.get(module, module.replace("_", "-").lower()) for module in imported}
    for file in code:  # a test may also run a tool as a program
        if file.role is Role.TEST:
            used.update(_TOOL_RUN_BY_A_TEST.findall(manifests.snapshot.read_text(file.path)))
    named_for_tests = {
        wanted.name for wanted in manifests.expanded(_lists_named(manifests, known().lists_for_tests)).packages
    }
    exact.packages = [
        w for w in exact.packages if w.name in used | named_for_tests or w.name not in known().not_for_tests
    ]
    exact.folders = [
        folder for folder in exact.folders if {"example", "examples", "doc", "docs"}.isdisjoint(folder.split("/"))
    ]
    return exact


def _lists_named(manifests: Manifests, purpose: Globs) -> Wants:
    wants = Wants(
        extras=purpose.among(manifests.extras),
        groups=purpose.among(manifests.groups),
    )
    for name in purpose.among(manifests.requirement_files):
        wants.add(manifests.reader.file(manifests.requirement_files[name]))
    return wants


def _usable(manifests: Manifests, declaration: Declaration) -> list[str]:
    """Its command, unless the suite is split over several, or the command names a script that is not there."""
    commands = {tuple(_cleaned(manifests, command)): None for command in declaration.commands}
    if len(commands) > 1 and all(command[:2] == ("-m", "pytest") for command in commands):
        return ["-m", "pytest"]
    command = list(next(iter(commands), ()))
    return command if command and (command[0] == "-m" or manifests.has(command[0])) else []


def _cleaned(manifests: Manifests, command: Sequence[str]) -> list[str]:
    kept: list[str] = []
    words = iter(re.split(r"\0\d?>", "\0".join(command))[0].split("\0"))
    for word in words:
        option = word.partition("=")[0]
        if option in known().dropped_with_a_value:
            if option == word:
                next(words, None)
        elif "$" in word:
            if (
                word.startswith("$")
                and len(kept) > 2
                and kept[-1] in Globs("-[kmcpW] --settings --ds --group* --splits")
            ):
                kept.pop()
        elif "*" in word and (matches := fnmatch.filter(manifests.files, word)) and not kept[-1].startswith("-"):
            kept += matches  # as the shell would
        elif not (word in known().dropped and command[:2] == ["-m", "pytest"]) and not _is_stray(manifests, kept, word):
            kept.append(word)
    return kept


def _is_stray(manifests: Manifests, before: Sequence[str], word: str) -> bool:
    """A pytest argument that names no tests: the value of a dropped `--cov`, examples, or a path that is not there."""
    if list(before[:2]) != ["-m", "pytest"] or word.startswith("-") or "--pyargs" in before:
        return False
    if re.fullmatch(r"-[kmcpWor]|--(?!doctest-modules|strict|verbose|quiet|no-|disable)[\w-]+", before[-1]):
        return False
    path = posixpath.normpath(word.partition("::")[0])
    inside = [name for name in manifests.files if path in (name, ".") or name.startswith(f"{path}/")]
    roles = {manifests.snapshot.role(manifests.project.file(name)) for name in inside}
    doctests = any("--doctest" in text for text in [*before, *map(manifests.text, _PYTEST_SETTINGS)])
    return not inside or not (doctests or Role.TEST in roles)


def _conventional_command(manifests: Manifests, tests: Sequence[str], packages: set[str]) -> list[str]:
    configured = _pytest_sections("\n".join(map(manifests.text, _PYTEST_SETTINGS)))
    if not (configured or "pytest-django" in packages or any(name.endswith("conftest.py") for name in manifests.files)):
        if manage := django_script(manifests):
            own = (it for it in manifests.files if it.endswith(("settings/test.py", "settings/testing.py")))
            modules = (posixpath.relpath(it, posixpath.dirname(manage) or ".").removesuffix(".py") for it in own)
            settings = [f"--settings={it.replace('/', '.')}" for it in modules][:1]
            return [manage, "test", "--noinput", *settings, *_django_labels(manage)]
        for script in ("runtests.py", "run_tests.py", "tests/runtests.py"):
            if manifests.has(script):
                return [script]
        if module := _test_settings(manifests):
            return ["-m", "django", "test", "--noinput", f"--settings={module}"]

    command = ["-m", "pytest"]
    unusual = [name for name in map(posixpath.basename, tests) if name not in _USUAL_TEST_FILES]
    if "python_files" not in configured and len(unusual) * 2 >= len(tests) > 0:
        patterns = {
            "test*.py" if name.startswith("test") else "*tests.py" if name.endswith("tests.py") else name
            for name in unusual
        }
        command += ["-o", f"python_files={' '.join([_USUAL_TEST_FILES.words, *sorted(patterns)])}"]
    if "testpaths" not in configured and "--doctest" not in configured:
        command += _test_folders(manifests, tests)
    return command


def _test_folders(manifests: Manifests, tests: Sequence[str]) -> list[str]:
    """Named only where pytest would otherwise stray into examples, vendored code or another sub-project."""
    counted = set(tests)
    if all(name in counted for name in manifests.files if posixpath.basename(name) in _USUAL_TEST_FILES):
        return []
    tops = sorted({name.partition("/")[0] for name in tests})
    return [top for top in tops if not top.startswith("-")] if len(tops) <= 20 else []


def django_script(manifests: Manifests) -> str | None:
    """Its `manage.py`, which often lies one folder down."""
    scripts = [name for name in manifests.files if posixpath.basename(name) == "manage.py" and name.count("/") < 3]
    ours = [name for name in scripts if not Globs("example* demo* doc* sample*").among(name.lower().split("/")[:-1])]
    return min((name for name in ours if "django" in manifests.text(name).lower()), key=len, default=None)


def _django_labels(manage: str) -> list[str]:
    return [folder] if (folder := posixpath.dirname(manage)) else []


def _test_settings(manifests: Manifests) -> str | None:
    for name in sorted(manifests.files, key=len):
        if re.fullmatch(
            r"(?:\w+/)*(?:tests?/settings|test_?settings)\.py", name
        ) and "INSTALLED_APPS" in manifests.text(name):
            return name.removesuffix(".py").replace("/", ".")
    return None
