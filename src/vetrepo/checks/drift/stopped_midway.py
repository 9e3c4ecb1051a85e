import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, ticked
from vetrepo.checks.drift.change_of_course import RECENT
from vetrepo.text import one_line

_UNFINISHED = re.compile(
    r"(?i)\bwip\b|work in progress|half[- ]|partial|not (?:yet|done|finished|working|wired)|unfinished|incomplete"
    r"|for now|\btemp(?:orar(?:y|ily))?\b|\bhack\b|\bstub"
)


def find(code: Codebase) -> Iterator[Seen]:
    """A commit that calls itself unfinished, in files that nobody has touched since."""
    touched: set[str] = set()
    for commit in code.commits[:RECENT]:
        left = [path for path in commit.paths if path not in touched and path in code.facts.files]
        touched.update(commit.paths)
        if (
            left
            and _UNFINISHED.search(commit.subject)
            and (len(code.commits) <= RECENT or "wip" in commit.subject.lower())
        ):
            yield Seen(left[0], None, one_line(commit.subject, 140), ticked(left, 3), commit.id)
