"""Make a virtual environment in the sandbox, and install one set-up's requirements in it."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.python import uv_errors
from vetrepo.ecosystems.python.interpreter import is_older, python_of
from vetrepo.ecosystems.python.known import known
from vetrepo.ecosystems.python.locks import lock_of
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.projects import (
    everything_declared,
    never_named,
    outside_imports,
    private_packages,
    sibling_packages,
)
from vetrepo.ecosystems.python.requirements import Wanted, Wants
from vetrepo.ecosystems.python.suite_plan import SuitePlan
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import StageName, Workbench
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Fault, Setup
from vetrepo.sandbox import CACHE, PROJECT, SCRATCH, Result
from vetrepo.text import counted

VENV = f"{SCRATCH}/venv"
_BUILD_TOOLS = ("setuptools", "wheel")
_FIRST_WORKING_BUILD_TOOLS = date(2019, 12, 31)  # older ones lack the hooks that installers call today
_SETUPTOOLS_WITH_PKG_RESOURCES = "setuptools<81"  # every environment once had it, so old code never asks for it
_QUIET_SETUPTOOLS = "setuptools<67.5"  # later ones warn of pkg_resources, which a strict suite takes for an error
_MOST_DATES_RELAXED = 8
_MOST_PINS_FREED = 12


class Installer:
    def __init__(self, bench: Workbench, manifests: Manifests, code: Sequence[CodeFile], setup: Setup) -> None:
        self.bench, self.manifests, self.code, self.setup = bench, manifests, code, setup
        self.as_package = manifests.is_package and Option.NOT_AS_PACKAGE not in setup.options
        self.undated: list[str] = []  # packages with no release from before the set-up's date

    def install(self, plan: SuitePlan) -> Check:
        bench = self.bench
        if not (created := self._create_environment()).ok:
            return Check(False, error_line(created.output), created, Fault.ENVIRONMENT)
        if bench.install_command:
            result = bench.run("install", bench.install_command, source="--install-command", downloads=True)
            return Check(result.ok, f"`{bench.install_command}`" if result.ok else error_line(result.output), result)

        wants = self._wants(plan)
        if private := sorted(private_packages(self.manifests) & {wanted.name for wanted in wants.packages}):
            summary = f"{private[0]} comes from a private index, and is not in what we were given"
            return Check(False, summary, created, Fault.INCOMPLETE_COPY)
        if Option.FORCE_PINS in self.setup.options:
            self._free_the_pins_in_the_way(wants)
        arguments = self._arguments(wants)
        if not (wants.packages or wants.folders or self.as_package):
            return Check(True, "it has no dependencies to install", created)
        result = self._run_uv(arguments)
        if not result.ok:
            return Check(False, uv_errors.summary(result.output), result, uv_errors.fault(result.output))
        installed = sum(line.startswith(" + ") for line in result.output.splitlines())
        return Check(True, f"{counted(installed, 'package')} installed, at {self.setup.reason}", result)

    def date_arguments(self) -> list[str]:
        if not (day := self.setup.as_of):
            return []
        cut_offs = dict.fromkeys(_BUILD_TOOLS, _FIRST_WORKING_BUILD_TOOLS) if day < _FIRST_WORKING_BUILD_TOOLS else {}
        cut_offs |= dict.fromkeys([*known().republished, *self.undated, *Option.UNPIN.values(self.setup)], date.today())
        return [
            f"--exclude-newer={day + timedelta(days=1)}",
            *(f"--exclude-newer-package={name}={cut_off}" for name, cut_off in cut_offs.items()),
        ]

    def _create_environment(self) -> Result:
        bench, version = self.bench, python_of(self.setup)
        bench.use("uv")  # first, since the project may install a uv of its own
        bench.path.append(f"{VENV}/bin")
        python = bench.session.toolchain("python", self.setup.runtime)
        bench.log.runtime = f"Python {python.version}"
        bench.log.tools.append(bench.log.runtime)
        index = bench.session.registry("python")
        bench.download_env |= {"UV_DEFAULT_INDEX": index, "PIP_INDEX_URL": index}
        bench.env |= {
            "VIRTUAL_ENV": VENV,
            "UV_CACHE_DIR": f"{CACHE}/uv",
            "UV_PROJECT_ENVIRONMENT": VENV,
            "UV_PYTHON_DOWNLOADS": "never",
            "UV_NO_CONFIG": "1",
            "UV_NO_WRAP": "1",
            "UV_NO_PROGRESS": "1",
            "UV_HTTP_TIMEOUT": "300",
        }
        self._provide_libraries()
        self._provide_shared_libraries()
        if not (self.manifests.has("PKG-INFO") or self._has_tags()):
            # A version taken from git tags cannot be had from a copy without them.
            bench.env |= {"SETUPTOOLS_SCM_PRETEND_VERSION": "999.0.0", "PBR_VERSION": "999.0.0"}
        if folders := Option.IMPORT_PATH.values(self.setup):
            bench.export({"PYTHONPATH": ":".join(f"{bench.folder}/{folder}" for folder in folders)})
            bench.supplied(f"{' and '.join(folders)} on the import path", stage="tests")
        if Option.TESTS_BY_PATH in self.setup.options:
            bench.export({"PYTEST_ADDOPTS": "--import-mode=importlib"})
            bench.supplied("importing its tests by path, since some share a name", stage="tests")
        with_pip = bool(bench.install_command)
        venv = ["uv", "venv", "--no-project", *(["--seed"] if with_pip else [])]
        return bench.run(
            "create a virtual environment",
            [*venv, "--clear", "--python", f"{python.bin}/python{version}", VENV],
            downloads=with_pip,
            recipe=f'{" ".join(venv)} --python {version} "$WORK/venv"\n. "$WORK/venv/bin/activate"',
        )

    def _has_tags(self) -> bool:
        build = self.manifests.text("pyproject.toml") + self.manifests.text("setup.py")
        versioned_by_git = re.search(r"_scm|-vcs|\bpbr\b", build)
        return not versioned_by_git or (self.bench.project.path == "." and bool(self.bench.ask("git describe --tags")))

    def _provide_libraries(self) -> None:
        if not (names := Option.LIBRARY.values(self.setup)):
            return
        prefix = self.bench.use(names[0], extras=names[1:]).prefix
        self.bench.env |= {
            "CPATH": f"{prefix}/include:{prefix}/include/libxml2",
            "LIBRARY_PATH": f"{prefix}/lib",
            "LD_RUN_PATH": f"{prefix}/lib",
            "LDFLAGS": f"-Wl,-rpath,{prefix}/lib",
            "PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig",
        }
        if "c-compiler" in names:
            self.bench.env |= {"CC": "cc", "CXX": "c++"}
        self.bench.supplied(f"{' and '.join(names)} to build its dependencies")

    def _provide_shared_libraries(self) -> None:
        if names := Option.SHARED_LIBRARY.values(self.setup):
            folder = f"{self.bench.use(names[0], extras=names[1:]).prefix}/lib"
            self.bench.env["LD_LIBRARY_PATH"] = folder
            self.bench.supplied(f"the system's {' and '.join(names)}", stage="start")

    def _wants(self, plan: SuitePlan) -> Wants:
        manifests, wants = self.manifests, Wants()
        wants.add(manifests.expanded(manifests.runtime))
        if not wants.packages and not manifests.is_package:
            imported = outside_imports(manifests, self.code, Role.PRODUCT, Role.TEST)
            self._add(
                wants,
                [
                    known().package_of_module[name]
                    for name in imported
                    if name in known().package_of_module and name != "pytest"
                ],
            )
        wants.add(plan.wants)
        if Option.ONLY_USED in self.setup.options:  # the tests' lists may hold the same
            self._keep_only_what_is_used(wants)
        if not manifests.is_library and any(wanted.name == "fastapi" for wanted in wants.packages):
            wants.add(manifests.listed("", ["uvicorn"]))  # ours to bring, as pytest is: its host may have had another
        self._add(wants, Option.WITH.values(self.setup))
        named = {wanted.name for wanted in wants.packages}
        if named and "setuptools" not in named and is_older(python_of(self.setup), "3.10"):
            lock = lock_of(manifests) if self.setup.locked else None
            is_of_its_day = lock and not any(line.startswith("setuptools=") for line in lock.constraints)
            wants.add(manifests.listed("", [_QUIET_SETUPTOOLS if is_of_its_day else _SETUPTOOLS_WITH_PKG_RESOURCES]))
        self._take_siblings_from_their_folders(wants)
        return wants

    def _keep_only_what_is_used(self, wants: Wants) -> None:
        """The rest still hold their versions, for whatever needs them."""
        unused = never_named(self.manifests, self.code)
        wants.constraints += [each for each in wants.packages if each.name in unused and not each.requirement.extras]
        wants.packages = [each for each in wants.packages if each.name not in unused]
        self.bench.supplied(f"leaving out {counted(len(unused), 'requirement')} that it never uses", workaround=True)

    def _add(self, wants: Wants, names: Sequence[str]) -> None:
        """With the project's own constraint, where any of its lists has one."""
        listed = {wanted.name: wanted for wanted in everything_declared(self.manifests).packages}
        unlisted = [name for name in names if name not in listed and name != "setuptools"]
        wants.packages += [listed[name] for name in names if name in listed]
        if "setuptools" in names:
            wants.add(self.manifests.listed("", [_SETUPTOOLS_WITH_PKG_RESOURCES]))
            self.bench.supplied("an older setuptools")
        wants.add(self.manifests.listed("", unlisted))
        if unlisted:
            for_the_product = {
                known().package_of_module.get(module) for module in outside_imports(self.manifests, self.code)
            }
            stage: StageName = "install" if for_the_product.intersection(unlisted) else "tests"
            self.bench.supplied(
                f"packages that it does not declare ({', '.join(unlisted)})", workaround=True, stage=stage
            )

    def _take_siblings_from_their_folders(self, wants: Wants) -> None:
        siblings = sibling_packages(self.bench.snapshot, self.bench.project)
        pending = [wanted.name for wanted in wants.packages]
        while pending:
            if sibling := siblings.pop(name := pending.pop(), None):
                wants.folders.append(sibling.project.path)
                wants.packages = [wanted for wanted in wants.packages if wanted.name != name]
                pending += [wanted.name for wanted in sibling.packaged.packages]

    def _free_the_pins_in_the_way(self, wants: Wants) -> None:
        """A bot raises one package, and leaves the pins of those beneath it. To force these would break it."""
        imported = outside_imports(self.manifests, self.code)
        own = {known().package_of_module.get(it, it.replace("_", "-")) for it in imported}
        forced = _first_pins([it for it in wants.packages if it.name in own], ())
        self.bench.write(f"{SCRATCH}/own.txt", "\n".join(forced) + "\n", recipe=False)
        for _ in range(_MOST_PINS_FREED):
            pins = [str(it.requirement) for it in wants.packages if not _is_for_another_system(it)]
            self.bench.write(f"{SCRATCH}/pins.txt", "\n".join(pins) + "\n", recipe=False)
            lists = ["--requirements", f"{SCRATCH}/pins.txt", "--overrides", f"{SCRATCH}/own.txt"]
            command = ["uv", "pip", "install", "--dry-run", *self.date_arguments(), *lists]
            output = self.bench.run("see which pins conflict", command, downloads=True, recipe=False).output
            if not (names := set(uv_errors.packages_with("pin_in_the_way", output)) - own):
                return
            wants.packages = [it for it in wants.packages if it.name not in names]
            wants.add(self.manifests.listed("", sorted(names)))

    def _arguments(self, wants: Wants) -> list[str]:
        setup, lock = self.setup, lock_of(self.manifests) if self.setup.locked else None
        foreign = sorted({wanted.name for wanted in wants.packages if _is_for_another_system(wanted)})
        left_out, unpinned = Option.WITHOUT.values(setup), Option.UNPIN.values(setup)
        self._note_workarounds(left_out, unpinned, foreign)

        freed = unpinned + Option.UNLOCK.values(setup)
        packages = _without_second_pins(wants.packages) if Option.FIRST_PINS in setup.options else wants.packages
        requirements = [str(wanted.requirement) for wanted in packages if wanted.name not in foreign]
        constraints = [*(str(w.requirement) for w in wants.constraints), *(lock.constraints if lock else ())]
        forced = _first_pins(wants.packages, unpinned) if Option.FORCE_PINS in setup.options else []
        lists = {
            "requirements": requirements,
            "constraints": [line for line in constraints if re.split(r"[^\w.-]", line)[0] not in freed],
            "overrides": [*forced, *unpinned],
            "excludes": left_out,
        }
        arguments = ["--no-sources"] if Option.NO_SOURCES in setup.options else []
        for kind, lines in lists.items():
            if lines:
                self.bench.write(f"{SCRATCH}/{kind}.txt", "\n".join(dict.fromkeys(lines)) + "\n")
                arguments += [f"--{kind}", f"{SCRATCH}/{kind}.txt"]
        for folder in dict.fromkeys(wants.folders):
            arguments += ["--editable", f"{PROJECT}/{folder}"]
        if self.as_package:
            # Editable, so that the tests exercise the same files that get built, C extensions included.
            arguments += ["--editable", f".[{','.join(dict.fromkeys(wants.extras))}]" if wants.extras else "."]
        return arguments

    def _note_workarounds(self, left_out: list[str], unpinned: list[str], foreign: list[str]) -> None:
        needed = self.bench.needed
        if foreign:
            self.bench.supplied(f"leaving out packages meant for another system ({', '.join(foreign)})")
        if left_out:
            needed(f"leaving out what cannot be installed here ({', '.join(left_out)})")
        if unpinned:
            needed(f"other versions of {', '.join(unpinned)} than it asks for", workaround=True)
        if self.setup.locked and (unlocked := Option.UNLOCK.values(self.setup)):
            needed(f"other versions of {', '.join(unlocked)} than its lock file holds", workaround=True)
        if Option.FORCE_PINS in self.setup.options:
            needed("forcing its pinned versions, which conflict", workaround=True)
        elif Option.FIRST_PINS in self.setup.options:
            needed("choosing between the versions that its lists ask for", workaround=True)
        if Option.NOT_AS_PACKAGE in self.setup.options:
            is_a_fault = self.manifests.is_library  # nobody installs a web service
            needed("running from its folder, because it does not build as a package", workaround=is_a_fault)

    def _run_uv(self, arguments: list[str]) -> Result:
        source = lock.path if self.setup.locked and (lock := lock_of(self.manifests)) else self.bench.project.manifest
        while True:
            command = ["uv", "pip", "install", *self.date_arguments(), *arguments]
            result = self.bench.run("install", command, source=source, downloads=True, recipe=False)
            filtered = uv_errors.packages_with("newer_than_the_date", result.output)
            too_new = [
                name for name in filtered or uv_errors.no_such_version(result.output) if name not in self.undated
            ]
            if not result.ok and "--editable" in arguments and shows("cannot_build_editable", result.output):
                arguments = [word for word in arguments if word != "--editable"]  # build tools from before 2022 cannot
            elif not result.ok and self.setup.as_of and too_new and len(self.undated) < _MOST_DATES_RELAXED:
                self.undated += too_new
            else:
                self.bench.add_to_recipe(command, source)
                return result


def _is_for_another_system(wanted: Wanted) -> bool:
    return not wanted.requirement.marker and wanted.name in known().other_systems


def _without_second_pins(packages: Sequence[Wanted]) -> list[Wanted]:
    """Unlike forcing, this still heeds what the packages ask of each other."""
    first = {(w.name, str(w.requirement.marker)): w for w in reversed(packages) if w.requirement.specifier}
    return [w for w in packages if not w.requirement.specifier or first[w.name, str(w.requirement.marker)] is w]


def _first_pins(packages: Sequence[Wanted], unpinned: Sequence[str]) -> list[str]:
    """One constraint for each package: the first listed, so that the product's wins over the tests'."""
    pins = {w.name: w for w in reversed(packages) if w.requirement.specifier and w.name not in unpinned}
    return [str(wanted.requirement) for wanted in pins.values()]
