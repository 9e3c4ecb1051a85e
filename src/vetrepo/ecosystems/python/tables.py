"""Dependencies in other notations than pip's, put into pip's: Poetry's, Pipenv's and conda's."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from vetrepo.ecosystems.python.known import known

_CLAUSE = re.compile(r"(\^|~=|~|[<>=!]=|[<>=])?\s*v?(\d[\w.*+!-]*)")


def specifier(constraint: str) -> str:
    """`^1.2` is `>=1.2,<2`. Of alternatives joined by `||`, the last is the newest."""
    clauses = []
    for operator, version in _CLAUSE.findall(constraint.rpartition("|")[2]):
        numbers = [int(number) for number in re.findall(r"\d+", re.split(r"[a-z+*]", version)[0])]
        if operator == "^":
            kept = next((place for place, number in enumerate(numbers) if number), len(numbers) - 1)
        elif operator == "~":
            kept = min(1, len(numbers) - 1)
        else:
            clauses.append(f"{'==' if operator in ('', '=') else operator}{version}")
            continue
        ceiling = ".".join(map(str, [*numbers[:kept], numbers[kept] + 1]))
        clauses.append(f">={version.removesuffix('.*')},<{ceiling}")
    return ",".join(clauses)


def table_lines(table: Mapping[str, Any], *, optional: bool = False) -> Iterator[str]:
    """A Poetry or Pipenv table. Each value is a constraint, a table, or a list of tables."""
    for name, value in table.items():
        for choice in value if isinstance(value, list) else [value]:
            details = choice if isinstance(choice, dict) else {"version": choice}
            if name.lower() != "python" and bool(details.get("optional")) == optional:
                yield _line(name, details)


def _line(name: str, details: Mapping[str, Any]) -> str:
    extras = f"[{','.join(map(str, details['extras']))}]" if isinstance(details.get("extras"), list) else ""
    if "path" in details:
        return f"./{details['path']}{extras}"
    if "git" in details:
        ref = next((f"@{details[key]}" for key in ("rev", "tag", "branch", "ref") if key in details), "")
        return f"{name}{extras} @ git+{str(details['git']).removeprefix('git+')}{ref}"
    if "url" in details:
        return f"{name}{extras} @ {details['url']}"
    markers = [f"({details['markers']})"] if details.get("markers") else []
    for operator, version in _CLAUSE.findall(specifier(str(details.get("python", "")))):
        markers.append(f'python_version {operator} "{version}"')
    if "platform" in details:
        markers.append(f'sys_platform == "{details["platform"]}"')
    condition = f" ; {' and '.join(markers)}" if markers else ""
    return f"{name}{extras}{specifier(str(details.get('version', '')))}{condition}"


def conda_lines(dependencies: list[Any]) -> Iterator[str]:
    """Its `pip:` list, and the conda packages that we know to be the same on the Python index.

    A conda name may belong to a stranger there, so no other is carried over.
    """
    for entry in dependencies:
        if isinstance(entry, dict):
            yield from (line for line in entry.get("pip") or () if isinstance(line, str))
        elif match := re.fullmatch(r"(?:.*::)?([\w.-]+)\s*(?:(=?=)([^=]+)(?:=.*)?|([<>!].*))?", str(entry).strip()):
            name = known().conda_names.get(match[1].lower(), match[1].lower())
            if name in known().well_known:
                exact = match[3] and match[3].rstrip(".*")
                yield f"{name}=={exact}.*" if exact and re.fullmatch(r"[\d.]+", exact) else name + (match[4] or "")
