import codecs

import pytest

from tests.inspector.review_code.reviewing import express, flask, library, reviewed, route, script
from vetrepo.inspector import review_code
from vetrepo.inspector.review_code import codebase
from vetrepo.inspector.review_code.checks import CHECKS
from vetrepo.records.assessment import Severity
from vetrepo.rules import review

SWALLOWS = "def größe():  # ü\n    try:\n        send('é')\n    except Exception:\n        pass\n"
PACKAGE = {"pyproject.toml": '[project]\nname = "kit"\nversion = "1"\n[build-system]\nrequires = []\n'}


@pytest.mark.parametrize(
    "saved",
    [SWALLOWS.encode(), codecs.BOM_UTF8 + SWALLOWS.replace("\n", "\r\n").encode(), SWALLOWS.encode("utf-16")],
)
def test_a_sighting_has_its_line_and_its_words_however_the_file_was_saved(saved, tmp_path):
    [seen] = reviewed(tmp_path, {"kit.py": saved})[0].sightings
    assert (seen.location.line, seen.within, seen.quote) == (4, "`größe`", "except Exception:")


@pytest.mark.parametrize(
    "files",
    [
        PACKAGE | {"kit/__init__.py": "def public(x):\n    return x\n"},
        PACKAGE | {"kit/__init__.py": "", "kit/views.py": "def page(request):\n    return request.POST['a']\n"},
        library('"""Use it so: open(path), or eval(text)."""\nHELP = "try: eval(x)"'),
        library("class Base(ABC):\n    @abstractmethod\n    def get(self):\n        raise NotImplementedError"),
        library("def drop(key):\n    try:\n        del rows[key]\n    except KeyError:\n        pass"),
        library('def f():\n    db.execute(f"SELECT * FROM {TABLE} WHERE id IN ({placeholders})", ids)'),
        script("import importlib\ndef main():\n    importlib.import_module(name)", plugin="X = 1"),
        script(
            "def main():\n    while True:\n        try:\n            return get(input())\n"
            "        except ValueError:\n            print(1)"
        ),
        {"ui.js": "const a = await fetch('/api/a');\ndocument.title = a;\n"},
    ],
)
def test_sound_code_gives_no_finding(files, tmp_path):
    assert reviewed(tmp_path, files | {"README.md": "# Kit"})[1] == {}


@pytest.mark.parametrize(
    ("rule", "files"),
    [
        ("commented-out-wiring", express("// @route   POST /api/orders")),
        ("ci-runs-no-tests", express() | {".travis.yml": "language: node_js"}),
        ("hardcoded-configuration", express("const local = url.startsWith('http://localhost');")),
        ("hardcoded-secret", express("const sample = { apiKey: 'abc123...' };")),
        ("no-health-check", express("app.get('/api/status', report);")),
        ("debug-mode", flask('if os.getenv("DEBUG"):\n    app.debug = True')),
        ("hollow-health-check", route("return {}", "/health", "get", above="import redis\n@needs_redis")),
        ("id-from-count", library("function f(xs) {\n  const out = [];\n  out.push({ id: out.length + 1 });\n}", "js")),
        ("swallowed-error", flask() | {"static/clip/clip.js": "/*! clip 1.0 */\ntry { copy(); } catch (e) {}"}),
        ("hardcoded-secret", route('secret = "secret" in request.form')),
        ("guessable-token", library("def f():\n    call(token, random.randint(1, 5))")),
        ("development-server", flask(tui="app = Console()\napp.run()")),
        ("unreached-module", flask(fill="def f():\n    return 1\ntry:\n    f()\nexcept OSError:\n    exit()")),
        ("unused-setting", flask("app.config.from_object('config.C')", config="class C:\n    TOOLBAR_SHOWN = True")),
        ("slow-work-in-request", express("app.post('/a', (req, res) => { mailer.sendMail(note, done); });")),
        ("no-timeout", express("function ping() {\n  const opt = { timeout: 9 };\n  http.request(opt);\n}")),
        (
            "unused-function",
            express("require('./a');") | {"a.ts": "@Module({})\nclass A implements B {\n  apply() {}\n}\nnew A();"},
        ),
        ("unreached-module", express() | {"config-example.js": "exports.key = 1;", ".build/step.js": "exports.a = 1;"}),
        ("ignored-option", script('def main():\n    parser.add_argument("--wait")\n    go(options["wait"])')),
        (
            "unreached-module",
            flask()
            | {"ui/src/index.js": "import './a';\nexport const U = 1;", "ui/src/a.js": "import { U } from '.';"},
        ),
        ("missing-endpoint", flask("api.add_resource(Stats, STATS)") | {"static/a.js": "fetch('/stats');"}),
        ("no-monitoring", express() | {"package.json": '{"name": "a", "bin": "server.js", "files": ["server.js"]}'}),
        ("missing-file-crash", express("const show = () => dialog.open();")),
        ("no-logging", express("log.info('up');")),
        ("skipped-test", express() | {"a.test.js": "test('a', () => {\n  test.skip(offline, 'No network');\n});"}),
        (
            "missing-function",
            express("const jwt = require('jwt');\nrequire('./jwt');\njwt.use();") | {"jwt.js": "module.exports = {};"},
        ),
        (
            "broken-import",
            {"src/__init__.py": "", "src/main.py": "import ui.ink", "src/ui/__init__.py": "", "src/ui/ink.py": "X = 1"},
        ),
        ("documented-endpoint-missing", express() | {"README.md": "# A\n```js\n// GET /books\n```"}),
        ("file-as-database", route("out.wfile.write(json.dumps(json.load(f)))")),
    ],
)
def test_a_look_alike_is_left_alone(rule, files, tmp_path):
    assert rule not in reviewed(tmp_path, files)[1]


def test_only_a_service_is_asked_for_operations(tmp_path):
    asked = {pattern.name for pattern in review.THEMES[review.Theme.OPERATIONS]}
    service, found = reviewed(tmp_path / "service", flask())
    program, none = reviewed(tmp_path / "program", script("def main():\n    print(1)"))
    assert (service.shape, program.shape) == ("service", "program")
    assert {"no-ci", "no-container", "no-logging"} <= found.keys() and not asked & none.keys()


def test_a_pattern_weighs_less_in_a_library(tmp_path):
    weights = [
        reviewed(tmp_path / name, files)[1]["swallowed-error"].severity
        for name, files in {"a": library(SWALLOWS), "b": script(SWALLOWS)}.items()
    ]
    assert weights == [Severity.LOW, Severity.MEDIUM]


def test_of_a_part_of_a_project_nothing_is_said_to_be_missing(tmp_path, monkeypatch):
    monkeypatch.setattr(codebase, "_MOST_BYTES", 400)
    monkeypatch.setattr(codebase, "_SAMPLE_BYTES", 400)
    facts, findings = reviewed(tmp_path, route("print(1)", idle="def f():\n    pass", large="X = 1\n" * 100))
    assert (facts.files_read, facts.files) == (2, 3)
    assert not {"unreached-module", "no-monitoring", "no-rate-limit"} & findings.keys()


def test_a_check_that_crashes_costs_only_itself(tmp_path, monkeypatch):
    def faulty_check(code):
        raise KeyError

    monkeypatch.setattr(review_code, "CHECKS", (faulty_check, *CHECKS))
    _, findings = reviewed(tmp_path, library(SWALLOWS), crashed=("faulty-check",))
    assert "swallowed-error" in findings


def test_code_that_does_not_parse_crashes_nothing(tmp_path):
    torn = express("app.get('/a', (req, res) => { try { fetch( } catch") | route("def (:\ntry:\nexcept\n@app.get(")
    assert reviewed(tmp_path, torn)[0].files_read == 2


@pytest.mark.parametrize(("lines", "fires"), [(5, True), (600, False)])
def test_the_prose_of_a_sizeable_library_is_not_held_against_it(lines, fires, tmp_path):
    code = "".join(f"RATE_{number} = {number}\n" for number in range(lines))
    files = PACKAGE | {"kit/__init__.py": code, "README.md": "# Kit\n## Features\n- PDF invoices"}
    assert ("unbuilt-feature" in reviewed(tmp_path, files)[1]) is fires
