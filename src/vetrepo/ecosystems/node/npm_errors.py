"""What the output of the clients, of Node and of the build tools says has gone wrong."""

from urllib.parse import unquote

from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.symptoms import symptom
from vetrepo.text import one_line, printable


def reason(output: str) -> str:
    """The line that says why a client or a build failed."""
    text = "\n".join(line[:500] for line in printable(output[-100_000:]).splitlines())
    found = symptom("why_node_failed").search(text)
    return one_line(found[1]) if found else error_line(symptom("npm_boilerplate").erased_from(text))


def missing_packages(output: str) -> set[str]:
    """Those of which the registry lacks the wanted release, or every release."""
    return set(map(unquote, symptom("missing_release").named_in(output)))
