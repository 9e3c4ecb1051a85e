"""The package managers, and which of them a sub-project uses."""

import re
from dataclasses import dataclass

from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.scripts import words


@dataclass(frozen=True)
class Client:
    program: str
    package: str  # its makers' own, in the npm registry
    lock_files: tuple[str, ...]
    locked: tuple[str, ...]  # the arguments that install exactly what is locked
    unlocked: tuple[str, ...]
    without_scripts: str
    rebuild: tuple[str, ...]  # the command that runs one installed package's scripts
    lowest_node: dict[int, int]  # for each of its major versions


NPM = Client(
    program="npm",
    package="npm",
    lock_files=("npm-shrinkwrap.json", "package-lock.json"),
    locked=("ci",),
    unlocked=("install",),
    without_scripts="--ignore-scripts",
    rebuild=("npm", "rebuild"),
    lowest_node={6: 6, 7: 10, 8: 12, 9: 14, 10: 18, 11: 20, 12: 22},
)
PNPM = Client(
    program="pnpm",
    package="pnpm",
    lock_files=("pnpm-lock.yaml",),
    locked=("install", "--frozen-lockfile"),
    unlocked=("install", "--no-frozen-lockfile"),
    without_scripts="--ignore-scripts",
    rebuild=("pnpm", "rebuild", "--recursive"),
    lowest_node={5: 10, 6: 12, 7: 14, 8: 16, 9: 18, 10: 18, 11: 22, 12: 18},
)
YARN = Client(
    program="yarn",
    package="yarn",
    lock_files=("yarn.lock",),
    locked=("install", "--frozen-lockfile"),
    unlocked=("install",),
    without_scripts="--ignore-scripts",
    rebuild=("npm", "rebuild"),
    lowest_node={},
)
BERRY = Client(
    program="yarn",
    package="@yarnpkg/cli-dist",
    lock_files=("yarn.lock",),
    locked=("install", "--immutable"),
    unlocked=("install", "--no-immutable"),
    without_scripts="--mode=skip-build",
    rebuild=("yarn", "rebuild"),
    lowest_node={2: 10, 3: 12, 4: 18},
)
BUN = Client(
    program="bun",
    package="bun",
    lock_files=("bun.lock", "bun.lockb"),
    locked=("install", "--frozen-lockfile"),
    unlocked=("install",),
    without_scripts="--ignore-scripts",
    rebuild=("npm", "rebuild"),
    lowest_node={},
)

_PNPM_FOR_LOCK_VERSION = {"5.1": "5", "5.2": "5", "5.3": "6", "5.4": "7", "6.0": "8", "6.1": "8"}
_BERRY_FOR_LOCK_VERSION = {"4": "2", "5": "3", "6": "3", "8": "4.13", "9": "4.14"}


@dataclass(frozen=True)
class Choice:
    client: Client
    version: str | None = None  # None is the npm that comes with Node
    lock_file: str | None = None

    @property
    def major(self) -> int:
        return int((self.version or "0").partition(".")[0])

    @property
    def lowest_node(self) -> int:
        return self.client.lowest_node.get(self.major, 0)


def lock_files(package: Package) -> list[str]:
    """Those that are there, the one in use first."""
    names = (choose_client(package).lock_file, *PNPM.lock_files, *NPM.lock_files, *YARN.lock_files, *BUN.lock_files)
    return [name for name in dict.fromkeys(names) if name and package.has(name)]


def choose_client(package: Package) -> Choice:
    if named := _named_client(package):
        return named
    locked = [(client, name) for client in (PNPM, NPM, YARN) for name in client.lock_files if package.has(name)]
    if locked:
        client, name = max(locked, key=lambda pair: _standing(package, *pair))
        return _for_lock_file(package, client, name)
    # Lovable leaves a binary lock file of Bun's in projects that never ran it.
    runs_bun = any("bun" in words(line) for line in package.root.scripts.values())
    if package.has("bun.lock") or runs_bun or package.bun_settings.keys() & {"catalog", "catalogs"}:
        return Choice(BUN, "1", next(filter(package.has, BUN.lock_files), None))
    if package.pnpm_settings or package.root.dev_engine("packageManager")[0] == "pnpm" or _names_jsr(package):
        return Choice(PNPM, _current_pnpm(package))
    if any(wanted.startswith("workspace:") for wanted in package.dependencies.values()):
        return Choice(BERRY, "4")
    return Choice(NPM)


def _named_client(package: Package) -> Choice | None:
    text = package.root.string("packageManager") or "@".join(package.root.dev_engine("packageManager"))
    if not (named := re.match(r"(npm|pnpm|yarn|bun)@([\^>]?)[=~]? ?(\d{1,3}(?:\.\d+){0,2})", text)):
        return None
    numbers = named[3].split(".")[: 1 if named[2] else 3]
    client = {"npm": NPM, "pnpm": PNPM, "bun": BUN, "yarn": YARN if numbers[0] == "1" else BERRY}[named[1]]
    if client is BERRY:  # the registry lacks some of its releases, and within version 4 the lock file's format changes
        numbers = numbers[: 2 if int(numbers[0]) >= 4 else 1]
    return Choice(client, ".".join(numbers), next(filter(package.has, client.lock_files), None))


def _standing(package: Package, client: Client, lock_file: str) -> tuple[int, int]:
    """Of several lock files, the one in use names the most dependencies, and the instructions name its client."""
    text = package.read(lock_file)
    covered = sum(name in text for name in package.root.dependencies)
    prose = "\n".join([*package.instructions.values(), *package.root.scripts.values()])
    return covered, len(re.findall(rf"\b{client.program} (?:install|ci|run|test|start|dev|build)\b", prose))


def _for_lock_file(package: Package, client: Client, name: str) -> Choice:
    opening = package.read(name)[:2000]
    if client is YARN:
        berry = re.search(r"^__metadata:\s+version: (\d+)", opening, re.MULTILINE)
        return Choice(BERRY, _BERRY_FOR_LOCK_VERSION.get(berry[1], "4"), name) if berry else Choice(YARN, "1", name)
    found = re.search(r"""lockfileVersion"?:\s*['"]?([\d.]+)""", opening)
    version = found[1] if found else ""
    if client is PNPM:
        return Choice(PNPM, _PNPM_FOR_LOCK_VERSION.get(version) or _current_pnpm(package), name)
    return Choice(NPM, "6" if version == "1" else None, name)


def _current_pnpm(package: Package) -> str:
    """Versions 9 and 10 write the same lock file. Only 10 reads settings from `pnpm-workspace.yaml`, and it builds no
    dependency unless told to, which breaks a project that was made with 9.
    """
    has_settings = set(package.pnpm_settings) - {"packages", "catalog", "catalogs"}
    return "10" if has_settings or "onlyBuiltDependencies" in package.root.text or _names_jsr(package) else "9"


def _names_jsr(package: Package) -> bool:
    """npm cannot read `jsr:`, and pnpm can from version 10."""
    return any(wanted.startswith("jsr:") for wanted in package.dependencies.values())
