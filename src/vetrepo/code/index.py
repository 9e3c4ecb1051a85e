"""From a target's files to its code index."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from vetrepo.code.languages import EMBEDDING, language_of
from vetrepo.code.left_out import left_out_of
from vetrepo.code.pool import read_all
from vetrepo.code.reading import FOREIGN, Marks, Reading
from vetrepo.code.screening import estimated_lines, is_binary
from vetrepo.paths import unlimited
from vetrepo.programs import usable_cores
from vetrepo.records.code import CodeFile, CodeIndex, Function, Import, RiskLevel, Skipped
from vetrepo.records.files import Role, SourceFile
from vetrepo.text import decode

_NOT_OWN_CODE = (Role.VENDORED, Role.GENERATED, Role.BINARY, Role.DATA)
_PIECE = 1 << 24  # bytes
_LARGEST_MANIFEST = 1_000_000  # bytes
_BYTES_PER_WORKER = 200_000  # less than this is read sooner than another worker starts


def index_code(
    root: Path, files: Sequence[SourceFile], *, jobs: int | None = None, deep: bool = False, only_product: bool = False
) -> CodeIndex:
    """Measure the code among `files`. Each file in a known language ends up in the index's `files` or `skipped`.

    Product code that cannot be read is in both, so that it still counts.

    `jobs` is the number of worker processes. `deep` adds imports, syntax marks, import cycles and duplication.
    With `only_product` the index lists no other functions and may not rate test files, which is quicker.
    """
    code = [file for file in files if language_of(file.path)]
    skipped = [Skipped(file.path, file.role.value) for file in code if file.role in _NOT_OWN_CODE]
    wanted = sorted((file for file in code if file.role not in _NOT_OWN_CODE), key=lambda file: -file.size)
    measured: list[CodeFile] = []
    functions: list[Function] = []
    line_prints: dict[str, Sequence[tuple[int, int]]] = {}

    folder = root.absolute().as_posix()

    def place(file: SourceFile) -> str:
        return unlimited(f"{folder}/{file.on_disk or file.path}")

    def receive(position: int, answer: Reading | str) -> None:
        file = wanted[position]
        if isinstance(answer, str):
            skipped.append(Skipped(file.path, answer))
            if file.role is Role.PRODUCT and answer != FOREIGN and (lines := _unread_lines(place(file), file.path)):
                measured.append(_code_file(file, Reading([], lines, unread_lines=lines)))
            return
        measured.append(_code_file(file, answer))
        functions.extend(_functions(file, answer))
        if answer.marks and file.role is Role.PRODUCT:
            line_prints[file.path] = answer.marks.line_prints

    requests = [
        (place(file), deep, file.role is Role.TEST, file.role is Role.PRODUCT or not only_product) for file in wanted
    ]
    read_all(requests, jobs or _default_jobs(wanted), receive)

    measured.sort(key=lambda file: file.path)
    skipped.sort(key=lambda file: file.path)
    functions.sort(key=lambda f: (-f.risk_score, -f.complexity, -f.nloc, f.file, f.start_line))
    left_out = left_out_of(code, measured, skipped)
    index = CodeIndex(tuple(measured), tuple(functions), tuple(skipped), _risk_shares(functions), left_out)
    return _deepened(index, root.absolute(), files, line_prints) if deep else index


def risk_level(score: float) -> RiskLevel:
    if score < 25:
        return RiskLevel.LOW
    if score < 50:
        return RiskLevel.MODERATE
    return RiskLevel.HIGH if score < 80 else RiskLevel.CRITICAL


def _deepened(
    index: CodeIndex, root: Path, files: Sequence[SourceFile], line_prints: Mapping[str, Sequence[tuple[int, int]]]
) -> CodeIndex:
    from vetrepo.code.duplication import find_duplication
    from vetrepo.code.import_graph import graph_and_cycles

    listed = {file.path: file.on_disk or file.path for file in files if file.size <= _LARGEST_MANIFEST}

    def read(path: str) -> str:
        with suppress(KeyError, OSError):
            return decode(Path(unlimited(f"{root.as_posix()}/{listed[path]}")).read_bytes())
        return ""

    product = [file for file in index.files if file.role is Role.PRODUCT]
    graph, cycles = graph_and_cycles(root.name, product, read)
    return replace(index, import_graph=graph, import_cycles=cycles, duplication=find_duplication(line_prints))


def _unread_lines(place: str, path: str) -> int:
    from vetrepo.code.embedded import scripts_of

    lines, is_page = 0, language_of(path) in EMBEDDING  # a notebook has no scripts, so its pictures count for nothing
    with suppress(OSError), open(place, "rb") as file:  # noqa: PTH123 - the path may be too long for `Path`
        while text := decode(file.read(_PIECE)):
            lines += 0 if is_binary(text) else estimated_lines(scripts_of(text)[0] if is_page else text, path)
    return lines


def _default_jobs(files: Iterable[SourceFile]) -> int:
    cores = usable_cores()
    return min(cores, 1 + sum(file.size for file in files) // _BYTES_PER_WORKER)


def _code_file(file: SourceFile, reading: Reading) -> CodeFile:
    marks = reading.marks or Marks()
    return CodeFile(
        file.path,
        language_of(file.path) or "",
        file.role,
        reading.nloc,
        reading.maintainability_index,
        reading.health,
        reading.syntax_error,
        reading.unread_lines if file.role is Role.PRODUCT else 0,
        tuple(Import(*row) for row in marks.imports),
        marks.is_entry_point,
        marks.test_cases,
        marks.asserting_test_cases,
    )


def _functions(file: SourceFile, reading: Reading) -> list[Function]:
    path, role = file.path, file.role
    functions = [Function(row[0], row[1], path, *row[2:], risk_level(row[-1]), role) for row in reading.functions]
    for first, last in reading.test_lines:
        functions = [replace(each, role=Role.TEST) if first <= each.start_line <= last else each for each in functions]
    return functions


def _risk_shares(functions: Iterable[Function]) -> dict[RiskLevel, float]:
    lines: Counter[RiskLevel] = Counter()
    for function in functions:
        if function.role is Role.PRODUCT:
            lines[function.risk_level] += function.nloc
    return {level: round(lines[level] / (lines.total() or 1), 4) for level in RiskLevel}
