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
        "missing-await",
        library("function all(xs) {\n  xs.forEach(async (x) => { await put(x); });\n  done();\n}", "js"),
        "`forEach`",
        ("xs.forEach", "return xs.map"),
    ),
    Case(
        "missing-await",
        library("async def save():\n    print(1)\nasync def close():\n    save()"),
        "never runs",
        ("    save()", "    await save()"),
    ),
    Case(
        "uncommitted-write",
        route('conn = sqlite3.connect(DB)\nconn.execute("DELETE FROM jobs")\nconn.close()', above="import sqlite3"),
        "never committed",
        ("conn.close()", "conn.commit()"),
    ),
    Case(
        "off-by-one",
        library("function f(xs) {\n  for (let i = 0; i <= xs.length; i++) use(xs[i]);\n}", "js"),
        "past the end of `xs`",
        ("<=", "<"),
    ),
    Case(
        "off-by-one",
        library("def rows(page=1, size=9):\n    offset = page * size\n    return offset"),
        "first page is skipped",
        ("page=1", "page=0"),
    ),
    Case(
        "wrong-by-habit",
        library("def age(then):\n    return (datetime.now() - then).seconds"),
        "whole days",
        (".seconds", ".total_seconds()"),
    ),
    Case(
        "wrong-by-habit",
        library("def cells(line):\n    return line.strip().split(',')"),
        "quoted field",
        ("','", "' '"),
    ),
    Case(
        "swallowed-error",
        library("def log(line):\n    try:\n        out.write(line)\n    except Exception:\n        pass"),
        "`except Exception`",
        ("pass", "raise"),
    ),
    Case(
        "swallowed-error",
        library("try:\n    speed_up()\nexcept:\n    pass"),
        "a bare `except`",
        ("speed_up()", "import ujson"),
    ),
    Case(
        "swallowed-error",
        library("function save(x) {\n  try { put(x); } catch (e) {}\n}", "js"),
        "In `save`",
        ("{}", "{ report(e); }"),
    ),
    Case(
        "silent-drop",
        library(
            "def log(self, line):\n    if len(self.buffer) >= self.max_size:\n"
            "        return\n    self.buffer.append(line)"
        ),
        "`self.buffer`",
        ("return", "self.flush()"),
    ),
    Case(
        "unbounded-retry",
        library(
            "def push(x):\n    while True:\n        try:\n            return send(x)\n"
            "        except OSError:\n            continue"
        ),
        "no backoff",
        ("while True", "for _ in range(3)"),
    ),
    Case(
        "unbounded-retry",
        library("async function push(x) {\n  try { await send(x); } catch (e) { return push(x); }\n}", "js"),
        "no limit",
        ("return push(x)", "if (++tries < 3) return push(x)"),
    ),
    Case(
        "check-then-act",
        library('def take(lock_path):\n    if not os.path.exists(lock_path):\n        open(lock_path, "w").close()'),
        "`lock_path` exists",
        ('"w"', '"x"'),
    ),
    Case(
        "check-then-act",
        route(
            'row = db.execute("SELECT stock FROM items").fetchone()\nif row["stock"] < 1:\n    abort(409)\n'
            'db.execute("UPDATE items SET stock = stock - 1")'
        ),
        "an amount",
        ("row = db", 'db.execute("BEGIN IMMEDIATE")\n    row = db'),
    ),
    Case(
        "lost-update",
        route('rows = json.load(open(DATA))\njson.dump(rows + [1], open(DATA, "w"))'),
        "a whole file",
        ("rows = json", "lock.acquire()\n    rows = json"),
    ),
    Case(
        "unlocked-shared-state",
        route("global hits\nhits += 1", above="hits = 0"),
        "`hits`",
        ("hits += 1", "with lock: hits += 1"),
    ),
    Case(
        "leaked-handle",
        library("def read(path):\n    f = open(path)\n    return f.read()"),
        "never closed",
        ("return f.read()", "return f"),
    ),
    Case(
        "leaked-handle",
        library("def find(x):\n    conn = sqlite3.connect(DB)\n    if not x:\n        return None\n    conn.close()"),
        "early return",
        ("return None", "print(x)"),
    ),
    Case(
        "missing-return",
        express(
            "app.post('/a', (req, res) => {\n  if (!req.body.a) {\n    res.status(400).end();\n  }\n  res.end();\n});"
        ),
        "no `return`",
        ("    res.status", "    return res.status"),
    ),
    Case(
        "changed-while-iterated",
        library("def prune(jobs):\n    for job in jobs:\n        if job.done:\n            jobs.remove(job)"),
        "`jobs`",
        ("in jobs:", "in list(jobs):"),
    ),
    Case(
        "mutable-default",
        library("def tag(name, tags=[]):\n    tags.append(name)"),
        "`tags=[]`",
        ("tags.append(name)", "return [*tags, name]"),
    ),
    Case(
        "shared-class-state",
        library("class Cart:\n    items = []\n    def add(self, x):\n        self.items.append(x)"),
        "`Cart.items`",
        ("items = []", "def __init__(self):\n        self.items = []"),
    ),
    Case(
        "shared-defaults",
        library("const DEFAULTS = { a: 1 };\nfunction f(o) { return Object.assign(DEFAULTS, o); }", "js"),
        "`DEFAULTS`",
        ("(DEFAULTS,", "({}, DEFAULTS,"),
    ),
    Case(
        "unsaved-change",
        library(
            "class Store:\n    def save(self):\n        dump(self.rows)\n    def add(self):\n"
            "        self.rows.append(1)\n        self.save()\n    def drop(self):\n        self.rows.pop()"
        ),
        "`Store.drop`",
        ("pop()", "pop()\n        self.save()"),
    ),
    Case(
        "unflushed-buffer",
        library(
            "class Log:\n    def flush(self):\n        self.out.write(self.buffer)\n"
            "    def close(self):\n        self.out.close()"
        ),
        "`Log.close`",
        ("self.out.close()", "self.flush()"),
    ),
    Case(
        "partial-locking",
        library(
            "class Tally:\n    def __init__(self):\n        self.guard = Lock()\n    def add(self):\n"
            "        with self.guard:\n            self.n += 1\n    def reset(self):\n        self.n = 0"
        ),
        "`Tally.reset`",
        ("self.n = 0", "with self.guard: self.n = 0"),
    ),
    Case(
        "unenforced-expiry",
        library('def put(key):\n    rows[key] = {"expires_at": time.time() + 60}\ndef get(key):\n    return rows[key]'),
        "`expires_at`",
        ("return rows[key]", 'return rows[key]["expires_at"] > time.time()'),
    ),
    Case(
        "unchecked-amount",
        library("def withdraw(account, amount):\n    account.balance -= amount"),
        "`amount`",
        ("    account.b", "    assert amount > 0\n    account.b"),
    ),
    Case(
        "id-from-count",
        library('def add(tasks):\n    tasks.append({"id": len(tasks) + 1})'),
        "`len(tasks)`",
        ("len(tasks) + 1", "uuid4()"),
    ),
    Case(
        "unhandled-rejection",
        express("app.get('/a', async (req, res) => { res.json(await load()); });"),
        "`GET /a`",
        ("^4.18", "^5.1"),
    ),
    Case(
        "unchecked-lookup",
        route('row = db.execute(Q).fetchone()\nreturn row["name"]'),
        "`row`",
        ('return row["name"]', 'return row["name"] if row else abort(404)'),
    ),
    Case(
        "no-transaction",
        express(
            "app.post('/a', async (req, res) => {\n  await db.query('INSERT INTO orders VALUES (1)');\n"
            "  await db.query('UPDATE stock SET n = 0');\n});"
        ),
        "`orders` and `stock`",
        ("  await db.query('INSERT", "  await db.query('BEGIN'); await db.query('INSERT"),
    ),
    Case(
        "no-timeout",
        library("def page(url):\n    return requests.get(url)"),
        "`requests.get`",
        ("get(url)", "get(url, timeout=5)"),
    ),
    Case(
        "printed-and-ignored",
        express("app.get('/a', (req, res) => {\n  try { res.json(load()); } catch (e) { console.log(e); }\n});"),
        "never answered",
        ("log(e);", "log(e); res.sendStatus(500);"),
    ),
    Case(
        "careless-retry",
        library(
            "def push(x):\n    for attempt in range(3):\n        try:\n            return send(x)\n"
            "        except OSError:\n            time.sleep(1)"
        ),
        "gives up silently",
        ("sleep(1)", "sleep(1)\n    raise Failed"),
    ),
    Case(
        "fragile-loop",
        script("def main():\n    while True:\n        requests.get(URL)\n        time.sleep(5)"),
        "worker loop",
        ("requests.get(URL)", "try: requests.get(URL)\n        except OSError: log()"),
    ),
    Case(
        "no-retry",
        flask("def notify(url):\n    requests.post(url)"),
        "`requests.post`",
        ("def notify", "@retry\ndef notify"),
    ),
    Case(
        "stale-recency",
        library(
            "class LRU:\n    def get(self, key):\n        return self.rows[key]\n    def evict(self):\n"
            "        self.rows.popitem(last=False)"
        ),
        "`LRU.get`",
        ("return self", "self.rows.move_to_end(key)\n        return self"),
    ),
    Case(
        "uncaught-refusal",
        route("parse()", above='def parse():\n    raise ValueError("no")'),
        "`parse`",
        ("def home", "@app.errorhandler(ValueError)\ndef home"),
    ),
    Case(
        "no-error-handling",
        script("def main():\n    requests.get(URL)"),
        "`requests.get`",
        ("requests.get(URL)", "try: requests.get(URL)\n    except OSError: exit(1)"),
    ),
    Case(
        "leaked-timer",
        library("class Cache {\n  start() { this.t = setInterval(sweep, 9); }\n}", "js"),
        "`Cache.start`",
        ("9)", "9).unref()"),
    ),
    Case(
        "missing-file-crash",
        script('DATA = "tasks.json"\ndef main():\n    print(open(DATA))'),
        "`tasks.json`",
        {"tasks.json": "[]"},
    ),
    Case(
        "default-encoding",
        library("def read(path):\n    with open(path) as f:\n        return f.read()"),
        "no encoding",
        ("open(path)", 'open(path, "rb")'),
    ),
    Case(
        "ignored-callback-error",
        library("function f() {\n  fs.writeFile(p, x, (err) => { done(); });\n}", "js"),
        "`fs.writeFile`",
        ("done()", "done(err)"),
    ),
    Case(
        "unchecked-result",
        library("def rate():\n    reply = requests.get(URL)\n    return reply.json()"),
        "HTTP status",
        ("    return", "    reply.raise_for_status()\n    return"),
    ),
    Case(
        "unreleased-lock",
        library("def f():\n    lock.acquire()\n    work()\n    lock.release()"),
        "`lock`",
        ("work()\n    lock", "try: work()\n    finally: lock"),
    ),
    Case(
        "lost-on-exit",
        library("jobs = Queue()\ndef start():\n    Thread(target=work, daemon=True).start()"),
        "daemon thread",
        ("jobs = Queue()", "jobs = Queue()\natexit.register(drain)"),
    ),
    Case(
        "unsafe-overwrite",
        library('def load():\n    return json.load(open(DATA))\ndef save(x):\n    json.dump(x, open(DATA, "w"))'),
        "`DATA`",
        ('open(DATA, "w"))', 'open(NEW, "w"))\n    os.replace(NEW, DATA)'),
    ),
    Case(
        "unguarded-parse",
        script("def load(f):\n    return json.load(f)\ndef main():\n    load(0)"),
        "`json.load`",
        ("    load(0)", "    try: load(0)\n    except ValueError: exit(1)"),
    ),
    Case(
        "division-by-zero",
        library("def mean(xs):\n    return sum(xs) / len(xs)"),
        "`xs`",
        ("len(xs)", "len(xs) if xs else 0"),
    ),
    Case("float-money", library('def parse(row):\n    amount = float(row["a"])'), "`amount`", ("float", "Decimal")),
    Case(
        "naive-time",
        library("def a():\n    return datetime.now()\ndef b():\n    return datetime.utcnow()"),
        "uses UTC",
        ("now()\ndef", "now(UTC)\ndef"),
    ),
]


@each_of(CASES)
def test_a_fault_is_found_until_it_is_mended(case, tmp_path):
    fires_until_mended(case, tmp_path)
