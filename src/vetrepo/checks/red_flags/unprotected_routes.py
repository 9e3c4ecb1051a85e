from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.checks.red_flags._found import routes_hit
from vetrepo.records.red_flags import RedFlagFacts


def find(facts: RedFlagFacts, _: About) -> Iterator[Hit]:
    return (routes_hit(app) for app in facts.web_apps if app.exposed)
