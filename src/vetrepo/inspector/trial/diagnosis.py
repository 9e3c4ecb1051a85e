"""Which symptom a failure shows, and the proofs that the table names. With no proof, an excuse has an unknown fault."""

import posixpath
import re
from collections.abc import Callable
from itertools import groupby, product
from pathlib import PurePosixPath
from typing import NamedTuple

from vetrepo.ecosystems import local_files
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions.containers import COMPOSE_FILES, DOCKERFILES
from vetrepo.ecosystems.instructions.own_files import own_files
from vetrepo.ecosystems.symptoms import Cause, Symptom, shows, symptoms
from vetrepo.inspector.trial.proof import Proof
from vetrepo.records.files import Role
from vetrepo.records.running import CauseKind
from vetrepo.sandbox import PROJECT

_SCHEMA_FILES = Globs("*/migration/* */migrations/* */alembic/* *.sql *.prisma")
_SERVICE_ADDRESS = re.compile(r"""["'`]https?://(api\.[\w.-]{1,80}|[\w.-]{1,80}\.[a-z]+(?=/(?:api|v\d)))""")


class Shown(NamedTuple):
    """What a proof gives if the symptom is really there."""

    is_proven: object = True
    name: str = ""


PROOFS: dict[str, Callable[[Symptom, str, Proof], Shown | None]] = {
    "": lambda symptom, text, proof: Shown(name=next(iter(symptom.named_in(text)), ""))
}


def _proof(function: Callable[[Symptom, str, Proof], Shown | None]) -> None:
    PROOFS[function.__name__] = function


def diagnose(text: str, proof: Proof, seen: str = "") -> Cause | None:
    """`seen` names a symptom that we know of without its sign."""
    rows = [(name, each) for name, each in symptoms().items() if each.applies_to(proof.bench.project.ecosystem)]
    for function, neighbours in groupby(rows, key=lambda row: row[1].proof):
        found = [
            (each.cause, shown)
            for name, each in neighbours
            if each.cause and (name == seen or not each.sign or each.search(text))
            if (shown := PROOFS[function](each, text, proof))
        ]
        if found:
            cause, shown = max(found, key=lambda pair: bool(pair[1].is_proven))
            return cause.model_copy(update={"phrase": cause.phrase.format(name=shown.name)}).proven(shown.is_proven)
    return None


@_proof
def left_the_sandbox(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    return Shown(proof.product_connects or proof.makes_with_packages) if proof.tried_the_network else None


@_proof
def fails_where_it_calls_out(_: Symptom, text: str, proof: Proof) -> Shown | None:
    """It tried the network as it started, and failed in a folder whose code holds an outside address."""
    if proof.bench.stage != "start" or not proof.tried_the_network or shows("fails_whatever_the_settings", text):
        return None
    frames = [*reversed(symptoms()["python_frame"].named_in(text)), *symptoms()["node_frame"].named_in(text)]
    own = {file.path for file in proof.code if file.role is Role.PRODUCT}
    if not (raised_in := next((it for it in (each.removeprefix(f"{PROJECT}/") for each in frames) if it in own), None)):
        return None
    beside = (it for it in sorted(own) if posixpath.dirname(it) == posixpath.dirname(raised_in))
    hosts = (host for it in beside for host in _SERVICE_ADDRESS.findall(proof.bench.snapshot.read_text(it)))
    return next((Shown(proof.product_connects, host) for host in hosts), None)


@_proof
def was_refused_by_a_server(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    if not proof.was_refused_on_loopback:
        return None
    return Shown((proof.product_connects or proof.has_dependencies) and shows("server_port", text))


@_proof
def runs_the_program(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    if not (name := next(filter(proof.lacks_program, symptom.names.among(symptom.named_in(text))), None)):
        return None
    spellings = Globs(" ".join(map("".join, product(("", "py", "*[-/]"), [name], ("", "python", "[-_]*")))))
    if proof.product_uses(spellings) or proof.product_uses(symptom.wrappers.get(name, Globs())):
        return Shown(name=name)
    bench, word = proof.bench, re.escape(name)
    if bench.stage != "tests" and bench.project.manifest:
        manifest = symptom.erased_from(bench.snapshot.read_text(bench.project.manifest))
        needs_tools = bench.stage == "install" or bench.project.ecosystem not in ("python", "node")
        if (needs_tools and proof.makes_with_packages) or re.search(rf"""["'&;] ?{word}["' ]""", manifest):
            return Shown(name=name)
    can_start_it = bench.project.ecosystem == "java" or proof.product_uses(symptom.packages)
    return Shown(can_start_it and proof.product_says(rf"""["'`]{word}["'` ]""", besides=symptom), name)


@_proof
def uses_its_packages(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    """With no such package about, the sign's words mean something else."""
    is_installed = proof.has_installed(symptom.packages)
    if proof.product_uses(symptom.packages) or (symptom.tests_only and is_installed):
        return Shown()
    return Shown(False) if is_installed or (symptom.cause and symptom.cause.kind is CauseKind.DISPLAY) else None


@_proof
def links_to_c(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    return Shown(proof.declared.dependencies or proof.product_says(r'import "C"|#\[link'))


@_proof
def loads_the_library(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    file = symptom.named_in(text)[0]
    named = proof.product_says(re.escape(file.partition(".")[0].removeprefix("lib")), besides=symptom)
    is_linked = proof.declared.dependencies and proof.packages_name(file)
    return Shown((named and proof.product_uses(symptom.packages)) or is_linked)


@_proof
def is_a_folder_of_its_container(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    snapshot, path = proof.bench.snapshot, PurePosixPath(symptom.named_in(text)[0])
    files = (snapshot.read_text(it) for names in (DOCKERFILES, COMPOSE_FILES) for it in own_files(snapshot, names))
    named = (PurePosixPath(word) for file in files for word in re.findall(r"/\w[\w/.-]*", file))
    return next((Shown(name=str(it)) for it in named if path.is_relative_to(it) or it.is_relative_to(path)), None)


@_proof
def names_what_the_gate_withheld(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    for name in proof.bench.log.withheld:
        if name.lower() in text.lower() or (name == "prisma" and shows("lacks_prismas_types", text)):
            return Shown(name=name)
    return None


@_proof
def has_a_schema(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    return Shown(proof.setup.services or any(f"/{file.path}" in _SCHEMA_FILES for file in proof.bench.snapshot.files))


@_proof
def is_a_release_without_the_file(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    bench = proof.bench
    is_release = bench.snapshot.has(bench.project.file("PKG-INFO")) and not bench.snapshot.origin.commit
    paths = [posixpath.normpath(posixpath.join(bench.folder, name)) for name in symptom.named_in(text)]
    absent = [p for p in paths if p.startswith(f"{PROJECT}/") and not bench.snapshot.has(p.removeprefix(f"{PROJECT}/"))]
    return Shown() if absent and is_release else None


@_proof
def names_a_gap_in_the_copy(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    gaps = [omission.path for omission in proof.bench.snapshot.omitted if omission.incomplete]
    gaps += [name for name in map(posixpath.basename, gaps) if "." in name]  # an import names it from its own folder
    return Shown() if any(gap in text or "git-lfs" in text for gap in gaps) else None


@_proof
def is_ignored_by_git(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    paths = (name if name.startswith((".", "/")) else name.replace(".", "/") for name in symptom.named_in(text))
    wanted = {posixpath.basename(path).lower() for path in paths}
    for name in map(posixpath.basename, local_files.ignored(proof.bench.snapshot)):
        stem, files = posixpath.splitext(name)[0], proof.bench.snapshot.files
        if wanted & {name, stem} and not any(f"/{file.path}".lower().endswith(f"/{name}") for file in files):
            return Shown(proof.product_uses(Globs(f"{stem} {stem}.* *[./]{stem} *[./]{stem}.*")), name)
    return None


@_proof
def is_its_own_module(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    snapshot, (package, *_, part) = proof.bench.snapshot, symptom.named_in(text)[0].split(".")
    is_own = any(snapshot.has(proof.bench.project.file(f"{top}{package}/__init__.py")) for top in ("", "src/"))
    builders = (file.path for file in snapshot.files if file.role is Role.CONFIG or file.path.endswith(".gitignore"))
    may_be_built = (
        part.endswith(("_pb2", "_grpc", "version"))
        or any(part in file.path for file in snapshot.files)
        or any(part in snapshot.read_text(path) for path in builders)
    )
    return None if not is_own or may_be_built or any(each.incomplete for each in snapshot.omitted) else Shown(name=part)


@_proof
def is_named_in_its_files(symptom: Symptom, text: str, proof: Proof) -> Shown | None:
    module, snapshot = symptom.named_in(text)[0], proof.bench.snapshot
    spelling = re.compile(rf"(?i)\b{re.escape(module).replace('_', '[-_]')}\b")
    settings = (file.path for file in snapshot.files if file.role in (Role.CONFIG, Role.DOCS) and file.size < 200_000)
    return Shown(name=module) if any(spelling.search(snapshot.read_text(path)) for path in settings) else None
