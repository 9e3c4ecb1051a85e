"""Sound code that resembles a fault. Each case is the fault, and the small change that makes it the look-alike."""

import pytest

from tests.inspector.review_code.reviewing import (
    Case,
    each_of,
    express,
    fires_until_mended,
    flask,
    reviewed,
    route,
    script,
)

BORROW = """
    taken = db.execute("SELECT 1 FROM tools WHERE id = ? AND free = 0", (1,))
    if taken.rowcount:
        abort(409)
    db.execute("INSERT INTO loans VALUES (1)")
"""
SELL = """
    item = Item.query.get(1)
    if item.stock < 1:
        abort(400)
    item.stock -= 1
    db.session.commit()
"""
MINE = "const mine = (req) => Dish.find({ userId: req.user.id });\n"
RUNS = 'if __name__ == "__main__":\n    app.run(debug=True)'
PDF_ROUTE = "exports.r = express.Router();\nr.get('/a', (req, res) => res.send(new PDFDocument()));"
CONFIG = "module.exports = {\n  database: {\n    user: 'crumb',\n  },\n};"

CASES = [
    Case("unused-function", flask("def new_app():\n    return Flask('b')"), "`new_app`", ("new_app", "create_app")),
    Case(
        "unbuilt-feature",
        script('def main():\n    tarfile.open(name, "w")') | {"README.md": "# A\n- Compressed with gzip"},
        "compression",
        ('"w"', '"w:gz"'),
    ),
    Case(
        "unbuilt-feature",
        script("def main():\n    print(1)") | {"README.md": "# A\nThe sync is scheduled by the app."},
        "scheduling",
        ("the app", "cron"),
    ),
    Case(
        "unused-setting",
        express("const config = require('./config');\nnew Pool(config.database.url);") | {"config.js": CONFIG},
        "`user`",
        (".database.url", ".database"),
    ),
    Case(
        "unused-setting",
        script("from config import DB\ndef main():\n    connect(DB['url'])", config='DB = {\n    "user": "a",\n}'),
        "`user`",
        ("DB['url']", "**DB"),
    ),
    Case("check-then-act", route(BORROW), "a record exists", ("SELECT 1 FROM tools", "UPDATE tools SET free = 0")),
    Case(
        "no-paging",
        express("app.get('/vans', async (req, res) => res.json(await pool.query('SELECT * FROM vans')));"),
        "`GET /vans`",
        ("SELECT *", "SELECT COUNT(*)"),
    ),
    Case(
        "conflicting-constant",
        script("import a, b", a="TAX_RATE = 5", b="TAX_RATE = 7"),
        "`5` in `a.py`",
        ("TAX_RATE", "TTL_SECONDS"),
    ),
    Case("naive-time", route("return show(datetime.now())"), "naive", ("now()", "now().year")),
    Case("check-then-act", route(SELL), "an amount", ("item.stock -= 1", "log(item)")),
    Case("id-from-count", express("const orderId = Date.now();"), "`Date.now()`", ("now()", "now() + user")),
    Case(
        "swallowed-error",
        script("def push():\n    try:\n        return send()\n    except Exception:\n        return None"),
        "`push`",
        ("None", "False"),
    ),
    Case("memory-as-database", route("rows[1] = 2", above="rows = {}"), "`rows`", ("rows", "cache")),
    Case(
        "linear-search",
        express("let all = [];\napp.post('/a', (req, res) => { all.push(1); found = all.filter(is); });"),
        "`all`",
        ("found =", "all ="),
    ),
    Case(
        "unsafe-evaluation",
        script("def main(text):\n    show(text)\n    return eval(text)"),
        "`eval`",
        ("show(text)", "assert set(text) <= ALLOWED"),
    ),
    Case(
        "unhandled-rejection",
        express("async function load() { await db.get(); }\napp.get('/a', async (req, res) => { await load(); });"),
        "`GET /a`",
        ("await db.get();", "try { await db.get(); } catch (e) { report(e); }"),
    ),
    Case(
        "unchecked-lookup",
        route("user = User.query.get(1)\nif wanted:\n    send(user.name)\nelse:\n    abort(404)"),
        "`user`",
        ("if wanted:\n        send(user.name)\n    else:", "try:\n        send(user.name)\n    except AttributeError:"),
    ),
    Case(
        "commented-out-wiring",
        express("// app.use(cors({ origin: '*' }));\napp.use(helmet());"),
        "cors",
        ("helmet", "cors"),
    ),
    Case(
        "slow-work-in-request",
        express("async function tell() { await t.sendMail(m); }\napp.post('/a', async (req, res) => { await tell() })"),
        "sends email",
        ("await tell", "tell"),
    ),
    Case(
        "no-ownership-check",
        express(f"{MINE}app.delete('/dish/:id', authorizeCaller, (req, res) => Dish.remove(1));"),
        "`DELETE /dish/:id`",
        ("authorizeCaller", "authorizeAdmin"),
    ),
    Case(
        "no-error-handler",
        express("const wrap = (fn) => async (req, res) => { try { await fn(req, res); } catch (e) { next(e); } };"),
        "no central error handler",
        ("next(e)", "res.status(500)"),
    ),
    Case("check-then-act", route(SELL), "an amount", ("item.stock < 1", "data['stock'] < 1")),
    Case("hardcoded-secret", flask("FORMS = {'db_password': 'x9.Form'}"), "`db_password`", ("db_", "change_")),
    Case(
        "swallowed-error",
        express() | {"ui.js": "try { document.title = save(text); } catch (e) {}"},
        "a `catch`",
        ("save", "JSON.parse"),
    ),
    Case(
        "query-in-loop",
        route("days = request.json\nfor day in days:\n    Plan.query.get(day)"),
        "`Plan.query.get`",
        ("request.json", "[1, 3, 7]"),
    ),
    Case(
        "slow-work-in-request",
        express("const pdf = require('./pdf');\napp.use(pdf.report);")
        | {"pdf.js": "const report = (req, res) => res.send(new PDFDocument());\nmodule.exports = { report };"},
        "heavy processing",
        ("app.use(pdf.report);", ""),
    ),
    Case(
        "twin-functions",
        script("import a, b", a="def totals():\n    return sum(rows)", b="def totals():\n    return sum(rows) + 1"),
        "`totals`",
        ("sum(rows) + 1", "sum(price * rate + tax - discount for price, rate, tax in invoice.lines)"),
    ),
    Case(
        "unenforced-expiry",
        express("const Token = new Schema({ expiresAt: { type: Date } });"),
        "`expiresAt`",
        ("type: Date", "type: Date, expires: '10m'"),
    ),
    Case(
        "float-money",
        express("const price = parseFloat(text);\nif (isNaN(price)) refuse();\nsave(price);"),
        "`price`",
        ("save(price)", "save(text)"),
    ),
    Case(
        "unread-variable",
        express("require('mailer');") | {".env.example": "CLOUDINARY_URL=\n"},
        "`CLOUDINARY_URL`",
        ("mailer", "cloudinary"),
    ),
    Case(
        "unused-field",
        flask('run("CREATE TABLE dish (id INT, spice TEXT)")\nrun("INSERT INTO dish (id) VALUES (1)")'),
        "`spice`",
        ("dish (id) VALUES", "dish VALUES"),
    ),
    Case("mass-assignment", route("save(Item(**request.json))"), "whole request body", ("Item(", "ItemForm(")),
    Case(
        "no-ownership-check",
        express(f"{MINE}app.delete('/dish/:id', auth, (req, res) => Dish.remove(1));"),
        "`DELETE /dish/:id`",
        ("Dish.find(", "Log.create("),
    ),
    Case(
        "twin-functions",
        script("import a, b", a="def add_hooks(app):\n    app.on(1)", b="def add_hooks(app):\n    app.on(2)"),
        "`add_hooks`",
        ("add_hooks", "setup_app"),
    ),
    Case(
        "change-of-course",
        script("def main():\n    print(1)"),
        "in TypeScript",
        ("the server in TypeScript", "query management"),
        log=[("Start", "main.py"), ("Rewrite the server in TypeScript", "main.py")],
    ),
    Case(
        "abandoned-rewrite",
        script("import blog, blog_v1", blog="def show():\n    return 1", blog_v1="def show():\n    return 2")
        | {"shop_v2.py": "def show():\n    return 3", "shop.py": "def show():\n    return 4"},
        "Two generations",
        {"shop_v2.py": ""},
    ),
    Case("development-server", flask(RUNS), "`app.run`", {"vercel.json": "{}"}),
    Case("debug-mode", flask(RUNS), "debug mode", {"Procfile": "web: gunicorn app:app"}),
    Case(
        "unhandled-rejection",
        express("app.get('/a', async (req, res) => { await begin(); await save(); });"),
        "`GET /a`",
        ("await save();", "try { await save(); } catch (e) { report(e); }"),
    ),
    Case(
        "missing-await",
        express("function fill() {\n  rows.forEach(async (row) => { await load(row); });\n  done();\n}"),
        "`forEach`",
        ("done();", ""),
    ),
    Case(
        "commented-out-wiring",
        express("// app.get('/cancel', cancel);\napp.put('/book/:id', (req, res) => res.end());"),
        "/cancel",
        ("/book", "/cancel"),
    ),
    Case("unvalidated-input", route("enter(request.form['name'])"), "no input", ("enter", "authenticate")),
    Case(
        "stub",
        script("def reset():\n    pass\ndef main():\n    reset()\ndef other():\n    return 1"),
        "`reset`",
        ("other", "reset"),
    ),
    Case(
        "hardcoded-secret",
        express("const a = process.env.JWT_ACCESS_TOKEN || '15m';"),
        "`JWT_ACCESS_TOKEN`",
        ("JWT_", "JWT_EXPIRE_"),
    ),
    Case("unvalidated-input", route("keep(request.json)"), "no input", ("keep", "logger.info")),
    Case(
        "documented-value-differs",
        flask("app.run(port=3000)") | {"README.md": "# A\n```\nstart\n```\nOpen http://localhost:8025"},
        "port 8025",
        ("start", "docker run -p 8025:8025 mailpit"),
    ),
    Case(
        "no-ownership-check",
        express(f"{MINE}app.delete('/dish/:id', authorize, (req, res) => Dish.remove(1));"),
        "`DELETE /dish/:id`",
        ("authorize", "authorize('staff')"),
    ),
    Case(
        "unchecked-lookup",
        express("app.put('/a', note, async (req, res) => {\n  const room = await Room.findById(1);\n  room.go();\n});"),
        "`room`",
        ("note", "checkRoomExists"),
    ),
    Case(
        "leaked-error-details",
        express("const tell = (err, res) => res.status(500).json({ stack: err.stack });"),
        "`tell`",
        ("tell", "tellDev"),
    ),
    Case("unlimited-upload", express("multer({ storage, filter });"), "no size limit", ("filter", "limits")),
    Case(
        "slow-work-in-request",
        express("require('./pdf');") | {"pdf.js": PDF_ROUTE},
        "heavy processing",
        ("require('./pdf');", ""),
    ),
]


@each_of(CASES)
def test_it_fires_on_the_fault_and_not_on_its_look_alike(case, tmp_path):
    fires_until_mended(case, tmp_path)


def test_a_rewrite_that_only_defines_its_server_is_not_in_use(tmp_path):
    build = "const hours = require('./hours');\nfunction build() {\n  return express().use(hours);\n}\n"
    hours = "function hoursOf() {}\nmodule.exports = hoursOf;"
    files = express("require('./hours');") | {"hours.js": hours, "v2/hours.js": hours}
    told = [
        reviewed(tmp_path / name, files | {"v2/app.js": source})[1]["abandoned-rewrite"].message
        for name, source in {"defined": build, "started": f"{build}build().listen(80);"}.items()
    ]
    assert "Only the old one is in use" in told[0] and "Both are in use" in told[1]


def test_a_rewrite_with_no_namesake_stands_beside_the_rest_of_the_code(tmp_path):
    files = script("def main():\n    print(1)") | {"shop_v2/till.py": "def ring():\n    return 1"}
    message = reviewed(tmp_path, files)[1]["abandoned-rewrite"].message
    assert "the new `shop_v2/` stands beside the rest of the code." in message


def test_the_items_of_a_list_are_promises_and_the_cells_of_a_table_are_not(tmp_path):
    readme = "# A\n- Sticky rollouts\n\n| Route | Does |\n|---|---|\n| `GET /` | Loyalty vouchers |\n"
    facts, findings = reviewed(tmp_path, flask("sticky = 1") | {"README.md": readme})
    assert [each.text for each in facts.portrait if each.topic == "promise"] == ["Sticky rollouts"]
    assert "unbuilt-feature" not in findings


def test_a_router_that_is_imported_by_name_gets_its_prefix(tmp_path):
    menu = "const menu = express.Router();\nmenu.get('/', (req, res) => res.json([]));\nexport { menu };"
    stock = 'bp = Blueprint("a", __name__)\n@bp.get("/low")\ndef low():\n    return []'
    files = express("import { menu } from './menu.js';\napp.use('/dishes', menu);") | {"menu.js": menu}
    files |= flask('from stock import bp\napp.register_blueprint(bp, url_prefix="/goods")', stock=stock)
    routes = {each.text for each in reviewed(tmp_path, files)[0].portrait if each.topic == "route"}
    assert {"`GET /dishes`", "`GET /goods/low`"} <= routes


def test_a_benchmark_is_not_reviewed(tmp_path):
    facts, _ = reviewed(tmp_path, {"bench.js": "run();", "kit.js": "exports.a = 1;"})
    assert facts.files == 1


def test_costly_work_is_cited_in_its_handler_and_not_where_it_is_routed(tmp_path):
    files = express("const pdf = require('./pdf');\napp.get('/report', pdf.report);")
    files |= {"pdf.js": "// PDF\nexports.report = (req, res) => res.send(new PDFDocument());"}
    [place] = reviewed(tmp_path, files)[1]["no-cache"].locations
    assert (place.path, place.line) == ("pdf.js", 2)


@pytest.mark.parametrize(
    ("rule", "fault", "look_alike"),
    [("unreached-module", "mongo.js", "migrate-mongo-config.js"), ("twin-functions", "lib/a.js", "migrations/a.js")],
)
def test_a_file_is_excused_by_where_it_lies(rule, fault, look_alike, tmp_path):
    source = "function buildHours() {\n  return open + close;\n}\nmodule.exports = buildHours;"
    files = express("require('./hours');") | {"hours.js": source}
    assert rule in reviewed(tmp_path / "fault", files | {fault: source})[1]
    assert rule not in reviewed(tmp_path / "sound", files | {look_alike: source})[1]


def test_a_tools_own_settings_are_not_called_unread(tmp_path):
    files = express("require('./config');") | {"config.js": CONFIG, "migrate-config.js": CONFIG.replace("user", "dirs")}
    assert [place.path for place in reviewed(tmp_path, files)[1]["unused-setting"].locations] == ["config.js"]


GATE = "class Gate:\n    def is_accessible(self):\n        return 1"
TIDY = "function tidy() {\ntry { fs.unlinkSync('a'); } catch (error) {\nconsole.log(error); } }\ntidy();"
UPLOAD = "const storage = multer.diskStorage({ destination: 'tmp/' });"
PAGE = "app.get('/rates', async (req, res) => res.send(await fetch(`http://rates.example/api`)));"
LOGIC = "module.exports = (a) => {\n" + "  a += 1;\n" * 30 + "  return a;\n};"


@pytest.mark.parametrize(
    ("rule", "files", "changes"),
    [
        (
            "hardcoded-secret",
            flask("import config") | {"config.py": "class Live:\n    SECRET_KEY = 'my-secret-9'"},
            {"config.py": "class TestConfig:\n    SECRET_KEY = 'my-secret-9'"},
        ),
        (
            "commented-out-wiring",
            express("// const tasksRouter = require('./tasks');\nrequire('./lists');")
            | {"tasks.js": LOGIC, "lists.js": ""},
            {"lists.js": "require('./tasks');"},
        ),
        (
            "unused-function",
            flask("import gate\ngate.Gate, gate.GateMixin") | {"gate.py": GATE},
            {"gate.py": GATE.replace("class Gate:", "class GateMixin:")},
        ),
        ("printed-and-ignored", express(TIDY), express(TIDY.replace("console", "// not important\nconsole"))),
        ("local-disk", express(UPLOAD), express(f"{UPLOAD}\nrequire('firebase/storage');")),
        ("no-cache", express(PAGE), express(PAGE.replace("rates.example", "localhost:${process.env.PORT}"))),
        (
            "untested-module",
            {"package.json": '{"name": "tax", "main": "index.js"}', "index.js": LOGIC, "rate.js": LOGIC}
            | {"test/a.js": "require('../rate');\ntest('a', () => expect(1).toBe(1));"},
            {"test/b.js": "require('..');"},
        ),
        (
            "documented-value-differs",
            flask("DEFAULT_MAXSIZE = 128") | {"README.md": "# Shop\n\nThe maxsize is 1000."},
            {"README.md": "# Shop\n\n```python\nconfigure(maxsize=1000)\n```"},
        ),
        (
            "untested-module",
            express("require('./models'); require('./tax');")
            | {"tax.js": LOGIC, "models/task.js": LOGIC, "models/index.js": ""}
            | {"tax.test.js": "require('./tax'); require('./models');\ntest('a', () => expect(1).toBe(1));"},
            {"models/index.js": "require('fs').readdirSync(__dirname).map(require);"},
        ),
    ],
)
def test_what_lies_around_it_excuses_it(rule, files, changes, tmp_path):
    assert rule in reviewed(tmp_path / "fault", files)[1]
    assert rule not in reviewed(tmp_path / "sound", files | changes)[1]
