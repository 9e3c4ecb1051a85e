"""The three facts that matter most: the worst findings, then what speaks for the project."""

from collections.abc import Iterator, Sequence

from vetrepo.checks import all_checks
from vetrepo.judge.rubric.suite import points_of
from vetrepo.records.assessment import Finding, Reader, Severity
from vetrepo.records.review import ReviewFacts
from vetrepo.records.use import UseFacts
from vetrepo.rules.code import RISKY
from vetrepo.rules.phrases import ago, listed
from vetrepo.rules.results import Results
from vetrepo.rules.suite import SuiteState, Tally
from vetrepo.text import counted

FACTS, POINTS = 3, 5
GRAVE = (Severity.CRITICAL, Severity.HIGH)
BROAD_LINES_PER_TEST = 25
STEADY_COMMITS = 12  # in a year
PRAISEWORTHY = 6  # points for tests, which a long suite with no teeth does not reach
# Among findings of one severity, each reader first meets those of these tools.
CONCERNS: dict[Reader | None, tuple[str, ...]] = {
    None: (),
    Reader.BUYER: ("find_red_flags", "check_readme", "audit_dependencies"),
    Reader.HIRING: ("check_build", "run_tests", "check_test_strength"),
    Reader.TAKEOVER: ("check_build", "read_architecture"),
    Reader.DEPENDENCY: ("analyze_git_history", "audit_dependencies"),
}
_HARMFUL = ("access", "hazards", "money", "database")  # to users or their money, even at medium severity
_LANGUAGES = {name.lower(): name for name in "JavaScript TypeScript HTML CSS PHP SQL".split()}
_LANGUAGES |= {"cpp": "C++", "csharp": "C#", "tsx": "TypeScript"}
Fact = tuple[str, tuple[str, ...]]  # its words, and the evidence that it cites


def top_facts(results: Results, findings: Sequence[Finding], reader: Reader | None) -> tuple[Fact, ...]:
    findings = sorted(findings, key=lambda finding: urgency(finding, reader))
    serious = merged(results, [finding for finding in findings if finding.severity is not Severity.LOW])
    slight = merged(results, [finding for finding in findings if _is_slight_news(finding)])
    good = list(strengths(results))
    # Even of a sound project, a reader wants to know the weakest point.
    room = max(0, FACTS - len(serious) - (1 if slight and not serious else 0))
    return tuple([*serious, *good[:room], *slight, *good[room:], *_size(results)][:FACTS])


def urgency(finding: Finding, reader: Reader | None) -> tuple[bool, bool, int, bool, bool, bool, float]:
    concerns = any(cited.startswith(CONCERNS[reader]) for cited in finding.evidence)
    severity, was_shown = list(Severity).index(finding.severity), UseFacts.TOOL in finding.evidence
    check = all_checks().get(finding.rule)
    does_harm = finding.severity in GRAVE or (check is not None and check.folder in _HARMFUL)
    is_a_fault = finding.evidence == (ReviewFacts.TOOL,) and does_harm  # a lack of tests is none
    order = (not was_shown, not is_a_fault, not concerns, -finding.cost)
    return not finding.red_flag, _can_wait(finding), severity, *order


def by_rule(findings: Sequence[Finding], reader: Reader | None) -> list[list[Finding]]:
    """The gravest first. What several parts share has one cause."""
    groups: dict[str, list[Finding]] = {}
    for finding in sorted(findings, key=lambda it: urgency(it, reader)):
        groups.setdefault(finding.rule, []).append(finding)
    return list(groups.values())


def leading(findings: Sequence[Finding], reader: Reader | None) -> list[Finding]:
    """The few points that a report leads with. Even of a sound project, a reader wants to know the weakest."""
    gravest = [group[0] for group in by_rule(findings, reader)]
    weighty = [it for it in gravest if it.red_flag or (it.severity is not Severity.LOW and not _can_wait(it))]
    return weighty[:POINTS] or [it for it in gravest if not is_a_detail(it)][:1]


def messages_of(results: Results, group: Sequence[Finding]) -> tuple[str, ...]:
    """Of one rule's findings: each thing that they say, once."""
    alike = ([it for it in group if _statement(it) == text] for text in dict.fromkeys(map(_statement, group)))
    return tuple(text for same in alike for text, _ in merged(results, same))


def _can_wait(finding: Finding) -> bool:
    return finding.rule in all_checks() and not all_checks()[finding.rule].is_headline


def is_a_detail(finding: Finding) -> bool:
    """A slight pattern in the code, which nobody has confirmed, is no headline."""
    return finding.severity is Severity.LOW and finding.evidence == (ReviewFacts.TOOL,)


def _is_slight_news(finding: Finding) -> bool:
    """The sentence to forward has already told of a few failing tests."""
    return finding.severity is Severity.LOW and finding.rule != "tests-fail" and not is_a_detail(finding)


def merged(results: Results, findings: Sequence[Finding]) -> list[Fact]:
    """One fact for each rule, naming together the parts of which it says the same."""
    facts = []
    for rule in dict.fromkeys(finding.rule for finding in findings):
        found = [finding for finding in findings if finding.rule == rule]
        first = found[0]
        alike = [it for it in found if it.part and _statement(it) == _statement(first)]
        if len(alike) > 1:
            parts = "" if len(alike) == len(results.parts) else f"{listed((str(it.part) for it in alike), 3)}: "
            facts.append(
                (parts + _statement(first), tuple(dict.fromkeys(name for it in alike for name in it.evidence)))
            )
        else:
            facts.append((first.message, first.evidence))
    return facts


def _statement(finding: Finding) -> str:
    """Its message, without the name of its part."""
    return finding.message.removeprefix(f"{finding.part}: ")


def strengths(results: Results) -> Iterator[Fact]:
    suites = [part.suite for part in results.parts if part.suite and points_of(part, results) >= PRAISEWORTHY]
    tallies = [tally for suite in suites if (tally := Tally.of(suite.facts)).state is SuiteState.RAN]
    code, history, linters = results.architecture, results.history, results.linters
    credited = sum(tally.credited for tally in tallies)
    if code and credited >= 10 and code.facts.product_lines <= BROAD_LINES_PER_TEST * credited:
        size = f"{code.facts.test_lines:,} lines of tests for {code.facts.product_lines:,} of product code"
        proven = any(suite.facts.planted_test == "failed" for suite in suites)
        text = f"The suite is broad, with {size}{', and it reported a failure that we planted' if proven else ''}."
        yield text, tuple(suite.id for suite in suites)
    if history and (past := history.facts).commits_last_year >= STEADY_COMMITS:
        work = counted(past.commits_last_year, "commit")
        work += "" if past.bots else f" by {counted(past.authors_last_year, 'author')}"
        yield f"The last year saw {work}, the latest {ago(past.days_since_last_commit)}.", (history.id,)
    if code and code.facts.functions > 1 and not any(code.facts.functions_by_risk.get(level) for level in RISKY):
        yield f"None of its {code.facts.functions:,} functions is long or tangled enough to be risky.", (code.id,)
    if linters and not any(lint.facts.findings for lint in linters):
        lines = counted(sum(lint.facts.lines for lint in linters), "line")
        yield f"The linter finds nothing in {lines}.", tuple(lint.id for lint in linters)


def _size(results: Results) -> Iterator[Fact]:
    if code := results.architecture:
        lines, files = counted(code.facts.product_lines, "line"), counted(code.facts.product_files, "file")
        yield f"It has {lines} of product code in {files}.", (code.id,)


def language_name(key: str) -> str:
    return _LANGUAGES.get(key, key.capitalize())
