"""Next.js: the handlers that `app/**/route.ts` exports."""

import re
from collections.abc import Iterator, Mapping

from vetrepo.inspector.find_red_flags.lexing import line_at
from vetrepo.inspector.find_red_flags.routes.route import Route

_ROUTE_FILE = re.compile(r"(?:^|/)app(/.*)/route\.[jt]s$")
_MIDDLEWARE_FILE = re.compile(r"(?:^|/)(?:middleware|proxy)\.[jt]s$")
_HANDLER = re.compile(
    r"^export (?:async )?(?:function|const) (POST|PUT|PATCH|DELETE)\b( = (?!async\b)\w)?", re.MULTILINE
)


def read_routes(code: Mapping[str, str]) -> Iterator[Route]:
    has_middleware = any(_MIDDLEWARE_FILE.search(file) for file in code)
    for file, text in code.items():
        if place := _ROUTE_FILE.search(file):
            for handler in {match[1]: match for match in _HANDLER.finditer(text)}.values():
                body = text[handler.start() :].partition("\nexport ")[0]
                wrapped = bool(handler[2])
                yield Route(handler[1], place[1], file, line_at(text, handler.start()), has_middleware or wrapped, body)
