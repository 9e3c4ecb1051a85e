from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, names_of, ticked
from vetrepo.checks.drift._documents import is_small, readme_of, word_stem
from vetrepo.checks.drift.change_of_course import RECENT
from vetrepo.checks.unfinished._reach import Reach, stem_of
from vetrepo.code.facts import Function
from vetrepo.text import counted


def find(code: Codebase) -> Iterator[Seen]:
    if not (readme := code.view(readme_of)) or not is_small(code) or len(code.commits) > RECENT:
        return
    since = next((number for number, it in enumerate(code.commits) if readme.path in it.paths), 0)
    older = {path for commit in code.commits[since:] for path in commit.paths}
    added = {path for commit in code.commits[:since] for path in commit.paths} - older
    text, plumbing = code.documents[readme.path].lower(), names_of(__name__)["plumbing"]
    names = {it.path: stem_of(it.path).lower() for it in code.view(Reach).live if it.path in added and it.all(Function)}
    if untold := [path for path, name in names.items() if name not in plumbing and word_stem(name) not in text]:
        yield Seen(untold[0], 1, ticked(untold), counted(since, "commit"), code.commits[since].id)
