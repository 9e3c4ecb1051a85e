"""From evidence to findings. Pure: the same evidence gives the same findings."""

from collections.abc import Sequence

from vetrepo.records.assessment import Finding, Severity
from vetrepo.records.evidence import Evidence
from vetrepo.rules import audit, code, dependencies, history, readme, red_flags, review, running, strength, testing
from vetrepo.rules.results import Results
from vetrepo.rules.rule import Rule

# Among findings of one severity, this is the order in which a reader meets them.
RULES: tuple[Rule, ...] = (
    running.install_fails,
    testing.tests_cannot_fail,
    *red_flags.RULES,
    running.build_fails,
    running.start_fails,
    testing.tests_broken,
    testing.no_real_tests,
    testing.tests_fail,
    *strength.RULES,
    *readme.RULES,
    dependencies.unreadable_manifest,
    dependencies.undeclared_dependencies,
    running.needs_old_dependencies,
    running.undocumented_setup,
    history.dormant_application,
    testing.hollow_tests,
    testing.thin_tests,
    testing.tests_left_out,
    code.likely_bugs,
    code.risky_functions,
    code.duplicated_code,
    dependencies.unlocked_dependencies,
    dependencies.committed_environment,
    *audit.RULES,
    testing.flaky_tests,
    code.untidy_code,
    code.import_cycle,
    history.one_maintainer,
    history.authors_left,
    history.bulk_upload,
    *review.RULES,
    code.suspect_code,
)


def find(evidence: Sequence[Evidence]) -> tuple[Finding, ...]:
    """What every rule finds: red flags first, then by severity."""
    results = Results.of(sorted(evidence, key=lambda item: item.id))
    findings = [finding for rule in RULES for finding in rule.apply(results)]
    return tuple(sorted(findings, key=lambda finding: (not finding.red_flag, list(Severity).index(finding.severity))))
