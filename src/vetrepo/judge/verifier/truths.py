"""What one tool's raw data says to each yes-or-no question."""

from collections.abc import Callable

from vetrepo.judge.verifier.check import OWN_FAULTS, Data, failures, flaws, tests_tried

NEARLY_ALL = 0.95
GOOD_COVERAGE = 75  # percent

Truth = tuple[bool | None, str]
"""Whether it is so, or None if that was not found out; and what was measured."""


def stage(verb: str) -> Callable[[Data], Truth]:
    def truth(build: Data) -> Truth:
        status, fault = build[verb]["status"], build[verb]["fault"]
        if status == "fails" and fault not in OWN_FAULTS:
            return None, f"the {verb} failed, but the fault is not shown to be the project's"
        known = {"passes": True, "passes_with_help": True, "fails": False}
        return known.get(status), f"the {verb} stage is “{status.replace('_', ' ')}”"

    return truth


def started_by(way: str) -> Callable[[Data], Truth]:
    def truth(build: Data) -> Truth:
        return stage("start")(build) if build["start"].get("by") == way else (None, "that was not tried")

    return truth


def results(suite: Data) -> str:
    counts = suite["counts"]
    if not tests_tried(suite):
        return "no test gave a result"
    return f"{counts['passed']:,} passed, {failures(suite):,} failed and {counts['blocked']:,} were blocked"


def passing(share: float) -> Callable[[Data], Truth]:
    def truth(suite: Data) -> Truth:
        tried = tests_tried(suite)
        return (suite["counts"]["passed"] >= share * tried if tried else None), results(suite)

    return truth


def some_pass(suite: Data) -> Truth:
    return (suite["counts"]["passed"] > 0 if tests_tried(suite) else None), results(suite)


def suite_passes(suite: Data) -> Truth:
    """To say that the tests pass is fair with a stray failure, and says nothing of those that we stopped."""
    own = [group["count"] for group in suite["failures"] if group["fault"] in OWN_FAULTS]
    passed, failed = suite["counts"]["passed"], failures(suite)
    if not passed and not failed:
        return None, results(suite)
    return passed > 0 and passed >= NEARLY_ALL * (passed + (sum(own) if suite["failures"] else failed)), results(suite)


def _left_out_of_the_copy(data: Data) -> bool:
    return data.get("outcome") == "none" and data["stage"]["fault"] == "incomplete_copy"


def has_tests(data: Data) -> Truth:
    if _left_out_of_the_copy(data):
        return None, "the tests are not in what we were given"
    found = max(data["written_tests"], tests_tried(data) if "counts" in data else 0)
    exists = found > 0 or data.get("outcome", "none") != "none" or ("outcome" not in data and data["test_lines"] > 0)
    return exists, f"{found:,} tests were found"


def has_real_tests(data: Data) -> Truth:
    if _left_out_of_the_copy(data):
        return has_tests(data)
    if data.get("outcome") == "none" or data.get("stage", {}).get("status") == "no_real_tests":
        return False, "the test stage found no real tests"
    real = data["asserting_tests"] > 0 if data["written_tests"] else has_tests(data)[0]
    return real, f"{data['asserting_tests']:,} of {data['written_tests']:,} written tests check something"


def tests_start(suite: Data) -> Truth:
    known = {"broken": False, "passed": True, "failed": True}
    return known.get(suite["outcome"]), f"the tests' outcome is “{suite['outcome'].replace('_', ' ')}”"


def can_fail(suite: Data) -> Truth:
    planted = suite["planted_test"]
    return {"failed": True, "passed": False}.get(planted), f"the planted test's result is “{planted.replace('_', ' ')}”"


def unaided(build: Data) -> Truth:
    needed = [help["text"] for help in build["help"] if help["workaround"] and help["stage"] == "install"]
    return not needed, f"it needed {' and '.join(needed) or 'no workaround'}"


def any_of(field: str, noun: str) -> Callable[[Data], Truth]:
    def truth(data: Data) -> Truth:
        number = data[field] if isinstance(data[field], int | float) else len(data[field])
        return number > 0, f"the evidence has {number:,} for {noun}"

    return truth


def vulnerable(*ratings: str) -> Callable[[Data], Truth]:
    def truth(audit: Data) -> Truth:
        number = flaws(audit, *ratings)
        return never_measured(audit) if number is None else (number > 0, f"the audit found {number:,}")

    return truth


def license_conflict(audit: Data) -> Truth:
    number = audit["license_conflicts"]
    return never_measured(audit) if number is None else (number > 0, f"the audit found {number:,}")


def covered(percent: float) -> Callable[[Data], Truth]:
    def truth(strength: Data) -> Truth:
        measured = strength.get("coverage_percent")
        return never_measured(strength) if measured is None else (measured >= percent, f"the tests run {measured:g}%")

    return truth


def flagged(kind: str) -> Callable[[Data], Truth]:
    return lambda search: (search["flags"].get(kind, 0) > 0, f"the search found {search['flags'].get(kind, 0):,}")


def any_red_flag(data: Data) -> Truth:
    """In the evidence of any tool that can raise one."""
    number = sum(data.get("flags", {}).values()) + (data.get("license_conflicts") or 0)
    number += data.get("planted_test") == "passed"
    advisories = (each for part in data.get("parts", ()) for each in part.get("vulnerabilities") or ())
    number += sum(name.startswith("MAL-") for each in advisories for name in (each["id"], *each["aliases"]))
    return number > 0, f"the evidence holds {number:,}"


def never_measured(_: Data) -> Truth:
    return None, "no tool measured that"
