"""Failures with an excuse that a test can make up for itself. They are no finding, and get no benefit of the doubt."""

import re

from vetrepo.records.running import FailureGroup
from vetrepo.rules.dossier import Dossier, Part

_ANY_TEST_CAN = ("hang", "run past their own time limit", "end the test process")
_NEEDS_A_NETWORK = "need a network"
_NETWORK_CLIENT = re.compile(
    r"(?i)urllib3|requests|http(?:x|core|lib2)|aiohttp|tornado|twisted|grpcio|dnspython|paramiko|nltk|torch|psycopg.*"
    r"|websocket.*|pymongo|redis|axios|got|ky|needle|superagent|undici|ws|(?:node-|cross-|o)fetch|mongo(?:db|ose)|pg"
)
_BUILT_IN_CLIENT = re.compile(r"/(?:urllib|http|asyncio|(?:smtp|ftp|imap|pop)lib)\b|undici|fetch failed|node:_?http")


def unproven_tests(part: Part, dossier: Dossier) -> int:
    """Tests that hang, end the process, or ask for a network with no sign of anything that would use one."""
    groups = part.suite.facts.failures if part.suite else ()
    return sum(
        group.count
        for group in groups
        if not group.fault.is_the_projects
        and (group.cause in _ANY_TEST_CAN or (group.cause == _NEEDS_A_NETWORK and not _connects(group, part, dossier)))
    )


def _connects(group: FailureGroup, part: Part, dossier: Dossier) -> bool:
    """A network client is installed, or the failure comes from one or from product code. A bare look-up is no sign."""
    if _BUILT_IN_CLIENT.search(group.example):
        return True
    if part.build and any(map(_NETWORK_CLIENT.fullmatch, part.build.facts.packages)):
        return True
    product = dossier.architecture.facts.import_graph if dossier.architecture else ()
    traceback = set(re.findall(r"[\w./-]+\.\w+(?=:\d|\", line)", group.example))
    return any(f"/{frame}".endswith(f"/{part.project.relative(path)}") for frame in traceback for path in product)
