"""Layout, languages, entry points, the import graph and the riskiest functions, from the code index."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict
from math import log2

from vetrepo.ecosystems import ECOSYSTEMS
from vetrepo.errors import UnavailableError
from vetrepo.inspector.inspection import Inspection, lines_by_role
from vetrepo.inspector.tool import Observation, whole_target
from vetrepo.records.architecture import ArchitectureFacts, Clone, Folder, LeftOut, RiskyFunction
from vetrepo.records.code import CodeIndex, Function, RiskLevel
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.rules.code import RISKY
from vetrepo.text import counted

NAME = ArchitectureFacts.TOOL
subjects = whole_target

_MOST_LISTED = 25


def examine(inspection: Inspection, subject: None) -> Observation:
    index, snapshot = inspection.index, inspection.snapshot
    product = [file for file in index.files if file.role is Role.PRODUCT]
    tests = [file for file in index.files if file.role is Role.TEST]
    lines = lines_by_role(index.files)
    levels = Counter(function.risk_level for function in index.functions if function.role is Role.PRODUCT)
    languages: Counter[str] = Counter()
    for file in product:
        languages[file.language] += file.nloc
    health = sum(file.health * file.nloc for file in product) / lines[Role.PRODUCT] if lines[Role.PRODUCT] else None
    facts = ArchitectureFacts(
        files_by_role=dict(Counter(file.role.value for file in snapshot.files).most_common()),
        product_files=len(product),
        product_lines=lines[Role.PRODUCT],
        test_lines=lines[Role.TEST],
        written_tests=sum(file.test_cases for file in tests),
        asserting_tests=sum(file.asserting_test_cases for file in tests),
        languages=dict(languages.most_common()),
        layout=_layout(inspection),
        entry_points=_entry_points(inspection),
        import_graph=dict(index.import_graph),
        import_cycles=index.import_cycles,
        functions=levels.total(),
        functions_by_risk={level.value: levels[level] for level in RiskLevel},
        percent_by_risk={level.value: round(100 * index.risk_shares[level], 1) for level in RiskLevel},
        health=round(health, 1) if health else None,
        duplicated_percent=round(100 * index.duplication.share, 1) if index.duplication else 0,
        clones=_clones(index),
        riskiest=_riskiest(inspection),
        syntax_errors=tuple(file.path for file in product if file.syntax_error),
        committed_environments=snapshot.committed_environments,
        left_out=tuple(LeftOut.model_validate(asdict(each)) for each in index.left_out),
        risky_lines=sum(it.nloc for it in index.functions if it.role is Role.PRODUCT and it.risk_level in RISKY),
        unread_lines=sum(file.unread_lines for file in product),
    )
    risky = levels[RiskLevel.CRITICAL] + levels[RiskLevel.HIGH]
    summary = (
        f"{counted(facts.product_lines, 'line')} of product code in {counted(len(product), 'file')}; "
        f"{risky:,} of {counted(facts.functions, 'function')} at High or Critical risk."
    )
    return Observation(EvidenceStatus.PROBLEM if levels[RiskLevel.CRITICAL] else EvidenceStatus.OK, summary, facts)


def _layout(inspection: Inspection) -> tuple[Folder, ...]:
    """The top folders, the largest first."""
    nloc = {file.path: file.nloc for file in inspection.index.files}
    roles: dict[str, Counter[Role]] = defaultdict(Counter)
    lines: Counter[str] = Counter()
    for file in inspection.snapshot.files:
        top = file.path.partition("/")[0] if "/" in file.path else "."
        roles[top][file.role] += 1
        lines[top] += nloc.get(file.path, 0)
    return tuple(
        Folder(path=top, files=roles[top].total(), lines=count, role=roles[top].most_common(1)[0][0].value)
        for top, count in lines.most_common(_MOST_LISTED)
    )


def _entry_points(inspection: Inspection) -> tuple[str, ...]:
    named = [
        entry
        for project in inspection.projects
        for entry in ECOSYSTEMS[project.ecosystem].entry_points(inspection.snapshot, project)
    ]
    marked = [file.path for file in inspection.index.files if file.is_entry_point and file.role is Role.PRODUCT]
    return tuple(dict.fromkeys([*named, *sorted(marked, key=lambda path: path.count("/"))]))[:_MOST_LISTED]


def _clones(index: CodeIndex) -> tuple[Clone, ...]:
    return tuple(
        Clone(lines=clone.lines, places=tuple(Location(path=span.path, line=span.start_line) for span in clone.copies))
        for clone in (index.duplication.clones if index.duplication else ())
    )


def hotspots(functions: Iterable[Function], changes: Mapping[str, int]) -> list[Function]:
    """All the functions, with risky ones in often-changed files first. `changes` counts the commits to each path.

    The logarithm keeps one busy file from burying the rest. Low-risk code comes last, however often it changes.
    """

    def heat(function: Function) -> tuple[bool, float]:
        commits = max(changes.get(function.file, 0), 1)
        return function.risk_level != RiskLevel.LOW, function.risk_score * log2(1 + commits)

    return sorted(functions, key=heat, reverse=True)


def _riskiest(inspection: Inspection) -> tuple[RiskyFunction, ...]:
    changes: Counter[str] = Counter()
    with suppress(UnavailableError):  # the history's own tool reports that
        if (history := inspection.history) and not history.shallow:
            changes.update(path for commit in history.commits for path in commit.paths)
    functions = [function for function in inspection.index.functions if function.role is Role.PRODUCT]
    return tuple(
        RiskyFunction.of(function, changes[function.file] if changes else None)
        for function in hotspots(functions, changes)[: inspection.orders.top]
    )
