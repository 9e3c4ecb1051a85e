"""Code: how hard is the product code to change safely, and is it what the README says?"""

from collections.abc import Iterator

from vetrepo.judge.rubric import readme
from vetrepo.judge.rubric.points import FULL_MARKS, Claimant, deducted, ramp, says
from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.assessment import Claim, Value
from vetrepo.records.code import RiskLevel
from vetrepo.records.lint import LintFacts
from vetrepo.rules.code import plain_lines, risky_percent
from vetrepo.rules.results import MINOR_SHARE, Results

STRUCTURE, TANGLED = 5.0, 60  # points, and the burden at which none is left
BURDEN = {RiskLevel.CRITICAL: 1.0, RiskLevel.HIGH: 0.6, RiskLevel.MODERATE: 0.2}  # for each percent of the lines
UNIQUENESS, SOME_DUPLICATION, MUCH_DUPLICATION = 1.5, 3, 20  # points, and percentages
TIDINESS, UNTIDY = 1.5, 20  # points, and the findings per thousand lines at which none is left
SOUNDNESS, BUGGY = 1.0, 3  # the same for likely bugs
UNREAD = 0.6  # of the points for what could not be read or linted
RUINOUS_SHARE = 0.25  # of the lines: if this much is as bad as can be, next to no points are left
PROXY = 0.15  # of structure, either way: counts of branches are not a review

SHORT_PROGRAM = 500  # lines: a shorter one is judged as if this long, or one slip in it would cost everything
SUBSTANTIAL_LINES = 100  # it is no feat to keep less than this simple
SLIGHT_COST = 0.5  # of the points, at no lines at all
HARDLY_A_PROJECT_LINES, HARDLY_A_PROJECT_CAP = 10, 5.0


def claims(results: Results) -> Iterator[Claim]:
    if not (code := results.architecture):
        return
    reader, lines = Claimant((code.id,)), code.facts.product_lines
    percent, plain = code.facts.duplicated_percent, plain_lines(code.facts)
    undiluted = percent * lines / max(plain, 1)
    earned = [
        _structure(reader, code.facts),
        reader.claim(
            says("duplication", duplicated_percent=percent),
            UNIQUENESS * ramp(undiluted, nothing_at=MUCH_DUPLICATION, all_at=SOME_DUPLICATION),
        ),
        *_lint(results, reader, lines, plain / lines if lines else 1),
    ]
    yield from deducted(
        earned, [*_unread(reader, code.facts), *_slightness(reader, code.facts), *readme.costs(results)]
    )


def size_of(code: ArchitectureFacts) -> dict[str, Value]:
    return {"product_lines": code.product_lines, "risky_lines": code.risky_lines}


def _unread(reader: Claimant, code: ArchitectureFacts) -> Iterator[Claim]:
    """It is taken to be as bad as code can be, or hiding it would pay."""
    if code.unread_lines:
        cost = FULL_MARKS * ramp(code.unread_lines / code.product_lines, nothing_at=0, all_at=RUINOUS_SHARE)
        yield reader.claim(says("unread_code", unread_lines=code.unread_lines), -cost)


def _slightness(reader: Claimant, code: ArchitectureFacts) -> Iterator[Claim]:
    if (lines := plain_lines(code)) < SUBSTANTIAL_LINES:
        cost = SLIGHT_COST * FULL_MARKS * ramp(lines, nothing_at=SUBSTANTIAL_LINES, all_at=0)
        cap = HARDLY_A_PROJECT_CAP if lines < HARDLY_A_PROJECT_LINES else None
        yield reader.claim(says("little_code", **size_of(code)), -cost, cap=cap)


def _structure(reader: Claimant, code: ArchitectureFacts) -> Claim:
    if not code.functions:
        return reader.estimate(says("no_functions", functions=0), UNREAD * STRUCTURE, out_of=STRUCTURE)
    burden = sum(weight * code.percent_by_risk.get(level, 0) for level, weight in BURDEN.items())
    burden *= min(1, code.product_lines / SHORT_PROGRAM)
    points = STRUCTURE * ramp(burden, nothing_at=TANGLED, all_at=0)
    moderate = code.percent_by_risk.get(RiskLevel.MODERATE, 0)
    said = says("structure", percent_risky=risky_percent(code), percent_at_moderate_risk=moderate)
    doubt = PROXY * STRUCTURE
    return reader.claim(said, points, could_lose=min(points, doubt), could_gain=min(STRUCTURE - points, doubt))


def _lint(results: Results, reader: Claimant, lines: int, plain_share: float) -> Iterator[Claim]:
    linters = [lint for lint in results.linters if lint.facts.lines]
    linted = sum(lint.facts.lines for lint in linters)
    total = lines if linted < (1 - MINOR_SHARE) * lines else linted
    for lint in linters:
        yield _findings(Claimant((lint.id,), lint.facts.lines / total), lint.facts, plain_share)
    if linted < total or not linters:
        said = says("partly_unlinted" if linters else "unlinted", product_lines=lines)
        rest = Claimant(reader.evidence, 1 - linted / total if total else 1)
        yield rest.estimate(said, UNREAD * (TIDINESS + SOUNDNESS), out_of=TIDINESS + SOUNDNESS)


def _findings(linter: Claimant, lint: LintFacts, plain_share: float) -> Claim:
    thousands = max(lint.lines * plain_share, SHORT_PROGRAM) / 1000
    points = TIDINESS * ramp(lint.findings / thousands, nothing_at=UNTIDY, all_at=0)
    points += SOUNDNESS * ramp(lint.likely_bugs / thousands, nothing_at=BUGGY, all_at=0)
    points *= ramp(lint.unparsed_lines / lint.lines, nothing_at=RUINOUS_SHARE, all_at=0)  # an error hides the rest
    said = says("lint", lint_findings=lint.findings, lines_linted=lint.lines, likely_bugs=lint.likely_bugs)
    return linter.claim(said, points)
