"""What uv's error messages mean."""

from packaging.utils import canonicalize_name

from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.symptoms import prescribed, shows, symptom
from vetrepo.records.running import Fault
from vetrepo.text import one_line


def packages_with(name: str, output: str) -> list[str]:
    """Those that show this symptom."""
    return list(dict.fromkeys(map(canonicalize_name, symptom(name).named_in(output))))


def no_such_version(output: str) -> list[str]:
    return packages_with("no_such_version", output) or packages_with("too_few_versions", output)[-1:]


def summary(output: str) -> str:
    if names := packages_with("not_on_the_index", output):
        return f"{names[0]} is not on the package index, and is not in what we were given"
    if shows("requirements_conflict", output) and (why := symptom("why_they_conflict").search(output)):
        return one_line(f"its requirements cannot be met: {why[0][0].lower()}{why[0][1:]}", 300)
    line = error_line(output.partition("hint:")[0])
    return f"{names[0]} did not build: {line}" if (names := packages_with("did_not_build", output)) else line


def fault(output: str) -> Fault | None:
    if shows("not_on_the_index", output):
        return Fault.INCOMPLETE_COPY
    if prescribed(Option.LIBRARY, output) or shows("cannot_compile_here", output):
        return Fault.ENVIRONMENT
    return Fault.UNKNOWN if shows("did_not_build", output) else None
