import socket

import pytest

import vetrepo
from tests.inspector.examining import inspecting
from tests.inspector.find_red_flags.made_up import AWS, DATABASE, GITHUB, PASSWORD, noise, private_key, search
from tests.projects import commit, git, write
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
        ("db.js", f"open({{ host: 'db.shelfworks.net', password: '{PASSWORD}' }})", "the password of a remote server"),
        (".env", f"DB_HOST=db.shelfworks.net\nDB_PASSWORD={PASSWORD}\n", "the password of a remote server"),
        (".env", f"CLOUDINARY_API_SECRET={noise(27)}", "the key to an outside service"),
        (".env.production", f"JWT_SECRET={noise(40)}", "a production secret"),
        ("settings.py", "EMAIL_HOST_PASSWORD = '" + "qhzv kwmt" + " rbxa plcd'", "a mail password"),
        ("application.properties", "spring.mail.password=" + "qhzv kwmt" + " rbxa plcd\r\n", "a mail password"),
        ("upload.js", f"cloudinary.config({{ api_secret: '{noise(27)}' }})", "the key to an outside service"),
        ("keys/id_rsa", private_key(), "a private key"),
        ("firebase.json", repr({"type": "service_account", "key": private_key()}), "a private key"),
        ("chat.js", f"const key = 'sk-{'proj'}-{noise(120)}'", "an OpenAI key"),
    ],
    ids=range(13),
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
        ("config/development.yml", f"jwt_secret: {noise(40)}"),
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


LENGTHS = {"gsk_": 52, "npm_": 36, "sk-": 48, "github_pat_": 82, "glpat-": 20, "sq0csp-": 43}
EIGHT_KINDS = [AWS, DATABASE, *(start + noise(length) for start, length in LENGTHS.items())]


def test_keys_of_eight_services_one_to_a_file_are_a_red_flag(tmp_path):
    facts, findings = search(tmp_path, {f"app/s{n}.py": f'KEY = "{each}"' for n, each in enumerate(EIGHT_KINDS)})
    assert findings["committed-secret"].red_flag and facts.flags["secret"] == 8


def test_a_scanners_specimens_are_no_red_flag_and_excuse_no_other_key(tmp_path):
    rules = {f"rules/{n}.go": f'rule(`[a-z0-9]{{32}}`, "{each}")' for n, each in enumerate(EIGHT_KINDS)}
    seen = found(tmp_path, rules | {"main.go": f'"{GITHUB}"'})
    assert len(seen) == 9 and [each.location.path for each in seen if not each.doubt] == ["main.go"]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("config/default.json", f'{{"github": "{GITHUB}"}}'),
        ("config/default.json", f'{{"mongoURI": "{DATABASE}"}}'),
        ("config/development.yml", f"aws_secret: {noise(40)}"),
        (".gitlab-ci.yml", f"variables:\n  AWS_ACCESS_KEY_ID: {AWS}"),
        (".github/workflows/test.yml", f"env:\n  GH_TOKEN: {GITHUB}"),
        ("accessKeys.csv", f"Access key ID,Secret access key\r\n{AWS},{noise(40)}"),
        ("keys.txt", GITHUB),
        (".env.template", f"TOKEN={GITHUB}"),
        ("src/debug.js", f"const token = '{GITHUB}'"),
        ("dist/app.js", f"var t='{GITHUB}'"),
        ("config.json", " " * 1_100_000 + f'"{GITHUB}"'),
    ],
    ids=range(11),
)
def test_a_files_name_or_size_does_not_excuse_a_live_key(tmp_path, path, text):
    _, findings = search(tmp_path, {path: text})
    assert [place.path for place in findings["committed-secret"].locations] == [path]


@pytest.mark.parametrize(
    "form",
    [
        "Server=tcp:HOST,1433;Database=orders;User ID=app;Password=WORD;Encrypt=True;",
        "password=WORD; Data Source=HOST; User Id=app",
        "Driver={ODBC Driver 18 for SQL Server};Server=HOST;Uid=app;Pwd={WORD};",
        "jdbc:sqlserver://HOST:1433;user=app;password=WORD",
        "jdbc:postgresql://HOST/orders?user=app&password=WORD",
        "jdbc:oracle:thin:app/WORD@//HOST:1521/orders",
        "host=HOST user=app password='WORD' dbname=orders",
        "app:WORD@tcp(HOST:3306)/orders",
        "HOST:6380,password=WORD,ssl=True",
        "Endpoint=sb://HOST/;SharedAccessKeyName=root;SharedAccessKey=WORD",
    ],
)
def test_a_connection_string_counts_if_its_server_is_remote_and_its_password_real(tmp_path, form):
    def sure(host, word):
        text = form.replace("HOST", host).replace("WORD", word)
        return [each.kind for each in found(tmp_path, {"appsettings.json": f'{{"Db": "{text}"}}'}) if not each.doubt]

    assert sure("orders.shelfworks.net", PASSWORD) == ["the password of a remote server"]
    assert sure("localhost", PASSWORD) == sure("orders.shelfworks.net", "${DB_PASSWORD}") == []


@pytest.mark.parametrize(
    ("suffix", "form"),
    [
        ("py", 'twilio_auth_token: Optional[str] = "@"'),
        ("py", 'twilio_auth_token: str | None = "@"'),
        ("py", 'twilio_auth_token: Annotated[str, Field(min_length=8)] = "@"'),
        ("py", 'twilio_auth_token: SecretStr = SecretStr("@")'),
        ("py", 'TWILIO_TOKEN: Final[bytes] = (\n    b"@"\n)'),
        ("ts", "class A { twilioToken?: string | undefined = '@' }"),
        ("ts", "const twilioToken: Readonly<string> =\n  '@'"),
        ("rs", 'const TWILIO_TOKEN: &\'static str = "@";'),
        ("go", 'var twilioToken string = "@"'),
        ("kt", 'val twilioToken: String? = "@"'),
        ("cs", 'public string TwilioToken { get; set; } = @"@";'),
        ("c", 'static const char twilio_token[33] = "@";'),
        ("php", "private ?string $twilioToken = '@';"),
    ],
)
def test_a_type_does_not_hide_a_secret(tmp_path, suffix, form):
    text = noise(32, "0123456789abcdef").join(form.rsplit("@", 1))
    [secret] = found(tmp_path, {f"settings.{suffix}": text})
    assert (secret.kind, secret.doubt) == ("the key to an outside service", None)


SECRET_RULES = {"built-in-account", "committed-secret", "possible-secret", "hardcoded-secret"}


def secret_findings(folder, code):
    program = f"import os\n\n{code}\n\nif __name__ == '__main__':\n    print(1)\n"
    assessment = vetrepo.assess(write(folder, {"main.py": program}), run=False, network="none")
    return [finding for finding in assessment.findings if finding.rule in SECRET_RULES]


def test_the_name_of_an_entry_in_a_secret_store_is_no_secret(tmp_path):
    names = [
        "shelf/prod/stripe",
        "/shelf/prod/db/main",
        "arn:aws:secretsmanager:eu-west-1:402918273645:secret:shelf/stripe-Ab3dE9",
        "projects/402918273645/secrets/stripe/versions/3",
        "secret/data/shelf#stripe",
        "op://Shelf/Stripe/credential",
        "@Microsoft.KeyVault(VaultName=shelf;SecretName=stripe)",
        "SHELF_STRIPE_SECRET",
    ]
    lines = [f'STRIPE_{number}_SECRET = "{name}"' for number, name in enumerate(names)]
    lines += ['DB_SECRET = "shelf-prod-db"', "client.get_secret_value(SecretId=DB_SECRET)"]
    lines += ['MAIL_SECRET = os.getenv("MAIL_SECRET", "shelf/prod/mail")']
    assert secret_findings(tmp_path, "\n".join(lines)) == []


def test_a_comparison_with_a_placeholder_is_no_key_and_one_with_a_password_is(tmp_path):
    code = 'unset = env.STRIPE_SECRET_KEY == "sk_test_your_stripe_secret_key"\nlet_in = password == "admin-2291"'
    [finding] = secret_findings(tmp_path, code)
    assert [place.line for place in finding.locations] == [4]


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
    assert mask("DB_PASSWORD=failed") == "DB_PASSWORD=[masked]"
    assert mask("amqp://bot:" + "k9Lm2x@queue") == "amqp://bot:[masked]@queue"
    for plain in ("failed", "3 tests failed in production on port 3000", "postgres://postgres:postgres@localhost/db"):
        assert mask(plain) == plain


@pytest.mark.parametrize(
    "text",
    [f"SMTP_PASS={noise(24)}\n", f"MAIL_HOST=mail.shelfworks.net\nDB_HOST=localhost\nDB_PASSWORD={PASSWORD}\n"],
)
def test_a_password_is_no_red_flag_unless_its_server_or_account_is_named(tmp_path, text):
    assert all(it.doubt for it in found(tmp_path, {"secrets.env": text}))
