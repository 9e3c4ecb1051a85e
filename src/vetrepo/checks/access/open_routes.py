from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.records.assessment import Severity
from vetrepo.records.evidence import facts_in
from vetrepo.records.red_flags import RedFlagFacts


def find(code: Codebase) -> Iterator[Seen]:
    for app in (it for _, flags in facts_in(code.evidence, RedFlagFacts) for it in flags.web_apps if not it.exposed):
        for it in app.open_routes:
            severity = Severity.LOW if app.has_accounts else Severity.MEDIUM
            yield Seen(it.location.path, it.location.line, f"{it.method} {it.path}", "change data", severity=severity)
