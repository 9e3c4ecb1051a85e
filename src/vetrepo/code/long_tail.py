"""The numbers of one file in a language that only lizard reads. It knows nothing of nesting."""

import lizard

from vetrepo.code import formulas
from vetrepo.code.lines import halstead_volume
from vetrepo.code.reading import Measured, Reading


def measure_with_lizard(text: str, suffix: str) -> Reading:
    name = f"file.{suffix}"
    found = lizard.analyze_file.analyze_source_code(name, text)
    code = _without_comments(text, name)
    lines = code.split(b"\n")
    functions: list[Measured] = []
    for function in found.function_list:
        start, end, complexity = function.start_line, function.end_line, function.cyclomatic_complexity
        nloc = max(function.nloc, 1)
        index = formulas.maintainability_index(halstead_volume(b" ".join(lines[start - 1 : end])), complexity, nloc)
        qualified = function.name.replace("::", ".")
        short = qualified.rpartition(".")[2] or qualified
        risk = formulas.risk_score(complexity, nloc, index)
        functions.append(
            (short, qualified, start, end, complexity, None, nloc, function.parameter_count, None, index, risk)
        )
    complexities = [function.cyclomatic_complexity for function in found.function_list]
    return Reading(
        functions,
        found.nloc,
        formulas.maintainability_index(halstead_volume(code), sum(complexities), found.nloc),
        formulas.health(found.nloc, [complexity - 1 for complexity in complexities]),
    )


def _without_comments(text: str, name: str) -> bytes:
    reader = lizard.get_reader_for(name)(lizard.FileInfoBuilder(name))
    return "".join(
        token if reader.get_comment_from_token(token) is None else "\n" * token.count("\n")
        for token in reader.generate_tokens(text)
    ).encode()
