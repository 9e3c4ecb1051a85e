"""What uv's error messages mean."""

import re

from packaging.utils import canonicalize_name

from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.python.known import BUILD_NEEDS
from vetrepo.records.running import Fault
from vetrepo.text import one_line

_NAME = r"([A-Za-z0-9][\w.-]*)(?:\[[^\]]*\])?(?:\{[^}]*\})?"
_NEEDS_OTHER_HARDWARE = r"CUDA_HOME|nvcc|No module named 'torch'|no wheels with a matching platform tag"


def _names(pattern: str, output: str) -> list[str]:
    return list(dict.fromkeys(map(canonicalize_name, re.findall(pattern, output))))


def not_on_the_index(output: str) -> list[str]:
    return _names(rf"{_NAME} was not found in the package registry", output)


def no_such_version(output: str) -> list[str]:
    gone = _names(rf"there (?:is no version|are no versions) of {_NAME}", output)
    too_few = rf"only (?:the following versions of )?{_NAME}(?:[<>=]\S*)? (?:is|are) available"
    return gone or _names(too_few, output)[-1:]


def wanted_at_two_versions(output: str) -> list[str]:
    return _names(rf"{_NAME}[<>=!~]\S* and \1==", output)


def newer_than_the_date(output: str) -> list[str]:
    filtered = _names(rf"`{_NAME}` was filtered by `exclude-newer", output)
    return filtered or no_such_version(output)


def no_wheel_for_this_python(output: str) -> list[str]:
    return _names(rf"{_NAME}(?:[<>=!~]\S*)? ha(?:s|ve) no (?:usable wheels|wheels with a matching Python)", output)


def no_wheel_for_this_platform(output: str) -> list[str]:
    return _names(rf"{_NAME}(?:[<>=!~]\S*)? ha(?:s|ve) no wheels with a matching platform", output)


def did_not_build(output: str) -> list[str]:
    return _names(rf"Failed to (?:download and build|build|download) `{_NAME}(?:==| @ (?!file:))", output)


def project_did_not_build(output: str) -> bool:
    signs = r"Failed to build `(?:\S+ @ )?file:///|^error: The build backend|Failed to (?:parse|extract).*pyproject"
    return bool(re.search(signs, output, re.MULTILINE)) and not did_not_build(output)


def python_required(output: str) -> str | None:
    match = re.search(r"does not satisfy Python>=?(3\.\d+)", output)
    return match[1] if match else None


def is_a_conflict(output: str) -> bool:
    return "No solution found" in output


def libraries_needed(output: str) -> list[str]:
    return [name for sign, names in BUILD_NEEDS.items() if re.search(sign, output) for name in names]


def summary(output: str) -> str:
    if names := not_on_the_index(output):
        return f"{names[0]} is not on the package index, and is not in what we were given"
    if reason := re.search(r"Because .*(?:\n +(?!hint:|And because)\S.*)*", output) if is_a_conflict(output) else None:
        return one_line(f"its requirements cannot be met: {reason[0][0].lower()}{reason[0][1:]}", 300)
    if names := did_not_build(output):
        return f"{names[0]} did not build: {error_line(output.partition('hint:')[0])}"
    return error_line(output.partition("hint:")[0])


def fault(output: str) -> Fault | None:
    if not_on_the_index(output):
        return Fault.INCOMPLETE_COPY
    if libraries_needed(output) or re.search(rf"{_NEEDS_OTHER_HARDWARE}|\.h: No such file", output):
        return Fault.ENVIRONMENT
    return Fault.UNKNOWN if did_not_build(output) else None
