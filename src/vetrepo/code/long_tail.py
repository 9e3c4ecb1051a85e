"""The numbers of one file in a language that only lizard reads. It knows nothing of nesting."""

import lizard

from vetrepo.code import formulas
from vetrepo.code.lines import halstead_volume
from vetrepo.code.reading import Measured, Reading

_OPERATORS = frozenset({"+", "-", "*", "/", "%", "<", ">", "<=", ">=", "==", "!=", "+=", "-=", "&&", "||", "and", "or"})


def measure_with_lizard(text: str, suffix: str) -> Reading:
    name = f"file.{suffix}"
    found = lizard.analyze_file.analyze_source_code(name, text)
    tokens, comment_lines = _without_comments(text, name)
    lines = "".join(tokens).encode(errors="replace").split(b"\n")
    complexity = sum(function.cyclomatic_complexity for function in found.function_list)
    return Reading(
        [_measured(function, lines) for function in found.function_list],
        found.nloc,
        formulas.file_index(sum(token in _OPERATORS for token in tokens), complexity, found.nloc, comment_lines),
        formulas.health(found.nloc, complexity - len(found.function_list)),  # its branches, as if none were nested
    )


def _without_comments(text: str, name: str) -> tuple[list[str], int]:
    """The tokens, with only the line ends of each comment; and the number of lines that comments took."""
    reader = lizard.get_reader_for(name)(lizard.FileInfoBuilder(name))
    tokens, comment_lines = [], 0
    for token in reader.generate_tokens(text):
        if reader.get_comment_from_token(token) is None:
            tokens.append(token)
        else:
            tokens.append("\n" * token.count("\n"))
            comment_lines += token.count("\n") + 1
    return tokens, comment_lines


def _measured(function: lizard.FunctionInfo, lines: list[bytes]) -> Measured:
    start, end = function.start_line, function.end_line
    complexity, nloc = function.cyclomatic_complexity, max(function.nloc, 1)
    index = formulas.function_index(halstead_volume(b" ".join(lines[start - 1 : end])), complexity, nloc)
    qualified = function.name.replace("::", ".")
    name = qualified.rpartition(".")[2] or qualified
    risk = formulas.risk_score(complexity, nloc, index)
    return name, qualified, start, end, complexity, None, nloc, function.parameter_count, None, index, risk
