from vetrepo.checks.evidence import About, Changes
from vetrepo.checks.testing._suites import PASSES, passing
from vetrepo.records.build import BuildFacts
from vetrepo.records.suite import TestOutcome


def what_if(_: BuildFacts, about: About) -> Changes:
    suite = about.part and about.part.suite
    was_stopped = suite and suite.facts.outcome is TestOutcome.BROKEN
    return {"build": {"install": PASSES}, "suite": passing(suite.facts) if suite and was_stopped else {}}
