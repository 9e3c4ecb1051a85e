from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.code.facts import Raise, Try, calls_reached


def find(code: Codebase) -> Iterator[Seen]:
    role = code.app.role_of
    for handler in dict.fromkeys(it.handler for it in code.app.routes if it.handler and it.framework.name == "Express"):
        for attempt in (it for it in handler.find(Try, nested=False) if it.catches):
            later = [each for it in handler.calls if it.start >= attempt.body.end for each in calls_reached(it)]
            may_answer = any(role(each) for it in later if not it.target for each in (it.callee, *it.arguments))
            answers = any(role(it.callee).startswith("response") for it in calls_reached(attempt.body))
            if answers and not may_answer and not any(attempt.catches[0].find(Raise)):
                yield at(attempt.catches[0])
