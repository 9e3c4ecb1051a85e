import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.documents.claims import claims_in
from vetrepo.text import one_line

RECENT = 30  # commits
_NEW_PURPOSE = re.compile(r"(?i)\b(?:pivot(?! table)|rebrand|abandon(?!ed cart))")
_NEW_COURSE = re.compile(
    r"(?i)\b(?:repurpos|refocus|shelv|park(?:ed|ing)? the|on hold|paus\w+ (?:the|work)|g[ai]ve up|new direction"
    r"|turn (?:\S+ ){1,3}into an? |(?:start|begin)\w* (?:\S+ ){0,3}?(?:v2|migration|port\b|re-?write)"
    r"|(?:full|complete|total) re-?(?:write|design)|from scratch"
    r"|(?:(?:migrat|switch|port|convert|re-?writ)\w*|mov\w* (?:\S+ ){0,3}?from) (?:\S+ ){0,5}?"
    r"(?:to|onto|in) (?P<to>.*))"
)


def find(code: Codebase) -> Iterator[Seen]:
    """In a long history most of these words are everyday ones. So is the rewrite or the move of one part."""
    for commit in reversed(code.commits[:-1][:RECENT]):
        subject = commit.subject.partition("\n")[0][:200]
        turn = _NEW_COURSE.search(subject) if len(code.commits) <= RECENT else None
        is_a_turn = turn and (not turn["to"] or any(it.kind == "technology" for it in claims_in(turn["to"])))
        is_a_chore = any(word in subject.lower() for word in ("readme", "typo", "test", "docs"))
        if (is_a_turn or _NEW_PURPOSE.search(subject)) and not is_a_chore:
            yield Seen(None, None, one_line(commit.subject, 140), f"{commit.date:%Y-%m-%d}", commit.id)
