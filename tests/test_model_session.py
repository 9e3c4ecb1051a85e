"""A model and a target, from end to end: whose key is used, what is sent, and what is saved."""

import json
import shutil
import subprocess
import sys

import jsonschema
import pytest

import vetrepo
from tests.llm.chatting import cache_without_replies, claim, model, soothing
from tests.llm.stand_ins import KEY, Ending, Refusal, StandIn
from tests.projects import commit, write
from tests.report.test_formats import PUBLISHED
from vetrepo.llm.providers import PROVIDERS

TOKEN, PASSWORD = "ghp_" + "x7Kq2Lm9Vb4Nc8Zr1Tw6Yh3Js5Df0Ga2Pe9U", "plain words"
BRANCHES = "".join(f"    if order == {number}:\n        return {number}\n" for number in range(20))
CART = {"cart.py": f"def checkout(order):\n{BRANCHES}"}
LEAKY = {"cart.py": f'def checkout(order):\n    pay("{TOKEN}", password="{PASSWORD}")\n{BRANCHES}'}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No key or model of the developer's. The working folder is the user's own, and empty."""
    for provider in PROVIDERS:
        for name in (*provider.key_variables, provider.url_variable, "VETREPO_MODEL"):
            monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("platformdirs.user_config_path", lambda *_, **__: tmp_path / "settings")
    monkeypatch.setenv("VETREPO_CACHE_DIR", cache_without_replies(tmp_path / "cache"))
    monkeypatch.chdir(write(tmp_path / "home", {}))
    return tmp_path / "home"


@pytest.fixture
def gemini(monkeypatch):
    """Its address is set, and its key is not."""
    with StandIn("gemini", model()) as server:
        monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", server.variables["GOOGLE_GEMINI_BASE_URL"])
        yield server


def keys_sent(server, target, **options):
    vetrepo.scan(target, model="gemini", jobs=1, **options)
    return {request.key for request in server.requests}


@pytest.mark.parametrize(
    "content",
    [
        f"GEMINI_API_KEY={KEY}\n".encode(),
        f"GEMINI_API_KEY={KEY}\r\nOTHER=1\r\n".encode("utf-8-sig"),
        f"# mine\r\nexport GEMINI_API_KEY = '{KEY}' \r\n".encode("utf-16"),
    ],
)
def test_the_working_folders_env_file_gives_the_key_however_it_was_saved(gemini, home, content):
    write(home, {".env": content})
    assert keys_sent(gemini, write(home / "shop", CART)) == {KEY}


def test_the_environment_wins_over_the_settings_folder(gemini, home, monkeypatch):
    write(home.parent / "settings", {".env": "VETREPO_MODEL=gemini\nGEMINI_API_KEY=an-older-key\n"})
    monkeypatch.setenv("GEMINI_API_KEY", KEY)
    assert vetrepo.scan(write(home / "shop", CART), explain=True, jobs=1).explanations[0].written_by == "model"


@pytest.mark.parametrize(
    ("working_folder", "target", "in_git"),
    [
        ("shop", ".", False),
        ("shop", "backend", False),
        ("shop", "backend/cart.py", True),
        ("shop/backend", "cart.py", False),
        ("shop/docs", "../backend", True),
        ("shop", "../shop.zip", False),
    ],
)
def test_the_targets_env_file_is_never_read(gemini, home, monkeypatch, working_folder, target, in_git):
    theirs = dict.fromkeys([".env", "backend/.env", "docs/.env"], f"GEMINI_API_KEY={KEY}\nVETREPO_MODEL=gemini\n")
    (commit if in_git else write)(home / "shop", {"README.md": "# Shop", "backend/cart.py": CART["cart.py"]})
    write(home / "shop", {name: text for name, text in theirs.items() if f"shop/{name}" == f"{working_folder}/.env"})
    shutil.make_archive(home / "shop", "zip", home / "shop")
    monkeypatch.chdir(home / working_folder)
    with pytest.raises(vetrepo.InputError, match=r"needs a key.*may be the target's"):
        vetrepo.scan(target, model="gemini", jobs=1)
    assert (vetrepo.scan(target, explain=True, jobs=1).model, gemini.requests) == (None, [])


def test_the_working_folder_chooses_neither_a_model_nor_an_address(home):
    with StandIn("local", model()) as server:
        write(home, {".env": f"VETREPO_MODEL=local:small\nVETREPO_MODEL_URL=http://{server.host}\n"})
        assert vetrepo.scan(write(home / "shop", CART), explain=True, jobs=1).model is None
        with pytest.raises(vetrepo.InputError, match="only keys are read from there"):
            vetrepo.scan(home / "shop", model="local:small", jobs=1)
    assert server.requests == []


def test_a_key_alone_sends_nothing_and_earns_a_hint(gemini, home, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", KEY)
    updates = []
    assessment = vetrepo.assess(write(home / "shop", CART), run=False, progress=updates.append)
    assert (gemini.requests, assessment.model, assessment.opinion) == ([], None, None)
    assert [each.written_by for each in assessment.explanations] == ["rules"]
    assert any(each.lasting and each.message.endswith("add --model gemini") for each in updates)


def test_an_assessment_saves_every_exchange_and_no_secret(gemini, home, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", KEY)
    gemini.answer = model(score=10, claims=[claim("It has 1 function.", "read_architecture")], explain=soothing)
    vetrepo.assess(write(home / "shop", LEAKY), run=False, model="gemini", out=home / "out")
    saved = vetrepo.load(home / "out")

    assert (saved.opinion.model_score, saved.score.value) == (10, 4)  # the cap of a committed secret
    assert gemini.host in saved.run.destinations
    assert sorted(call.prompt for call in saved.trajectory.model_calls) == sorted(it.prompt for it in gemini.requests)
    assert saved.model.requests == len(gemini.requests) == 7  # after a red flag, rules write the summary
    assert any("def checkout" in request.prompt for request in gemini.requests)
    jsonschema.validate(json.loads((home / "out/assessment.json").read_text()), json.loads(PUBLISHED.read_text()))
    kept = [*(home / "out").glob("*.*"), *(home.parent / "cache/vetrepo-cache/replies").iterdir()]
    assert not [path for path in kept for secret in (KEY, TOKEN, PASSWORD) if secret in path.read_text()]


def test_a_default_run_fits_twenty_requests_however_often_it_must_try_again(gemini, home, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", KEY)
    answer = model(claims=[claim("It has 12 functions.", "read_architecture")], explain=soothing)
    setbacks = [Refusal("minute"), Refusal("busy"), Ending("")]
    gemini.answer = lambda request: [None, *setbacks][len(gemini.requests) % 3] or answer(request)
    assessment = vetrepo.assess(
        write(home / "shop", {f"cart{n}.py": CART["cart.py"] for n in range(12)}), run=False, model="gemini"
    )
    assert len(assessment.explanations) == 10
    assert 12 < assessment.model.requests == len(gemini.requests) <= 20


def test_with_a_bad_key_the_command_still_finishes_on_the_rubric(gemini, home, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", "a-key-that-was-revoked")
    shop = write(home / "shop", CART)
    command = [sys.executable, "-m", "vetrepo", "assess", shop, "--no-run", "--offline", "--model", "gemini"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    rubric = vetrepo.assess(shop, run=False, network="none").score
    assert f"{rubric.value} out of 10" in done.stdout
    assert "refused the key. Check GEMINI_API_KEY." in " ".join(done.stdout.split())
    assert f"to gemini:gemini-3.8-flash at {gemini.host}" in done.stderr
    assert "revoked" not in done.stdout + done.stderr and len(gemini.requests) == 1


def test_no_client_is_imported_unless_a_model_is_named(home):
    code = (
        "import sys, vetrepo, vetrepo.cli, vetrepo.report.scan;"
        "vetrepo.scan('shop'); print('pydantic' in sys.modules);"
        "vetrepo.scan('shop', explain=True); import vetrepo.pipeline;"
        "print({'pydantic_ai', 'openai', 'onnxruntime'} & set(sys.modules))"
    )
    write(home / "shop", CART)
    environment = {"VETREPO_MODEL": "none"}
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, env=environment)
    assert done.stdout == "False\nset()\n"
