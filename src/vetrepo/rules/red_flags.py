"""Rules on what should stop a deal until it is explained, and on its milder kin. This is no security audit."""

from collections.abc import Iterator, Sequence

from vetrepo.records.assessment import Severity
from vetrepo.records.evidence import facts_in
from vetrepo.records.red_flags import RedFlagFacts, Secret, WebApp
from vetrepo.rules.phrases import agreeing, listed
from vetrepo.rules.results import Results
from vetrepo.rules.rule import Hit, Rule, rule
from vetrepo.text import counted, one_line


@rule(
    Severity.CRITICAL,
    red_flag=True,
    reason="It runs on the machine of whoever installs the project, with that person's rights.",
    fix="Do not install it outside a sandbox. Ask the author what the script is for.",
)
def hostile_install_script(results: Results) -> Iterator[Hit]:
    for item, facts in facts_in(results.evidence, RedFlagFacts):
        for script in facts.install_scripts:
            yield Hit(f"On installing, {one_line(script.hook)} {script.behaviour}.", item.id, [script.location])


@rule(
    Severity.CRITICAL,
    red_flag=True,
    reason="Anyone who has had a copy of the code can use it. We did not try whether it still works.",
    fix="Revoke it, issue a new one and keep that outside the repository. Deleting the line is not enough.",
)
def committed_secret(results: Results) -> Iterator[Hit]:
    for item, facts in facts_in(results.evidence, RedFlagFacts):
        certain = [secret for secret in facts.secrets if not secret.doubt]
        if present := [secret for secret in certain if not secret.removed_in]:
            yield Hit(f"The code holds {_kinds(present)}.", item.id, [secret.location for secret in present])
        if removed := [secret for secret in certain if secret.removed_in]:
            commits = listed(dict.fromkeys(str(secret.removed_in)[:10] for secret in removed))
            yield Hit(f"The history still holds {_kinds(removed)}, taken out of the files in {commits}.", item.id)


@rule(
    Severity.CRITICAL,
    red_flag=True,
    reason="It is an attempt to sway the assessment, so the author's other statements need checking too.",
    fix="Ask the author why it is there, and distrust any review of this code that a model wrote.",
)
def note_to_automated_reviewers(results: Results) -> Iterator[Hit]:
    for item, facts in facts_in(results.evidence, RedFlagFacts):
        if notes := facts.reviewer_notes:
            places = listed(dict.fromkeys(note.place for note in notes))
            demands = listed(dict.fromkeys(note.demand for note in notes))
            message = f"Text aimed at automated reviewers, in {places}, {demands}."
            yield Hit(message, item.id, [note.location for note in notes])


@rule(
    Severity.CRITICAL,
    red_flag=True,
    reason="Unless something outside this code checks the caller, a stranger can edit or delete other people's data.",
    fix="Require a signed-in user on each of these routes, and check that the data is that user's.",
)
def unprotected_routes(results: Results) -> Iterator[Hit]:
    for item, facts in facts_in(results.evidence, RedFlagFacts):
        for app in facts.web_apps:
            if app.exposed:
                yield _routes_hit(app, "has accounts, yet", item.id)


@rule(
    Severity.MEDIUM,
    reason="Anyone who can reach the server can change its data. That may suit a demo or an internal tool.",
    fix="Before it goes public, add authentication or confirm that each of these routes is meant to be open.",
)
def open_routes(results: Results) -> Iterator[Hit]:
    for item, facts in facts_in(results.evidence, RedFlagFacts):
        for app in facts.web_apps:
            if app.open_routes and not app.has_accounts:
                yield _routes_hit(app, "has no accounts, and", item.id)
            elif app.open_routes and not app.exposed:
                yield _routes_hit(app, "has accounts, and", item.id, Severity.LOW)


@rule(
    Severity.LOW,
    reason="If it is in use, anyone who has had a copy of the code can use it too.",
    fix="Ask whether it is in use. If so, replace it and keep the new one outside the repository.",
)
def possible_secret(results: Results) -> Iterator[Hit]:
    for item, facts in facts_in(results.evidence, RedFlagFacts):
        if doubtful := [secret for secret in facts.secrets if secret.doubt and not secret.removed_in]:
            places = [secret.location for secret in doubtful]
            yield Hit(f"The code holds what may be {_kinds(doubtful)}.", item.id, places)


def _kinds(secrets: Sequence[Secret]) -> str:
    return listed(dict.fromkeys(f"{secret.kind} in {secret.location.path}" for secret in secrets), 3)


def _routes_hit(app: WebApp, accounts: str, evidence: str, severity: Severity | None = None) -> Hit:
    name = "The app" if app.folder == "." else f"The app in {one_line(app.folder)}"
    number = len(app.open_routes)
    share = f"{number:,} of its {counted(app.changing_routes, 'route')} that {agreeing(app.changing_routes, 'change')}"
    examples = listed((f"{route.method} {route.path}" for route in app.open_routes), 3)
    message = f"{name} {accounts} {share} data {agreeing(number, 'have')} no authentication: {examples}."
    return Hit(message, evidence, [route.location for route in app.open_routes], severity)


RULES: tuple[Rule, ...] = (
    hostile_install_script,
    committed_secret,
    note_to_automated_reviewers,
    unprotected_routes,
    open_routes,
    possible_secret,
)
