"""What a README says of its tests, its coverage and its continuous integration, in words or in badges."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from vetrepo.inspector.check_readme.contents import Contents
from vetrepo.inspector.check_readme.readme import Readme, Ruling
from vetrepo.inspector.totals import tests_of
from vetrepo.records.evidence import facts_in
from vetrepo.records.files import Role
from vetrepo.records.readme import Statement, Topic, Truth
from vetrepo.records.suite import SuiteFacts
from vetrepo.source.roles import is_code
from vetrepo.text import counted

COVERAGE_LEEWAY = 15  # points: tools differ in what they count, and some tests do not run offline
_PARAMETERS = 20  # cases that one written test may stand for

_KIND = r"(?:(?:unit|integration|automated|e2e|end-to-end|passing|and|&) ){0,3}"
_TEST_COUNT = re.compile(rf"(?<![\w.,-])(\d{{1,3}}(?:,\d{{3}})?|\d{{4}})\+? {_KIND}(?:tests|test cases)\b", re.I)
_ALL_PASS = re.compile(rf"\ball (?:\d{{1,5}} )?{_KIND}tests (?:are )?(?:pass(?:ing)?|green)\b", re.IGNORECASE)
_WELL_TESTED = re.compile(
    r"\b(?:fully|well|thoroughly|extensively|rigorously|100%)[- ](?:unit[- ])?tested\b"
    rf"|\b(?:comprehensive|extensive|full|complete|thorough|robust) {_KIND}(?:test suite|test coverage|tests)\b",
    re.IGNORECASE,
)
_PERCENT = r"(?<![\d.])(\d{1,3}(?:\.\d{1,2})?) ?%"
_COVERAGE = re.compile(
    rf"{_PERCENT}\+? (?:(?:unit|test|code|line|branch|statement) ){{0,2}}coverage\b(?! of (?!the code))"
    rf"|\b(?:test|code|^)\W?coverage(?: is| of| at|:)? (?:over |above |>)?{_PERCENT}",
    re.IGNORECASE,
)
_CI = re.compile(r"\bCI/CD\b|\bcontinuous integration\b|\bGitHub Actions\b|\b(?:Travis|Circle|GitLab) ?CI\b", re.I)
_ASKS = re.compile(r"\b(?:ensure|make sure|please|verify|check|before|run|your?|until|when|only)\b", re.IGNORECASE)
_PAINTED_BADGE = re.compile(r"(?:shields\.io|badgen\.net)/badge/([^?#]{1,200})")
_WORKFLOW_BADGE = re.compile(
    r"(?:/workflows/|/workflow/status/[^/]{1,100}/[^/]{1,100}/)([^/?]{1,100}\.ya?ml)(?:/badge|\?|$)"
)
_LIVE_COVERAGE_BADGE = re.compile(r"(?:codecov|coveralls).{0,200}(?:badge|\.svg)|shields\.io/(?:codecov|coveralls)")


def check_tests_and_ci(readme: Readme, contents: Contents) -> Iterator[Statement]:
    suite = _Suite(contents)
    for passage in readme.passages:
        for link in passage.links:
            for topic, text, ruling in _in_badge(link, suite, contents):
                yield readme.says(passage, topic, text, ruling)
    for passage, sentence in readme.assertions():
        if _ASKS.search(sentence):
            continue
        for topic, text, ruling in _in_words(sentence, suite):
            yield readme.says(passage, topic, text, ruling)
        if (match := _CI.search(sentence)) and readme.is_about_this_code(passage) and "ready" not in sentence.lower():
            yield readme.says(passage, Topic.CI, match[0], _has_ci(contents))


class _Suite:
    """What is known of the tests: what ran, else what was written."""

    def __init__(self, contents: Contents) -> None:
        inspection = contents.inspection
        suites = [facts for _, facts in facts_in(inspection.evidence, SuiteFacts)]
        self._partial = contents.is_partial
        self._run = tests_of(inspection.evidence)
        self._ran = self._run.passed + self._run.failed + self._run.errors + self._run.skipped + self._run.blocked
        self._written = sum(file.test_cases for file in inspection.index.files)
        self._all_ran = self._ran >= self._written and all(
            suite.finished and not suite.files_not_loaded and suite.files_run >= suite.files_found for suite in suites
        )
        checking = sum(file.asserting_test_cases for file in inspection.index.files)
        has_files = any(
            file.role is Role.TEST and file.size and is_code(file.path) for file in inspection.snapshot.files
        )
        # Test files in which no case was recognised may be in a style that we cannot read.
        self._lack = None
        if self._written and not checking:
            self._lack = "None of its tests checks anything."
        elif not (self._written or has_files or self._ran):
            self._lack = "It has no tests."
        self._coverage = [
            percent
            for item in inspection.evidence
            if item.tool == "check_test_strength" and (percent := item.data.get("coverage_percent")) is not None
        ]

    def exists(self) -> Ruling:
        if self._lack:
            return (Truth.UNCHECKED, self._partial) if self._partial else (Truth.FALSE, self._lack)
        return Truth.UNCHECKED, "It has tests; how good they are is weighed elsewhere."

    def numbers(self, claimed: int) -> Ruling:
        known = max(self._ran, self._written)
        if self._lack or not known:
            return self.exists()
        found = f"We found {counted(known, 'test')}."
        if known >= 0.9 * claimed:
            return Truth.TRUE, found
        at_most = 2 * known if self._all_ran else _PARAMETERS * known
        return Truth.FALSE if claimed > at_most and not self._partial else Truth.UNCHECKED, found

    def passes(self) -> Ruling:
        if self._lack:
            return self.exists()
        failing = self._run.failed + self._run.errors
        if failing > 0.05 * self._ran:  # one or two may be down to our machine
            return Truth.FALSE, f"{failing:,} of {counted(self._ran, 'test')} failed when we ran them."
        if self._run.passed and not failing and not self._run.blocked and self._all_ran:
            return Truth.TRUE, f"{counted(self._run.passed, 'test')} passed when we ran them."
        return Truth.UNCHECKED, "We did not see every test pass." if self._ran else "The tests were not run."

    def covers(self, claimed: float) -> Ruling:
        if self._lack:
            return self.exists() if claimed else (Truth.TRUE, self._lack)
        if not self._coverage:
            return Truth.UNCHECKED, "Coverage was not measured."
        best = max(self._coverage)  # the README may speak of its best sub-project
        measured = f"We measured {best:.0f}%."
        if best >= claimed - 2:
            return Truth.TRUE, measured
        whole_suite = self._all_ran and self._run.passed >= 0.9 * self._ran
        return Truth.FALSE if whole_suite and best < claimed - COVERAGE_LEEWAY else Truth.UNCHECKED, measured


def _in_words(sentence: str, suite: _Suite) -> Iterator[tuple[Topic, str, Ruling]]:
    count, passing = _TEST_COUNT.search(sentence), _ALL_PASS.search(sentence)
    counts = [suite.numbers(int(count[1].replace(",", "")))] if count else []
    if passing:
        yield Topic.TESTS, passing[0], _weakest([suite.passes(), *counts])
    elif count:
        yield Topic.TESTS, count[0], counts[0]
    elif praise := _WELL_TESTED.search(sentence):
        yield Topic.TESTS, praise[0], suite.exists()
    if coverage := _COVERAGE.search(sentence):
        yield Topic.COVERAGE, coverage[0].strip(), suite.covers(float(coverage[1] or coverage[2]))


def _in_badge(link: str, suite: _Suite, contents: Contents) -> Iterator[tuple[Topic, str, Ruling]]:
    """A painted badge says whatever its author typed. A live one cannot be read offline."""
    if painted := _PAINTED_BADGE.search(link):
        words = " ".join(re.split(r"[-_/\s]", unquote(painted[1]).lower())).replace("%25", "%")
        if re.match(r"(?:test |code )?cov", words) and (percent := re.search(_PERCENT, words)):
            yield Topic.COVERAGE, f"badge: coverage {percent[1]}%", suite.covers(float(percent[1]))
        elif tests := re.match(r"tests? (?:(\d{1,6})\+? ?)?pass\w{0,3}|tests? (\d{1,6})\b(?!%)", words):
            counts = [suite.numbers(int(number)) for number in tests.groups() if number]
            yield Topic.TESTS, f"badge: {tests[0]}", _weakest([suite.passes(), *counts])
        elif build := re.match(r"(?:build|ci|ci cd|pipeline) (?:pass|success)\w{0,3}", words):
            yield Topic.CI, f"badge: {build[0]}", _has_ci(contents)
    elif workflow := _WORKFLOW_BADGE.search(link):
        ruling = _has_ci(contents)
        if ruling[0] is Truth.TRUE and not contents.find(f"workflows/{workflow[1]}"):
            ruling = Truth.UNCHECKED, "It has CI, and no workflow of that name."
        yield Topic.CI, f"badge: {workflow[1]}", ruling
    elif _LIVE_COVERAGE_BADGE.search(link):
        yield (
            Topic.COVERAGE,
            "badge: coverage",
            (Truth.UNCHECKED, "Its figure comes from a service that we do not ask."),
        )


def _has_ci(contents: Contents) -> Ruling:
    if contents.ci_file:
        return Truth.TRUE, f"{contents.ci_file} sets it up. Whether it passes was not checked."
    if contents.is_partial:
        return Truth.UNCHECKED, contents.is_partial
    return Truth.FALSE, "No CI service is set up."


def _weakest(rulings: list[Ruling]) -> Ruling:
    return min(rulings, key=lambda ruling: list(Truth).index(ruling[0]))
