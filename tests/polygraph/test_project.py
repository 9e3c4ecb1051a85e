"""With the project at hand, callees count, and a model's points are held against the code."""

import pytest

from tests.llm.chatting import chatting
from vetrepo import scan
from vetrepo.narrate.explanation import facts_of
from vetrepo.narrate.model_explanations import explanations_by_model
from vetrepo.polygraph import Polygraph
from vetrepo.polygraph.account.project import ProjectCode
from vetrepo.records.record import Location
from vetrepo.settings import read_settings

FILES = {
    "orders.py": """\
from words import wrap_up

@login_required
def ship(order):
    if not order.paid:
        raise ValueError("KEPT_TO_ITSELF")
    wrap_up(order)
""",
    "words.py": "def wrap_up(order):\n    mailer.send(order.email)\n",
}
FACTS = "ship in orders.py has a complexity of 2 and is rated Low. It is simple, and needs no work."


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    for name, text in FILES.items():
        (folder / name).write_text(text)
    functions = scan(folder).functions
    return ProjectCode(functions, FILES.get), next(facts_of(each) for each in functions if each.name == "ship")


@pytest.fixture(scope="module")
def explained(shop):
    polygraph, (project, ship) = Polygraph(read_settings()), shop

    def explain(account, answers=()):
        def answer(request):
            return {"answers": list(answers)} if "answers" in request.fields else {"f1": f"{FACTS} {account}"}

        with chatting(answer) as (chat, requests):
            [explanation] = explanations_by_model(chat, polygraph, [ship], lambda _: FILES["orders.py"], project)
        return explanation, requests

    return explain


def test_an_effect_is_found_in_a_callee_and_no_code_is_saved(explained):
    explanation, requests = explained("It emails the customer.")
    [claim] = [each for each in explanation.trust.claims if each.of_behaviour]
    assert (claim.status, claim.location, len(requests)) == ("supported", Location(path="words.py", line=2), 4)
    assert "KEPT_TO_ITSELF" not in explanation.model_dump_json()


def test_the_model_is_asked_about_what_is_left_open(explained):
    statement = "It retries the delivery."
    explanation, requests = explained(statement, [{"statement": statement, "holds": False, "quote": "wrap_up(order)"}])
    assert requests[4].data["statements"] == [statement]
    assert explanation.rewritten


@pytest.mark.parametrize(
    ("point", "refuted"),
    [
        ("ship does not check that the order is paid.", True),
        ("The handler never emails the customer.", True),
        ("It texts the customer.", True),
        ("ship does not check that the order is in stock, so it could be sent twice.", False),
        ("ship has no rate limit.", False),
        ("The worker texts the customer.", False),
    ],
)
def test_a_point_is_refuted_only_by_the_function_that_it_is_about(shop, point, refuted):
    assert shop[0].refutes(point, Location(path="orders.py", line=7)) is refuted
