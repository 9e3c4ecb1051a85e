"""What the mask takes out of a text, and what it must leave."""

import json
import string
from base64 import b64encode
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.inspector.find_red_flags.made_up import AWS, GITHUB, noise, private_key
from vetrepo.masking import Mask

WORD = "sword" + "fish"  # nothing but its position gives it away
HEX = noise(32, "0123456789abcdef")
UUID = "3f2a9c1e-5b8d-4f6a-9c0e-9b7d1a5f3c82"


@pytest.mark.parametrize(
    "secret",
    [
        GITHUB,
        GITHUB[:14],
        AWS,
        "shp" + "at_" + HEX,
        "ey" + f"J{noise(17)}.eyJ{noise(40)}.{noise(43)}",
        noise(24),
        noise(13) + "/" + noise(7) + "+" + noise(18),
        noise(32, string.ascii_lowercase + string.digits),
    ],
    ids=range(8),
)
def test_a_shape_is_masked_wherever_it_stands(secret):
    assert Mask()(f"got {secret}, and '{secret}'") == "got [masked], and '[masked]'"


def test_a_private_key_keeps_only_its_frame():
    assert Mask()(private_key()).split("-----")[2].strip() == "[masked]"


@pytest.mark.parametrize(
    "place",
    [
        "host=db user=shop password=@@ sslmode=require",
        "Server=db;User Id=shop;Pwd=@@;Encrypt=True",
        "postgres://shop:@@@db:5432/shop",
        "redis://:@@@cache",
        "shop:@@@tcp(db:3306)/shop",
        "jdbc:oracle:thin:shop/@@@db:1521/x",
        "GET /hook?token=@@&page=2",
        "PGPASSWORD=@@ psql",
        "export API_KEY='@@'",
        '{"clientSecret": "@@", "id": 4}',
        r"'{\"password\": \"@@\"}'",
        "password: Optional[str] = '@@'",
        'const API_KEY: &\'static str = "@@";',
        "  db_password: @@",
        "<password>@@</password>",
        '<add key="SmtpPassword" value="@@"/>',
        "deploy --password @@ --force",
        "curl -s -u ana:@@ localhost",
        "mysql -u root -p@@ shop",
        "redis-cli -h cache -a @@ ping",
        "CREATE USER shop IDENTIFIED BY '@@'",
        "machine example.org login ana password @@",
        "client.login('ana@example.org', '@@')",
        "get(url, auth=('ana', '@@'))",
        'user.set_password("@@")',
        "{ user: 'ana', pass: '@@' }",
        "ldapsearch -D cn=admin -w @@ -b dc=shop",
        "Authorization: Bearer @@",
        "define('DB_PASSWORD', '@@');",
        "jwt.encode(claims, '@@', 'HS256')",
        "Cookie: sid=@@; theme=dark",
    ],
)
def test_a_position_gives_away_even_a_plain_word(place):
    assert Mask()(place.replace("@@", WORD, 1)) == place.replace("@@", "[masked]", 1)


@pytest.mark.parametrize(
    "place",
    [
        "Authorization: Bearer @@",
        "{'authorization': 'token @@'}",
        "X-Api-Key: @@",
        "https://@@@example.org/a.git",
        "Rotate the token to @@.",
        "token = '@@'",
    ],
)
@pytest.mark.parametrize("secret", [HEX, UUID], ids=["hexadecimal", "uuid"])
def test_what_could_be_an_id_is_masked_only_in_a_credentials_place(place, secret):
    assert Mask()(place.replace("@@", secret, 1)) == place.replace("@@", "[masked]", 1)
    assert Mask()(f"order {secret}") == f"order {secret}"


@pytest.mark.parametrize(
    "place",
    [
        "Client('ana', '@@')",
        "the password failed for ana (tried @@)",
        "INSERT INTO users (name, password) VALUES ('ana', '@@')",
    ],
)
def test_a_word_and_digits_is_masked_as_a_later_argument_or_in_talk_of_a_password(place):
    assert Mask()(place.replace("@@", "OtterCreek84")) == place.replace("@@", "[masked]")


@pytest.mark.parametrize(
    "form",
    [
        str,
        lambda text: repr(text)[1:-1],
        lambda text: json.dumps(json.dumps(text)[1:-1])[1:-1],
        lambda text: repr(text.encode())[2:-1],
        lambda text: json.dumps(text)[1:-1],
        quote,
        quote_plus,
        lambda text: b64encode(text.encode()).decode().rstrip("="),
    ],
    ids=range(8),
)
def test_a_known_value_is_masked_in_each_form(form):
    value = 'blue\\heron\'s "café" 9'
    assert Mask([value])(f"got <{form(value)}>") == "got <[masked]>"


def test_what_is_left_of_a_shortened_value_goes():
    assert Mask([HEX])(f"assert '{HEX[:12]}...{HEX[-13:]}' == ''") == "assert '[masked]...[masked]' == ''"
    assert Mask(["blue heron at dawn 9"])("was 'blue her…") == "was '[masked]…"


def test_a_value_that_was_printed_as_a_credential_is_known_from_then_on():
    mask = Mask()
    assert mask("got heron-1987") == "got heron-1987"
    mask.learn(["password = 'heron-1987'"])
    assert mask("got heron-1987") == "got [masked]"


def test_a_target_cannot_blot_out_the_evidence_against_it():
    words = ["failed", "could_not_determine", "2024-01-15", "run_tests:python", "shop2.py", "testpass1"]
    text = "failed could_not_determine 2024-01-15 run_tests:python src/shop2.py test_testpass1_expires"
    assert Mask(words, ["src/shop2.py"])(text) == text


@pytest.mark.parametrize(
    "text",
    [
        f"Fix token refresh (commit {noise(40, '0123456789abcdef')})",
        f'"integrity": "sha512-{noise(86)}=="',
        f"golang.org/x/text v0.0.0-20210101120000-abcdef123456 h1:{noise(43)}=",
        f"--hash=sha256:{noise(64, '0123456789abcdef')}",
        f".next/static/{noise(21)}/_buildManifest.js, /tmp/pytest-of-ana/tmpk3x9_q2z/assets/index-BxY3k9aZ.js",
        "numpy-2.1.0-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl",
        "tests/test_auth.py::TestPBKDF2PasswordHasherV2::test_password_reset[token-sha256] PASSED",
        "FAILED tests/test_token.py::test_secret: AssertionError",
        '"jsonwebtoken": "^9.0.2", "js-tokens": "4.0.0", django-secret==1.2.3, next-auth@4.24.5',
        "GHSA-29mw-wpgm-hmr9 CVE-2024-21538",
        "SyntaxError: Unexpected token: '}'",
        "Invalid password: too short",
        "Access denied (using password: YES)",
        "# pass 12",
        '"GET /basic-auth/user/pass HTTP/1.1" 200',
        "def login(user: str, password: str, token: Optional[str] = None):",
        "connect(user=user, password=password, api_key=settings.KEY, token=get_token())",
        "const secret = process.env.SECRET; password: hashed,",
        "password = ${DB_PASSWORD} PWD=/srv/project",
        "postgres://postgres:postgres@localhost/db git+ssh://git@example.org/a http://localhost:5173/@vite/client",
        "Hash the password with argon2id; use Bearer authentication",
        "sorted(rows, key=lambda row: row.id); { key: 'name' }",
    ],
    ids=range(22),
)
def test_ordinary_output_is_left_as_it_is(text):
    assert Mask()(text) == text


PIECES = ["password", "token", "=", ": ", " ", "'", '"', "://", "@", ":", "\n", "login(", ",", WORD, HEX, GITHUB]


@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_a_token_never_survives_whatever_surrounds_it(pieces):
    assert GITHUB[4:] not in Mask()("".join(pieces))
