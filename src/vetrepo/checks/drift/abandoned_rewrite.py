import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, ticked
from vetrepo.checks.unfinished._reach import Reach, is_self_contained
from vetrepo.code.facts import File, Function
from vetrepo.text import counted

_MARKS = r"(?:v[2-9]|new|next|ng|rewrite|beta|experimental|refactor(?:ed)?|v1|old|legacy|deprecated|orig|backup|bak)"
_GENERATION = re.compile(
    rf"(?i)(?:^|(?<=/)){_MARKS}[/_-]|[_.-]{_MARKS}(?=[./])|(?<=[a-z]{{3}})(?-i:V?2|New|Old|Legacy)(?=[./])"
)
_OLD = ("v1", "old", "legacy", "deprecated", "orig", "backup", "bak")
_PART_OF_A_URL = re.compile(r"(?:api|routes|pages|app)/(?:v\d|new)/|/new/page\.|migrat")
_IN_USE = {(False, True): "Only the old one is", (True, False): "Only the new one is", (True, True): "Both are"}


def find(code: Codebase) -> Iterator[Seen]:
    files = [it for it in code.view(Reach).product if it.all(Function)] if is_self_contained(code) else []
    generations: dict[tuple[str, str], list[File]] = defaultdict(list)
    for file in files:
        if (found := _GENERATION.search(file.path)) and not _PART_OF_A_URL.search(file.path):
            end = file.path.find("/", found.end() - 1)
            generations[found[0].strip("/_.-").lower(), file.path[: end + 1] or file.path].append(file)
    told: set[File] = set()
    for (mark, place), own in sorted(generations.items(), key=lambda each: each[0][0] in _OLD):
        rivals = [it for it in files if it not in own and _does_the_same(it, own, place)]
        is_certain = place.endswith("/") and mark in ("v2", "rewrite", "legacy", "old")
        if (rivals or is_certain) and told.isdisjoint(own) and mark != "v1":
            told.update(own, rivals)
            yield _compared(code, place, own, rivals, is_new=mark not in _OLD)


def _does_the_same(file: File, others: list[File], place: str) -> bool:
    """It has the name of one of them, or shares most of its functions with them."""
    stems = {_plain_stem(path) for path in (place, *(it.path for it in others))}
    is_a_namesake = _plain_stem(file.path) in stems - {"", "__init__", "index", "page", "route"}
    shared = _functions(others).keys() & _functions([file]).keys()
    return is_a_namesake or len(shared) > max(1, len(_functions([file])) / 2)


def _plain_stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(_GENERATION.sub("", path).rstrip("/")))[0]


def _functions(files: list[File]) -> dict[str, str]:
    names = (it.name for file in files for it in file.all(Function) if it.name[:1].isalpha() and not it.function)
    return {name.replace("_", "").lower(): name for name in names if name not in ("main", "constructor")}


def _compared(code: Codebase, place: str, own: list[File], rivals: list[File], *, is_new: bool) -> Seen:
    new, old = (own, rivals) if is_new else (rivals, own)
    this, other = ("new", "old") if is_new else ("old", "new")
    others = f"the {other} {ticked((it.path for it in rivals), 3)}" if rivals else "the rest of the code"
    live, facts = set(code.view(Reach).live), []
    if rivals and (which := _IN_USE.get((not live.isdisjoint(new), not live.isdisjoint(old)))):
        facts.append(f" {which} in use.")
    if new and (lacking := [name for key, name in _functions(old).items() if key not in _functions(new)]):
        facts.append(f" The new one has no {ticked(lacking)}.")
    last = next((commit for commit in code.commits if {it.path for it in new}.intersection(commit.paths)), None)
    if last and (since := code.commits.index(last)):
        facts.append(f" The new one was last changed on {last.date:%Y-%m-%d}, {counted(since, 'commit')} ago.")
    subject = f"the {this} `{place}` stands beside {others}"
    return Seen(own[0].path, 1, subject, "".join(facts), last.id if last else None)
