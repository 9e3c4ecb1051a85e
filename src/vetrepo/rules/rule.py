"""What a rule is: a check on the evidence, with the reason why it matters and what to do about it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from vetrepo.records.assessment import Finding, Severity
from vetrepo.records.record import Location
from vetrepo.rules.results import Part, Results

MAX_LOCATIONS = 10


@dataclass(frozen=True)
class Hit:
    message: str
    evidence: str
    locations: Iterable[Location] = ()
    severity: Severity | None = None
    """Where the size of the matter calls for another than the rule's."""
    part: Part | None = None


Check = Callable[[Results], Iterable[Hit]]


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    reason: str
    fix: str
    red_flag: bool
    check: Check

    def apply(self, results: Results) -> Iterator[Finding]:
        for hit in self.check(results):
            # A documentation site that will not install is no reason to alarm the buyer of the product beside it.
            aside = hit.part is not None and hit.part.minor and not self.red_flag
            yield Finding(
                rule=self.name,
                severity=Severity.LOW if aside else hit.severity or self.severity,
                red_flag=self.red_flag,
                message=hit.part.says(hit.message) if hit.part else hit.message,
                reason=self.reason,
                fix=self.fix,
                locations=tuple(hit.locations)[:MAX_LOCATIONS],
                evidence=(hit.evidence,),
            )


def rule(severity: Severity, *, reason: str, fix: str, red_flag: bool = False) -> Callable[[Check], Rule]:
    """Make a check into a rule that bears its name: `install_fails` reports as `install-fails`."""
    return lambda check: Rule(check.__name__.replace("_", "-"), severity, reason, fix, red_flag, check)
