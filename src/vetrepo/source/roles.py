"""The role that each file claims by its path. Pure. Whole names decide, never a part of one."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache

from vetrepo.code import language_of
from vetrepo.records.files import Role
from vetrepo.source import conventions as names

_DEEPEST_WRAPPING = 3  # folders


def is_code(path: str) -> bool:
    return language_of(path) is not None or path.rpartition(".")[2].lower() in names.UNPARSED_CODE_SUFFIXES


def assign_roles(paths: Collection[str]) -> dict[str, Role]:
    return layout_of(paths).roles


def layout_of(paths: Collection[str]) -> "Layout":
    """Where all the code lies in `demo/`, `build/` or `test/`, the folder's name says nothing: that is the project."""
    layout = Layout(paths)
    if layout.has_product:
        return layout
    beside = Layout(paths, has_side_folders=False)
    if beside.has_product:
        return beside
    if names.MANIFESTS.isdisjoint(paths):
        for depth in range(1, _DEEPEST_WRAPPING + 1):
            if (wrapped := Layout(paths, wrapping=depth)).has_product:
                return wrapped
    return beside


class Layout:
    """A doubtful folder name is settled by what lies around and inside the folder."""

    def __init__(self, paths: Collection[str], *, has_side_folders: bool = True, wrapping: int = 0) -> None:
        """The names of the first `wrapping` levels of folders are ignored."""
        self._has_side_folders = has_side_folders
        self._wrapping = wrapping
        self._files: dict[str, set[str]] = defaultdict(set)
        for path in paths:
            folder, _, name = path.rpartition("/")
            self._files[folder.lower()].add(name)
        self._folder_roles: dict[str, Role | None] = {"": None}
        self._holding_tests: set[str] | None = None
        self.roles = {path: self._file_role(path) for path in paths}

    @property
    def has_product(self) -> bool:
        """A lone page may be a cover letter."""
        code = (path for path, role in self.roles.items() if role is Role.PRODUCT and is_code(path))
        return any(language_of(path) != "html" or path.lower().endswith("index.html") for path in code)

    def outermost_aside(self, path: str) -> str:
        """The first folder on the way to the file that is not the product's, or else the file."""
        parts = path.split("/")
        ways = ("/".join(parts[:depth]) for depth in range(1, len(parts)))
        return next((way for way in ways if self._folder_role(way.lower())), path)

    def is_shipped(self, path: str) -> bool:
        """Whether a file that claims another role lies where it goes out with the product."""
        aside = self.outermost_aside(path)
        *above, name = aside.lower().split("/")
        if path.endswith(".py"):
            packages = ("/".join(above[:depth]) for depth in range(len(above) + 1))
            in_product = "src" in above or any(map(self._is_package, packages))
        else:
            in_product = self._within_product(above)
        if aside != path:  # among static assets, only what a page loads is in use
            is_asset = not names.ASSET_FOLDERS.isdisjoint(path.lower().split("/")) and not path.endswith(".py")
            return in_product and not is_asset and self._folder_role(aside.lower()) not in (Role.TEST, Role.CONFIG)
        if (role := self.roles[path]) in (Role.GENERATED, Role.VENDORED):
            return True
        only_a_runner_loads_it = names.TEST_SUPPORT_FILES.fullmatch(name) or role is Role.EXAMPLE
        return in_product and not only_a_runner_loads_it

    def _file_role(self, path: str) -> Role:
        folder, _, written = path.rpartition("/")
        folder, name = folder.lower(), written.lower()
        stem, _, suffix = name.rpartition(".") if "." in name else (name, "", "")
        if suffix in names.BINARY_SUFFIXES:
            return Role.BINARY
        inherited = self._folder_role(folder)
        if inherited in (Role.VENDORED, Role.GENERATED):
            return inherited
        if name in names.VENDORED_FILES or (suffix in names.WEB_SUFFIXES and _is_library(stem, folder)):
            return Role.VENDORED
        is_compiled = suffix == "js" and f"{written.removesuffix('.js')}.ts" in self._files[folder]
        if is_compiled or names.GENERATED_FILES.fullmatch(name) or names.is_migration(path):
            return Role.GENERATED
        return inherited or self._role_by_name(folder, written, suffix)

    def _role_by_name(self, folder: str, written: str, suffix: str) -> Role:
        name = written.lower()
        if _is_test_name(written) and not self._only_looks_like_test(folder, name):
            return Role.TEST
        if names.EXAMPLE_FILES.fullmatch(name):
            return Role.EXAMPLE
        if suffix in names.CONFIG_SUFFIXES or (suffix == "txt" and folder.endswith("requirements")):
            return Role.CONFIG
        if names.CONFIG_FILES.fullmatch(name) and not self._is_module(folder, name):
            return Role.CONFIG
        if suffix in names.DOCS_SUFFIXES or names.DOCS_FILES.fullmatch(name):
            return Role.DOCS
        return Role.PRODUCT

    def _only_looks_like_test(self, folder: str, name: str) -> bool:
        if name == "test.py":  # no runner collects it; in a package it is a command or a test client
            return self._is_package(folder)
        if name.startswith("spec."):
            return True
        return "/src/main/" in f"/{folder}/"

    def _is_module(self, folder: str, name: str) -> bool:
        """A package's own `setup.py`, or an application's `src/db.config.js`, configures no tool."""
        if name == "setup.py":
            return bool(folder) and self._is_package(folder)
        return ".config." in name and "src" in folder.split("/")

    def _folder_role(self, folder: str) -> Role | None:
        """The outermost role holds, so an example's tests are part of the example. Copied code is so anywhere."""
        if folder not in self._folder_roles:
            outer = self._folder_role(folder.rpartition("/")[0])
            own = None if outer in (Role.VENDORED, Role.GENERATED) else self._own_role(folder)
            overrides = own is Role.VENDORED or (own is Role.GENERATED and outer is not Role.TEST)
            self._folder_roles[folder] = own if overrides else outer or own
        return self._folder_roles[folder]

    def _own_role(self, folder: str) -> Role | None:
        *above, name = folder.split("/")
        if _spells_package(above) or len(above) < self._wrapping:
            return None
        if self._is_vendored(folder, above, name):
            return Role.VENDORED
        if name in names.GENERATED_FOLDERS or name.endswith((".egg-info", ".dist-info")):
            return Role.GENERATED
        if name in names.OUTPUT_FOLDERS and not self._is_package(folder):
            return Role.GENERATED if name == "dist" or not self._within_product(above) else None
        if self._is_tests(folder, above, name):
            return None if self._is_route(folder, above, name) else Role.TEST
        if name in names.CONFIG_FOLDERS:
            return Role.CONFIG
        return self._side_role(folder, above, name) if self._has_side_folders else None

    def _side_role(self, folder: str, above: list[str], name: str) -> Role | None:
        """What stands beside the product. Within it, the same names are those of modules and pages."""
        if name == "examples":
            return Role.EXAMPLE if names.FEATURE_FOLDERS.isdisjoint(above) else None
        if name in names.EXAMPLE_FOLDERS or name.endswith(names.EXAMPLE_FOLDER_ENDINGS):
            role = Role.EXAMPLE
        elif name in names.DOCS_FOLDERS:
            role = Role.DOCS
        elif name in names.UPKEEP_FOLDERS:
            role = Role.CONFIG
        else:
            return None
        is_go_package = role is Role.DOCS and any(file.endswith("_test.go") for file in self._files.get(folder, ()))
        return None if is_go_package or self._within_product(above) or self._is_django_code(folder) else role

    def _is_vendored(self, folder: str, above: list[str], name: str) -> bool:
        among_assets = not names.ASSET_FOLDERS.isdisjoint(above)
        if name in names.DOUBTFUL_VENDORED_FOLDERS:
            in_feature = bool(above) and above[-1] in names.FEATURE_FOLDERS
            return not in_feature and not self._is_django_code(folder)
        if name in names.ASSET_LIBRARY_FOLDERS and above and above[-1] in ("static", "assets", "wwwroot", "public"):
            return True
        if name in names.COLLECTED_ASSET_FOLDERS and above and above[-1].startswith("static"):
            return "manage.py" in self._files.get("/".join(above[:-1]), ())
        return name in names.VENDORED_FOLDERS or (among_assets and _is_library(name, "/".join(above)))

    def _is_route(self, folder: str, above: list[str], name: str) -> bool:
        """Next.js and SvelteKit serve a folder under its own name, whatever that is."""
        if name.startswith("_") or names.ROUTER_FOLDERS.isdisjoint(above):
            return False
        below = (files for place, files in self._files.items() if f"{place}/".startswith(f"{folder}/"))
        return any(names.ROUTE_FILES.fullmatch(file) for files in below for file in files)

    def _is_tests(self, folder: str, above: list[str], name: str) -> bool:
        if name in names.TEST_FOLDERS or names.TEST_FOLDER_NAMES.fullmatch(name):
            return True
        if not names.DOUBTFUL_TEST_FOLDERS.fullmatch(name) or "apps.py" in self._files.get(folder, ()):
            return False
        in_package = bool(above) and self._is_package("/".join(above))
        if name == "testing":
            return not in_package and (not above or self._holds_tests(folder))
        if name == "test" and not in_package and names.PAGE_FOLDERS.isdisjoint(above):
            return True
        return self._holds_tests(folder)

    def _holds_tests(self, folder: str) -> bool:
        if self._holding_tests is None:
            self._holding_tests = set()
            for place, files in self._files.items():
                if any(name.lower() not in ("test.py", "spec.js") and _is_test_name(name) for name in files):
                    parts = place.split("/")
                    self._holding_tests.update("/".join(parts[:depth]) for depth in range(1, len(parts) + 1))
        return folder in self._holding_tests

    def _within_product(self, above: list[str]) -> bool:
        if not names.SOURCE_FOLDERS.isdisjoint(above) or not names.FEATURE_FOLDERS.isdisjoint(above):
            return names.MANIFESTS.isdisjoint(self._files.get("/".join(above), ()))  # `app/` may be a project's root
        return bool(above) and self._is_package("/".join(above))

    def _is_package(self, folder: str) -> bool:
        return "__init__.py" in self._files.get(folder, ())

    def _is_django_code(self, folder: str) -> bool:
        files = self._files.get(folder, set())
        beside_manage = "manage.py" in self._files.get(folder.rpartition("/")[0], ())
        return "apps.py" in files or (beside_manage and "__init__.py" in files)


@lru_cache(maxsize=4096)
def _is_test_name(written: str) -> bool:
    return bool(names.TEST_FILES.fullmatch(written.lower()) or names.TEST_CLASSES.fullmatch(written))


def _is_library(name: str, folder: str) -> bool:
    if names.LIBRARY.fullmatch(name):
        return True
    return bool(names.LIBRARY_AMONG_ASSETS.fullmatch(name)) and not names.ASSET_FOLDERS.isdisjoint(folder.split("/"))


def _spells_package(above: list[str]) -> bool:
    """Whether folders below these are parts of a JVM package's name."""
    if "src" not in above:
        return "com" in above or "org" in above
    below = above[above.index("src") + 1 :]
    return not names.PACKAGE_ROOTS.isdisjoint(below[1:2]) or "com" in below or "org" in below
