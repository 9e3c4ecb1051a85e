"""The measures that are too long for an expression in knowledge/metrics.yaml. They read raw data, not the rubric's."""

from typing import Any

from jinja2 import UndefinedError

from vetrepo.records.audit import ReleaseStatus

Data = dict[str, Any]
"""One tool's raw `data`, as `assessment.json` holds it."""

_OWN_FAULTS = ("project", "drift")


def passed(stage: Data) -> bool | None:
    if stage["status"] == "fails":
        return False if stage["fault"] in _OWN_FAULTS else None
    return stage["status"] in ("passes", "passes_with_help") or None


def outcome_of(verb: str, stage: Data) -> str:
    if stage["status"] == "fails" and passed(stage) is None:
        return f"the {verb} failed, but the fault is not shown to be the project's"
    return f"the {verb} stage is “{stage['status'].replace('_', ' ')}”"


def own_failures_in(suite: Data) -> int:
    failures: int = suite["counts"]["failed"] + suite["counts"]["errors"]
    if not suite["failures"]:
        return failures if suite["stage"]["fault"] in (None, *_OWN_FAULTS) else 0
    excused: int = sum(it["count"] for it in suite["failures"] if not it["blocked"] and it["fault"] not in _OWN_FAULTS)
    return max(0, failures - excused)


def audited(audit: Data, field: str) -> list[Data]:
    """One list of the audit, over its sub-projects."""
    if not (lists := [part[field] for part in audit.get("parts", ()) if part[field] is not None]):
        raise UndefinedError(field)
    return [each for found in lists for each in found]


def standings(audit: Data, *states: str) -> int:
    packages = map(ReleaseStatus.model_validate, audited(audit, "standings"))
    return sum(any(getattr(package, state) for state in states) for package in packages)


def flaws(audit: Data, *ratings: str) -> int | None:
    """Known vulnerabilities in what users get."""
    found = (each for each in audited(audit, "vulnerabilities") if each["package"]["scope"] == "runtime")
    shipped = {(each["package"]["name"], each["id"]): each["rating"] for each in found}
    number = sum(rating in ratings or not ratings for rating in shipped.values())
    # A sub-project that depends on nothing must not vouch for those that were not looked up.
    unsearched = audit.get("unread_manifests") or any(
        (part["shipped"] and part["vulnerabilities"] is None) or part.get("unchecked") or part.get("indirect_unknown")
        for part in audit["parts"]
    )
    return None if unsearched and not number else number


def red_flags_in(data: Data) -> int:
    """In the evidence of any tool that can raise one."""
    number: int = sum(data.get("flags", {}).values()) + (data.get("license_conflicts") or 0)
    number += data.get("planted_test") == "passed"
    advisories = (each for part in data.get("parts", ()) for each in part.get("vulnerabilities") or ())
    return number + sum(name.startswith("MAL-") for each in advisories for name in (each["id"], *each["aliases"]))


FUNCTIONS = {
    each.__name__: each for each in (passed, outcome_of, own_failures_in, audited, standings, flaws, red_flags_in)
}
