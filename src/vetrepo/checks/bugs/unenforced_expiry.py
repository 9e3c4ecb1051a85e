import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import stored
from vetrepo.code.facts import Attribute, Call, Literal, Operation

_EXPIRY = re.compile(r"(?i)^(?:expires?_?(?:at|on)|expiry|valid_?until)$")


def find(code: Codebase) -> Iterator[Seen]:
    """Any other mention of the field, be it in SQL or in a filter, may be what enforces it."""
    match [pair for pair in code.view(stored) if _EXPIRY.match(pair[0])]:
        case [(name, value)] if isinstance(value.origin, Operation) and not code.paths("*.sql"):
            mentions = [str(it.value) for it in code.facts.all(Literal)] + [it.name for it in code.facts.all(Attribute)]
            mentions += [key for it in code.facts.all(Call) for key in it.keywords]
            if sum(name in it for it in mentions) == 1:
                yield at(value, name)
