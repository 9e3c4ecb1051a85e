"""Evidence as the Inspector records it. Each builder describes a healthy library; a test says only what differs."""

from datetime import UTC, date, datetime, timedelta

from vetrepo import checks, judge, narrate
from vetrepo.narrate.decision import decision
from vetrepo.narrate.explanation import explanation_by_rules, facts_of
from vetrepo.records import assessment as saved
from vetrepo.records.architecture import ArchitectureFacts, RiskyFunction
from vetrepo.records.audit import AuditFacts, License, Package, PartAudit, ReleaseStatus, Vulnerability
from vetrepo.records.build import BuildFacts
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import Evidence, facts_in
from vetrepo.records.history import Contributor, HistoryFacts
from vetrepo.records.inventory import InventoryFacts
from vetrepo.records.lint import LintFacts
from vetrepo.records.readme import BOASTS, ReadmeFacts, Statement
from vetrepo.records.record import Location
from vetrepo.records.red_flags import RedFlagFacts, Secret
from vetrepo.records.review import ReviewFacts, Sighting
from vetrepo.records.running import Counts, FailureGroup, PartRole, Project, Stage
from vetrepo.records.strength import StrengthFacts, Survivor
from vetrepo.records.suite import SuiteFacts
from vetrepo.records.use import Operation, Page, UseFacts
from vetrepo.rules.results import Results
from vetrepo.rules.use import use_of

TODAY = date(2025, 6, 1)
LIBRARY = Project(path=".", ecosystem="python", manifest="pyproject.toml", lines=2000)
FRONTEND = Project(path="frontend", ecosystem="node", manifest="frontend/package.json", lines=1500)
BACKEND = Project(path="backend", ecosystem="node", manifest="backend/package.json", lines=500)
SOMEWHERE = Location(path="shop/cart.py", line=7)
MIT = License(expression="MIT", kind="permissive", location=Location(path="LICENSE"))


def stage(status="passes", fault=None, summary=None, steps=()):
    return Stage(status=status, fault=fault, summary=summary or status.replace("_", " ").capitalize(), steps=steps)


UNTRIED = stage("could_not_determine", summary="Running was turned off")


def failures(count, cause="fail with: AssertionError", fault="project", *, blocked=False, example="AssertionError"):
    kind = "error" if cause.startswith("fail with") else None
    found = {"cause": cause, "kind": kind, "fault": fault, "count": count, "blocked": blocked}
    return FailureGroup(**found, tests=("test_total",), example=example)


def blocked(count):
    return failures(count, "need a network", "environment", blocked=True, example="ConnectionError")


def record(facts, place="", status="ok"):
    name = ":".join(filter(None, [facts.TOOL, place]))
    data = facts.model_dump(mode="json")
    return Evidence(id=name, tool=facts.TOOL, status=status, summary="Recorded.", data=data)


def unmeasured(name, reason="It ran out of time"):
    return Evidence(id=name, tool=name.partition(":")[0], status="not_measured", summary=reason)


def build(project=LIBRARY, *, status="ok", **changes):
    facts = {"install": stage(), "build": stage("not_needed"), "start": stage(), "runtime": "Python 3.12.4"}
    facts = BuildFacts(project=project, **facts | {"works_today": True} | changes)
    return record(facts, f"{project.ecosystem}:{project.path}", status)


def suite(project=LIBRARY, *groups, passed=200, skipped=0, status="ok", **changes):
    failed = sum(group.count for group in groups if not group.blocked)
    stopped = sum(group.count for group in groups if group.blocked)
    written = passed + skipped + failed + stopped
    facts = {
        "outcome": "failed" if failed else "passed",
        "stage": stage("fails", "project") if failed else stage(),
        "counts": Counts(passed=passed, failed=failed, blocked=stopped, skipped=skipped),
        "command": "pytest",
        "planted_test": "failed",
        "failures": groups,
        "written_tests": written,
        "asserting_tests": written,
        "test_lines": 8 * written,
    }
    facts = SuiteFacts(project=project, **facts | changes)
    return record(facts, f"{project.ecosystem}:{project.path}", status)


def idle_suite(project=LIBRARY, *, written=200, **changes):
    """A suite of which no test ran."""
    facts = {"outcome": "not_run", "stage": UNTRIED, "status": "not_measured", "planted_test": "not_run"}
    facts |= {"command": None, "written_tests": written, "asserting_tests": written, "test_lines": 8 * written}
    return suite(project, passed=0, **facts | changes)


def no_suite(project=LIBRARY):
    return idle_suite(project, written=0, outcome="none", stage=stage("no_real_tests"), status="problem")


def suite_left_out(project=LIBRARY):
    """A release that ships without its tests."""
    left_out = stage("could_not_determine", "incomplete_copy", "This release ships no tests")
    return idle_suite(project, written=0, outcome="none", stage=left_out)


def untried_build(project=LIBRARY):
    stages = dict.fromkeys(["install", "build", "start"], UNTRIED)
    return build(project, status="not_measured", works_today=None, runtime=None, **stages)


def strength(project=LIBRARY, *, coverage=92.6, tried=20, checked=14, crashed=4, **changes):
    survivors = [Survivor(location=SOMEWHERE, before="a < b", after="a >= b", tests=3)] * (tried - checked - crashed)
    facts = {"statements": 900, "planned": tried, "survivors": survivors, "seconds": 31, "budget_seconds": 60}
    facts |= {"tried": tried, "noticed": checked + crashed, "noticed_by_a_check": checked, "crashed": crashed}
    facts = StrengthFacts(project=project, coverage_percent=coverage, **facts | changes)
    return record(facts, f"{project.ecosystem}:{project.path}")


def package(name="yaml", scope="runtime"):
    return Package(name=name, version="1.0", basis="locked", scope=scope, direct=True, location=SOMEWHERE)


def flaw(name="yaml", rating="high", scope="runtime"):
    return Vulnerability(id="GHSA-aaaa", rating=rating, package=package(name, scope), fixed_in="1.1", summary="A flaw")


def standing(name="yaml", **changes):
    return ReleaseStatus(package=package(name), **{"latest": "3.0", "days_behind": 0} | changes)


def audit(*projects, license=MIT, **changes):
    """The same is found in each of the sub-projects."""
    found = {"shipped": ("yaml",), "vulnerabilities": (), "copyleft": ()} | changes
    parts = [PartAudit(project=project, license=license, **found) for project in projects or [LIBRARY]]
    flaws = found["vulnerabilities"]
    ratings = [each.rating for each in flaws or () if each.package.scope == "runtime"]
    figures = {"vulnerabilities": len(ratings), "serious_vulnerabilities": ratings.count("high")}
    conflicts = sum(each.conflict for each in found["copyleft"])
    owned = {"has_license": bool(license), "license": license, "license_conflicts": conflicts}
    return record(AuditFacts(parts=parts, **owned, **({} if flaws is None else figures)))


def readme(*false_topics, true=5, text="98% coverage"):
    said = [
        Statement(topic=it, text=text, truth="false", why="It is not so.", location=SOMEWHERE) for it in false_topics
    ]
    counts = {"true": true, "false": len(said), "unchecked": 2, "false_boasts": sum(it.topic in BOASTS for it in said)}
    return record(ReadmeFacts(readmes=("README.md",), statements=said, **counts))


def secret(path="shop/settings.py", **changes):
    return Secret(kind="a GitHub token", location=Location(path=path, line=3), **changes)


def inventory(**service):
    return record(InventoryFacts(services=[{"name": "Replit Auth", "locations": [SOMEWHERE], **service}]))


def red_flags(**found):
    flags = {
        "secret": sum(not each.doubt for each in found.get("secrets", ())),
        "install_script": len(found.get("install_scripts", ())),
        "reviewer_note": len(found.get("reviewer_notes", ())),
    }
    return record(RedFlagFacts(flags=flags, **found))


def dependencies(project=LIBRARY, **changes):
    facts = {"library": True, "lock_file": None, "runtime": 4, "development": 2, "pinned": 0, "open": 0, "declared": ()}
    return record(DependencyFacts(project=project, **facts | changes), f"{project.ecosystem}:{project.path}")


def lint(ecosystem="python", *, findings=2, lines=2000, **changes):
    facts = {"linter": "ruff", "version": "0.12.0", "files": 12, "likely_bugs": 0, "by_rule": {}, "examples": ()}
    density = round(1000 * findings / lines, 1) if lines else 0
    facts = LintFacts(findings=findings, lines=lines, per_thousand_lines=density, **facts | changes)
    return record(facts, ecosystem)


def history(*, idle_days=20, **changes):
    facts = {
        "commits": 340,
        "authors": 12,
        "bus_factor": 2,
        "first_commit": date(2015, 3, 9),
        "last_commit": TODAY - timedelta(idle_days),
        "days_since_last_commit": idle_days,
        "active_months": 48,
        "commits_last_year": 30 if idle_days < 365 else 0,
        "authors_last_year": 3 if idle_days < 365 else 0,
        "commits_by_month": {},
        "top_contributors": (Contributor(name="Ana", commits=150),),
    }
    return record(HistoryFacts(**facts | changes))


def function(name="checkout", file="shop/cart.py", level="High"):
    figures = {"start_line": 40, "end_line": 120, "complexity": 23, "nloc": 71, "parameters": 3, "risk_score": 74}
    return RiskyFunction(name=name, file=file, risk_level=level, **figures)


def architecture(**changes):
    facts = dict.fromkeys(["layout", "entry_points", "import_cycles", "clones", "syntax_errors"], ()) | {
        "files_by_role": {"product": 12, "test": 9},
        "product_files": 12,
        "product_lines": 2000,
        "test_lines": 1600,
        "written_tests": 200,
        "asserting_tests": 200,
        "languages": {"Python": 2000},
        "import_graph": {},
        "functions": 150,
        "functions_by_risk": {"Critical": 0, "High": 0, "Moderate": 10, "Low": 140},
        "percent_by_risk": {"Critical": 0, "High": 0, "Moderate": 20, "Low": 80},
        "health": 8.5,
        "duplicated_percent": 1.2,
        "riskiest": (function(level="Moderate"),),
        "committed_environments": (),
    }
    return record(ArchitectureFacts(**facts | changes))


def library(*changed):
    """All the evidence on a healthy library, with some of it replaced."""
    healthy = [architecture(), history(), lint(), build(), suite(), dependencies()]
    return list({item.id: item for item in [*healthy, *changed]}.values())


def shop(*changed):
    """The same for an application in two parts, neither with tests."""
    evidence = [architecture(test_lines=0, written_tests=0, asserting_tests=0), history(), lint("node")]
    for part in (FRONTEND, BACKEND):
        locked = dependencies(part, library=False, lock_file=part.file("package-lock.json"))
        evidence += [build(part, build=stage(), runtime="Node 20.11.0"), no_suite(part), locked]
    return list({item.id: item for item in [*evidence, *changed]}.values())


def served(*changed):
    """The shop, with both parts answering a request."""
    answers = Stage(status="passes", summary="It answered", by="request")
    parts = [part.model_copy(update={"role": PartRole.APPLICATION}) for part in (FRONTEND, BACKEND)]
    started = [
        each
        for part in parts
        for each in (
            build(part, build=stage(), start=answers, runtime="Node 20.11.0"),
            no_suite(part),
            dependencies(part, library=False, lock_file=part.file("package-lock.json")),
        )
    ]
    return shop(*started, *changed)


def sighting(kind="no-ownership-check", about="PUT /orders/{id}", **changes):
    facts = {"location": SOMEWHERE, "subject": about, "detail": "change anyone's order"}
    return Sighting(kind=kind, about=about, **facts | changes)


def review(*sightings):
    counts = {it.kind: sum(each.kind == it.kind for each in sightings) for it in sightings}
    facts = ReviewFacts(name="shop", shape="application", files_read=9, files=9, counts=counts, sightings=sightings)
    return record(facts)


def use(*sightings, works=14, broken=0, blocked=0, pages=4, **changes):
    outcomes = ["works"] * works + ["broken"] * broken + ["blocked"] * blocked
    operations = [
        Operation(method="GET", path=f"/{it}/{number}", outcome=it, needs="Stripe" if it == "blocked" else None)
        for number, it in enumerate(outcomes)
    ]
    seen = [Page(path=f"/page/{number}", outcome="works") for number in range(pages)]
    return record(UseFacts(operations=operations, pages=seen, sightings=sightings, **{"signed_in": True} | changes))


def judged(evidence, reader=None):
    return judge.judge(evidence, checks.find(evidence), reader)


def assessed(evidence, *, name="shop", steps=(), judgement=None, reader=None, chat=None, **target):
    findings = judge.with_costs(evidence, checks.find(evidence), reader)
    judgement, verification = judge.verify(judgement or judge.judge(evidence, findings, reader), evidence)
    judgement, opinion = judge.second_opinion(chat, judgement, evidence, steps, reader)
    riskiest = [each for _, code in facts_in(evidence, ArchitectureFacts) for each in code.riskiest]
    started = datetime(2025, 6, 1, 9, 30, tzinfo=UTC)
    target = {"kind": "git", "location": f"https://example.org/{name}", "commit": "5317ebe670" * 4} | target
    return saved.Assessment(
        target=saved.Target(name=name, dated=started - timedelta(20), **target),
        run=saved.Run(
            started=started,
            seconds=41.6,
            vetrepo_version="1.0.0",
            rubric_version="1",
            reader=reader,
            sandbox="bubblewrap",
            network="registries",
            destinations=("packages.example.org",),
        ),
        score=judgement.score,
        verdict=narrate.verdict(evidence, findings, judgement, reader),
        summary=narrate.summary(chat, evidence, findings, judgement, reader),
        dimensions=judgement.dimensions,
        findings=findings,
        improvements=judge.improvements(evidence, findings, reader),
        decision=decision(evidence, findings, judgement.score, reader),
        use=use_of(Results.of(evidence)),
        inventory=next((facts for _, facts in facts_in(evidence, InventoryFacts)), None),
        tests=saved.Tests(outcome="passed"),
        history=None,
        verification=verification,
        opinion=opinion,
        explanations=[explanation_by_rules(facts_of(function)) for function in riskiest],
        model=chat and chat.use(),
        evidence=evidence,
        trajectory=saved.Trajectory(steps=steps),
    )
