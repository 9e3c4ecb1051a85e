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
        "file-as-database",
        route('rows = json.load(open(DATA))\njson.dump(rows, open(DATA, "w"))', above='DATA = "orders.json"'),
        "`orders.json`",
        ('json.dump(rows, open(DATA, "w"))', "return rows"),
    ),
    Case(
        "file-as-database",
        express(
            "app.post('/a', (req, res) => {\n"
            "  const text = JSON.stringify(JSON.parse(fs.readFileSync(P)));\n  fs.writeFileSync(P, text);\n"
            "});"
        ),
        "rewritten whole",
        ("fs.writeFileSync(P, ", "res.write("),
    ),
    Case(
        "memory-as-database",
        express("const notes = [];\napp.post('/n', (req, res) => { notes.push(1); });"),
        "`notes`",
        ("{ notes.push", "{ const notes = []; notes.push"),
    ),
    Case(
        "shared-files-between-languages",
        express("fs.writeFileSync('jobs.json', x);") | {"work.py": 'open("jobs.json")'},
        "`jobs.json`",
        {"work.py": 'open("own.json")'},
    ),
    Case(
        "query-in-loop",
        route(
            "for row in rows:\n    owner(row)",
            above='def owner(row):\n    return db.execute("SELECT * FROM users WHERE id = ?", row)',
        ),
        "`owner`",
        ("for row in rows:", "if rows:"),
    ),
    Case(
        "query-in-loop",
        express("app.get('/a', (req, res) => ids.map((id) => User.findById(id)));"),
        "N+1",
        ("User.findById(id)", "users.find((u) => u.id === id)"),
    ),
    Case(
        "connection-per-request",
        route("link()", above="def link():\n    return psycopg2.connect(URL)"),
        "`psycopg2.connect`",
        ("def link", "@cache\ndef link"),
    ),
    Case(
        "slow-work-in-request",
        route("mail()", above="def mail():\n    smtplib.SMTP(HOST)"),
        "`POST /orders` sends email",
        ("    mail()", "    Thread(target=mail).start()"),
    ),
    Case(
        "blocked-event-loop",
        express("app.get('/a', (req, res) => res.send(fs.readFileSync(P)));"),
        "`readFileSync`",
        ("readFileSync", "createReadStream"),
    ),
    Case("blocked-event-loop", library("async def wait():\n    time.sleep(1)"), "`time.sleep`", ("async ", "")),
    Case(
        "call-in-loop",
        script("def main():\n    for url in urls:\n        requests.get(url)"),
        "an HTTP request",
        ("url in urls", "attempt in range(3)"),
    ),
    Case(
        "no-paging",
        route('return db.execute("SELECT * FROM orders").fetchall()', method="get"),
        "no pagination",
        ("FROM orders", "FROM orders LIMIT 50"),
    ),
    Case(
        "full-scan",
        route('rows = db.execute("SELECT * FROM orders")\nreturn [r for r in rows if r.open]'),
        "whole `orders` table",
        ("FROM orders", "FROM orders WHERE open"),
    ),
    Case(
        "unbounded-growth",
        route("cache[request.path] = 1", above="cache = {}"),
        "`cache`",
        ("] = 1", "] = 1\n    cache.popitem()"),
    ),
    Case(
        "linear-search",
        express("const xs = [];\napp.post('/a', (req, res) => { xs.push(xs.find(same)); });"),
        "`xs`",
        ("xs.find(same)", "1"),
    ),
    Case(
        "whole-file-in-memory",
        script("def main():\n    rows = list(csv.reader(f))"),
        "whole file",
        ("list(csv.reader(f))", "csv.reader(f)"),
    ),
    Case(
        "shared-scratch-file", route('open("/tmp/job.json", "w")'), "/tmp/job.json", ('"/tmp/job', 'f"/tmp/{uuid4()}')
    ),
    Case(
        "sessions-in-memory",
        express("const session = require('express-session');\napp.use(session({ resave: false }));"),
        "in-memory",
        ("resave: false", "store"),
    ),
    Case("global-lock", route("with LOCK:\n    open(P)", above="LOCK = Lock()"), "`LOCK`", ("open(P)", "count()")),
    Case(
        "no-retention",
        route('db.execute("INSERT INTO events VALUES (1)")'),
        "`events`",
        {"prune.sql": "DELETE FROM events;"},
    ),
    Case(
        "local-broadcast",
        express("const tell = (m) => wss.clients.forEach((c) => c.send(m));"),
        "`tell`",
        ("wss.clients", "room"),
    ),
    Case(
        "missing-index",
        route('db.execute("CREATE TABLE t (id INTEGER, owner TEXT)")\ndb.execute("SELECT id FROM t WHERE owner = ?")'),
        "`t.owner`",
        ("owner TEXT", "owner TEXT UNIQUE"),
    ),
    Case(
        "shared-connection",
        flask("conn = psycopg2.connect(URL)"),
        "`conn`",
        ("psycopg2.connect", "ThreadedConnectionPool"),
    ),
    Case("sqlite-in-service", route("sqlite3.connect(P)"), "SQLite", {"requirements.txt": "psycopg"}),
    Case(
        "quadratic-work",
        script("def main():\n    for a in rows:\n        for b in rows:\n            print(a, b)"),
        "`rows`",
        ("        for b in rows:", "        print(a)\n    for b in rows:"),
    ),
    Case(
        "polling",
        script('def main():\n    while True:\n        db.execute("SELECT * FROM jobs")\n        time.sleep(1)'),
        "the database",
        ('db.execute("SELECT * FROM jobs")', "tick()"),
    ),
    Case("in-process-job", express("setInterval(sweep, 1000);"), "`setInterval`", ("setInterval", "queue.repeat")),
    Case("local-disk", route('file = request.files["f"]\nfile.save(P)'), "local disk", {"requirements.txt": "boto3"}),
    Case(
        "unlimited-upload",
        route('request.files["f"]'),
        "no size limit",
        ("def home", "def home(MAX_CONTENT_LENGTH):\n    pass\ndef other"),
    ),
    Case(
        "no-cache",
        route("return requests.get(RATES).text", method="get"),
        "no caching",
        ("def handle", "@cached\ndef handle"),
    ),
    Case("no-rate-limit", flask(), "no rate limiting", {"nginx.conf": "limit_req zone=one;"}),
]


@each_of(CASES)
def test_a_fault_is_found_until_it_is_mended(case, tmp_path):
    fires_until_mended(case, tmp_path)
