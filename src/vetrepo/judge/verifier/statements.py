"""What a claim states in words, such as "installs" or "has no lock file", against what the raw data says."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from vetrepo.judge.verifier.check import OWN_FAULTS, Check, Data, clauses, failures, tests_tried
from vetrepo.records.evidence import Evidence

RECENT_DAYS = 365
NEARLY_ALL = 0.95

Truth = tuple[bool | None, str]
"""Whether it is so, or None if that was not found out; and what was measured."""


@dataclass(frozen=True)
class Statement:
    tools: tuple[str, ...]
    """Those that can speak to it. The first that is cited does."""
    affirmed: str
    truth: Callable[[Data], Truth]
    denied: str = r"(?!)"
    """Ways to say the opposite, beyond putting a `not` before it."""


def _stage(verb: str, noun: str) -> Statement:
    def truth(build: Data) -> Truth:
        status, fault = build[verb]["status"], build[verb]["fault"]
        if status == "fails" and fault not in OWN_FAULTS:
            return None, f"the {verb} failed, but the fault is not shown to be the project's"
        known = {"passes": True, "passes_with_help": True, "fails": False}
        return known.get(status), f"the {verb} stage is “{status.replace('_', ' ')}”"

    return Statement(
        ("check_build",),
        rf"(?<!the ){verb}s\b|(?:(?<=not )|(?<=n't )|(?<=to )|(?<=can )){verb}\b|be (?:{verb}ed|built)\b"
        rf"|{noun} (?:succeed|work|pass|is clean)",
        truth,
        denied=rf"{noun} (?:fail|is broken|breaks|crashes)",
    )


def _counts(suite: Data) -> str:
    counts = suite["counts"]
    if not tests_tried(suite):
        return "no test gave a result"
    return f"{counts['passed']:,} passed, {failures(suite):,} failed and {counts['blocked']:,} were blocked"


def _passing(share: float) -> Callable[[Data], Truth]:
    def truth(suite: Data) -> Truth:
        tried = tests_tried(suite)
        return (suite["counts"]["passed"] >= share * tried if tried else None), _counts(suite)

    return truth


def _suite_passes(suite: Data) -> Truth:
    """To say that the tests pass is fair with a stray failure, and says nothing of those that we stopped."""
    own = [group["count"] for group in suite["failures"] if group["fault"] in OWN_FAULTS]
    passed, failed = suite["counts"]["passed"], failures(suite)
    if not passed and not failed:
        return None, _counts(suite)
    return passed > 0 and passed >= NEARLY_ALL * (passed + (sum(own) if suite["failures"] else failed)), _counts(suite)


def _left_out_of_the_copy(data: Data) -> bool:
    return data.get("outcome") == "none" and data["stage"]["fault"] == "incomplete_copy"


def _has_tests(data: Data) -> Truth:
    if _left_out_of_the_copy(data):
        return None, "the tests are not in what we were given"
    found = max(data["written_tests"], tests_tried(data) if "counts" in data else 0)
    exists = found > 0 or data.get("outcome", "none") != "none" or ("outcome" not in data and data["test_lines"] > 0)
    return exists, f"{found:,} tests were found"


def _has_real_tests(data: Data) -> Truth:
    if _left_out_of_the_copy(data):
        return _has_tests(data)
    if data.get("outcome") == "none" or data.get("stage", {}).get("status") == "no_real_tests":
        return False, "the test stage found no real tests"
    real = data["asserting_tests"] > 0 if data["written_tests"] else _has_tests(data)[0]
    return real, f"{data['asserting_tests']:,} of {data['written_tests']:,} written tests check something"


def _tests_start(suite: Data) -> Truth:
    known = {"broken": False, "passed": True, "failed": True}
    return known.get(suite["outcome"]), f"the tests' outcome is “{suite['outcome'].replace('_', ' ')}”"


def _can_fail(suite: Data) -> Truth:
    planted = suite["planted_test"]
    return {"failed": True, "passed": False}.get(planted), f"the planted test's result is “{planted.replace('_', ' ')}”"


def _unaided(build: Data) -> Truth:
    needed = [help["text"] for help in build["help"] if help["workaround"] and help["stage"] == "install"]
    return not needed, f"it needed {' and '.join(needed) or 'no workaround'}"


def _any(field: str, noun: str) -> Callable[[Data], Truth]:
    def truth(data: Data) -> Truth:
        number = data[field] if isinstance(data[field], int | float) else len(data[field])
        return number > 0, f"the evidence has {number:,} for {noun}"

    return truth


def _never_measured(_: Data) -> Truth:
    return None, "no tool measured that"


_TESTS, _READING, _DEPENDENCIES = ("run_tests",), ("run_tests", "read_architecture"), ("check_dependencies",)
_SUITE = r"(?:tests|(?:test )?suite)"
_PASS = r"(?:pass|(?:is|are) (?:green|passing))"

# Words that one statement has read are not read again, so the more exact wording comes first.
STATEMENTS = (
    Statement(_TESTS, r"suite can fail", _can_fail, rf"{_SUITE} (?:cannot|can't|can never) fail"),
    Statement(_TESTS, rf"{_SUITE} (?:can )?starts?\b", _tests_start, rf"{_SUITE} (?:cannot start|(?:are|is) broken)"),
    Statement(
        _TESTS,
        r"(?:nearly|almost) (?:all|every) (?:\w+ ){0,2}tests? pass",
        _passing(0.9),
    ),
    Statement(
        _TESTS,
        rf"(?:all|every|whole|entire) (?:[\w,]+ ){{0,3}}(?:tests?|suite) {_PASS}|tests all pass",
        _passing(1),
    ),
    Statement(_TESTS, r"most (?:\w+ ){0,2}tests pass", _passing(0.5), r"most (?:\w+ ){0,2}tests fail"),
    Statement(
        _TESTS, r"(?<=no )(?:failing tests?|tests? fail\w*)", lambda suite: (failures(suite) > 0, _counts(suite))
    ),
    Statement(
        _TESTS,
        rf"(?:^|(?<=the )|(?<=its )|(?<=whose )|(?<=and )){_SUITE} (?:still )?{_PASS}",
        _suite_passes,
        rf"(?:^|(?<=the )|(?<=its )){_SUITE} (?:fails?|do(?:es)? not pass)\b",
    ),
    Statement(
        _READING, r"(?<=no )real tests|has real tests|(?:well|thoroughly)[ -]tested", _has_real_tests, r"untested"
    ),
    Statement(
        _READING, r"(?:has|have|(?<=no )|(?<=without )) ?(?:any |a )?(?:tests\b|test suite)(?! pass)", _has_tests
    ),
    Statement(("check_build",), r"(?<=installs )(?:cleanly|without help|out of the box)", _unaided),
    _stage("install", "install(?:ation)?"),
    _stage("build", "build"),
    _stage("start", "start-?up"),
    Statement(
        ("check_build",),
        r"works today",
        lambda build: (build["works_today"], f"works_today is {build['works_today']}"),
    ),
    Statement(
        _DEPENDENCIES,
        r"(?<!needs no )lock ?file|(?:is|are) locked",
        lambda data: (bool(data["lock_file"]), f"the lock file is {data['lock_file'] or 'missing'}"),
    ),
    Statement(
        _DEPENDENCIES,
        r"(?:all|every) (?:\w+ ){0,3}(?:is |are )?pinned|(?:^|(?<=its )|(?<=the ))dependencies are pinned",
        lambda data: (data["pinned"] == data["runtime"], f"{data['pinned']:,} of {data['runtime']:,} are pinned"),
    ),
    Statement(_DEPENDENCIES, r"(?<=no )(?:runtime )?dependencies", _any("runtime", "runtime dependencies")),
    Statement(_DEPENDENCIES, r"manifest cannot be parsed", _any("unreadable", "unreadable manifests")),
    Statement(
        _DEPENDENCIES,
        r"is a library",
        lambda data: (data["library"], f"it is {'' if data['library'] else 'not '}packaged as a library"),
    ),
    Statement(
        ("run_linter",),
        r"(?<=no )lint\w* (?:findings|warnings|issues|errors|problems)",
        _any("findings", "lint findings"),
        r"lint\w*(?: is|-) ?clean",
    ),
    Statement(("run_linter",), r"(?<=no )(?:likely )?bugs", _any("likely_bugs", "likely bugs")),
    Statement(("read_architecture",), r"(?<=no )(?:import cycles|circular imports)", _any("import_cycles", "cycles")),
    Statement(("read_architecture",), r"(?<=no )duplicat\w+", _any("duplicated_percent", "percent duplicated")),
    Statement(("read_architecture",), r"installed packages came", _any("committed_environments", "such folders")),
    Statement(
        ("analyze_git_history",),
        r"(?:actively|well)[ -]maintained|recent commits",
        lambda data: (data["days_since_last_commit"] <= RECENT_DAYS, f"the last commit is of {data['last_commit']}"),
        r"abandoned|unmaintained|dormant",
    ),
    Statement(
        ("analyze_git_history",),
        r"commit was today",
        lambda data: (data["days_since_last_commit"] < 1, f"the last commit is of {data['last_commit']}"),
    ),
    Statement(
        _DEPENDENCIES,
        r"vulnerabilit\w+|(?:is|are) (?:secure|up[ -]to[ -]date)",
        _never_measured,
    ),
    Statement(_TESTS, r"(?:full|complete|high|good|excellent|low|poor) (?:test )?coverage", _never_measured),
)

_NEGATION = re.compile(
    r"(?:\b(?:not|no|never|cannot|without|lacks?|missing|neither|nor|(?:fail(?:s|ed)?|unable) to)|n't)"
    r"(?: (?!and\b)[\w'-]+){0,2} $"
)
_DOUBT = re.compile(r"\bwhether\b|\bnothing to\b")
_DOUBT_AFTER = re.compile(r"(?:\w+ ){0,2}(?:was|were) not (?:measured|checked)")


def check_statements(words: str, cited: Sequence[Evidence]) -> Iterator[Check]:
    for clause in clauses(words):
        unread = clause
        for statement in STATEMENTS:
            for pattern, affirms in ((statement.denied, False), (statement.affirmed, True)):
                for match in re.finditer(rf"\b(?:{pattern})\w*", unread):
                    before, after = clause[: match.start()], clause[match.end() :].lstrip()
                    doubted = _DOUBT.search(before) or _DOUBT_AFTER.match(after)
                    stated = None if doubted else affirms != bool(_NEGATION.search(before))
                    yield _check(statement, stated, clause, cited)
                    unread = unread[: match.start()] + "·" * len(match[0]) + unread[match.end() :]


def _check(statement: Statement, stated: bool | None, clause: str, cited: Sequence[Evidence]) -> Check:
    says = f"It says “{clause}”"
    tool = next((tool for tool in statement.tools if any(item.tool == tool for item in cited)), None)
    if tool is None:
        return Check(False, f"{says}, and cites no {statement.tools[0]} evidence.")
    truths = [
        statement.truth(item.data) if item.data else (None, "that was not measured")
        for item in cited
        if item.tool == tool
    ]
    contrary = [measured for truth, measured in truths if truth is not stated]
    return Check(not contrary, f"{says}, but {contrary[0]}." if contrary else "")
