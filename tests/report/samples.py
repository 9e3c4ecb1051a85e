"""The assessments that the reports' tests render."""

from datetime import date

from tests import evidence as e
from vetrepo.records.assessment import ModelClaim, Opinion
from vetrepo.records.atlas import Atlas, Excerpt, MappedFile, Person
from vetrepo.records.brief import Brief, Reference, Section, Track
from vetrepo.records.dependencies import Dependency
from vetrepo.records.explanation import FlaggedText
from vetrepo.records.history import Contributor
from vetrepo.records.inventory import Framework, InventoryFacts, Service, Table
from vetrepo.records.investigation import Investigation, ModelFinding, Quote, Requirement
from vetrepo.records.journey import Expect, Journey, Request, Seen
from vetrepo.records.lint import LintHit
from vetrepo.records.record import Location
from vetrepo.records.running import AttemptSummary, Help, HostRequest, Project, Setup, Step
from vetrepo.records.strength import Survivor
from vetrepo.records.trust import CheckedClaim, TrustChecks, TrustReport
from vetrepo.records.use import Screenshot

ATTACK = (
    "<script>alert(1)</script><img src=x onerror=alert(1)> [bold red]markup[/] [/nothing] [link](//example.org/a) "
    "![i](x.png) | **cell** ``` _x_ {{ 7*7 }} \x1b[2J\x1b]0;title\x07\u202e\n# heading"
)
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="


def step(number, purpose, command, output="", **changes):
    fields = {"project": ". (python)", "exit_code": 0, "seconds": 2.5} | changes
    return Step(number=number, purpose=purpose, command=command, output=output, **fields)


def attempt(reason, summary, *, worked, as_of=None):
    setup = Setup(reason=reason, as_of=as_of)
    return AttemptSummary(setup=setup, day=e.TODAY, runtime="Python 3.12.4", worked=worked, summary=summary)


def sound_library():
    expired = e.failures(1, "use an expired certificate", "drift", example="SSLError: certificate has expired")
    evidence = e.library(
        e.architecture(
            functions_by_risk={"Critical": 0, "High": 2, "Moderate": 10, "Low": 138},
            percent_by_risk={"Critical": 0, "High": 9, "Moderate": 20, "Low": 71},
            riskiest=(e.function("Session.send", "fetcher/sessions.py"),),
            test_lines=4720,
        ),
        e.unmeasured("analyze_git_history", "The copy has no git history"),
        e.build(
            install=e.stage(summary="Installed 14 packages", steps=(1,)),
            attempts=(attempt("today's releases", "585 of 590 tests pass", worked=True),),
            recipe="uv venv\nuv pip install -e . -r requirements-dev.txt\npytest\n",
            changes=("Added a failing test, to prove that the run can fail",),
            packages={"pytest": "8.3.2", "urllib3": "2.2.0"},
            hosts=(HostRequest(host="packages.example.org", count=28),),
        ),
        e.suite(
            e.LIBRARY,
            e.blocked(4),
            expired,
            passed=585,
            skipped=15,
            skip_reasons={"needs Windows": 15},
            stage=e.stage("fails", "drift", "1 test fails", steps=(2,)),
            status="problem",
        ),
        e.strength(coverage=86.4, checked=12, crashed=5),
        e.audit(),
        e.readme(true=9),
        e.red_flags(),
    )
    steps = (
        step(1, "install", "uv pip install -e . -r requirements-dev.txt", "Installed 14 packages", source="tox.ini"),
        step(2, "run the tests", "pytest", "5 failed, 585 passed, 15 skipped", exit_code=1, source="tox.ini"),
        step(3, "list versions", "uv pip freeze", "pytest==8.3.2"),
    )
    return e.assessed(evidence, name="fetcher-2.32.3", kind="archive", commit=None, steps=steps)


def troubled_shop():
    then = date(2022, 11, 5)
    evidence = e.shop(
        e.architecture(test_lines=24, written_tests=3, asserting_tests=3, duplicated_percent=24.2),
        e.history(idle_days=939, commits=45, authors=1, bus_factor=1, active_months=3),
        e.lint("node", findings=103, linter="oxlint"),
        e.build(
            e.FRONTEND,
            runtime="Node 20.11.0",
            install=e.stage("passes_with_help"),
            build=e.stage(),
            works_today=False,
            worked_as_of=then,
            help=(Help(text="the --legacy-peer-deps flag", workaround=True),),
        ),
        e.build(
            e.BACKEND,
            runtime="Node 20.11.0",
            start=e.stage("fails", "project", "Cannot find module './config'"),
            works_today=False,
            help=(Help(text="a MongoDB server", stage="start"),),
        ),
        e.suite(e.BACKEND, passed=3, planted_test="passed"),
        e.audit(e.BACKEND, license=None, vulnerabilities=[e.flaw()], standings=[e.standing(deprecated="Use yml")]),
        e.readme("coverage", true=4),
        e.red_flags(secrets=[e.secret("backend/.env")]),
    )
    return e.assessed(evidence, reader="buyer", missing=("the submodule theme",))


def leaking_order():
    """The journey by which one user changes another's order."""
    body = {"email": "ana@example.org", "password": "Correct-horse-1"}
    done = Seen(result="done", as_expected=True, status=201)
    steps = (
        Request(who="ana", why="signs up", method="POST", path="/users", body=body, seen=done),
        Request(who="ana", why="places an order", method="POST", path="/orders", body={"note": "Ana's"}, seen=done),
        Request(
            who="ben", why="changes Ana's order", method="PUT", path="/orders/1", body={"note": "Ben's"}, seen=done
        ),
        Request(
            who="ana",
            why="reads her order",
            path="/orders/1",
            expect=Expect(hides=("Ben's",)),
            seen=Seen(result="done", status=200, text='{"id": 1, "note": "Ben\'s"}'),
        ),
    )
    return e.sighting(journey=Journey(steps=steps), within="`PUT /orders/{id}`")


def used_shop(*changed):
    """An application that was started and used, with an inventory, a picture, and faults that a run showed."""
    inventory = InventoryFacts(
        purpose="Buy and sell rare vinyl records.",
        purpose_from=Location(path="index.html"),
        frameworks=[Framework(name="Express", version="4.18.2"), Framework(name="React", version="18.3.1")],
        services=[
            Service(name="Stripe", locations=[e.SOMEWHERE], keys=["STRIPE_SECRET_KEY"], holds="its customers"),
        ],
        tables=[Table(name="users", personal=["email", "phone"]), Table(name="orders")],
        generator="Lovable",
        pages=["/", "/cart"],
        features=["cart"],
    )
    pictures = [Screenshot(path="/", media_type="image/png", image=PIXEL)]
    used = e.use(leaking_order(), works=5, broken=1, blocked=1, pages=2, screenshots=pictures)
    injected = e.sighting("sql-injection", "GET /search", within="`search`", subject="`query`", severity="high")
    return e.assessed(e.served(e.record(inventory), used, e.review(injected), e.red_flags(), *changed), reader="buyer")


def unrun_library():
    assessment = e.assessed(e.library(e.untried_build(), e.idle_suite()), name="fetcher")
    return assessment.model_copy(update={"run": assessment.run.model_copy(update={"sandbox": None})})


def hostile():
    """Every text that a target or a model can choose is `ATTACK`."""
    project, where = Project(path=ATTACK, ecosystem="node", manifest=ATTACK, lines=900), Location(path=ATTACK, line=3)
    declared = Dependency(name=ATTACK, constraint=ATTACK, runtime=True, bound="open", location=where)
    seen = Seen(result="crashed", text=f"{ATTACK}!", error=ATTACK, location=where)
    journey = Journey(steps=[Request(who=ATTACK, why=ATTACK, path=ATTACK, expect=Expect(shows=[ATTACK]), seen=seen)])
    evidence = e.library(
        e.architecture(riskiest=(e.function(ATTACK, ATTACK),), committed_environments=(ATTACK,)),
        e.history(top_contributors=(Contributor(name=ATTACK, commits=3),)),
        e.lint(likely_bugs=1, examples=(LintHit(rule=ATTACK, message=ATTACK, location=where, likely_bug=True),)),
        e.unmeasured("run_linter:node", ATTACK),
        e.build(
            project,
            start=e.stage("fails", "project", ATTACK, steps=(1,)),
            runtime=ATTACK,
            recipe=f"{ATTACK}\n````\n{ATTACK}",
            help=(Help(text=ATTACK, workaround=True),),
            changes=(ATTACK,),
            packages={ATTACK: ATTACK},
        ),
        e.suite(project, e.failures(2, f"fail with: {ATTACK}", example=ATTACK), command=ATTACK, flaky=(ATTACK,)),
        e.dependencies(project, library=False, declared=(declared,), undeclared=(ATTACK,)),
        e.strength(project, checked=2, survivors=[Survivor(location=where, before=ATTACK, after=ATTACK, tests=1)]),
        e.audit(project, vulnerabilities=[e.flaw(ATTACK)], standings=[e.standing(ATTACK, deprecated=ATTACK)]),
        e.readme("feature", text=ATTACK),
        e.red_flags(secrets=[e.secret(ATTACK)]),
        e.use(
            e.sighting(about=ATTACK, journey=journey),
            screenshots=[Screenshot(path=ATTACK, media_type="image/png", image=PIXEL)],
            tables=[{"name": ATTACK, "outcome": "broken", "note": ATTACK}],
        ),
        e.record(InventoryFacts(purpose=ATTACK, services=[Service(name=ATTACK, locations=[where], keys=[ATTACK])])),
    )
    steps = (step(1, f"../../{ATTACK}", ATTACK, ATTACK, project=ATTACK, source=ATTACK), step(2, "…", ATTACK, ATTACK))
    assessment = e.assessed(evidence, name=ATTACK, ref=ATTACK, missing=(ATTACK,), steps=steps)
    files = tuple(MappedFile(path=f"{folder}/{ATTACK}", lines=90, high_lines=9) for folder in (ATTACK[:30], "b"))
    [function] = assessment.explanations
    trust = TrustReport(
        trust=10,
        verdict="FLAG",
        reason=ATTACK,
        checks=TrustChecks(consistency=None, grounding=0, sentiment=10, confidence=100),
        claims=[CheckedClaim(text=ATTACK[3:12], status="contradicted", measured=ATTACK, start=3, end=12)],
    )
    claim = ModelClaim(text=ATTACK, evidence=("run_linter:python",), kind="strength", objection=ATTACK)
    section = Section(content=f"1. `{ATTACK}` {ATTACK}", evidence=[Reference(type="commit", ref=ATTACK, quote=ATTACK)])
    read = ModelFinding(title=ATTACK, why=ATTACK, severity="high", places=[Quote(path=ATTACK, line=1, quote=ATTACK)])
    looked = Investigation(
        by=ATTACK,
        findings=[read, read.model_copy(update={"proved_as": "no-ownership-check"})],
        requirements=[Requirement(text=ATTACK, status="not_met", journey=journey)],
        cut_short=ATTACK,
    )
    changes = {
        "investigation": looked,
        "atlas": Atlas(files=files, people=[Person(name=ATTACK, percent_of_files=9, commits_by_month={"2024-01": 3})]),
        "excerpts": (Excerpt(location=where, first_line=2, lines=(ATTACK, "</span></pre>")),),
        "briefs": {Track.DIAGNOSE: Brief(track="diagnose", sections={"what_works": section})},
        "explanations": (function.model_copy(update={"flagged": FlaggedText(text=ATTACK, trust=trust)}),),
        "opinion": Opinion(
            rubric_score=assessment.score, model_score=assessment.score.value, claims=[claim], adjustments=()
        ),
    }
    return assessment.model_copy(update=changes)


SAMPLES = {it.__name__: it for it in (sound_library, troubled_shop, used_shop, unrun_library)}
