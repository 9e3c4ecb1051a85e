"""A model's text, made fit to show."""

import re

from vetrepo.text import one_line

_LONGEST = 2000
_WHOLE_SENTENCES = re.compile(r".*[.!?][\"'”’)]?(?= |$)")


def paragraph(text: str) -> str:
    """One printable line. A last sentence that was stopped in the middle is dropped, if any came before it."""
    line = one_line(text, _LONGEST)
    return whole[0] if (whole := _WHOLE_SENTENCES.match(line)) else line
