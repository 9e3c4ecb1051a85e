import socket

import pytest

from tests.inspector.examining import inspecting
from tests.inspector.find_red_flags.made_up import AWS, DATABASE, GITHUB, PASSWORD, noise, private_key, search
from tests.projects import commit, git
from vetrepo.inspector.find_red_flags import secrets
from vetrepo.inspector.find_red_flags.masking import masker


def found(folder, files):
    with inspecting(folder, files) as inspection:
        return secrets.find_secrets(inspection.snapshot).secrets


@pytest.mark.parametrize(
    ("path", "text", "kind"),
    [
        ("deploy.py", f"client = Client('{GITHUB}')", "a GitHub token"),
        ("config.py", f"KEY = '{AWS}'  # pragma: allowlist secret", "an AWS access key"),
        ("server/db.js", f'connect("{DATABASE}")', "the password of a remote server"),
        (".env", f"CLOUDINARY_API_SECRET={noise(27)}", "the key to an outside service"),
        (".env.production", f"JWT_SECRET={noise(40)}", "a production secret"),
        ("settings.py", "EMAIL_HOST_PASSWORD = '" + "qhzv kwmt" + " rbxa plcd'", "a mail password"),
        ("upload.js", f"cloudinary.config({{ api_secret: '{noise(27)}' }})", "the key to an outside service"),
        ("keys/id_rsa", private_key(), "a private key"),
        ("firebase.json", repr({"type": "service_account", "key": private_key()}), "a private key"),
        ("chat.js", f"const key = 'sk-{'proj'}-{noise(120)}'", "an OpenAI key"),
    ],
    ids=range(10),
)
def test_a_real_credential_is_sure(tmp_path, path, text, kind):
    [secret] = found(tmp_path, {path: text, ".secrets.baseline": "{}"})
    assert (secret.kind, secret.doubt, secret.location.path) == (kind, None, path)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("tests/test_login.py", f"TOKEN = '{GITHUB}'"),
        ("examples/upload.py", f"KEY = '{AWS}'"),
        (".env.example", f"MONGO_URI={DATABASE}"),
        ("config/development.yml", f"aws_secret: {noise(40)}"),
        ("config.py", "KEY = 'AKIA" + "IOSFODNN7EXAMPLE'"),
        ("config.py", "TOKEN = 'gh" + "p_" + "x" * 36 + "'"),
        ("db.js", "connect(`mongodb+srv://shop:${password}@cluster0.k3x9q.mongodb.net`)"),
        ("db.js", "connect('mongodb+srv://<user>:<password>@cluster0.k3x9q.mongodb.net')"),
        ("compose.yml", f"url: postgres://shop:{PASSWORD}@db:5432/shop"),
        ("settings.py", f"SECRET_KEY = 'django-insecure-{noise(50)}'"),
        ("settings.py", "STRIPE_SECRET = os.environ['STRIPE_SECRET_KEY_2024']"),
        ("names.py", "AWS_SECRET = 'AwsSecretAccessKeyForBucketV2'"),
        ("pem.py", "HEADING = '-----BEGIN RSA PRIVATE" + " KEY-----'"),
        (".env", f"NEXT_PUBLIC_STRIPE_API_KEY={noise(40)}"),
        ("vendor/sdk.js", f"var key = '{AWS}'"),
    ],
    ids=range(15),
)
def test_placeholders_fixtures_and_defaults_are_not_reported(tmp_path, path, text):
    assert found(tmp_path, {path: text, "main.py": "print()"}) == ()


@pytest.mark.parametrize(
    "files",
    [
        {"app.py": f"app.config['SECRET_KEY'] = '{noise(32)}'"},
        {"firebase.js": f"const config = {{apiKey: 'AI{'za'}{noise(35)}'}}"},
        {"certs/server.key": private_key()},
        {".docker/id_rsa": private_key("OPENSSH")},
        {"scan.py": f'def scan(text):\n    """Example:\n    scan("{AWS}")"""'},
        {"docs/api.md": f"Send `{GITHUB}`."},
        {".env": f"MONGO_URI={DATABASE}", ".gitignore": ".env"},
    ],
    ids=range(7),
)
def test_a_doubtful_secret_is_an_ordinary_finding(tmp_path, files):
    facts, findings = search(tmp_path, files)
    assert list(findings) == ["possible-secret"]
    assert not any(facts.flags.values())


def test_a_secret_is_a_red_flag_that_is_never_shown_or_tried(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("a host was looked up"))
    facts, findings = search(tmp_path, {"a.sh": f"\n\ngit push\nexport KEY={AWS}", "b.sh": f"echo {AWS}"})
    finding = findings["committed-secret"]
    assert (finding.red_flag, finding.message) == (True, "The code holds an AWS access key in a.sh.")
    assert (facts.flags["secret"], finding.locations[0].line) == (1, 2)
    assert AWS[4:] not in facts.model_dump_json()


def test_a_scanners_specimens_are_no_red_flag(tmp_path):
    lengths = {"gsk_": 52, "npm_": 36, "sk-": 48, "github_pat_": 82, "glpat-": 20, "sq0csp-": 43, "rk_live_": 24}
    specimens = [AWS, DATABASE, *(start + noise(length) for start, length in lengths.items())]
    scattered = found(tmp_path / "a", {f"rules/{n}.go": f'"{each}"' for n, each in enumerate(specimens)})
    together = found(tmp_path / "b", {"config.go": "\n".join(specimens)})
    assert ([bool(each.doubt) for each in scattered], [each.doubt for each in together]) == ([True] * 9, [None] * 9)


def test_a_deleted_secret_is_found_in_the_history(tmp_path):
    commit(tmp_path, {"start.sh": "true\n", ".env": f"MONGO_URI={DATABASE}"})
    (tmp_path / ".env").unlink()
    removal = commit(tmp_path, {})
    facts, findings = search(tmp_path, {})
    assert (facts.secrets[0].removed_in, facts.whole_history) == (removal, True)
    assert findings["committed-secret"].message.startswith("The history still holds the password of a remote server")


def test_a_secret_taken_out_years_before_is_no_red_flag(tmp_path):
    commit(tmp_path, {"push.sh": f"echo {GITHUB}"}, date="2015-01-01T12:00:00+00:00")
    commit(tmp_path, {"push.sh": "echo"}, date="2015-02-01T12:00:00+00:00")
    commit(tmp_path, {"start.sh": "true\n"})
    facts, findings = search(tmp_path, {})
    assert (len(facts.secrets), findings) == (1, {})


def test_a_history_beyond_the_budget_is_said_to_be_partly_read(tmp_path, monkeypatch):
    for number in range(3):
        commit(tmp_path, {"start.sh": f"echo {number}\n"})
    monkeypatch.setattr(secrets, "_HISTORY_BYTES", 10)
    facts, _ = search(tmp_path, {})
    assert (facts.old_versions_read, facts.whole_history) == (1, False)


def test_a_file_that_git_does_not_track_is_not_committed(tmp_path):
    commit(tmp_path, {"start.sh": "true\n"})
    assert found(tmp_path, {".env": f"TOKEN={GITHUB}"})[0].doubt
    git(tmp_path, "add", ".env")
    assert not found(tmp_path, {})[0].doubt


def test_the_masker_covers_every_secret_and_leaves_plain_words(tmp_path):
    files = {
        "tests/fixture.sh": f"echo {GITHUB}",
        "key.pem": private_key(),
        ".env": f"PORT=3000\nMODE=production\nDB_PASSWORD=failed\nADMIN_PASS='Tr0ub4dor&3'\nURI={DATABASE}",
    }
    with inspecting(tmp_path, files) as inspection:
        mask = masker(inspection)
    assert mask(f"401 for {GITHUB}, then {GITHUB[:20]}…") == "401 for [masked], then [masked]…"
    assert mask(f"cannot reach {DATABASE}") == f"cannot reach {DATABASE.replace(PASSWORD, '[masked]')}"
    assert mask("got 'Tr0ub4dor&3'") == "got '[masked]'"
    assert mask(private_key()).count("[masked]") == 2
    assert mask("DB_PASSWORD=failed") == "DB_PASSWORD=[masked]"
    assert mask("amqp://bot:" + "k9Lm2x@queue") == "amqp://bot:[masked]@queue"
    for plain in ("failed", "3 tests failed in production on port 3000", "postgres://postgres:postgres@localhost/db"):
        assert mask(plain) == plain
