"""Why something failed, and whose fault that is. An excuse with no proof but the output has an unknown fault."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from vetrepo.ecosystems import local_files
from vetrepo.ecosystems.ecosystem import Case, Check
from vetrepo.inspector.trial import needs
from vetrepo.inspector.trial.proof import Proof
from vetrepo.records.files import Role
from vetrepo.records.running import CauseKind, FailureGroup, Fault, StartedBy, is_slow
from vetrepo.sandbox import PROJECT
from vetrepo.text import one_line, printable

_TESTS_NAMED = 10

_ASSERTION = r"(?i)(?:name: )?(?:\w+\.)*assert|Failed: |(?:Error: )?expect"
_PYTHON_FRAME = re.compile(r'^ *File "([^"<]+)", line \d', re.MULTILINE)
_NODE_FRAME = re.compile(r"^[ \t]+at (?:.*\()?(?:file://)?([^\s()]+?):\d+:\d+", re.MULTILINE)
_RUNNERS_TIME_LIMIT = (
    r"(?:Test|Hook|test) timed out (?:in|after) \d+ ?ms|Timeout of \d+ms exceeded|Exceeded timeout of \d+ ?ms"
    r"|not invoked within the \d+ ?ms timeout|^Failed: Timeout \(?>"
)
_WHATEVER_THE_SETTINGS = (
    r"\b(?:Import|ModuleNotFound|Syntax|Indentation|Name|Reference)Error\b|Cannot find (?:module|package)|error TS\d"
    r"|Module not found|Could not resolve"
)
_MISSING_FILE = r"(?i)no such file or directory[:,] (?:\w+ )?'([^']+)'|'([^']+)' (?:does not exist|isn't an existing)"
_BUILD_SCRIPTS = ("package.json", "setup.py", "build.rs")
_SCHEMA = r"(?:^|/)(?:migrations?|alembic)/|\.(?:sql|prisma)$"
_LACKS_PRISMAS_TYPES = "implicitly has an 'any' type"
_UNRESOLVED = (
    r"No module named '([\w.]+)'"
    r"""|(?:Cannot find (?:module|file)|Can't resolve|Could not resolve|resolve import) ['"]([./][^'"\n]+)['"]"""
)


@dataclass(frozen=True)
class Cause:
    kind: CauseKind
    phrase: str  # completes "4 tests …"
    fault: Fault
    blocked: bool = False
    curable: bool = False  # another attempt of the ladder might help
    passing: bool = False  # a second run might pass, even if no other attempt would help
    undetermined: bool = False  # its fault is unknown by what we saw ourselves, and not by its own word

    @property
    def unproven(self) -> bool:
        return self.fault is Fault.UNKNOWN and not self.undetermined

    def proven(self, is_proven: object) -> "Cause":
        if is_proven or self.fault.is_the_projects or self.fault is Fault.UNKNOWN:
            return self
        return replace(self, phrase=f"may {self.phrase}", fault=Fault.UNKNOWN, blocked=False)


def _need(kind: CauseKind, what: str, is_proven: object) -> Cause:
    return Cause(kind, f"need {what}", Fault.ENVIRONMENT, blocked=True).proven(is_proven)


def _network(text: str, proof: Proof) -> Cause | None:
    if proof.tried_the_network and re.search(needs.NO_NETWORK, text):
        return _need(CauseKind.NETWORK, "a network", proof.product_connects or _makes_with_packages(proof))
    return None


def _server(text: str, proof: Proof) -> Cause | None:
    if proof.was_refused_on_loopback and re.search(needs.REFUSED, text):
        has_a_client = proof.product_connects or proof.has_dependencies
        return _need(
            CauseKind.SERVER, "a server that is not running", has_a_client and re.search(needs.SERVER_PORT, text)
        )
    return None


def _program(text: str, proof: Proof) -> Cause | None:
    for name in ("".join(groups) for groups in re.findall(needs.MISSING_PROGRAM, text)):
        if re.fullmatch(needs.SYSTEM_PROGRAMS, name) and proof.lacks_program(name):
            return _need(CauseKind.PROGRAM, f"the program {name}", _runs_program(name, proof))
    return None


def _runs_program(name: str, proof: Proof) -> bool:
    word = re.escape(name)
    if proof.product_uses(rf"(?:py|.*[-/])?{word}(?:python|[-_].*)?|{needs.PROGRAM_WRAPPERS.get(name, word)}"):
        return True
    if proof.bench.stage != "tests" and proof.bench.project.manifest:
        manifest = re.sub(needs.MISSING_PROGRAM, "", proof.bench.snapshot.read_text(proof.bench.project.manifest))
        needs_tools = proof.bench.stage == "install" or proof.bench.project.ecosystem not in ("python", "node")
        if (needs_tools and _makes_with_packages(proof)) or re.search(rf"""["'&;] ?{word}["' ]""", manifest):
            return True
    can_start_it = proof.bench.project.ecosystem == "java" or proof.product_uses(needs.PROGRAM_STARTERS)
    return can_start_it and proof.product_says(rf"""["'`]{word}["'` ]""", besides=needs.MISSING_PROGRAM)


def _makes_with_packages(proof: Proof) -> bool:
    """Installing and building run other people's scripts and compilers, which may need anything."""
    compiles = proof.bench.project.ecosystem not in ("python", "node") or proof.bench.project.takes_in
    return proof.bench.stage in ("install", "build") and bool(proof.declared.dependencies or compiles)


def _known_need(text: str, proof: Proof) -> Cause | None:
    signed = [need for need in needs.NEEDS if re.search(need.sign, text)]
    for need in signed:
        if proof.product_uses(need.used_by) or (need.tests_only and proof.has_installed(need.used_by)):
            return _need(need.kind, need.what, True)
    # With no such package about, the words of the other signs mean something else.
    doubtful = [need for need in signed if need.kind is CauseKind.DISPLAY or proof.has_installed(need.used_by)]
    return _need(doubtful[0].kind, doubtful[0].what, False) if doubtful else None


def _system_library(text: str, proof: Proof) -> Cause | None:
    """Go and Rust link to what the machine has. The other ecosystems fetch a library to build with, and try again."""
    what = "a system library that the sandbox lacks"
    if proof.bench.project.ecosystem in ("go", "rust") and re.search(needs.CANNOT_LINK, text):
        return _need(CauseKind.LIBRARY, what, proof.declared.dependencies or proof.product_says(r'import "C"|#\[link'))
    if match := re.search(needs.MISSING_LIBRARY, text):
        named = proof.product_says(re.escape(match[1].removeprefix("lib")), besides=needs.MISSING_LIBRARY)
        loaded = named and proof.product_uses(needs.LIBRARY_LOADERS)
        linked = proof.declared.dependencies and proof.packages_name(match[0].partition(":")[0])
        return _need(CauseKind.LIBRARY, what, loaded or linked)
    return None


def _withheld(text: str, proof: Proof) -> Cause | None:
    for name in proof.bench.log.withheld:
        if name.lower() in text.lower() or (name == "prisma" and _LACKS_PRISMAS_TYPES in text):
            return _need(CauseKind.DOWNLOAD, f"a part of {name} that we could not download", True)
    return None


def _certificate(text: str, proof: Proof) -> Cause | None:
    expired = re.search(r"(?i)certificate[ _](?:has[ _])?expired|CERT_HAS_EXPIRED", text)
    return Cause(CauseKind.CERTIFICATE, "use an expired certificate", Fault.PROJECT) if expired else None


def _schema(text: str, proof: Proof) -> Cause | None:
    """Our databases start empty, and the project may count on a step that we did not take."""
    if not re.search(r"relation \S+ does not exist|no such table|Table \S+ doesn't exist", text):
        return None
    cause = Cause(CauseKind.TABLES, "need tables that the database lacks", Fault.ENVIRONMENT)
    has_a_schema = any(re.search(_SCHEMA, file.path) for file in proof.bench.snapshot.files)
    return cause.proven(proof.setup.services or has_a_schema)


def _missing_file(text: str, proof: Proof) -> Cause | None:
    """In a release, or beside a submodule or an LFS pointer, a missing file is likelier the copy's gap than a bug."""
    bench = proof.bench
    gaps = [omission.path for omission in bench.snapshot.omitted if omission.incomplete]
    is_release = bench.snapshot.has(bench.project.file("PKG-INFO")) and not bench.snapshot.origin.commit
    named = re.findall(_MISSING_FILE, text)
    paths = [posixpath.normpath(posixpath.join(bench.folder, "".join(groups))) for groups in named]
    absent = [p for p in paths if p.startswith(f"{PROJECT}/") and not bench.snapshot.has(p.removeprefix(f"{PROJECT}/"))]
    if (absent and is_release) or any(gap in text for gap in gaps) or (gaps and "git-lfs" in text):
        return Cause(CauseKind.FILE, "need files that are not in what we were given", Fault.INCOMPLETE_COPY)
    return None


def _ignored_module(text: str, proof: Proof) -> Cause | None:
    """The author has it, and kept it out of git: it usually holds their keys."""
    wanted = {
        posixpath.basename(path or module.replace(".", "/")).lower() for module, path in re.findall(_UNRESOLVED, text)
    }
    names = map(posixpath.basename, local_files.ignored(proof.bench.snapshot) if wanted else ())
    for name in (name for name in names if wanted & {name, posixpath.splitext(name)[0]}):
        if not any(f"/{file.path}".lower().endswith(f"/{name}") for file in proof.bench.snapshot.files):
            cause = Cause(
                CauseKind.FILE, f"need {name}, which git ignores and we were not given", Fault.INCOMPLETE_COPY
            )
            return cause.proven(proof.product_uses(rf"(?:.*[./])?{re.escape(posixpath.splitext(name)[0])}(?:\.\w+)?"))
    return None


def _missing_module(text: str, proof: Proof) -> Cause | None:
    """If the project's files name it anywhere, then it may be we who failed to read them."""
    if not (match := re.search(r"No module named '?(\w+)|Cannot find (?:module|package) '(@?[\w][\w./-]*)'", text)):
        return None
    module, snapshot = match[1] or match[2], proof.bench.snapshot
    spelling = re.compile(rf"(?i)\b{re.escape(module).replace('_', '[-_]')}\b")
    settings = (file.path for file in snapshot.files if file.role in (Role.CONFIG, Role.DOCS) and file.size < 200_000)
    mentioned = any(spelling.search(snapshot.read_text(path)) for path in settings)
    return Cause(
        CauseKind.MODULE, f"cannot import {module}", Fault.UNKNOWN if mentioned else Fault.PROJECT, curable=True
    )


def _own_missing_module(text: str, proof: Proof) -> Cause | None:
    """No install supplies a part of the project's own package, unless a build makes it."""
    if not (match := re.search(r"No module named '(\w+)(?:\.\w+)*\.([A-Za-z]\w*)'", text)):
        return None
    snapshot, package, part = proof.bench.snapshot, match[1], match[2]
    is_own = any(snapshot.has(proof.bench.project.file(f"{top}{package}/__init__.py")) for top in ("", "src/"))
    builders = (file.path for file in snapshot.files if file.role is Role.CONFIG or file.path.endswith(".gitignore"))
    may_be_built = (
        part.endswith(("_pb2", "_grpc", "version"))
        or any(part in file.path for file in snapshot.files)
        or any(part in snapshot.read_text(path) for path in builders)
    )
    if not is_own or may_be_built or any(omission.incomplete for omission in snapshot.omitted):
        return None
    return Cause(CauseKind.MODULE, f"cannot import its own module {part}", Fault.PROJECT, curable=True)


_RECOGNISERS: tuple[Callable[[str, Proof], Cause | None], ...] = (
    _certificate,
    _network,
    _server,
    _program,
    _known_need,
    _system_library,
    _withheld,
    _schema,
    _missing_file,
    _ignored_module,
    _own_missing_module,
    _missing_module,
)


def _recognised(text: str, proof: Proof) -> Cause | None:
    return next(filter(None, (recognise(text, proof) for recognise in _RECOGNISERS)), None)


def _may_lack_a_key(case: Case, output: str, proof: Proof) -> bool:
    """Code that only logs a service's refusal leaves no trace of it in the failure. So it is not proved either."""
    named = {word.lower() for word in re.findall(r"[A-Za-z]\w+?(?=_|\b)", f"{case.id} {case.detail}")}
    services = (name for name in proof.installed if name in named and re.fullmatch(needs.KEY.used_by, name))
    return any(services) and bool(re.search(needs.KEY.sign, output))


def cause_of(case: Case, output: str, proof: Proof) -> Cause:
    """`output` is that of the whole run. Any test can hang, run long or end the process, so none of those is proof."""
    if case.hung:
        return Cause(CauseKind.HANG, "hang", Fault.UNKNOWN)
    if case.died:
        return Cause(CauseKind.EXIT, "end the test process", Fault.UNKNOWN)
    is_check = case.checked or bool(re.match(_ASSERTION, case.message))
    if cause := _recognised(f"{case.message}\n{case.detail}", proof):
        # Go has one way to fail, whatever went wrong.
        return cause.proven(proof.bench.project.ecosystem == "go" or not (is_check or _is_staged(case, proof)))
    if _may_lack_a_key(case, output, proof):
        return _need(needs.KEY.kind, needs.KEY.what, False)
    if re.search(_RUNNERS_TIME_LIMIT, case.message):  # a busy machine does that as well as a bug does
        return Cause(CauseKind.HANG, "run past their own time limit", Fault.UNKNOWN, passing=True)
    if is_check:
        return Cause(CauseKind.ASSERTION, "fail an assertion", Fault.PROJECT, curable=True)
    line = re.sub(r"0x[0-9a-f]+|/tmp/\S+", "…", case.message.replace(f"{PROJECT}/", ""))
    cause = Cause(CauseKind.ERROR, f"fail with: {one_line(line, 120) or 'no message'}", Fault.PROJECT, curable=True)
    fault = _allowing_for_stand_ins(case.message, case.detail, proof)
    return replace(cause, fault=Fault.UNKNOWN if _is_staged(case, proof) and not fault.is_the_projects else fault)


def _is_staged(case: Case, proof: Proof) -> bool:
    """Whether the tests' own code made the error, and so chose its words."""
    path = case.raised_in or next(iter(_NODE_FRAME.findall(case.detail)), "")
    snapshot, name = proof.bench.snapshot, path.removeprefix(f"{PROJECT}/")
    return path.endswith("/mock.py") or (snapshot.has(name) and snapshot.role(name) is Role.TEST)


def cause_of_check(check: Check, proof: Proof) -> Cause:
    """Of an install, a build, a start, or a test command that reported no test."""
    cause = _pleaded(check, proof)
    # We saw it serve, or gave it an option that it may not know. A sound program that we ran badly is not dead.
    ran_badly = check.fault is Fault.UNKNOWN and proof.bench.stage == "start" and check.by is not StartedBy.IMPORT
    return replace(cause, undetermined=True) if ran_badly or proof.bench.project.ecosystem == "other" else cause


def _pleaded(check: Check, proof: Proof) -> Cause:
    bench, result, output = proof.bench, check.result, check.result.output[-20_000:]
    if limit := result.stopped_by:
        waited_for_a_service = proof.tried_the_network or proof.was_refused_on_loopback
        is_proven = (
            _makes_with_packages(proof)
            or (waited_for_a_service and proof.product_connects)
            or (not is_slow(result.seconds, bench.project) if limit == "time" else proof.has_dependencies)
        )
        return Cause(CauseKind.LIMIT, f"reach our limit on {limit}", Fault.ENVIRONMENT).proven(is_proven)
    if refused := [request for request in result.requests if request.refused]:
        is_why = any(each.met_an_outage or each.host in output for each in refused)
        cause = Cause(CauseKind.DOWNLOAD, "need a host that we could not reach", Fault.ENVIRONMENT, curable=True)
        return cause.proven(is_why or re.search(needs.FAILED_DOWNLOAD, output))
    if pleaded := _recognised(output, proof):
        scripts = "\n".join(bench.snapshot.read_text(bench.project.file(name)) for name in _BUILD_SCRIPTS)
        return pleaded.proven(not re.search(needs.MISSING_PROGRAM, scripts) or pleaded.kind is not CauseKind.PROGRAM)
    if not check.fault or check.fault.is_the_projects:
        fault = Fault.PROJECT if bench.stage == "install" else _allowing_for_stand_ins(check.why, output, proof)
        return Cause(CauseKind.ERROR, check.summary, fault, curable=True)
    is_borne_out = _is_borne_out(check, proof)
    fault = check.fault if is_borne_out else Fault.UNKNOWN
    return Cause(CauseKind.ERROR, check.summary, fault, curable=True, undetermined=is_borne_out)


def _is_borne_out(check: Check, proof: Proof) -> bool:
    """An ecosystem names a fault by the output, so here too an excuse needs more."""
    bench = proof.bench
    match bench.stage:
        case "install":
            nothing_of_its_own_ran = check.result.exit_code in (None, 0) or not bench.log.runtime
            return nothing_of_its_own_ran or _makes_with_packages(proof) or bool(bench.install_command)
        case "build":
            return _makes_with_packages(proof)
        case "start":  # it waits for a person, or wants arguments
            waits = "EOFError" in check.result.output
            return proof.product_says(r"\b(?:input|getpass|prompt)\(" if waits else r"\.argv\b|\.parse_args\(")
        case "tests":
            return bool(bench.test_command) or proof.has_installed(needs.UNREAD_RUNNERS)


def _allowing_for_stand_ins(error: str, output: str, proof: Proof) -> Fault:
    """It may have crashed on a value that we made up. It did, if a package that it uses was the one to object."""
    if not proof.setup.stand_ins or re.search(_WHATEVER_THE_SETTINGS, error):
        return Fault.PROJECT
    return Fault.ENVIRONMENT if proof.has_dependencies and _raised_in_a_package(output) else Fault.UNKNOWN


def _raised_in_a_package(output: str) -> bool:
    innermost = [*_PYTHON_FRAME.findall(output)[-1:], *_NODE_FRAME.findall(output)[:1]]
    return any("/site-packages/" in path or "node_modules/" in path for path in innermost)


def grouped(failures: Iterable[tuple[Case, Cause]]) -> list[FailureGroup]:
    """The largest group first."""
    groups: dict[Cause, list[Case]] = defaultdict(list)
    for case, cause in failures:
        groups[cause].append(case)
    return [
        FailureGroup(
            cause=cause.phrase,
            kind=cause.kind,
            fault=cause.fault,
            count=len(cases),
            blocked=cause.blocked,
            tests=tuple(one_line(case.id) for case in cases[:_TESTS_NAMED]),
            example=printable(cases[0].detail or cases[0].message)[-1500:],
        )
        for cause, cases in sorted(groups.items(), key=lambda group: -len(group[1]))
    ]
