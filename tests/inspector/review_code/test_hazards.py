from tests.inspector.review_code.reviewing import Case, each_of, express, fires_until_mended, flask, library, route

CASES = [
    Case(
        "sql-injection",
        route("db.execute(f\"SELECT * FROM users WHERE name = '{name}'\")"),
        "`name`",
        ("'{name}'\"", '?", [name]'),
    ),
    Case(
        "sql-injection",
        express("const find = (id) => db.query('SELECT * FROM t WHERE id = ' + id);"),
        "`id`",
        ("' + id", "?', [id]"),
    ),
    Case(
        "sql-injection",
        express("const find = (id) => run(`SELECT * FROM t WHERE id = ${id}`);"),
        "`id`",
        ("run(`SELECT * FROM t WHERE id = ${id}`)", "sql`SELECT * FROM t WHERE id = ${id}`"),
    ),
    Case(
        "sql-injection",
        library('def f(key):\n    db.execute("DELETE FROM t WHERE k = %s" % key)'),
        "`key`",
        (" % key", ", (key,)"),
    ),
    Case(
        "shell-injection",
        library('def zip_up(name):\n    os.system(f"zip {name}")'),
        "`name`",
        ("{name}", "{shlex.quote(name)}"),
    ),
    Case(
        "path-traversal",
        route('name = request.args["f"]\nreturn send_file(os.path.join(DIR, name))'),
        "`send_file`",
        ("DIR, name", "DIR, secure_filename(name)"),
    ),
    Case("unsafe-evaluation", route("return eval(request.data)"), "`eval`", ("eval", "ast.literal_eval")),
    Case("weak-password-storage", route("return hashlib.md5(password.encode())"), "MD5", ("password", "avatar")),
    Case(
        "weak-password-storage",
        route('return user["password"] == password'),
        "plain text",
        ('user["password"] == password', "bcrypt.checkpw(password, user)"),
    ),
    Case(
        "unguarded-admin-route",
        route("wipe()", "/admin/reset"),
        "`POST /admin/reset`",
        ("def handle", "@staff_only\ndef handle"),
    ),
    Case(
        "forgotten-guard",
        express("app.post('/a', requireAuth, add);\napp.delete('/a/:id', (req, res) => { rows.remove(1); });"),
        "`DELETE /a/:id`",
        (":id', ", ":id', requireAuth, "),
    ),
    Case(
        "no-ownership-check",
        express("q('WHERE user_id = ?');\napp.delete('/a/:id', requireAuth, (req, res) => { drop(req.params.id); });"),
        "`DELETE /a/:id`",
        ("params.id", "params.id, req.user"),
    ),
    Case(
        "unverified-webhook",
        route("mark_paid()", "/webhooks/stripe"),
        "signature",
        ("mark_paid()", "stripe.Webhook.construct_event()"),
    ),
    Case(
        "polluted-prototype",
        library("function merge(a, b) {\n  for (const key in b) a[key] = merge(a[key], b[key]);\n}", "js"),
        "`merge`",
        ("b) a[key]", "b) if (key !== '__proto__') a[key]"),
    ),
    Case(
        "hardcoded-secret", flask('KEY = os.getenv("SECRET_KEY", "dev-secret")'), "falls back", (', "dev-secret"', "")
    ),
    Case(
        "hardcoded-secret",
        express("const JWT_SECRET = 'hunter2';"),
        "`JWT_SECRET`",
        ("'hunter2'", "process.env.JWT_SECRET"),
    ),
    Case(
        "hardcoded-secret",
        flask() | {"run.sh": "export API_KEY=k3y-of-ours\n"},
        "`API_KEY`",
        ("k3y-of-ours", "$(vault read key)"),
    ),
    Case("no-authentication", route("save()"), "`POST /orders`", ("def handle", "@login_required\ndef handle")),
    Case(
        "no-authentication",
        express("app.use('/api/photos', require('./photos'));") | {"photos.js": "router.post('/', (req, res) => {});"},
        "`POST /api/photos`",
        ("app.use(", "app.use(passport.authenticate());\napp.use("),
    ),
    Case("html-injection", route('return f"<h1>{name}</h1>"'), "`name`", ("{name}", "{escape(name)}")),
    Case(
        "forged-request",
        route('url = request.json["url"]\nrequests.get(url)'),
        "`requests.get`",
        ('request.json["url"]', "FEED"),
    ),
    Case(
        "unvalidated-input",
        route('save(request.json["name"])'),
        "no input validation",
        ('request.json["name"]', "Schema().load(request.json)"),
    ),
    Case(
        "mass-assignment",
        express("app.put('/a', (req, res) => { Object.assign(row, req.body); });"),
        "`PUT /a`",
        ("req.body)", "{ name: req.body.name })"),
    ),
    Case(
        "guessable-token",
        library("def new_token():\n    return random.choices(LETTERS)"),
        "the token",
        ("new_token", "new_colour"),
    ),
    Case("safeguard-off", library("def f():\n    get(URL, verify=False)"), "TLS", ("False", "True")),
    Case(
        "safeguard-off",
        express("const sign = (id) => jwt.sign({ id }, KEY);"),
        "no expiry",
        ("KEY)", "KEY, { expiresIn: 60 })"),
    ),
    Case(
        "unchecked-field",
        route('data = request.json\nif not data.get("name"):\n    abort(400)\nsave(data["price"])'),
        "`price`",
        ('"name"):', '"name") or data["price"] < 0:'),
    ),
    Case(
        "unchecked-number",
        route('return int(request.args["n"])'),
        "`int()`",
        ('int(request.args["n"])', 'request.args.get("n", type=int)'),
    ),
    Case(
        "leaked-error-details",
        route("return traceback.format_exc(), 500"),
        "stack trace",
        ("traceback.format_exc()", '"Sorry"'),
    ),
]


@each_of(CASES)
def test_a_fault_is_found_until_it_is_mended(case, tmp_path):
    fires_until_mended(case, tmp_path)
