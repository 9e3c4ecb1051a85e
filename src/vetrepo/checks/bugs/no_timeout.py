from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._library_calls import library
from vetrepo.code.facts import Name


def find(code: Codebase) -> Iterator[Seen]:
    if code.facts.calls("socket.setdefaulttimeout") or "timeout" in code.facts.stores:
        return
    for call in code.facts.calls(*library().fetch_unlimited, "smtplib.SMTP", "smtplib.SMTP_SSL"):
        if call.file.is_python:
            may_be_given = "**" in call.keywords or len(call.arguments) > 2
        else:  # a browser has a limit of its own
            may_be_given = not code.app.routes_through(call) or any(isinstance(it, Name) for it in call.arguments[1:])
        if not (may_be_given or call.option("timeout") or call.option("signal")):
            yield at(call, call.callee.qualified)
