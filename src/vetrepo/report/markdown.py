"""The report as Markdown."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from vetrepo.records.assessment import Assessment, Claim, Summary, SummaryPoint
from vetrepo.records.decision import DayRate, Repair
from vetrepo.records.explanation import Explanation
from vetrepo.records.investigation import Investigation
from vetrepo.records.trust import TrustReport
from vetrepo.report import decision_words, edit_words, investigation_words, model_words
from vetrepo.report.entries import Entry, answered_by, pointing_to
from vetrepo.report.exhibits import Exhibit, about, exhibits
from vetrepo.report.exhibits.blocks import Listing, place
from vetrepo.report.front import ABOUT_THE_CODE, Front, briefly
from vetrepo.report.journeys import ToldJourney, told
from vetrepo.report.logs import ending
from vetrepo.report.markdown_syntax import block, bullets, code, escaped, numbered, prose, table
from vetrepo.report.outline import (
    COSTS,
    DISCLAIMER,
    NO_CODE,
    STAGES,
    Outline,
    effect,
    mark,
    method,
    path_of_score,
    spread,
    verified,
)


def render(assessment: Assessment) -> str:
    shown, front, outline = exhibits(assessment), Front.of(assessment), Outline.of(assessment)
    sections = (
        _first_page(assessment, front, outline),
        _bought(assessment, front, outline),
        ["# Appendix"],
        _edits(assessment),
        _findings(front.entries, shown),
        _investigation(assessment.investigation),
        _tried(outline),
        _decision(assessment, front.entries, shown),
        _score(assessment, outline, shown),
        _opinion(assessment, shown),
        _summary(assessment.summary, shown),
        _explanations(assessment.explanations),
        _briefs(assessment, shown),
        _evidence(shown.values()),
        ["## About this assessment", block(about(assessment))],
    )
    return "\n\n".join(paragraph for section in sections for paragraph in section if paragraph) + "\n"


def _first_page(assessment: Assessment, front: Front, outline: Outline) -> Iterator[str]:
    score, verdict = assessment.score, assessment.verdict
    yield f"# {escaped(assessment.target.label)}: {score.value:.1f} out of 10 ({spread(score) or 'capped'})"
    yield from filter(None, map(prose, (front.purpose, front.made, verdict.meaning)))
    yield f"{escaped('; '.join(outline.looked_at))}."
    if front.edited:
        yield f"> {escaped(front.edited)}"
    if advice := front.advice:
        yield f"## Our advice: {advice.word.lower()}"
        yield from (prose(text) for text, _ in advice.facts)
        yield from (
            (f"{advice.conditions_heading}:", bullets(map(prose, advice.conditions))) if advice.conditions else ()
        )
        yield f"*{ABOUT_THE_CODE}*"
    yield "## Does it work?"
    yield f"**{prose(verdict.sentence)}**"
    yield from map(escaped, outline.model)
    if (looked := assessment.investigation) and looked.requirements:
        yield "## Does it do what was asked?"
        yield investigation_words.tally(looked)
        yield bullets(f"Not met: {escaped(it.text)}" for it in investigation_words.shortfalls(looked))
    if front.points or front.in_favour:
        yield "## What matters most"
        said = (f"{prose(briefly(''.join(it.details[:1])))} {prose(briefly(it.gravest.reason))}" for it in front.points)
        yield numbered(f"{_lead(it)} {text}" for it, text in zip(front.points, said, strict=True))
        yield from (f"In its favour: {prose(text)}" for text, _ in front.in_favour)
    if assessment.decision:
        yield "## What would repairs cost?"
        yield escaped(front.cost)


def _lead(entry: Entry) -> str:
    return f"**{escaped(entry.title)}** ({entry.weight.lower()}, {entry.proof.lower()})."


def _bought(assessment: Assessment, front: Front, outline: Outline) -> Iterator[str]:
    if front.bought:
        yield f"## {front.bought_heading}"
        yield bullets(f"**{each.label}:** {escaped(each.text)}" for each in front.bought)
    yield "## Not checked"
    yield bullets(map(prose, outline.gaps))
    yield f"*{DISCLAIMER}{f' {NO_CODE}' if assessment.code_withheld else ''}*"


def _edits(assessment: Assessment) -> Iterator[str]:
    if assessment.edited:
        yield f"## What {escaped(assessment.edited.by)} changed"
        yield edit_words.MEASURED
        yield bullets(
            f"**{escaped(it.subject)}.** {it.action}: {prose(' '.join(it.messages))} “{escaped(it.reason)}”"
            for it in edit_words.changes(assessment)
        )


def _investigation(looked: Investigation | None) -> Iterator[str]:
    if not looked:
        return
    yield "## The investigation"
    yield escaped(investigation_words.account(looked))
    for each in looked.requirements:
        yield f"**{investigation_words.STATUSES[each.status][0].capitalize()}:** {escaped(each.text)}"
        yield from _journey(told(each.journey)) if each.journey and each.journey.steps else ()
    if unproved := investigation_words.unproved(looked):
        yield f"*{investigation_words.UNPROVED}*"
    for found in unproved:
        yield f"**{escaped(found.title)}** ({found.severity}). {prose(found.why)}"
        yield bullets(f"{escaped(place(it))}: {code(it.quote)}" for it in found.places)


def _tried(outline: Outline) -> Iterator[str]:
    yield "## What we tried"
    if outline.rows:
        yield table(("Part", *STAGES), [(row.name, *(cell.label for cell in row.cells)) for row in outline.rows])
    lines = (*outline.setup, *outline.failures, *outline.strength)
    yield bullets(prose(f"{it.text} ({it.fault})" if it.fault else it.text) for it in lines)
    for heading, rows in outline.tried.items():
        yield table((heading, "Result", "Notes"), [(it.name, it.cells[0].label, it.cells[0].summary) for it in rows])


def _summary(summary: Summary | None, shown: Mapping[str, Exhibit]) -> Iterator[str]:
    if not summary or not model_words.is_by_a_model(summary):
        return
    yield "## The model's summary"
    yield f"*{model_words.SUMMARY_BYLINE}*"
    yield _point(summary.health, shown)
    for heading, points in (("Top risks", summary.risks), ("Action plan", summary.plan)):
        if points:
            yield f"### {heading}"
            yield numbered(_point(point, shown) for point in points)


def _point(point: SummaryPoint, shown: Mapping[str, Exhibit]) -> str:
    words = [f"**{prose(point.fact)}**", prose(point.text), "*(model)*" * (point.written_by == "model")]
    words.append(_links(point.evidence, shown))
    if point.struck_text and point.objection:
        words.append(f"Struck from the model: ~~{escaped(point.struck_text)}~~ {escaped(point.objection)}")
    return " ".join(filter(None, words))


def _decision(assessment: Assessment, entries: Sequence[Entry], shown: Mapping[str, Exhibit]) -> Iterator[str]:
    if not (decision := assessment.decision):
        return
    reader, rate = assessment.run.reader, decision.day_rate
    if decision.repairs:
        yield "## What it would take to repair"
        for stretch in (it for it in decision_words.stretches(decision, reader) if it.repairs):
            yield f"### {stretch.name}: {escaped(decision_words.priced_effort(stretch.repairs, rate))}"
            yield bullets(_repair(repair, rate, entries) for repair in stretch.repairs)
        yield f"*{escaped(decision_words.method(decision))}*"
    yield f"## {decision_words.questions_heading(reader)}"
    yield numbered(
        f"**{escaped(it.question)}** {prose(pointing_to(it.because, entries))} {_links(it.evidence, shown)}".rstrip()
        for it in decision.questions
    )
    yield "## If you take it over: the first week"
    for number, day in enumerate(decision.first_week, 1):
        yield f"**Day {number}. {escaped(day.goal)}**"
        yield bullets(f"{prose(task.text)} {_links(task.evidence, shown)}".rstrip() for task in day.tasks)


def _repair(repair: Repair, rate: DayRate | None, entries: Sequence[Entry]) -> str:
    lead = f"{repair.title}: {decision_words.priced_effort([repair], rate)}."
    answered = "; ".join(f"{it.title} (finding {it.number})" for it in answered_by(repair.rules, entries))
    return f"**{escaped(lead)}** {escaped(f'{answered}. Effort: {repair.method}')}"


def _briefs(assessment: Assessment, shown: Mapping[str, Exhibit]) -> Iterator[str]:
    for track, brief in assessment.briefs.items():
        yield f"## {decision_words.BRIEFS[track]}"
        for name, section in brief.sections.items():
            yield f"### {escaped(decision_words.section_heading(name))}"
            yield bullets(
                " ".join(
                    filter(None, [prose(it.text), it.places and f"({escaped(it.places)})", _links(it.evidence, shown)])
                )
                for it in decision_words.points(section, shown)
            )


def _explanations(explanations: Sequence[Explanation]) -> Iterator[str]:
    if not explanations:
        return
    tally = model_words.polygraph_tally(explanations)
    yield "## The riskiest functions"
    yield f"*{tally or model_words.BY_RULES}*"
    for each in explanations:
        function = each.function
        where = f"{function.file}:{function.start_line}"
        yield "### " + escaped(f"{function.qualified_name} ({function.risk_level}), {where}")
        yield escaped(each.text)
        if tally:
            yield f"*{model_words.byline(each)}*" + (f" {_polygraph(each.trust)}" if each.trust else "")
        if flagged := each.flagged:
            yield (
                f"> **Flagged.** {model_words.flagged_label(each)}: “{escaped(flagged.text)}”\n>\n"
                f"> Polygraph: {model_words.rating(flagged.trust)}. {_polygraph(flagged.trust)}"
            )


def _polygraph(trust: TrustReport) -> str:
    return f"{model_words.checks(trust).capitalize()}. {escaped(trust.reason)}"


def _opinion(assessment: Assessment, shown: Mapping[str, Exhibit]) -> Iterator[str]:
    if not (opinion := assessment.opinion):
        return
    yield "## The model's judgement"
    yield model_words.BOUND
    yield table(("Score", "Step"), [(f"{value:.1f}", reason) for value, reason in path_of_score(assessment)])
    lines = [
        f"~~{escaped(claim.text)}~~ {model_words.striker(claim)}: {escaped(claim.objection)}"
        if claim.objection
        else f"{claim.kind.capitalize()}: {escaped(claim.text)} {_links(claim.evidence, shown)}"
        for claim in opinion.claims
    ]
    if lines:
        yield bullets(lines)


def _findings(entries: Sequence[Entry], shown: Mapping[str, Exhibit]) -> Iterator[str]:
    yield "## Findings"
    yield COSTS if entries else "No rule found anything in what was measured."
    for entry in entries:
        details = {
            "Why it matters": not entry.leads and prose(entry.gravest.reason),
            "Found by the investigation, as": prose("; ".join(entry.suspected)),
            "What to do": prose(entry.gravest.fix),
            "Where": escaped(", ".join(map(place, entry.locations))),
            "Cost": entry.cost,
        }
        yield f"### {entry.number}. {escaped(entry.title)}"
        yield f"*{entry.weight}. {entry.proof}.* {prose(' '.join(entry.details))} {_links(entry.evidence, shown)}"
        yield bullets(f"{name}: {text}" for name, text in details.items() if text)
        for account in entry.journeys:
            yield from _journey(account)


def _journey(account: ToldJourney) -> Iterator[str]:
    yield "How we saw it:"
    yield numbered(f"{escaped(it.words)} {code(it.detail)}".rstrip() for it in account.actions)
    yield f"Expected: {escaped(account.expected)} Seen: **{account.seen}** {code(account.answer)}".rstrip()
    if account.error:
        yield f"Its error{f', at {escaped(place(account.location))}' if account.location else ''}:"
        yield block(Listing("", account.error))


def _score(assessment: Assessment, outline: Outline, shown: Mapping[str, Exhibit]) -> Iterator[str]:
    yield "## How the score adds up"
    yield f"{method(assessment)} {verified(assessment.verification)}"
    for dimension in assessment.dimensions:
        yield f"### {escaped(dimension.name)}: {mark(dimension)}{' (provisional)' if dimension.provisional else ''}"
        yield "; ".join(filter(None, [f"{dimension.weight:.0%} of the score", spread(dimension)])) + "."
        struck = [each for each in assessment.verification.corrections if each.dimension == dimension.name]
        lines = [_claim(claim, shown) for claim in dimension.claims]
        lines += [f"Struck: ~~{escaped(each.claim.text)}~~ {escaped(each.reason)}" for each in struck]
        if lines:
            yield bullets(lines)
    if outline.steps:
        yield "### What would raise it most"
        yield bullets(prose(f"{step.lead}: {step.fix}") for step in outline.steps)


def _claim(claim: Claim, shown: Mapping[str, Exhibit]) -> str:
    cap = f" **Caps the score at {claim.cap:g}.**" if claim.cap is not None else ""
    cap += f" **Penalty of {claim.penalty:g}.**" if claim.penalty else ""
    estimate = " (estimate)" if claim.estimate else ""
    return f"`{effect(claim)}`{estimate} {prose(claim.text)}{cap} {_links(claim.evidence, shown)}"


def _evidence(shown: Iterable[Exhibit]) -> Iterator[str]:
    yield "## Evidence"
    yield "`report.html` and `assessment.json` hold the rest, such as every installed version."
    for exhibit in shown:
        yield f"### E{exhibit.number}"
        yield f"**{escaped(exhibit.title)}** ({exhibit.status}). {prose(exhibit.evidence.summary)}"
        for each in (it for it in exhibit.blocks if it.essential):
            yield f"{escaped(each.caption)}:"
            yield block(each)
        if exhibit.steps:
            yield table(
                ("Command", "From", "Result"),
                [(it.command, it.source or "vetrepo", ending(it)) for it in exhibit.steps],
            )


def _links(cited: Sequence[str], shown: Mapping[str, Exhibit]) -> str:
    return " ".join(f"[E{shown[name].number}](#e{shown[name].number})" for name in cited if name in shown)
