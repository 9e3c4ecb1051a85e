"""Assess a tiny project for real, and pick one tool's facts out of the result."""

import vetrepo
from tests.projects import write
from vetrepo.records.build import BuildFacts
from vetrepo.records.evidence import facts_in
from vetrepo.records.suite import SuiteFacts

PRODUCT = {"shop.py": "def total(prices):\n    return sum(prices)\n"}
PASSING_TEST = {"tests/test_shop.py": "from shop import total\n\ndef test_total():\n    assert total([1, 2]) == 3\n"}


def assess(folder, files, **options):
    assessment = vetrepo.assess(write(folder, files), **{"quick": True, **options})
    crashes = [call.error for call in assessment.trajectory.tools if call.error]
    assert not crashes, crashes[0]
    return assessment


def only(assessment, kind):
    [(_, facts)] = facts_in(assessment.evidence, kind)
    return facts


def build_of(assessment):
    return only(assessment, BuildFacts)


def suite_of(assessment):
    return only(assessment, SuiteFacts)


def counts(assessment):
    """The outcome and the counts that are not zero."""
    return {name: value for name, value in assessment.tests.model_dump(mode="json").items() if value}
