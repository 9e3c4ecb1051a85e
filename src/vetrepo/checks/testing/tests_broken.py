from collections.abc import Iterator

from vetrepo.checks.evidence import About, Changes, Hit
from vetrepo.checks.testing._suites import passing
from vetrepo.records.record import Location
from vetrepo.records.running import Status
from vetrepo.records.suite import SuiteFacts
from vetrepo.rules.results import status_of
from vetrepo.rules.suite import SuiteState, Tally


def find(suite: SuiteFacts, about: About) -> Iterator[Hit]:
    build = about.part and about.part.build
    is_told = build and status_of(build.facts.install) is Status.FAILS  # that finding says it all
    if Tally.of(suite).state is SuiteState.BROKEN and not is_told:
        yield Hit(Location(path=path) for path in suite.files_not_loaded)


def what_if(suite: SuiteFacts, _: About) -> Changes:
    return {"suite": passing(suite)}
