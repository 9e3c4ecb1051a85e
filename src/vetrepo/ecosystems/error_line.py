"""The one line of a failed command's output that says why."""

import re

from vetrepo.text import one_line, printable

# The most telling kind first. Within a kind the last line wins, since tracebacks end with their cause.
_KINDS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^.*\bfatal error: .+$",
        r"^\S+: \(\w+\.E\d{3}\) .+$",  # one of Django's system checks
        r"^(?:E\s+|\s*|Uncaught )((?:[\w.]+\.)?\w*(?:Error|Exception|NotFound|Configured|DoesNotExist)\b"
        r"(?: \[\w+\])?: .+)$",
        r"(?i)^.*\b(?:error|failed|cannot|not found)\b(?!.*\b(?:log of this run|exit code)\b).*$",
        r"^.*\S.*$",
    )
]


def error_line(output: str) -> str:
    text = "\n".join(line[:500] for line in printable(output[-100_000:]).splitlines())
    for kind in _KINDS:
        if lines := kind.findall(text):
            return one_line(lines[-1])
    return "it printed nothing"
