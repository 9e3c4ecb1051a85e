"""Why something failed, and whose fault that is."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from vetrepo.ecosystems import local_files
from vetrepo.ecosystems.ecosystem import Case, Check
from vetrepo.inspector.trial.proof import Proof
from vetrepo.records.files import Role
from vetrepo.records.running import FailureGroup, Fault
from vetrepo.sandbox import PROJECT
from vetrepo.text import one_line, printable

_TESTS_NAMED = 10

_NETWORK = (
    r"Network is unreachable|ENETUNREACH|Temporary failure in name resolution|Name or service not known|gaierror"
    r"|EAI_AGAIN|ENOTFOUND|querySrv E|NameResolutionError|Could not resolve host|could not translate host name"
    r"|fetch failed|APIConnectionError|ConnectError|couldn't connect to 'https?:|LocalEntryNotFoundError"
    r"|failed to lookup address|Download failed for url|DownloadError|Failed to fetch|Resource .{0,40}not found.*NLTK"
    r"|UnknownHostException|dial (?:tcp|udp)\b.*(?:lookup|unreachable)"
)
_REFUSED = r"(?i)Connection ?refused|ECONNREFUSED|Connect call failed|ServerSelection\w*Error"
_SERVER_PORT = r"\b(?:1433|3306|4222|4566|5432|5672|6333|6379|7687|9042|9092|9200|11211|11434|27017)\b"
_MISSING_PROGRAM = (
    r"No such file or directory: '([\w.+-]+)'|([\w.+-]+): (?:command )?not found|spawn(?:Sync)? ([\w.+-]+) ENOENT"
    r'|([\w.+-]+) is not installed|"([\w.+-]+)": executable file not found|Cannot run program "([\w.+-]+)"'
    r"|(?:linker|Could not find) `([\w.+-]+)`"
)
_RUNNERS_TIME_LIMIT = (
    r"(?:Test|Hook|test) timed out (?:in|after) \d+ ?ms|Timeout of \d+ms exceeded|Exceeded timeout of \d+ ?ms"
    r"|not invoked within the \d+ ?ms timeout|^Failed: Timeout \(?>"
)
_WHATEVER_THE_SETTINGS = (
    r"\b(?:Import|ModuleNotFound|Syntax|Indentation|Name|Reference)Error\b|Cannot find (?:module|package)|error TS\d"
    r"|Module not found|Could not resolve"
)
_NO_SYSTEM_LIBRARY = (
    r"cannot find -l\w+|\.h: No such file|not found in the pkg-config search path|directory of OpenSSL installation"
)
_MISSING_FILE = r"(?i)no such file or directory[:,] (?:\w+ )?'([^']+)'|'([^']+)' (?:does not exist|isn't an existing)"
_LACKS_PRISMAS_TYPES = "implicitly has an 'any' type"
_UNRESOLVED = (
    r"No module named '([\w.]+)'"
    r"""|(?:Cannot find (?:module|file)|Can't resolve|Could not resolve|resolve import) ['"]([./][^'"\n]+)['"]"""
)
_SYSTEM_PROGRAMS = (
    r"aws|bzr|cargo|chrom\w+|cmake|convert|curl|docker(?:-compose)?|dot|espeak|ff(?:mpeg|probe)|firefox|fish|g?make|gcc"
    r"|geckodriver|git|go|google-chrome|gpg|gs|hg|java|kubectl|\w*latex|less|man|msgfmt|node|np[mx]|openssl|pandoc|pdf\w+"
    r"|cc|nc|pkg-config|protoc|perl|php|ping|podman|redis-server|rg|rsync|ruby|soffice|ssh[\w-]*|sudo|svn|tesseract|tmux|unzip|wget|xclip|zip|zsh"
)


@dataclass(frozen=True)
class Cause:
    phrase: str  # completes "4 tests …"
    fault: Fault
    blocked: bool = False
    curable: bool = False  # another rung of the ladder might help
    passing: bool = False  # a second run might pass, even if no other rung would help


@dataclass(frozen=True)
class Lack:
    """Something that the sandbox never has. It counts only where a package that uses it is really installed."""

    phrase: str
    sign: str
    used_by: str


_KEY = Lack(
    "need a key for an outside service",
    r"(?i)api[_ ](?:key|token).{0,80}(?:must be (?:set|provided)|not (?:set|found|provided)|missing|required)"
    r"|(?:missing|find|set) .{0,40}api_key"
    r"|KeyError: '\w+_API_KEY'|Unable to locate credentials|DefaultCredentialsError|must specify a region",
    r"openai|anthropic|boto3|google-.*|stripe|langchain.*|cohere|groq|litellm|twilio|@aws-sdk/.*"
    r"|postmark.*|@?sendgrid.*|mailgun.*|resend|razorpay|cloudinary",
)
_LACKS = (
    Lack(
        "need a GPU",
        r"no NVIDIA driver|No CUDA GPUs|not compiled with CUDA|CUDA (?:is )?(?:not |un)available"
        r"|libcuda\.so|active drivers",
        r"torch|tensorflow.*|jax|cupy.*|triton|numba",
    ),
    Lack(
        "need a display",
        r"no display name|\$DISPLAY|'DISPLAY'|connect to (?:X server|display)|Qt platform plugin"
        r"|No available video device",
        r".*",
    ),
    Lack(
        "need a system library that the sandbox lacks",
        r"lib[\w.+-]+\.so[\d.]*: cannot open shared object|PortAudio library not found|No module named '_tkinter'",
        r".*",
    ),
    Lack(
        "need a browser",
        r"Executable doesn't exist|(?:chrome|gecko)driver|Could not find (?:Chrom|expected browser)"
        r"|playwright install|Unable to obtain driver|No binary for \w+ browser"
        r"|Cypress executable not found",
        r"selenium.*|.*playwright.*|puppeteer.*|karma.*|cypress",
    ),
    Lack(
        "need Docker",
        r"DockerException|docker\.sock|container runtime|docker is not running",
        r"docker.*|testcontainers.*",
    ),
    _KEY,
)


def _network(text: str, proof: Proof) -> Cause | None:
    if proof.tried_the_network and re.search(_NETWORK, text):
        return Cause("need a network", Fault.ENVIRONMENT, blocked=True)
    return None


def _server(text: str, proof: Proof) -> Cause | None:
    if proof.was_refused_on_loopback and re.search(_REFUSED, text):
        known = bool(re.search(_SERVER_PORT, text))
        fault = Fault.ENVIRONMENT if known else Fault.UNKNOWN
        return Cause("need a server that is not running", fault, blocked=known)
    return None


def _program(text: str, proof: Proof) -> Cause | None:
    for name in ("".join(groups) for groups in re.findall(_MISSING_PROGRAM, text)):
        if re.fullmatch(_SYSTEM_PROGRAMS, name) and proof.lacks_program(name):
            return Cause(f"need the program {name}", Fault.ENVIRONMENT, blocked=True)
    return None


def _lack(text: str, proof: Proof) -> Cause | None:
    for lack in _LACKS:
        if re.search(lack.sign, text) and any(re.fullmatch(lack.used_by, name) for name in proof.installed):
            return Cause(lack.phrase, Fault.ENVIRONMENT, blocked=True)
    return None


def _system_library(text: str, proof: Proof) -> Cause | None:
    """Go and Rust link to what the machine has. The other ecosystems fetch such a library, and try again."""
    if proof.bench.project.ecosystem in ("go", "rust") and re.search(_NO_SYSTEM_LIBRARY, text):
        return Cause("need a system library that the sandbox lacks", Fault.ENVIRONMENT, blocked=True)
    return None


def _withheld(text: str, proof: Proof) -> Cause | None:
    for name in proof.bench.notes.withheld:
        if name.lower() in text.lower() or (name == "prisma" and _LACKS_PRISMAS_TYPES in text):
            return Cause(f"need a part of {name} that we could not download", Fault.ENVIRONMENT, blocked=True)
    return None


def _our_mongod(text: str, proof: Proof) -> Cause | None:
    """mongodb-memory-server is given our MongoDB, which may not take the options of the release that it expects."""
    failed = re.search(r"Instance (?:closed unexpectedly|failed to start)|Mongod instance closed|Mongod internal", text)
    is_used = any("mongodb-memory-server" in name for name in proof.installed)
    return Cause("need another release of MongoDB", Fault.ENVIRONMENT, blocked=True) if failed and is_used else None


def _certificate(text: str, proof: Proof) -> Cause | None:
    expired = re.search(r"(?i)certificate[ _](?:has[ _])?expired|CERT_HAS_EXPIRED", text)
    return Cause("use an expired certificate", Fault.PROJECT) if expired else None


def _schema(text: str, proof: Proof) -> Cause | None:
    """Our databases start empty, and the project may count on a step that we did not take."""
    empty = re.search(r"relation \S+ does not exist|no such table|Table \S+ doesn't exist", text)
    return Cause("need tables that the database lacks", Fault.UNKNOWN) if empty else None


def _missing_file(text: str, proof: Proof) -> Cause | None:
    """In a release, or beside a submodule or an LFS pointer, a missing file is likelier the copy's gap than a bug."""
    bench = proof.bench
    gaps = [omission.path for omission in bench.snapshot.omitted if omission.incomplete]
    is_release = bench.snapshot.has(bench.project.file("PKG-INFO"))
    named = re.findall(_MISSING_FILE, text)
    paths = [posixpath.normpath(posixpath.join(bench.folder, "".join(groups))) for groups in named]
    absent = [p for p in paths if p.startswith(f"{PROJECT}/") and not bench.snapshot.has(p.removeprefix(f"{PROJECT}/"))]
    if (absent and is_release) or any(gap in text for gap in gaps) or (gaps and "git-lfs" in text):
        return Cause("need files that are not in what we were given", Fault.INCOMPLETE_COPY)
    return None


def _ignored_module(text: str, proof: Proof) -> Cause | None:
    """The author has it, and kept it out of git: it usually holds their keys."""
    wanted = {
        posixpath.basename(path or module.replace(".", "/")).lower() for module, path in re.findall(_UNRESOLVED, text)
    }
    names = map(posixpath.basename, local_files.ignored(proof.bench.snapshot) if wanted else ())
    for name in (name for name in names if wanted & {name, posixpath.splitext(name)[0]}):
        if not any(f"/{file.path}".lower().endswith(f"/{name}") for file in proof.bench.snapshot.files):
            return Cause(f"need {name}, which git ignores and we were not given", Fault.INCOMPLETE_COPY)
    return None


def _missing_module(text: str, proof: Proof) -> Cause | None:
    """If the project's files name it anywhere, then it is we who failed to read them."""
    if not (match := re.search(r"No module named '?(\w+)|Cannot find (?:module|package) '(@?[\w][\w./-]*)'", text)):
        return None
    module, snapshot = match[1] or match[2], proof.bench.snapshot
    spelling = re.compile(rf"(?i)\b{re.escape(module).replace('_', '[-_]')}\b")
    settings = (file.path for file in snapshot.files if file.role in (Role.CONFIG, Role.DOCS) and file.size < 200_000)
    mentioned = any(spelling.search(snapshot.read_text(path)) for path in settings)
    return Cause(f"cannot import {module}", Fault.UNKNOWN if mentioned else Fault.PROJECT, curable=True)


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
    return Cause(f"cannot import its own module {part}", Fault.PROJECT, curable=True)


def _death(text: str, proof: Proof) -> Cause | None:
    if re.match(r"the test process died: (?:memory|processes|disk)\n", text):
        return Cause("reach a limit of the sandbox", Fault.ENVIRONMENT)
    return Cause("end the test process", Fault.UNKNOWN) if text.startswith("the test process died") else None


_RECOGNISERS: tuple[Callable[[str, Proof], Cause | None], ...] = (
    _death,
    _certificate,
    _network,
    _server,
    _program,
    _lack,
    _system_library,
    _withheld,
    _our_mongod,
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
    services = (name for name in proof.installed if name in named and re.fullmatch(_KEY.used_by, name))
    return any(services) and bool(re.search(_KEY.sign, output))


def cause_of(case: Case, output: str, proof: Proof) -> Cause:
    """`output` is that of the whole run."""
    if case.hung:
        return Cause("hang", Fault.UNKNOWN)
    if cause := _recognised(f"{case.message}\n{case.detail}", proof):
        return cause
    if _may_lack_a_key(case, output, proof):
        return Cause("may need a key for an outside service", Fault.UNKNOWN)
    if re.search(_RUNNERS_TIME_LIMIT, case.message):  # a busy machine does that as well as a bug does
        return Cause("run past their own time limit", Fault.UNKNOWN, passing=True)
    if case.checked or re.match(r"(?i)(?:name: )?(?:\w+\.)*assert|Failed: |(?:Error: )?expect", case.message):
        return Cause("fail an assertion", Fault.PROJECT, curable=True)
    line = re.sub(r"0x[0-9a-f]+|/tmp/\S+", "…", case.message.replace(f"{PROJECT}/", ""))
    return Cause(f"fail with: {one_line(line, 120) or 'no message'}", Fault.PROJECT, curable=True)


def cause_of_check(check: Check, proof: Proof) -> Cause:
    """A refusal by the gate, or a limit, is ours whatever else went wrong."""
    if check.result.stopped_by:
        return Cause(f"reach our limit on {check.result.stopped_by}", Fault.ENVIRONMENT)
    if any(request.refused for request in check.result.requests):
        return Cause("need a host that we could not reach", Fault.ENVIRONMENT, curable=True)
    cause = _recognised(check.result.output[-20_000:], proof)
    return cause or Cause(check.summary, check.fault or Fault.PROJECT, curable=True)


def is_plainly_the_code(error: str) -> bool:
    """Whether it would fail whatever its settings held."""
    return bool(re.search(_WHATEVER_THE_SETTINGS, error))


def grouped(failures: Iterable[tuple[Case, Cause]]) -> list[FailureGroup]:
    """The largest group first."""
    groups: dict[Cause, list[Case]] = defaultdict(list)
    for case, cause in failures:
        groups[cause].append(case)
    return [
        FailureGroup(
            cause=cause.phrase,
            fault=cause.fault,
            count=len(cases),
            blocked=cause.blocked,
            tests=tuple(one_line(case.id) for case in cases[:_TESTS_NAMED]),
            example=printable(cases[0].detail or cases[0].message)[-1500:],
        )
        for cause, cases in sorted(groups.items(), key=lambda group: -len(group[1]))
    ]
