"""The report as Markdown. Whatever comes from a target is escaped or fenced, so it stays text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from vetrepo.records.assessment import Assessment, Claim, Finding, Summary, SummaryPoint
from vetrepo.records.decision import DayRate, Repair
from vetrepo.records.explanation import Explanation
from vetrepo.records.trust import TrustReport
from vetrepo.report import decision_words, model_words
from vetrepo.report.exhibits import Exhibit, about, exhibits
from vetrepo.report.exhibits.blocks import Block, Listing, place
from vetrepo.report.logs import ending, log_path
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
from vetrepo.text import one_line, printable

_MARKUP = re.compile(
    r"[\\`*\[\]<>|~$@]|&(?=#?\w+;)"
    r"|(?<![^\W_])_|_(?![^\W_])"  # an underscore inside a word is harmless
    r"|:(?=//)|(?<=www)\."  # bare addresses would become links
    r"|^[-+=#]|#$"
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")


def render(assessment: Assessment) -> str:
    shown = exhibits(assessment)
    sections = (
        _first_screen(assessment, Outline.of(assessment)),
        _summary(assessment.summary, shown) if assessment.summary else (),
        _decision(assessment, shown),
        _findings(assessment.findings, shown),
        _explanations(assessment.explanations),
        _briefs(assessment, shown),
        _score(assessment, shown),
        _opinion(assessment, shown),
        _evidence(shown.values()),
        ["## About this assessment", _block(about(assessment))],
    )
    return "\n\n".join(paragraph for section in sections for paragraph in section) + "\n"


def escaped(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(text, 2000)))


def _first_screen(assessment: Assessment, outline: Outline) -> Iterator[str]:
    score, verdict = assessment.score, assessment.verdict
    yield f"# {escaped(assessment.target.name)}: {score.value:.1f} out of 10 ({spread(score) or 'capped'})"
    yield f"**{escaped(verdict.sentence)}**"
    yield escaped(verdict.meaning)
    yield f"Looked at: {escaped('; '.join(outline.looked_at))}."
    for flag in outline.red_flags:
        yield f"> **Red flag.** {escaped(flag.message)}"
    if outline.rows:
        yield _table(("Part", *STAGES), [(row.name, *(cell.label for cell in row.cells)) for row in outline.rows])
    lists = {
        "Getting it running": [line.text for line in outline.setup],
        "Failures, and whose fault they are": [f"{line.text} ({line.fault})" for line in outline.failures],
        "Test strength": [line.text for line in outline.strength],
        "What matters most": outline.top_facts,
        "At a glance": [f"{each.label}: {each.text}" for each in outline.glance],
        "What would raise the score most": [f"{step.lead}: {step.fix}" for step in outline.steps],
        "The model": outline.model,
        "Not checked": verdict.not_checked,
    }
    for heading, lines in lists.items():
        if lines:
            yield f"## {heading}"
            yield _bullets(map(escaped, lines))
    yield f"*{DISCLAIMER}{f' {NO_CODE}' if assessment.code_withheld else ''}*"


def _summary(summary: Summary, shown: Mapping[str, Exhibit]) -> Iterator[str]:
    yield "## Executive summary"
    yield f"*{model_words.summary_byline(summary)}*"
    yield _point(summary.health, shown)
    for heading, points in (("Top risks", summary.risks), ("Action plan", summary.plan)):
        if points:
            yield f"### {heading}"
            yield "\n".join(f"{number}. {_point(point, shown)}" for number, point in enumerate(points, 1))


def _point(point: SummaryPoint, shown: Mapping[str, Exhibit]) -> str:
    words = [f"**{escaped(point.fact)}**", escaped(point.text), "*(model)*" * (point.written_by == "model")]
    words.append(_links(point.evidence, shown))
    if point.struck_text and point.objection:
        words.append(f"Struck from the model: ~~{escaped(point.struck_text)}~~ {escaped(point.objection)}")
    return " ".join(filter(None, words))


def _decision(assessment: Assessment, shown: Mapping[str, Exhibit]) -> Iterator[str]:
    if not (decision := assessment.decision):
        return
    reader, rate = assessment.run.reader, decision.day_rate
    yield "## What it would take to repair"
    yield escaped(decision_words.overall(assessment)) or "Nothing that was checked calls for a repair."
    for stretch in decision_words.stretches(decision, reader):
        if stretch.repairs:
            yield f"### {stretch.name}: {escaped(decision_words.priced_effort(stretch.jobs, rate))}"
            yield "\n".join(f"{number}. {_repair(repair, rate, shown)}" for number, repair in stretch.repairs)
    if decision.repairs:
        yield f"*{escaped(decision_words.method(decision))}*"
    yield f"## {decision_words.questions_heading(reader)}"
    yield "\n".join(
        f"{number}. **{escaped(it.question)}** {escaped(it.because)} {_links(it.evidence, shown)}".rstrip()
        for number, it in enumerate(decision.questions, 1)
    )
    yield "## If you take it over: the first week"
    for number, day in enumerate(decision.first_week, 1):
        yield f"**Day {number}. {escaped(day.goal)}**"
        yield _bullets(f"{escaped(task.text)} {_links(task.evidence, shown)}".rstrip() for task in day.tasks)


def _repair(repair: Repair, rate: DayRate | None, shown: Mapping[str, Exhibit]) -> str:
    lead = f"{repair.title}: {decision_words.priced_effort([repair], rate)}."
    words = f"{decision_words.grounds(repair)} {repair.fix} Effort: {repair.method}"
    return f"**{escaped(lead)}** {escaped(words)} {_links(repair.evidence, shown)}"


def _briefs(assessment: Assessment, shown: Mapping[str, Exhibit]) -> Iterator[str]:
    for track, brief in assessment.briefs.items():
        yield f"## {decision_words.BRIEFS[track]}"
        for name, section in brief.sections.items():
            yield f"### {escaped(decision_words.section_heading(name))}"
            yield _bullets(
                " ".join(
                    filter(
                        None, [escaped(it.text), it.places and f"({escaped(it.places)})", _links(it.evidence, shown)]
                    )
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
    yield _table(("Score", "Step"), [(f"{value:.1f}", reason) for value, reason in path_of_score(assessment)])
    lines = [
        f"~~{escaped(claim.text)}~~ {model_words.striker(claim)}: {escaped(claim.objection)}"
        if claim.objection
        else f"{claim.kind.capitalize()}: {escaped(claim.text)} {_links(claim.evidence, shown)}"
        for claim in opinion.claims
    ]
    if lines:
        yield _bullets(lines)


def _findings(findings: Sequence[Finding], shown: Mapping[str, Exhibit]) -> Iterator[str]:
    yield "## Findings"
    yield COSTS if findings else "No rule found anything in what was measured."
    for finding in findings:
        details = [f"Why it matters: {escaped(finding.reason)}", f"What to do: {escaped(finding.fix)}"]
        if finding.locations:
            details.append(f"Where: {escaped(', '.join(map(place, finding.locations)))}")
        if finding.cost:
            details.append(f"Cost: {finding.cost:.1f}")
        label = "Red flag" if finding.red_flag else finding.severity.capitalize()
        yield f"**{label}.** {escaped(finding.message)} {_links(finding.evidence, shown)}"
        yield _bullets(details)


def _score(assessment: Assessment, shown: Mapping[str, Exhibit]) -> Iterator[str]:
    yield "## How the score adds up"
    yield f"{method(assessment)} {verified(assessment.verification)}"
    for dimension in assessment.dimensions:
        yield f"### {escaped(dimension.name)}: {mark(dimension)}{' (provisional)' if dimension.provisional else ''}"
        yield "; ".join(filter(None, [f"{dimension.weight:.0%} of the score", spread(dimension)])) + "."
        struck = [each for each in assessment.verification.corrections if each.dimension == dimension.name]
        lines = [_claim(claim, shown) for claim in dimension.claims]
        lines += [f"Struck: ~~{escaped(each.claim.text)}~~ {escaped(each.reason)}" for each in struck]
        if lines:
            yield _bullets(lines)


def _claim(claim: Claim, shown: Mapping[str, Exhibit]) -> str:
    cap = f" **Caps the score at {claim.cap:g}.**" if claim.cap is not None else ""
    estimate = " (estimate)" if claim.estimate else ""
    return f"`{effect(claim)}`{estimate} {escaped(claim.text)}{cap} {_links(claim.evidence, shown)}"


def _evidence(shown: Iterable[Exhibit]) -> Iterator[str]:
    yield "## Evidence"
    yield "`report.html` and `assessment.json` hold the rest, such as every installed version."
    for exhibit in shown:
        yield f"### E{exhibit.number}"
        yield f"**{escaped(exhibit.title)}** ({exhibit.status}). {escaped(exhibit.evidence.summary)}"
        for block in exhibit.blocks:
            if block.essential:
                yield f"{escaped(block.caption)}:"
                yield _block(block)
        if exhibit.steps:
            commands = [
                (step.command, step.source or "vetrepo", ending(step), log_path(step)) for step in exhibit.steps
            ]
            yield _table(("Command", "From", "Result", "Output"), commands)


def _block(block: Block) -> str:
    if isinstance(block, Listing):
        text = printable(block.text).strip("\n")
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
        return f"{fence}text\n{text}\n{fence}"
    if block.headings:
        return _table(block.headings, block.rows)
    return _bullets(escaped(": ".join(row)) for row in block.rows)


def _links(cited: Sequence[str], shown: Mapping[str, Exhibit]) -> str:
    return " ".join(f"[E{shown[name].number}](#e{shown[name].number})" for name in cited if name in shown)


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *([escaped(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
