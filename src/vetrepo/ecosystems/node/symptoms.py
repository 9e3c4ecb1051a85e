"""What the output of the clients, of Node and of the build tools says has gone wrong."""

import re
from urllib.parse import unquote

from vetrepo.ecosystems.error_line import error_line
from vetrepo.text import one_line, printable


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


PEER_CONFLICT = _any_of(r"\bERESOLVE\b", "ERR_PNPM_PEER_DEP_ISSUES")
TOLD_TO_IGNORE_PEERS = _any_of(r"legacy-peer-deps(?!\s*=\s*false)", r"npm (i|install|ci) (--force|-f)\b")
LOCK_OUT_OF_STEP = _any_of(
    "are in sync",
    "can only install with an existing",
    "lockfile needs to be updated",
    "ERR_PNPM_(OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH|LOCKFILE_MISSING_DEPENDENCY)",
    "lockfile would have been modified",
)
SCRIPT_FAILED = _any_of(
    "command (failed|sh -c)", "ELIFECYCLE", "couldn't be built successfully", "Failed at the .* script"
)
NATIVE_BUILD_FAILED = _any_of("gyp ERR!", "node-pre-gyp ERR", "prebuild-install ERR")
NO_COMPILER = _any_of("not found: make", r"\b(g\+\+|c\+\+|cc|gcc|make): (No such file|(command )?not found)")
WRONG_PYTHON = _any_of(
    "No module named 'distutils'", "invalid mode: 'rU'", "(Could not|Can't) find (any )?Python", "gyp ERR! find Python"
)
WANTS_PYTHON_2 = _any_of(
    r'print "%s\.%s\.%s"',
    "not found: python2",
    r"executable \"python\", you can",
    "Missing parentheses in call to 'print'",
)
# What an install script cannot do in any sandbox of ours.
SCRIPT_LACKS_OUR_HELP = _any_of(
    "npx canceled due to missing packages",
    "canceled\n.*command failed",
    r"\.git can't be found",
    "not a git repository",
    r"\bgit: (command )?not found",
)
OLD_OPENSSL = _any_of("ERR_OSSL_EVP_UNSUPPORTED", "digital envelope routines::unsupported")
NEEDS_NEWER_NODE = _any_of(
    r"requires? (at least )?Node(\.js)? (version )?[v>=^\d]",
    r"Node(\.js)? version .{0,60}(is required|or (higher|later|newer|above))",
    r"minimum Node\.js version",
    "ERR_(REQUIRE_ESM|UNKNOWN_BUILTIN_MODULE|PNPM_UNSUPPORTED_ENGINE)",
    r'Unknown file extension "\.[cm]?ts"',
    r"Cannot find module 'node:",
    r"node: (bad option|--[\w-]+ is not allowed)",
    r"Could not find '.*\*",  # `node --test` has taken patterns since version 21
    r"module '(node:)?(util|fs|module|fs/promises)' does not provide an export",
    r"Unexpected token '?[.?]",
    r"\b(structuredClone|fetch|File|ReadableStream|TextEncoder|globalThis|Iterator|navigator) is not defined",
    r"\.(withResolvers|groupBy|fromAsync|toSorted|hasOwn|replaceAll|union|markAsUncloneable) is not a function",
)
NEEDS_OLDER_NODE = _any_of(
    "primordials is not defined",
    "No such module: http_parser",
    "Node Sass does not yet support",
    "ERR_PACKAGE_PATH_NOT_EXPORTED",
    r"cb\.apply is not a function",
)
# A crash, as opposed to an app that stops because a key or a setting is missing.
CRASH = _any_of(r"\b(Type|Syntax|Reference)Error\b", r"\bERR_[A-Z_]+", "Cannot find (module|package)", "Segmentation")
NO_TEST_FILES = _any_of(
    "No tests found",
    "No test files found",
    "Couldn.t find any files to test",
    "No specs found",
    r"cannot resolve path \(or pattern\)",
)
NO_BROWSER = _any_of(
    "No binary for .*browser",
    "Cannot start (Chrome|Firefox|PhantomJS)",
    "Executable doesn't exist",
    "Could not find Chrom",
)
NO_SUCH_RELEASE = re.compile(
    r"""(?:No matching version found for |Couldn't find any versions for "|YN0082: . )(@?[^@\s"]+)"""
)
NOT_IN_REGISTRY = (
    re.compile(r"404\s+(?:The requested resource )?'(@?[^@'\s]+)@"),
    re.compile(r"\b40[134]\b.* - GET \S+?/((?:@[\w.-]+(?:%2[fF]|/))?[\w.-]+)(?:/-/\S+)?(?:\s|$)"),
    re.compile(
        r"""https?://\S+?/((?:@[\w.-]+(?:%2[fF]|/))?[\w.-]+)(?:/-/\S+)?: (?:Not [Ff]ound|Request failed \W*40[134])"""
    ),
    re.compile(r"YN0035: . (@?[^@\s]+)@"),
)

# These tools say why first, and end with lines that are the same for every failure.
_REASONS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^npm (?:error|ERR!) (?:notarget )?((?:No matching version|ERESOLVE \w|Missing:|Invalid:|Unsupported).*)$",
        r"^npm (?:error|ERR!) (fatal: .+)$",
        r"\b(ERR_PNPM_(?!RECURSIVE_RUN).+)$",
        r"^(.*\berror TS\d+: .+)$",
        r"^(?:Failed to compile|.*\berror during build)[.:]?\s+(.+(?:\n.+)?)$",
        r"^(?:npm (?:error|ERR!) )?sh: (?:\d+: )?(.+: (?:command )?not found)$",
    )
]
_BOILERPLATE = re.compile(
    r"^(npm (error|ERR!) *(code|errno|path|command failed|Exit status|A complete log|This is probably|/).*|"
    r".*(ELIFECYCLE|Command failed with exit code|Lifecycle script|Failed at the ).*|info Visit .*)$",
    re.MULTILINE,
)


def reason(output: str) -> str:
    """The line that says why a client or a build failed."""
    text = "\n".join(line[:500] for line in printable(output[-100_000:]).splitlines())
    found = next(filter(None, (pattern.search(text) for pattern in _REASONS)), None)
    return one_line(found[1]) if found else error_line(_BOILERPLATE.sub("", text))


def missing_packages(output: str) -> set[str]:
    """Those of which the registry lacks the wanted release, or every release."""
    return {unquote(name) for pattern in (NO_SUCH_RELEASE, *NOT_IN_REGISTRY) for name in pattern.findall(output)}
