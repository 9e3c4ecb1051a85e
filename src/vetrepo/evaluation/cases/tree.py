"""`tree.txt`: the output of `find` or `tree`, or an indented list."""

import re
from collections import Counter
from collections.abc import Collection, Iterator

_LINE = re.compile(r"((?:[\s│├└─┬]|[|`+\\]-{2,}|\|(?=\s)|[-*+](?=\s))*+)(.*)")
_REMARK = re.compile(r"\s(?:#|->|<-|←|—|--?\s|\([^()]*\)$).*")
_NO_ENTRY = re.compile(r"\d+ director(?:y|ies)(?:, \d+ files?)?|#.*|```.*|\.\.\.|…|")


def written(files: Collection[str]) -> str:
    return "".join(f"repo/{path}\n" for path in sorted(files))


def differences(listing: str, files: Collection[str]) -> tuple[list[str], list[str]]:
    """The files that the listing lacks, and what it lists that is not there."""
    folders = {folder for path in files for folder in _folders_of(path)}
    real = folders | set(files)
    entries = list(_entries(listing, {part for path in files for part in path.split("/")}))
    roots = Counter(
        entry[:at]
        for entry in entries
        for at in (0, *(it.end() for it in re.finditer("/", entry)))
        if entry[at:] in real
    )
    root = max(roots, key=lambda each: (roots[each], -len(each)), default="")
    listed = {entry.removeprefix(root) for entry in entries if entry.startswith(root)}
    parents = {folder for path in listed for folder in _folders_of(path)}

    drawn = bool(re.search(r"──|[|`]--", listing))
    hides_dotfiles = drawn and not any(map(_is_hidden, listed))  # as `tree` does without -a
    lacking = [path for path in files if path not in listed and not (hides_dotfiles and _is_hidden(path))]
    gone = [path for path in listed - real - parents if not re.search(r"(^|/)(\.git|__pycache__)(/|$)", path)]
    return sorted(lacking), sorted(gone)


def _entries(listing: str, names: set[str]) -> Iterator[str]:
    above: list[tuple[int, str]] = []  # the folders that hold the line, each with its indentation
    for line in listing.expandtabs(4).splitlines():
        match = _LINE.fullmatch(line.rstrip())
        if not match or _NO_ENTRY.fullmatch(match[2]):
            continue
        depth, name = len(match[1]), match[2].replace("\\", "/")
        if name.rstrip("/").rpartition("/")[2] not in names:
            name = _REMARK.sub("", name).strip(" *`")
        while above and above[-1][0] >= depth:
            above.pop()
        parts = f"{above[-1][1] if above else ''}/{name}".split("/")
        path = "/".join(part for part in parts if part not in ("", "."))
        above.append((depth, path))
        if path:
            yield path


def _folders_of(path: str) -> Iterator[str]:
    return (path[: slash.start()] for slash in re.finditer("/", path))


def _is_hidden(path: str) -> bool:
    return "/." in f"/{path}"
