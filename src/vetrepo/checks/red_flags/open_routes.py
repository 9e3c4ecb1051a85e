from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.checks.red_flags._found import routes_hit
from vetrepo.records.assessment import Severity
from vetrepo.records.red_flags import RedFlagFacts


def find(facts: RedFlagFacts, _: About) -> Iterator[Hit]:
    for app in facts.web_apps:
        if app.open_routes and not app.exposed:
            yield routes_hit(app, Severity.LOW, "accounts") if app.has_accounts else routes_hit(app)
