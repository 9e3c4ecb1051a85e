from tests.inspector.review_code.reviewing import (
    Case,
    each_of,
    express,
    fires_until_mended,
    flask,
    library,
    route,
    script,
)

CASES = [
    Case(
        "abandoned-rewrite",
        script(
            "import store",
            store="def load():\n    return 1\ndef purge():\n    return 2",
            store_v2="def load():\n    return 3",
        ),
        "Only the old one is in use. The new one has no `purge`",
        {"store_v2.py": ""},
    ),
    Case(
        "unbuilt-feature",
        script("def main():\n    print(1)  # TODO: pdf") | {"README.md": "# Books\n## Features\n- PDF invoices"},
        "but no code implements PDF",
        ("## Features", "## Roadmap"),
    ),
    Case(
        "unbuilt-feature",
        script("def main():\n    print(1)", hooks="def slack():\n    return 1")
        | {"README.md": "# A\n## Features\n- Posts to Slack"},
        "in `hooks.py`",
        ("print(1)", "import hooks"),
    ),
    Case(
        "unbuilt-feature",
        script("def main():\n    print(1)") | {"README.md": "# A\n## Features\n- Loyalty vouchers"},
        "`loyalty` and `vouchers`",
        ("print(1)", "print(voucher)"),
    ),
    Case(
        "unbuilt-feature",
        script("def main():\n    print(1)") | {"README.md": "# A\nIt has authentication to protect your API."},
        "authentication",
        ("It has", "Use"),
    ),
    Case(
        "documented-endpoint-missing",
        route("save()") | {"README.md": "# A\n- `POST /orders`\n- `DELETE /orders/:id`"},
        "`DELETE /orders/:id`",
        ("- `DELETE", "## Planned\n- `DELETE"),
    ),
    Case(
        "documented-option-missing",
        script('import argparse\ndef main():\n    p.add_argument("--out")')
        | {"README.md": "# A\n```\npython main.py --output x\n```"},
        "`--output`",
        ('"--out"', '"--output"'),
    ),
    Case(
        "documented-name-missing",
        library("class Cache:\n    def __init__(self):\n        pass")
        | {"README.md": "# A\n```python\nfrom kit import Cache\nc = Cache()\nc.stats()\n```"},
        "`c.stats()`",
        ("class Cache:", "class Cache:\n    stats = print"),
    ),
    Case(
        "documented-value-differs",
        library("MAX_RETRIES = 3") | {"README.md": "# A\nIt makes up to 5 retries."},
        "`MAX_RETRIES` is 3",
        ("= 3", "= 5"),
    ),
    Case(
        "documented-value-differs",
        flask("app.run(port=5000)") | {"README.md": "# A\nOpen http://localhost:8080"},
        "listens on 5000",
        ("8080", "5000"),
    ),
    Case(
        "changelog-overstates",
        script("def old_sync():\n    return 1") | {"CHANGELOG.md": "# Log\n## 1.0\n- Removed `old_sync`"},
        "is still there",
        ("def old_sync", "def sync"),
    ),
    Case(
        "changelog-overstates",
        flask() | {"CHANGELOG.md": "# Log\n## 1.0\n- Added rate limiting"},
        "no code implements rate limiting",
        ('"hi"', "limiter()"),
    ),
    Case(
        "comment-overstates",
        library('class Tally:\n    """A thread-safe counter."""\n    def add(self):\n        self.n += 1'),
        "thread safety",
        ("self.n += 1", "with self.lock: self.n += 1"),
    ),
    Case(
        "version-mismatch",
        express() | {"CHANGELOG.md": "## 2.1.0\n- More\n## 1.0.0\n- First"},
        "2.1.0 in `CHANGELOG.md`",
        ("## 2.1.0", "## Unreleased"),
    ),
    Case(
        "license-mismatch",
        flask() | {"README.md": "# A\n## License\nMIT", "LICENSE": "Apache License"},
        "as MIT",
        ("MIT", "Apache 2"),
    ),
    Case(
        "undocumented-interface",
        route("save()", "/refunds") | {"README.md": "# A\n- GET /\n- GET /a"},
        "`POST /refunds`",
        ("GET /a", "POST /refunds"),
    ),
    Case(
        "superseded-copy",
        script("import disk", disk="def load(): 1\ndef save(): 2", cloud="def load(): 3\ndef save(): 4"),
        "`cloud.py`",
        ("import disk", "import disk, cloud"),
    ),
    Case(
        "two-api-versions",
        express("app.get('/a', f);\napp.get('/v2/a', f);\napp.post('/b', f);"),
        "`POST /b`",
        ("/v2/a", "/c"),
    ),
    Case(
        "feature-flag-fork",
        express("if (process.env.USE_NEW_CHECKOUT) go();"),
        "`USE_NEW_CHECKOUT`",
        ("USE_NEW_CHECKOUT", "NEW_RELIC_KEY"),
    ),
    Case(
        "undescribed-module",
        script("import billing", billing="def charge(): 1") | {"README.md": "# A\nKeeps notes."},
        "`billing.py`",
        ("notes.", "notes, with billing."),
        [("Start", "README.md", "main.py"), ("Charge", "billing.py")],
    ),
    Case(
        "renamed-project",
        express() | {"README.md": "# Notekeeper\nNotes."},
        "“Notekeeper”",
        ("Notekeeper", "Shop"),
        [("Start", "README.md"), ("Rename to shop", "package.json")],
    ),
    Case(
        "duplicated-across-languages",
        express("const RATES = { a: 1 };") | {"tax.py": 'RATES = {"a": 1}'},
        "`RATES`",
        {"tax.py": "RATES = load()"},
    ),
    Case(
        "rival-libraries",
        script("import requests, feed", feed="import httpx"),
        "`httpx` in `feed.py`",
        ("httpx", "requests"),
    ),
    Case(
        "conflicting-constant",
        script("import cart\nTAX_RATE = 0.2", cart="TAX_RATE = 0.19"),
        "`0.19` in `cart.py`",
        ("0.19", "0.2"),
    ),
    Case(
        "twin-functions",
        script(
            "import cart\ndef add_tax(net):\n    return net * 1.2",
            cart="def add_tax(net):\n    return round(net * 1.2)",
        ),
        "the versions differ",
        ("round(net * 1.2)", "main.add_tax(net)"),
    ),
    Case(
        "deprecated-in-use",
        script("# Deprecated: use post\ndef send():\n    return 1\ndef main():\n    send()"),
        "`send`",
        ("    send()", "    post()"),
    ),
    Case(
        "scattered-configuration",
        script('import config\nos.getenv("MAIL_HOST")', config='A = os.getenv("DB_HOST")'),
        "`MAIL_HOST`",
        ("MAIL_HOST", "HOME"),
    ),
    Case(
        "change-of-course",
        flask(),
        "“Pivot to teams”",
        ("Pivot to", "Add"),
        [("Start", "app.py"), ("Pivot to teams", "app.py")],
    ),
    Case(
        "stopped-midway",
        flask(sync="X = 1"),
        "`sync.py`",
        ("WIP", "Finish"),
        [("WIP sync", "sync.py"), ("Fix home", "app.py")],
    ),
    Case(
        "circular-import",
        script("import cart", cart="import stock", stock="def f():\n    import cart"),
        "inside a function",
        ("    import cart", "    pass"),
    ),
    Case(
        "reaches-into-module",
        script("import stock\nstock.LEVELS['a'] = 0", stock="LEVELS = {}"),
        "`stock.LEVELS`",
        ("stock.LEVELS['a'] = 0", "print(stock.LEVELS['a'])"),
    ),
    Case(
        "upward-import",
        script("import models", models="import views", views="X = 1"),
        "`models.py` imports `views.py`",
        ("import views", "import os"),
    ),
    Case(
        "bypassed-data-layer",
        script(
            'import db\nsqlite3.connect(P).execute("SELECT a FROM b")', db="def link():\n    return sqlite3.connect(P)"
        ),
        "bypassing `db.py`",
        ("sqlite3.connect(P).", "db.link()."),
    ),
    Case(
        "mixed-concerns",
        script("import utils", utils="import smtplib\nrequests.get(U)\nopen(P)"),
        "email, outgoing requests and files",
        ("import smtplib", ""),
    ),
    Case(
        "work-at-import",
        script("import db", db="conn = sqlite3.connect(P)"),
        "`sqlite3.connect`",
        ("conn = ", "def link():\n    return "),
    ),
]


@each_of(CASES)
def test_a_fault_is_found_until_it_is_mended(case, tmp_path):
    fires_until_mended(case, tmp_path)
