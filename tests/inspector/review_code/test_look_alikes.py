"""Sound code that resembles a fault. Each case is the fault, and the small change that makes it the look-alike."""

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
