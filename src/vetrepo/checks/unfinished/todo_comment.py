import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.text import one_line

_MARKED = re.compile(r"\b(?:TODO|FIXME|HACK|BUG|WIP)\b.*|\b[Nn]ot (?:yet )?(?:implemented|wired|hooked up)\b.*")
_OF_A_SAFEGUARD = re.compile(
    r"(?i)\b(?:add|check|verify|implement|require|enforce|enable|restore|missing|no|needs?)\b.{0,30}"
    r"\b(?:auth(?:entication|ori[sz]ation)?|permissions?|role|ownership|belongs|signature|csrf|access control)\b"
)
_FEWEST_WORDS = 3


def find(code: Codebase) -> Iterator[Seen]:
    return (note for note in code.view(notes) if not is_grave(note))


def is_grave(note: Seen) -> bool:
    return bool(_OF_A_SAFEGUARD.search(note.subject))


def notes(code: Codebase) -> list[Seen]:
    comments = (it for file in code.view(Reach).live for it in file.comments)
    return [
        at(comment, one_line(mark[0].strip("*/\"' \r"), 160))._replace(line=comment.line + above)
        for comment in comments
        if (mark := _MARKED.search(comment.text)) and len(mark[0].split()) >= _FEWEST_WORDS
        for above in [comment.text.count("\n", 0, mark.start())]
    ]
