"""A few assessments side by side, on one scale."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path, PurePath
from typing import Self

from vetrepo import checks, judge
from vetrepo.errors import InputError
from vetrepo.portfolio import candidates
from vetrepo.portfolio.batch import Workers, assess_all, report_folder
from vetrepo.portfolio.changes import Changes, changes_between
from vetrepo.portfolio.figures import figures_of
from vetrepo.portfolio.lists import located
from vetrepo.portfolio.ranking import Placing, Ranking
from vetrepo.records.assessment import Assessment, Finding, Reader, Target
from vetrepo.records.portfolio import Candidate, Entry, Terms
from vetrepo.records.progress import Progress
from vetrepo.report import formats
from vetrepo.report.edits import retold, with_edits
from vetrepo.saved import load
from vetrepo.source.roles import is_code
from vetrepo.store import owned, rankings

_VERSION = re.compile(r"(?i)(?:^|[-_. ])(?:v?\d+(?:[.-]\d+)+\w*|v\d+|old|new|before|after)$")


@dataclass(frozen=True)
class Comparison:
    ranking: Ranking
    columns: tuple[Placing, ...]
    """Candidates by score; two versions as they were given, the earlier first."""
    changes: Changes | None
    """Only between exactly two."""
    versions: bool

    @classmethod
    def of(
        cls,
        assessed: Sequence[tuple[Entry, Assessment | None]],
        reader: Reader | None = None,
        versions: bool | None = None,
    ) -> Self:
        """With `versions` left open, two of one location or of one name but for its number are versions."""
        found, notes = _on_one_scale({entry.name: each for entry, each in assessed if each}, reader)
        entries = [_with_figures(entry, found[entry.name]) if each else entry for entry, each in assessed]
        ranking = Ranking.of(entries, notes)
        if len(found) != 2:
            return cls(ranking, ranking.placings, None, False)
        if versions is None:
            versions = are_versions(*found.values())
        order = list(found) if versions else [each.entry.name for each in ranking.placings]
        columns = sorted(ranking.placings, key=lambda each: order.index(each.entry.name))
        return cls(ranking, tuple(columns), changes_between(*(found[name] for name in order)), versions)

    @property
    def differing_findings(self) -> dict[str, tuple[Finding, ...]]:
        """Under their headings. Those that only the first has, and only the second, come first."""
        if not (changes := self.changes):
            return {}
        first, second = (column.entry.name for column in self.columns)
        return {
            "Put right" if self.versions else f"Only in {first}": changes.gone,
            "New" if self.versions else f"Only in {second}": changes.new,
            f"Found in {first}, and not checked in {second}": changes.unchecked_after,
            f"Found in {second}, and not checked in {first}": changes.unchecked_before,
        }

    @property
    def headline(self) -> str:
        if not self.versions:
            return self.ranking.headline
        before, after = (column.score.value for column in self.columns)
        if before == after:
            return f"The score stayed at {after:.1f}."
        moved = f"The score {'rose' if after > before else 'fell'} from {before:.1f} to {after:.1f}"
        return f"{moved}, which is too little to go by: the ranges overlap." if self.columns[0].ties else f"{moved}."


def compare(
    targets: Sequence[str],
    refs: Sequence[str],
    terms: Terms,
    out: Path,
    workers: Workers,
    progress: Progress,
    versions: bool | None,
) -> Comparison:
    """Each target is assessed afresh, unless it is a saved assessment. All reports are saved under `out`."""
    given = _candidates(targets, refs)
    saved = {each.target: load(each.target) for each in given if is_saved(Path(each.target))}
    if saved and (refs or terms.starter or terms.reviewer_tests):
        raise InputError(
            "--ref, --starter and --tests need the code, and a saved assessment has none. Name the target."
        )
    labels = dict(zip(saved, names_of(list(saved.values())), strict=True))
    given = candidates.named([each.model_copy(update={"name": labels.get(each.target, "")}) for each in given])
    for each in given:
        rankings.require_ours(out, report_folder(each))
    unseen = [each for each in given if each.target not in saved]
    entries = {each.name: each for each in assess_all(unseen, terms, out, workers, progress, fresh=True)}
    assessed: list[tuple[Entry, Assessment | None]] = []
    for each in given:
        if assessment := saved.get(each.target):
            entry = entry_of(each.name, assessment, report_folder(each))
            owned.write(out / report_folder(each), formats.files(assessment))
        else:
            entry = entries[each.name]
            assessment = load(out / entry.report) if entry.report else None
        assessed.append((entry, assessment))
    if sum(assessment is not None for _, assessment in assessed) < 2:
        failed = next(entry for entry, assessment in assessed if assessment is None)
        raise InputError(f"{failed.name} could not be assessed, which leaves nothing to compare: {failed.problem}")
    return Comparison.of(assessed, terms.reader, versions)


def is_saved(path: Path) -> bool:
    """A project that ships an `assessment.json` of its own is still a project, and is assessed."""
    if not os.path.isfile(path / "assessment.json"):  # noqa: PTH113 - never raises
        return path.suffix.lower() == ".json" and os.path.isfile(path)  # noqa: PTH113
    names = (name for _, _, files in os.walk(path) for name in files)
    return not any(is_code(name) and not name.endswith(".html") for name in names)


def entry_of(name: str, assessment: Assessment, report: str) -> Entry:
    return Entry(name=name, target=assessment.target.source, ref=assessment.target.ref, report=report)


def names_of(saved: Sequence[Assessment]) -> list[str]:
    """Those of one location are told apart by their ref, or else by when they were made."""
    targets = [each.target for each in saved]
    ways = (
        [each.label for each in targets],
        [f"{each.label} at {each.ref}" if each.ref else each.label for each in targets],
        ["/".join([*re.split(r"[/\\]", each.source)[-2:-1], each.label]) for each in targets],
        [f"{each.target.label} on {each.run.started:%Y-%m-%d at %H:%M}" for each in saved],
    )
    names = next((names for names in ways if len(set(names)) == len(names)), ways[0])
    return [each.name for each in candidates.named([Candidate(name=name, target=name) for name in names])]


def are_versions(first: Assessment, second: Assessment) -> bool:
    one, other = first.target, second.target
    names = _own_name(one), _own_name(other)
    same_stem = _VERSION.sub("", names[0]).lower() == _VERSION.sub("", names[1]).lower()
    return one.location == other.location or (names[0] != names[1] and same_stem)


def age(assessment: Assessment) -> tuple[list[int], float, float]:
    """To sort versions by. An old release may well have been assessed, or zipped, after a new one."""
    target, started = assessment.target, assessment.run.started
    named = _VERSION.search(_own_name(target))
    number = [int(it) for it in re.findall(r"\d{1,9}", named[0])] if named else []
    return number, (target.dated or started).timestamp(), started.timestamp()


def _own_name(target: Target) -> str:
    """An archive's, where the folder in it has a name that says less."""
    return target.name if target.label == target.name else PurePath(target.source).stem


def _candidates(targets: Sequence[str], refs: Sequence[str]) -> list[Candidate]:
    targets = list(targets) * len(refs) if len(targets) == 1 else targets
    if len(targets) < 2:
        raise InputError("Name two or more targets to compare, or one with two refs: --ref v1 --ref v2.")
    if refs and len(refs) != len(targets):
        raise InputError(f"There are {len(targets)} targets and {len(refs)} --ref. Give one for each, in their order.")
    given = []
    for text, ref in zip_longest(targets, refs):
        if not (target := located(text, Path.cwd())):
            named = candidates.shown(Candidate(name="", target=text))
            raise InputError(f"{named} does not exist. Name a folder, a git URL, an archive or a saved assessment.")
        given.append(Candidate(name="", target=target, ref=ref))
    identities = list(map(candidates.identity, given))
    if twice := [each for each, known in zip(given, identities, strict=True) if identities.count(known) > 1]:
        named = candidates.shown(twice[0])
        raise InputError(f"{named} is listed more than once. To compare two versions of it, give --ref twice.")
    return given


def _on_one_scale(found: dict[str, Assessment], reader: Reader | None) -> tuple[dict[str, Assessment], list[str]]:
    """The rubric is a pure function of the evidence, so a saved assessment can be scored again without its code."""
    scales = {(each.run.rubric_version, each.run.reader) for each in found.values()}
    readers = {each for _, each in scales}
    if len(scales) == 1 and reader in (None, *readers):
        return found, []
    reader = reader or (readers.pop() if len(readers) == 1 else None)
    note = "All were scored again from their evidence, to put them on one scale. A report may show another score."
    return {name: _scored_again(each, reader) for name, each in found.items()}, [note]


def _scored_again(assessment: Assessment, reader: Reader | None) -> Assessment:
    evidence, edited = assessment.evidence, assessment.edited
    findings = judge.with_costs(evidence, checks.find(evidence), reader)
    judgement, _ = judge.verify(judge.judge(evidence, findings, reader), evidence)
    run = assessment.run.model_copy(update={"reader": reader})
    scored = {"score": judgement.score, "dimensions": judgement.dimensions, "findings": findings}
    again = retold(assessment.model_copy(update=scored | {"run": run, "opinion": None, "edited": None}), None)
    rules = {it.rule for it in findings}
    edits = [it for it in edited.edits if it.action == "add" or it.finding in rules] if edited else []
    return with_edits(again, edited.by, edits) if edited else again


def _with_figures(entry: Entry, assessment: Assessment) -> Entry:
    known = entry.figures
    extras = {"own_work": known.own_work, "reviewer_run": known.reviewer_run} if known else {}
    return entry.model_copy(update={"figures": figures_of(assessment).model_copy(update=extras)})
