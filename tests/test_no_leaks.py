"""Made-up secrets, planted in many shapes and places, reach no file, stream or prompt. The projects really run."""

import json
import os
import string
import subprocess
import sys
from base64 import b64encode

import pytest

import vetrepo
from tests.inspector.find_red_flags.made_up import noise, private_key
from tests.llm.chatting import cache_without_replies, model
from tests.llm.stand_ins import StandIn
from tests.projects import commit, write
from vetrepo.report.formats import files
from vetrepo.report.no_code import without_code


def random(length, seed):
    return noise(length, seed=seed)


def hexadecimal(length, seed):
    return noise(length, "0123456789abcdef", seed)


def word(seed):
    """One that no shape gives away."""
    return noise(11, string.ascii_lowercase, seed)


# What a test prints, and the secret in it. Both are put together as the test runs, so no search can find them first.
PRINTED = [
    ("token {}", "gh" + "s_" + random(36, 1)),
    ("{}", "xo" + "xb-2048-1024-" + random(24, 2)),
    ("{}", "sk_" + "live_" + random(24, 3)),
    ("{}", "AS" + "IA" + noise(16, string.ascii_uppercase, 4)),
    ("{}", "ey" + f"J{random(30, 5)}.eyJ{random(50, 5)}.{random(43, 5)}"),
    ("{}", "shp" + "at_" + hexadecimal(32, 6)),
    ("expected {} to be valid", f"{random(20, 7)}-{random(22, 7)}"),
    ("{}", private_key(seed=8)),
    ("Authorization: Bearer {}", hexadecimal(40, 9)),
    ("{{'Authorization': 'Basic {}'}}", b64encode(f"ana:{word(10)}".encode()).decode()),
    ("X-Api-Key: {}", hexadecimal(32, 11)),
    ("Set-Cookie: sid={}; HttpOnly", hexadecimal(24, 12)),
    ("host=db user=shop password={} dbname=shop", word(13)),
    ("Server=db;Uid=shop;Pwd={};", word(14)),
    ("https://{}@git.example.org/shop.git", hexadecimal(40, 15)),
    ("amqp://shop:{}@queue/", word(16)),
    ("GET /v1/rates?api_key={}&page=2", hexadecimal(20, 17)),
    ('{{"client_secret": "{}"}}', word(18)),
    ("mysql -u root -p{} shop", word(19)),
    ("deploy --token {}", hexadecimal(20, 20)),
    ("<password>{}</password>", word(21)),
    ("SMTP_PASSWORD={}", word(22)),
]
STORED = {
    "subject": "gh" + "p_" + random(36, 23),
    "subject_password": "Harbour" + "2291",
    "column": "heron-" + word(25) + "7",
    "key_file": "AK" + "IA" + noise(16, string.ascii_uppercase, 26),
    "bundle": hexadecimal(32, 27),
    "escaped": word(28) + "\\" + word(128) + "é4",
    "shortened": hexadecimal(90, 29),
    "encoded": word(30) + "@/ " + word(130),
    "positional": word(31),
    "parameter": "Tr0ub" + "4dor&3" + word(32),
    "comment": "gl" + "pat-" + random(20, 33),
    "keyword": word(34),
    "dependency": hexadecimal(30, 35),
    "readme": "np" + "m_" + random(36, 36),
    "deleted": "sk-" + random(48, 37),
    "callback": word(38),
    "skipped": hexadecimal(36, 39),
    "author": "hf" + "_" + noise(34, string.ascii_letters, 40),
}
SECRETS = [secret for _, secret in PRINTED] + list(STORED.values())

PRODUCT = """
def log_in(user, word):
    raise PermissionError(user)

def charge(kind):
    # TODO: stop using {comment}
    client = dict(user="shop", password="{keyword}")
""" + "".join(f"    if kind == {number}:\n        return client\n" for number in range(20))
TESTS = """
import csv, json, pathlib, urllib.parse, pytest
from shop import log_in

SETTINGS = dict(line.split("=", 1) for line in pathlib.Path(".env").read_text("utf-8").replace("'", "").splitlines())

@pytest.mark.parametrize("number", range({printed}))
def test_prints(number):
    raise RuntimeError(bytes(json.loads(pathlib.Path("tests/said.json").read_text())[number]).decode())

def test_tables():
    rows = [*csv.reader(open("users.csv")), *csv.reader(open("accessKeys.csv"))]
    raise RuntimeError(rows[1][1] + " " + rows[3][0] + " " + open("dist/app.js").read().split('"')[1])

def test_escaped():
    raise RuntimeError([SETTINGS["A_PASSWORD"], urllib.parse.quote_plus(SETTINGS["C_PASSWORD"])])

def test_shortened():
    assert SETTINGS["B_SECRET"] == "other"

def test_positional():
    log_in("ana", "{positional}")

@pytest.mark.parametrize("given", ["{parameter}"])
def test_parameter(given):
    assert not given

@pytest.mark.skip(reason="needs token={skipped}")
def test_skipped():
    assert log_in
"""


def planted(folder):
    commit(folder, {"old.py": f"KEY = '{STORED['deleted']}'"}, message=f"Use {STORED['subject']} for releases")
    (folder / "old.py").unlink()
    said = [list(form.format(secret).encode()) for form, secret in PRINTED]
    texts = {
        "shop.py": PRODUCT,
        "tests/test_shop.py": TESTS,
        "users.csv": "name,password\nana,{column}\n",
        "accessKeys.csv": "Access key ID,Region\n{key_file},eu\n",
        "dist/app.js": 'var c={{apiSecret:"{bundle}"}}',
        ".env": "A_PASSWORD='{escaped}'\nB_SECRET={shortened}\nC_PASSWORD='{encoded}'\n",
        "README.md": "# Shop\n\nA shop that signs in with {readme} and sells things.\n",
        "web/package.json": '{{"dependencies": {{"kit": "https://example.org/kit.tgz?token={dependency}"}}}}',
        "web/db.js": "connect('mongodb://shop:{callback}@db/shop', (error) => {{ if (error) throw error }})",
    }
    commit(
        folder,
        {path: text.format(printed=len(PRINTED), **STORED) for path, text in texts.items()}
        | {"tests/said.json": json.dumps(said)},
        message=f"Change the admin password to {STORED['subject_password']}",
        author=f"{STORED['author']} <ana@example.org>",
    )
    return folder


def leaked(secrets, texts):
    """Any ten characters in a row count, but for a private key's frame."""
    bodies = {secret: secret.split("-----")[2] if "-----" in secret else secret for secret in secrets}
    return {
        (secret, name)
        for secret, body in bodies.items()
        for name, text in texts.items()
        if any(body[at : at + 10] in text for at in range(len(body) - 9))
    }


def run(*arguments, **variables):
    command = [sys.executable, "-m", "vetrepo", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | variables)
    return done.stdout + done.stderr


def saved_in(*folders):
    return {str(path): path.read_text() for folder in folders for path in folder.rglob("*") if path.is_file()}


def answer(request):
    return {section: [] for section in request.fields} if "files" in request.data else model()(request)


def test_none_of_forty_secrets_reaches_a_file_a_stream_or_a_prompt(tmp_path):
    shop, out, cache = planted(tmp_path / "shop"), tmp_path / "out", tmp_path / "cache"
    with StandIn("local", answer) as server:
        asked, variables = (
            ("--model", server.model),
            server.variables | {"VETREPO_CACHE_DIR": cache_without_replies(cache)},
        )
        texts = {
            "assess": run("assess", shop, "--quick", "--only", ".", "--out", out, *asked, **variables),
            "report": run("report", out, "--format", "sarif"),
            "scan": run("scan", shop, "--format", "json", *asked, **variables),
            "intent": run("intent", shop, "--no-run", *asked, **variables),
            "compare": run("compare", out, shop, "--no-run", "--offline", "--out", tmp_path / "both"),
        }
    texts |= saved_in(out, tmp_path / "both", cache / "climbs", cache / "replies")
    texts["prompts"] = "\n".join(request.prompt for request in server.requests)
    assert len(set(SECRETS)) == 40 and vetrepo.load(out).tests.failed == len(PRINTED) + 5
    assert all("[masked]" in texts[name] for name in ("prompts", "scan", "intent", str(out / "report.html")))
    assert leaked(SECRETS, texts) == set()


def test_the_result_of_the_api_holds_no_token_from_a_commit_subject(tmp_path):
    updates = []
    assessment = vetrepo.assess(planted(tmp_path), run=False, network="none", progress=updates.append)
    assert "Use [masked] for releases" in repr(assessment)
    assert leaked(SECRETS, {"result": repr(assessment), "progress": repr(updates)}) == set()


def test_an_error_holds_no_token(tmp_path):
    target = f"{tmp_path}/{STORED['subject']}"
    with pytest.raises(vetrepo.InputError, match=r"\[masked\] does not exist"):
        vetrepo.assess(target)
    assert "[masked] does not exist" in run("scan", target)


def test_without_code_no_title_command_or_error_is_shown(tmp_path):
    """HUSH looks like no secret, so only leaving it out can keep it out."""
    server = "require('http').createServer((_, reply) => reply.end()).listen(3000)"
    test = "require('node:test')('logs in with ' + ['HU', 'SH'].join(''), () => { throw new Error('HUSH') })"
    scripts = {"start": "node server.js HUSH", "test": "node --test"}
    project = {
        "api/package.json": json.dumps({"scripts": scripts}),
        "api/server.js": server,
        "api/test/a.test.js": test,
        "job/package.json": json.dumps({"scripts": {"start": "node server.js"}}),
        "job/server.js": f"throw new Error('HUSH is missing')\n{server}",
        "README.md": "# Shop\n\n```sh\npython serve.py HUSH\n```\n",
    }
    shop, updates = write(tmp_path, project), []
    bare = vetrepo.assess(shop, quick=True, code=False, progress=updates.append)
    texts = files(bare) | {"progress": "\n".join(update.message for update in updates)}
    assert bare.tests.failed == 1 and "answered its first request" in texts["progress"]
    assert "test/a.test.js [withheld]" in texts["assessment.json"]
    assert [line for text in texts.values() for line in text.split("\n") if "HUSH" in line or "npm start" in line] == []


def test_without_code_no_address_of_a_dependency_is_shown(tmp_path):
    address = "https://example.org/kit.tgz?t=HUSH"
    project = {
        "package.json": json.dumps({"dependencies": {"kit": address, "fork": "github:ana/fork#HUSH"}}),
        "package-lock.json": json.dumps({"lockfileVersion": 1, "dependencies": {"kit": {"version": address}}}),
        "index.js": "require('kit')",
    }
    full = vetrepo.assess(write(tmp_path, project), run=False, network="none")
    assert "HUSH" in repr(full) and "HUSH" not in repr(files(without_code(full)))
