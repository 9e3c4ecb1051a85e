"""The one line of a failed command's output that says why."""

import json
import re
from contextlib import suppress

from vetrepo.text import one_line, printable

# The most telling kind first. Within a kind the last line wins, since tracebacks end with their cause.
_KINDS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^(?:.*\bfatal error|panic): .+$",
        r"^ERRORS:\n(\S+: \(\w+\.E\d{3}\) .+)$",  # of Django's system checks, which also warn in this form
        r"^(?:E\s+|\s*|Uncaught )((?:[\w.]+\.)?\w*(?:Error|Exception|NotFound|Configured|DoesNotExist"
        r"|exceptions\.\w+)\b(?: \[\w+\])?: .+)$",
        r"\bERROR \[\w+\] (.+)$",  # after a logger's date and name
        r"(?i)^.*\b(?:error|failed(?! at the \S+ \S+ script)|cannot|unable to|not found)\b"
        r"(?!.*\b(?:log of this run|exit code)\b).*$",
        r"^(?!exit status \d+$).*\S.*$",  # `go run` ends so
    )
]
_AS_PYTHON_ENDS = re.compile(r"^Exception ignored .*\n(?:(?:Traceback| ).*\n)*.*", re.MULTILINE)


def error_line(output: str) -> str:
    text = "\n".join(
        _message_of(line)[:500] for line in _AS_PYTHON_ENDS.sub("", printable(output[-100_000:])).splitlines()
    )
    for kind in _KINDS:
        if lines := kind.findall(text):
            following = text.rpartition(lines[-1])[2].strip().partition("\n")[0]
            return one_line(f"{lines[-1]} {following}" if lines[-1].endswith(":") else lines[-1])
    return "it printed nothing"


def _message_of(line: str) -> str:
    """Of a line that a logger wrote as JSON."""
    with suppress(ValueError, RecursionError):
        if line.startswith('{"') and "level" in (entry := json.loads(line)):
            said = (entry.get(key) for key in ("msg", "message", "error", "err"))
            return ": ".join(it for it in said if isinstance(it, str)) or line
    return line
