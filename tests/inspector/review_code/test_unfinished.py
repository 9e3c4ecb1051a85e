from tests.inspector.review_code.reviewing import Case, each_of, express, fires_until_mended, flask, library, script

CASES = [
    Case(
        "broken-import",
        script("from store import save\ndef main():\n    save()", store="def keep():\n    return 1"),
        "`store.py` does not define",
        ("def keep", "def save"),
    ),
    Case("broken-import", express("const db = require('./db');"), "no such module", {"db.js": "module.exports = {};"}),
    Case(
        "missing-function",
        script("import store\ndef main():\n    store.save()", store="def keep():\n    return 1"),
        "`store.save`",
        ("def keep", "def save"),
    ),
    Case(
        "missing-function",
        library("class Log:\n    def close(self):\n        self.flush()"),
        "its class",
        ("class Log:", "class Log(Stream):"),
    ),
    Case(
        "wrong-arguments",
        script("from tax import due\ndef main():\n    due(5)", tax="def due(net, rate):\n    return net * rate"),
        "`rate` is not given",
        ("rate)", "rate=1)"),
    ),
    Case(
        "missing-endpoint",
        express() | {"public/ui.js": "fetch('/api/stats').then(r => document.write(r));"},
        "`/api/stats`",
        ("get('/'", "get('/api/stats'"),
    ),
    Case(
        "stub",
        script("def export():\n    raise NotImplementedError\ndef main():\n    export()"),
        "`export` is an unimplemented stub",
        ("raise NotImplementedError", "print(1)"),
    ),
    Case(
        "stub",
        express("app.get('/stats', (req, res) => {\n  // TODO count them\n  res.json({ total: 0 });\n});"),
        "`GET /stats`",
        ("total: 0", "total: count()"),
    ),
    Case(
        "stub",
        library("class Store:\n    def get(self):\n        raise NotImplementedError"),
        "`Store.get`",
        {"disk.py": "class Disk(Store):\n    def get(self):\n        return 1"},
    ),
    Case(
        "unmounted-routes",
        flask("import admin", admin='bp = Blueprint("a", __name__)\n@bp.get("/users")\ndef users():\n    return []'),
        "`GET /users`",
        ("import admin", "import admin\napp.register_blueprint(admin.bp)"),
    ),
    Case(
        "unreached-module",
        script("def main():\n    print(1)", alerts="def send():\n    return 1"),
        "`alerts.py` is dead code",
        ("print(1)", "import alerts"),
    ),
    Case(
        "unreached-module",
        express() | {"jobs/sweep.js": "exports.sweep = () => 1;"},
        "`jobs/sweep.js`",
        {"Procfile": "worker: node jobs/sweep.js"},
    ),
    Case("commented-out-wiring", express("// app.use(requireLogin);"), "app.use(requireLogin)", ("// app", "app")),
    Case(
        "switched-off-feature",
        script("USE_CACHE = False\ndef main():\n    print(USE_CACHE)"),
        "`USE_CACHE`",
        ("False", "True"),
    ),
    Case(
        "ignored-option",
        script('def main():\n    parser.add_argument("--dry-run")\n    go(args)'),
        "`--dry-run`",
        ("go(args)", "go(args.dry_run)"),
    ),
    Case(
        "ignored-parameter",
        library("def fetch(url, retries=3):\n    page = get(url)\n    return page"),
        "`retries`",
        ("get(url)", "get(url, retries)"),
    ),
    Case(
        "ignored-parameter",
        library("class Cache:\n    def __init__(self, size=9):\n        self.size = size\n        self.items = {}"),
        "`size`",
        ("{}", "[None] * self.size"),
    ),
    Case(
        "unused-setting",
        script('MAX_ITEMS = int(os.getenv("MAX_ITEMS", 5))\ndef main():\n    print(1)'),
        "`MAX_ITEMS`",
        ("print(1)", "print(MAX_ITEMS)"),
    ),
    Case(
        "unread-variable",
        flask() | {".env.example": "CACHE_URL=x\n"},
        "`CACHE_URL`",
        ('"hi"', 'os.environ["CACHE_URL"]'),
    ),
    Case(
        "unused-function",
        script("from mail import remind\ndef main():\n    print(1)", mail="def remind():\n    return 1"),
        "`remind`",
        ("print(1)", "remind()"),
    ),
    Case(
        "unused-function",
        express("const mail = require('./mail');") | {"mail.js": "exports.remind = () => 1;"},
        "`remind`",
        ("mail');", "mail');\nmail.remind();"),
    ),
    Case(
        "unused-table",
        script('def main():\n    db.execute("CREATE TABLE clicks (at TEXT)")\n    db.execute("SELECT * FROM links")'),
        "`clicks`",
        ("FROM links", "FROM clicks"),
    ),
    Case(
        "unused-field",
        script('def main():\n    db.execute("CREATE TABLE links (url TEXT, hits INTEGER)")\n    print(url)'),
        "`hits`",
        ("print(url)", "print(url, hits)"),
    ),
    Case("empty-module", flask(billing='"""Billing."""'), "`billing.py`", {"billing.py": "RATE = 1"}),
    Case("no-readme", flask(util="X = 1"), "no README", {"README.md": "# Shop"}),
    Case(
        "read-only-resource",
        express("app.get('/notes', list);\napp.post('/notes', add);"),
        "`/notes`",
        ("add);", "add);\napp.delete('/notes/:id', drop);"),
    ),
    Case(
        "untested-module",
        script("import tax, cart", tax="def due():\n    return 1", cart="def total():\n" + "    print(1)\n" * 10)
        | {"tests/test_a.py": "import tax\ndef test_a():\n    assert tax.due()"},
        "`cart.py`",
        ("import tax\n", "import tax, cart\n"),
    ),
    Case(
        "skipped-test",
        flask() | {"test_app.py": '@pytest.mark.skip(reason="broken")\ndef test_a():\n    assert 1'},
        "“broken”",
        ("skip(", "skipif(WINDOWS, "),
    ),
    Case(
        "undocumented-setting",
        express("use(process.env.SMTP_HOST);"),
        "`SMTP_HOST`",
        {".env.example": "SMTP_HOST=\nPORT=\n"},
    ),
    Case(
        "unfinished-note",
        library("def pay():\n    # TODO: handle refunds too\n    return charge()"),
        "handle refunds too",
        ("# TODO: handle refunds too", 'print("TODO: handle refunds too")'),
    ),
]


@each_of(CASES)
def test_a_fault_is_found_until_it_is_mended(case, tmp_path):
    fires_until_mended(case, tmp_path)
