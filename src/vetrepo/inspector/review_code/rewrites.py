"""Rewrites that stopped halfway, and changes of course."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator

from vetrepo.code.outline import Module
from vetrepo.inspector.check_readme.traces import TECHNOLOGIES
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, ticked
from vetrepo.text import counted, one_line

_NEW = r"v[2-9]|new|next|ng|rewrite|beta|experimental|refactor(?:ed)?"
_OLD = r"v1|old|legacy|deprecated|orig|backup|bak"
_GENERATION = re.compile(
    rf"(?i)(?:^|(?<=/))(?:{_NEW}|{_OLD})[/_-]|[_.-](?:{_NEW}|{_OLD})(?=[./])"
    rf"|(?<=[a-z]{{3}})(?-i:V?2|New|Old|Legacy)(?=[./])"
)
_IS_NEW = re.compile(rf"(?i)(?<![a-z])(?:{_NEW})(?![a-z])|(?-i:[a-z]V?2\b|New\b)")
_NEW_PURPOSE = re.compile(r"(?i)\b(?:pivot|rebrand|abandon)")
_NEW_COURSE = re.compile(
    r"(?i)\b(?:repurpos|refocus|shelv|park(?:ed|ing)? the|on hold|paus\w+ (?:the|work)|g[ai]ve up|new direction"
    r"|turn (?:\S+ ){1,3}into an? |(?:start|begin)\w* (?:\S+ ){0,3}?(?:v2|migration|port\b|re-?write)"
    r"|(?:full|complete|total) re-?(?:write|design)|from scratch)"
)
_MOVES_TO = re.compile(
    r"(?i)\b(?:(?:migrat|switch|port|convert|re-?writ)\w*|mov\w* (?:\S+ ){0,3}?from) (?:\S+ ){0,5}?(?:to|onto|in) (.*)"
)
_A_PLATFORM = re.compile("(?i)" + "|".join(said for said, _ in TECHNOLOGIES.values()) + r"|python|rust|node|golang")
_UNFINISHED = re.compile(
    r"(?i)\bwip\b|work in progress|half[- ]|partial|not (?:yet|done|finished|working|wired)|unfinished|incomplete"
    r"|for now|\btemp(?:orar(?:y|ily))?\b|\bdisable\w* |\brevert|\bhack\b|\bstub|\bskip\w* .*test"
)
_IN_USE = {
    (False, True): "Only the old one is in use",
    (True, False): "Only the new one is in use",
    (True, True): "Both are in use",
}
_RECENT = 30  # commits
_PART_OF_A_URL = re.compile(r"(?:api|routes|pages|app)/(?:v\d|new)/|migrat")


def abandoned_rewrite(code: Review) -> Iterator[Seen]:
    told: set[Module] = set()
    generations = _generations(code) if code.is_self_contained else {}
    for place, modules in sorted(generations.items(), key=lambda each: not _IS_NEW.search(each[0])):
        rivals = [it for it in code.modules if it not in modules and it.routines and _does_the_same(it, modules)]
        is_certain = place.endswith("/") and re.search(r"v2|rewrite|legacy|old", place)
        if (rivals or is_certain) and not told.intersection(modules):
            told.update(modules, rivals)
            yield _compared(code, place, modules, rivals)


def _generations(code: Review) -> dict[str, list[Module]]:
    """The modules in each file or folder whose name calls it new or old. With nothing newer, `v1` is not old."""
    found: dict[str, list[Module]] = defaultdict(list)
    for module in code.modules:
        mark = _GENERATION.search(module.path)
        if mark and module.routines and not _PART_OF_A_URL.search(module.path):
            end = module.path.find("/", mark.end() - 1)
            found[module.path[: end + 1] if end >= 0 else module.path].append(module)
    has_a_new_one = any(map(_IS_NEW.search, found))
    return {place: modules for place, modules in found.items() if has_a_new_one or "v1" not in place.lower()}


def _does_the_same(module: Module, others: list[Module]) -> bool:
    """It has the name of one of them, or shares two functions with them."""
    is_a_namesake = _plain_stem(module) in set(map(_plain_stem, others)) - {"__init__", "index"}
    return is_a_namesake or len({name for other in others for name in _all_names(other)} & {*_all_names(module)}) > 1


def _plain_stem(module: Module) -> str:
    return posixpath.basename(_GENERATION.sub("", module.path)).rpartition(".")[0]


def _all_names(module: Module) -> list[str]:
    return [
        it.name
        for it in module.routines
        if it.name and not it.name.startswith("_") and it.name not in ("main", "constructor")
    ]


def _compared(code: Review, place: str, modules: list[Module], rivals: list[Module]) -> Seen:
    is_new = bool(_IS_NEW.search(place))
    new, old = (modules, rivals) if is_new else (rivals, modules)
    this, other = ("new", "old") if is_new else ("old", "new")
    others = f"the {other} {ticked((it.path for it in rivals), 3)}" if rivals else "the rest of the code"
    facts = [_IN_USE.get((_is_in_use(code, new), _is_in_use(code, old)), "")] if rivals else []
    ported = {name.replace("_", "").lower() for module in new for name in _all_names(module)}
    lacking = [name for module in old for name in _all_names(module) if name.replace("_", "").lower() not in ported]
    if new and lacking:
        facts.append(f"The new one has no {ticked(lacking)}")
    paths = {module.path for module in new}
    last = next((commit for commit in code.commits if paths.intersection(commit.paths)), None)
    if last and (since := code.commits.index(last)):
        facts.append(f"The new one was last changed on {last.date:%Y-%m-%d}, {counted(since, 'commit')} ago")
    detail = "".join(f" {fact}." for fact in facts if fact)
    return Seen(modules[0].path, 1, f"the {this} `{place}` stands beside {others}", detail, last.id if last else None)


def _is_in_use(code: Review, side: list[Module]) -> bool:
    """Something outside it imports it, or a run begins in it. To define a server is not yet to start one."""
    own, reachability = {module.path for module in side}, code.reachability
    live = [module for module in side if module not in code.dead]
    imported = any(set(code.importers[module.path]) - own for module in live)
    return imported or any(it.path in reachability.starts and not _only_defines(it) for it in live)


def _only_defines(module: Module) -> bool:
    """Node calls nothing in a module by itself, whereas Python's servers and commands are given a function's name."""
    at_load = (call for call in module.calls if module.routine_at(call.start) is None)
    return not module.is_python and all(call.callee == "require" for call in at_load)


def change_of_course(code: Review) -> Iterator[Seen]:
    for commit in reversed(code.commits[:-1][:_RECENT]):
        subject = commit.subject.partition("\n")[0]
        if _changes_course(subject, is_young=len(code.commits) <= _RECENT):
            yield Seen(None, None, one_line(commit.subject, 140), f"{commit.date:%Y-%m-%d}", commit.id)


def _changes_course(subject: str, *, is_young: bool) -> bool:
    """In a long history most of these words are everyday ones. So is the rewrite or the move of one part."""
    if re.search(r"(?i)readme|typo|test|\bdocs?\b", subject):
        return False
    moves = _MOVES_TO.search(subject)
    is_a_turn = _NEW_COURSE.search(subject) or (moves and _A_PLATFORM.search(moves[1]))
    return bool(_NEW_PURPOSE.search(subject) or (is_young and is_a_turn))


def stopped_midway(code: Review) -> Iterator[Seen]:
    """A commit that calls itself unfinished, in files that nobody has touched since."""
    touched: set[str] = set()
    for commit in code.commits[:_RECENT]:
        left = [path for path in commit.paths if path not in touched and (path in code.product or path in code.tests)]
        touched.update(commit.paths)
        if (
            left
            and _UNFINISHED.search(commit.subject)
            and (len(code.commits) <= _RECENT or "wip" in commit.subject.lower())
        ):
            yield Seen(left[0], None, one_line(commit.subject, 140), ticked(left, 3), commit.id)
