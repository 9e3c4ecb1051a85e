"""A Python project's own description of itself. Nothing is executed: `setup.py` is read as syntax."""

import configparser
import posixpath
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from packaging.utils import canonicalize_name

from vetrepo.code.facts import Binding, Call, CodeFacts, constant
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions import Instructions, instructions_for
from vetrepo.ecosystems.python.requirements import RequirementsReader, Wants
from vetrepo.ecosystems.python.tables import conda_lines, specifier, table_lines
from vetrepo.markup import dig, parse_toml, parse_yaml
from vetrepo.records.files import Role
from vetrepo.records.running import Project
from vetrepo.source import Snapshot

CONDA_FILES = ("environment.yml", "environment.yaml")
_REQUIREMENTS_FILE = re.compile(
    r"(?i)(?:(?:requirements|reqs)[^/]*/[^/]+|(?:[^/]+/)?[^/]*requirements?[^/]*)\.(?:txt|in|pip)"
)
_SIGN_OF_DEPLOYMENT = re.compile(
    r"Dockerfile|Procfile|(?:docker-)?compose\.ya?ml|\.env.*|alembic\.ini|(?:\w+/){0,2}(?:wsgi|asgi|main|manage)\.py"
)
_MAIN_FILES = Globs("*/main.py */app.py */run.py */wsgi.py */asgi.py")
_FOR_A_HOST = Globs("/.env* /Procfile /fly.toml /render.yaml /vercel.json /alembic.ini")
_RUNTIME_FILES = ("", "base", "common", "main", "default", "core", "prod", "production", "cpu", "linux", "app")


class Manifests:
    def __init__(self, snapshot: Snapshot, project: Project) -> None:
        self.snapshot, self.project = snapshot, project
        self.reader = RequirementsReader(snapshot, project.path)
        self.unreadable: list[str] = []
        self.pyproject = self.toml("pyproject.toml")
        self.poetry = dig(self.pyproject, "tool", "poetry", expect=dict)
        self.pipfile = self.toml("Pipfile")
        self.setup_cfg = self.ini("setup.cfg")
        self.setup_py = self._parsed("setup.py", _setup_arguments)
        self.conda_file = next(filter(self.has, CONDA_FILES), CONDA_FILES[0])
        self.conda = dig(self._parsed(self.conda_file, parse_yaml), "dependencies", expect=list)

    @cached_property
    def files(self) -> list[str]:
        """Every file in the project's folder, from that folder."""
        return [self.project.relative(file.path) for file in self.snapshot.files if self.project.holds(file.path)]

    def has(self, name: str) -> bool:
        return self.snapshot.has(self.project.file(name))

    def text(self, name: str) -> str:
        return self.snapshot.read_text(self.project.file(name))

    def toml(self, name: str) -> dict[str, Any]:
        return self._parsed(name, parse_toml)

    def ini(self, name: str) -> dict[str, dict[str, str]]:
        return self._parsed(name, ini_sections)

    def _parsed(self, name: str, parse: Callable[[str], object]) -> dict[str, Any]:
        try:
            return dig(parse(self.text(name)), expect=dict)
        except (ValueError, RecursionError, configparser.Error):
            self.unreadable.append(self.project.file(name))
            return {}

    @cached_property
    def name(self) -> str:
        return canonicalize_name(
            dig(self.pyproject, "project", "name", expect=str)
            or dig(self.poetry, "name", expect=str)
            or dig(self.setup_cfg, "metadata", "name", expect=str)
            or dig(self.setup_py, "name", expect=str)
        )

    @cached_property
    def is_package(self) -> bool:
        """Whether it is installed itself, and not only its dependencies."""
        if False in (self.poetry.get("package-mode"), dig(self.pyproject, "tool", "uv", expect=dict).get("package")):
            return False
        if "setup(" in self.text("setup.py").replace(" ", ""):
            return True
        if self.has("uv.lock") and "build-system" not in self.pyproject:  # uv does not install such a project either
            return False
        return bool(self.name) and not self.has("manage.py")

    @cached_property
    def instructions(self) -> Instructions:
        return instructions_for(self.snapshot, self.project)

    @cached_property
    def is_library(self) -> bool:
        """Whether it is meant for others to import. A web service is often packaged only in order to be deployed."""
        if not self.is_package:
            return False
        serves = any(wanted.name in ("django", "fastapi", "flask", "streamlit") for wanted in self.runtime.packages)
        if self._holds_an_app and (not self._is_published or (self._is_deployed and not self.has("PKG-INFO"))):
            return False
        if self._is_published:
            own = self.name.replace("-", "_")
            entries = (f"{top}{own}/{name}" for top in ("", "src/") for name in ("wsgi.py", "asgi.py"))
            return not (serves and self.has("Dockerfile") and (any(map(self.has, entries)) or self._makes_a_site))
        return not (serves and any(map(_SIGN_OF_DEPLOYMENT.fullmatch, self.files))) and not self._makes_a_site

    @property
    def _makes_a_site(self) -> bool:
        """Flask's tutorial has every site made into a package."""
        return any("/templates/" in f"/{name}" for name in self.files) and bool(self._apps)

    @property
    def _holds_an_app(self) -> bool:
        return any(f"/{it.file.path}" in _MAIN_FILES for it in self._apps)

    @property
    def _is_deployed(self) -> bool:
        """Hatch gives every new project the classifiers of a published one."""
        return any(f"/{name}" in _FOR_A_HOST for name in self.files)

    @cached_property
    def _apps(self) -> list[Binding]:
        """One that a class makes is a library's, for its users."""
        product = (it for it in self.files if self.snapshot.role(self.project.file(it)) is Role.PRODUCT)
        facts = CodeFacts({it: text for it in product if "Flask(" in (text := self.text(it)) or "FastAPI(" in text})
        named = (it for it in facts.all(Binding) if it.name == "app" and not (it.function and it.function.owner))
        return [it for it in named if isinstance(it.value, Call) and it.value.name in ("Flask", "APIFlask", "FastAPI")]

    @cached_property
    def requires_python(self) -> str:
        return (
            dig(self.pyproject, "project", "requires-python", expect=str)
            or specifier(dig(self.poetry, "dependencies", "python", expect=str))
            or dig(self.setup_cfg, "options", "python_requires", expect=str)
            or dig(self.setup_py, "python_requires", expect=str)
        )

    @cached_property
    def scripts(self) -> list[str]:
        """The commands that it installs."""
        listed = dig(self.setup_py, "entry_points", expect=dict).get("console_scripts") or dig(
            self.setup_cfg, "options.entry_points", "console_scripts", expect=str
        )
        return [
            *dig(self.pyproject, "project", "scripts", expect=dict),
            *dig(self.poetry, "scripts", expect=dict),
            *(line.partition("=")[0].strip() for line in _listed(listed) if "=" in line),
        ]

    @cached_property
    def requirement_files(self) -> dict[str, str]:
        """Each file by what it is for: `requirements-dev.txt` and `requirements/dev.txt` are both `dev`."""
        found: dict[str, str] = {}
        for name in sorted(filter(_REQUIREMENTS_FILE.fullmatch, self.files), key=lambda n: (n.endswith(".in"), len(n))):
            purpose = re.sub(r"requirements?|reqs|\.\w+$", "", name.lower())
            found.setdefault("-".join(re.findall(r"[a-z0-9]+", purpose)), self.project.file(name))
        return found

    @cached_property
    def runtime_file(self) -> str | None:
        return next((self.requirement_files[p] for p in _RUNTIME_FILES if p in self.requirement_files), None)

    @cached_property
    def packaged(self) -> Wants:
        """The dependencies in its package metadata."""
        wants = self.listed("pyproject.toml", dig(self.pyproject, "project", "dependencies", expect=list))
        if not wants:
            wants.add(self.listed("pyproject.toml", [*table_lines(dig(self.poetry, "dependencies", expect=dict))]))
        wants.add(self.listed("setup.cfg", dig(self.setup_cfg, "options", "install_requires", expect=str)))
        wants.add(self.listed("setup.py", self.setup_py.get("install_requires")))
        return wants

    @cached_property
    def runtime(self) -> Wants:
        """What it needs in order to run."""
        wants = Wants()
        wants.add(self.packaged)
        wants.add(self.listed("Pipfile", [*table_lines(dig(self.pipfile, "packages", expect=dict))]))
        # Beside package metadata that names dependencies, `requirements.txt` is more often the developers' list.
        is_declared = (self.is_package and (wants or self._metadata_is_complete)) or self.is_managed_by_uv
        if self.runtime_file and not is_declared:
            wants.add(self.reader.file(self.runtime_file))
        return wants or self.listed(self.conda_file, [*conda_lines(self.conda)])

    @property
    def is_managed_by_uv(self) -> bool:
        """Then a `requirements.txt` is an export, or left over from before."""
        return self.has("uv.lock") and bool(self.packaged)

    @property
    def _build_files(self) -> str:
        return "".join(map(self.text, ("pyproject.toml", "setup.py", "setup.cfg")))

    @property
    def _is_published(self) -> bool:
        return self.has("PKG-INFO") or "classifiers" in self._build_files

    @property
    def _metadata_is_complete(self) -> bool:
        return self._is_published and "requirements" not in self._build_files + self.text("Dockerfile")

    @cached_property
    def extras(self) -> dict[str, Wants]:
        optional = self.listed(
            "pyproject.toml", [*table_lines(dig(self.poetry, "dependencies", expect=dict), optional=True)]
        )
        lines_of = {wanted.name: str(wanted.requirement) for wanted in optional.packages}
        dynamic = dig(self.pyproject, "tool", "setuptools", "dynamic", "optional-dependencies", expect=dict)
        tables: dict[str, dict[str, Any]] = {
            "setup.py": dig(self.setup_py, "extras_require", expect=dict),
            "setup.cfg": dig(self.setup_cfg, "options.extras_require", expect=dict),
            "pyproject.toml": {
                **{
                    extra: [lines_of.get(canonicalize_name(name)) for name in _listed(names)]
                    for extra, names in dig(self.poetry, "extras", expect=dict).items()
                },
                **dict.fromkeys(dynamic),
                **dig(self.pyproject, "project", "optional-dependencies", expect=dict),
            },
        }
        return {
            canonicalize_name(str(extra)): self.listed(file, lines)
            for file, table in tables.items()
            for extra, lines in table.items()
            if ":" not in str(extra)
        }

    @cached_property
    def groups(self) -> dict[str, Wants]:
        """Named lists of development dependencies, whichever tool keeps them."""
        groups: dict[str, Wants] = {}
        for file, name, lines in self._group_lists():
            wants = groups.setdefault(canonicalize_name(name), Wants())
            wants.add(self.listed(file, lines))
            if isinstance(lines, list):
                wants.groups += filter(None, (dig(entry, "include-group", expect=str) for entry in lines))
        return {name: wants for name, wants in groups.items() if wants}

    def _group_lists(self) -> Iterator[tuple[str, str, object]]:
        tool = dig(self.pyproject, "tool", expect=dict)
        for table in (
            dig(self.pyproject, "dependency-groups", expect=dict),
            dig(tool, "pdm", "dev-dependencies", expect=dict),
        ):
            yield from (("pyproject.toml", name, lines) for name, lines in table.items())
        for name, group in dig(self.poetry, "group", expect=dict).items():
            yield "pyproject.toml", name, [*table_lines(dig(group, "dependencies", expect=dict))]
        yield "pyproject.toml", "dev", [*table_lines(dig(self.poetry, "dev-dependencies", expect=dict))]
        yield "pyproject.toml", "dev", dig(tool, "uv", "dev-dependencies", expect=list)
        yield "pyproject.toml", "dev", dig(tool, "rye", "dev-dependencies", expect=list)
        yield "Pipfile", "dev", [*table_lines(dig(self.pipfile, "dev-packages", expect=dict))]
        yield "setup.py", "test", self.setup_py.get("tests_require")
        yield "setup.cfg", "test", dig(self.setup_cfg, "options", "tests_require", expect=str)

    def listed(self, file: str, lines: object) -> Wants:
        return self.reader.lines(_listed(lines), posixpath.normpath(self.project.file(file)))

    def expanded(self, wants: Wants) -> Wants:
        """With its groups spelt out, and its mentions of the project itself turned into extras."""
        result = Wants()
        pending, seen = [wants], set()
        while pending:
            part = pending.pop(0)
            own = [extra for w in part.packages if w.name == self.name for extra in w.requirement.extras]
            others = [w for w in part.packages if w.name != self.name]
            result.add(Wants(others, part.constraints, [], [], part.folders))
            named = [("group", name, self.groups) for name in map(canonicalize_name, part.groups)]
            named += [("extra", name, self.extras) for name in map(canonicalize_name, part.extras + own)]
            for kind, name, table in named:
                if (kind, name) not in seen:
                    seen.add((kind, name))
                    pending.append(table.get(name, Wants()))
                    if kind == "extra" and not table.get(name):
                        result.extras.append(name)  # only the package's own build can tell what it holds
        return result


def ini_sections(text: str) -> dict[str, dict[str, str]]:
    parser = configparser.ConfigParser(interpolation=None, strict=False, allow_no_value=True)
    parser.read_string(text)
    return {name: {key: value or "" for key, value in parser[name].items()} for name in parser.sections()}


def _listed(value: object) -> list[str]:
    if isinstance(value, str):
        return value.splitlines()
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def _setup_arguments(source: str) -> dict[str, object]:
    """The arguments of `setup()`, as far as they are constants. What a branch adds for some platform is left out."""
    facts = CodeFacts({"setup.py": source})
    if facts.unread or not facts.files["setup.py"].is_whole:
        raise ValueError("it is not Python")
    for call in facts.calls_named("setup"):
        arguments = {name: constant(value, usual=True) for name, value in call.keywords.items()}
        return dig(arguments.pop("**", None), expect=dict) | arguments
    return {}
