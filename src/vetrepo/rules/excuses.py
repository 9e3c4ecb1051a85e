"""Tests that cost as failures do, and are not counted among them."""

from vetrepo.rules.dossier import Dossier, Part
from vetrepo.rules.suite import Tally


def unproven_tests(part: Part, dossier: Dossier) -> int:
    return Tally.of(part.suite.facts).unproven + part.suite.facts.known_failures if part.suite else 0
