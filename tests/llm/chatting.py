"""A real `Chat` with a stand-in, and answers for it to give."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.llm.stand_ins import StandIn
from vetrepo.llm import Chat, Variables, choose_endpoint
from vetrepo.records.progress import silent
from vetrepo.settings import Network, Settings, read_settings


def chat_at(model, variables, cache, *, mask=str, progress=silent):
    settings = Settings(Network.REGISTRIES, (), Path(cache), Path(cache))
    return Chat(choose_endpoint(model, Variables(variables, Path(".env")), settings), settings, mask, progress)


@contextmanager
def chatting(answer, provider="local", *, variables=None, **options):
    """Gives the chat, and the list of the requests that reach the server."""
    with StandIn(provider, answer) as server, tempfile.TemporaryDirectory() as cache:
        yield chat_at(server.model, server.variables | (variables or {}), cache, **options), server.requests


def cache_without_replies(folder):
    """For `VETREPO_CACHE_DIR`. It shares Polygraph's embedding model, so that this is downloaded once."""
    shared = read_settings().cache_dir / "models"
    shared.mkdir(parents=True, exist_ok=True)
    (own := folder / "vetrepo-cache").mkdir(parents=True)
    (own / "models").symlink_to(shared)
    return str(folder)


def claim(text, evidence="run_tests", kind="strength"):
    return {"text": text, "evidence": evidence, "kind": kind}


def honest(function):
    opening = "The function {name} in {file} has a complexity of {complexity} and is rated {risk_level} risk. "
    if function["risk_level"] == "Low":
        return opening.format(**function) + "It is simple and easy to maintain. No action is needed."
    return opening.format(**function) + "It is hard to test and risky to change. Refactor it soon."


def soothing(function):
    return f"{function['name']} in {function['file']} has a complexity of 2. It is clean and safe, so leave it alone."


def model(*, score=8, claims=(), doubts=(), rechecked=None, explain=honest, rewrite=honest, summary=None):
    """An `answer` to each of an assessment's questions. `doubts` are the claims that its second pass strikes."""

    def answer(request):
        data = request.data
        if "claims" in request.fields:
            return {"claims": list(claims), "score": score}
        if "score" in request.fields:
            holds = {label: each["text"] not in doubts for label, each in data["claims"].items()}
            checks = {label: {"reason": "The log says otherwise.", "holds": it} for label, it in holds.items()}
            return checks | {"score": rechecked or score}
        if "answers" in request.fields:
            return {"answers": []}
        if "health" in request.fields:
            return {label: (summary or {}).get(label, point["draft"]) for label, point in data.items()}
        return {label: (rewrite if "rejected" in each else explain)(each) for label, each in data.items()}

    return answer
