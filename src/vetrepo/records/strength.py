"""Whether a sub-project's tests notice broken code."""

from vetrepo.records.evidence import Facts


class StrengthFacts(Facts):
    TOOL = "check_test_strength"
