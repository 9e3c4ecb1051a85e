"""What a claim states in words, such as "installs" or "has no lock file", and whether it affirms or denies it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from vetrepo.judge.verifier import truths
from vetrepo.judge.verifier.check import Check, Data, clauses, failures
from vetrepo.records.evidence import Evidence

RECENT_DAYS = 365


@dataclass(frozen=True)
class Statement:
    tools: tuple[str, ...]
    """Those that can speak to it. The first that is cited does."""
    affirmed: str
    truth: Callable[[Data], truths.Truth]
    denied: str = r"(?!)"
    """Ways to say the opposite, beyond putting a `not` before it."""


def _stage(verb: str, past: str, noun: str) -> Statement:
    return Statement(
        ("check_build",),
        rf"(?<!the ){verb}s\b|(?:(?<=not )|(?<=n't )|(?<=to )|(?<=can )){verb}\b"
        rf"|{past}\b(?! packages| versions)"
        rf"|{noun} (?:succeed|work|pass|is clean)",
        truths.stage(verb),
        denied=rf"{noun} (?:fail|is broken|breaks|crashes)",
    )


_TESTS, _READING, _DEPENDENCIES = ("run_tests",), ("run_tests", "read_architecture"), ("check_dependencies",)
_AUDIT, _RED_FLAGS = ("audit_dependencies", *_DEPENDENCIES), ("find_red_flags",)
_STRENGTH = ("check_test_strength", *_TESTS)
_SUITE = r"(?:tests|(?:test )?suite)"
_PASS = r"(?:pass|(?:is|are) (?:green|passing))"

# Words that one statement has read are not read again, so the more exact wording comes first.
STATEMENTS = (
    Statement(_TESTS, r"suite can fail", truths.can_fail, rf"{_SUITE} (?:cannot|can't|can never) fail"),
    Statement(
        _TESTS, rf"{_SUITE} (?:can )?starts?\b", truths.tests_start, rf"{_SUITE} (?:cannot start|(?:are|is) broken)"
    ),
    Statement(
        _TESTS,
        r"(?:nearly|almost) (?:all|every) (?:\w+ ){0,2}tests? pass",
        truths.passing(0.9),
    ),
    Statement(
        _TESTS,
        rf"(?:all|every|whole|entire) (?:[\w,]+ ){{0,3}}(?:tests?|suite) {_PASS}|tests all pass",
        truths.passing(1),
    ),
    Statement(_TESTS, r"(?<=no )tests? pass", truths.some_pass),
    Statement(_TESTS, r"most (?:\w+ ){0,2}tests pass", truths.passing(0.5), r"most (?:\w+ ){0,2}tests fail"),
    Statement(
        _TESTS,
        r"(?:(?<=no )|(?<=without ))(?:any )?(?:failing tests?|(?:tests? )?fail(?:s|ed|ures?)?\b)",
        lambda suite: (failures(suite) > 0, truths.results(suite)),
    ),
    Statement(
        _TESTS,
        rf"(?:^|(?<=the )|(?<=its )|(?<=whose )|(?<=and )|(?<='s ))(?<!of the )(?<!of its ){_SUITE} (?:still )?{_PASS}",
        truths.suite_passes,
        rf"(?:^|(?<=the )|(?<=its ))(?<!of the )(?<!of its ){_SUITE} (?:fails?|do(?:es)? not pass)\b",
    ),
    Statement(
        _READING, r"(?<=no )real tests|has real tests|(?:well|thoroughly)[ -]tested", truths.has_real_tests, r"untested"
    ),
    Statement(
        _READING,
        r"(?:has|have|(?<=no )|(?<=without )) ?(?:any |a )?(?:tests\b|test suite)(?! pass)",
        truths.has_tests,
        r"lacks (?:any )?tests|tests are (?:missing|absent)",
    ),
    Statement(("check_build",), r"(?<=installs )(?:cleanly|without help|out of the box)", truths.unaided),
    Statement(("check_build",), r"answer(?:s|ed) a request", truths.started_by("request")),
    Statement(("check_build",), r"has the files that it loads", truths.started_by("page_files")),
    Statement(("check_build",), r"scripts parse", truths.started_by("parsing")),
    _stage("install", "installed", "install(?:ation)?"),
    _stage("build", "built(?! (?:in|on|with|from|by))", "build"),
    _stage("start", "(?:started(?! in)|(?<=app )runs|(?<=it )runs$)", "start-?up"),
    Statement(
        ("check_build",),
        r"works today|(?:(?<=\bit )|(?<=app )|(?<=application ))works(?! better)",
        lambda build: (build["works_today"], f"works_today is {build['works_today']}"),
    ),
    Statement(
        _DEPENDENCIES,
        r"(?<!needs no )lock ?file|(?:is|are) locked",
        lambda data: (bool(data["lock_file"]), f"the lock file is {data['lock_file'] or 'missing'}"),
        denied=r"lock ?file is (?:missing|absent)",
    ),
    Statement(
        _DEPENDENCIES,
        r"(?:all|every) (?:\w+ ){0,3}(?:is |are )?pinned|(?:^|(?<=its )|(?<=the ))dependencies are pinned|fully pinned",
        lambda data: (data["pinned"] == data["runtime"], f"{data['pinned']:,} of {data['runtime']:,} are pinned"),
        denied=r"(?:^|(?<=its )|(?<=the ))dependencies are (?:not |un)pinned",
    ),
    Statement(_DEPENDENCIES, r"(?<=no )(?:runtime )?dependencies", truths.any_of("runtime", "runtime dependencies")),
    Statement(_DEPENDENCIES, r"manifest cannot be parsed", truths.any_of("unreadable", "unreadable manifests")),
    Statement(
        _DEPENDENCIES,
        r"is a library",
        lambda data: (data["library"], f"it is {'' if data['library'] else 'not '}packaged as a library"),
    ),
    Statement(
        ("run_linter",),
        r"(?<=no )lint\w* (?:findings|warnings|issues|errors|problems)",
        truths.any_of("findings", "lint findings"),
        r"lint\w*(?:(?: is|-) ?clean| passes)",
    ),
    Statement(("run_linter",), r"(?<=no )(?:likely )?bugs", truths.any_of("likely_bugs", "likely bugs")),
    Statement(
        ("read_architecture",), r"(?<=no )(?:import cycles|circular imports)", truths.any_of("import_cycles", "cycles")
    ),
    Statement(
        ("read_architecture",), r"(?<=no )duplicat\w+", truths.any_of("duplicated_percent", "percent duplicated")
    ),
    Statement(
        ("read_architecture",), r"installed packages came", truths.any_of("committed_environments", "such folders")
    ),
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
        ("analyze_git_history",),
        r"added to today",
        lambda data: (data["days_since_code_commit"] == 0, f"that was on {data['last_code_commit']}"),
    ),
    Statement(_AUDIT, r"serious vulnerabilit\w+", truths.vulnerable("critical", "high")),
    Statement(_AUDIT, r"vulnerabilit\w+", truths.vulnerable()),
    Statement(_AUDIT[:1], r"licen[cs]e conflict", truths.license_conflict),
    Statement(
        _AUDIT[:1],
        r"(?:has a|(?<=no )) ?licen[cs]e\b",
        lambda audit: (audit["has_license"], f"the audit found {'one' if audit['has_license'] else 'none'}"),
    ),
    Statement((*_RED_FLAGS, *_AUDIT), r"(?:is|are) (?:secure|up[ -]to[ -]date)", truths.never_measured),
    Statement(_STRENGTH, r"(?:full|complete) (?:test )?coverage", truths.covered(100)),
    Statement(
        _STRENGTH,
        r"(?:high|good|excellent) (?:test )?coverage",
        truths.covered(truths.GOOD_COVERAGE),
        r"(?:low|poor) (?:test )?coverage",
    ),
    Statement(
        ("check_readme",),
        r"readme (?:holds|is (?:accurate|true))",
        lambda readme: (not readme["false"], f"{readme['false']:,} of its statements are false"),
        r"readme (?:does not hold|overstates|is (?:inaccurate|misleading|false))",
    ),
    Statement((*_RED_FLAGS, "audit_dependencies", *_TESTS), r"red flag", truths.any_red_flag),
    Statement(_RED_FLAGS, r"committed secret|(?<=no )secret", truths.flagged("secret")),
    Statement(_RED_FLAGS, r"hostile install script", truths.flagged("install_script")),
    Statement(_RED_FLAGS, r"notes? to automated reviewers", truths.flagged("reviewer_note")),
    Statement(_RED_FLAGS, r"unprotected route", truths.flagged("open_route")),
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
    found = [
        statement.truth(item.data) if item.data else (None, "that was not measured")
        for item in cited
        if item.tool == tool
    ]
    contrary = [measured for truth, measured in found if truth is not stated]
    return Check(not contrary, f"{says}, but {contrary[0]}." if contrary else "")
