"""Building and starting, in the real sandbox."""

from tests.ecosystems.node.benches import installed, manifest
from vetrepo.ecosystems import services
from vetrepo.records.running import Fault, Setup

SERVER = 'require("http").createServer((_, reply) => reply.end("hello")).listen(8080);'


def test_an_apps_migrations_run_before_it_starts(tmp_path):
    scripts = {"start": "node server.js", "db:migrate": "echo '[]' > tables.json"}
    files = {"package.json": manifest(scripts=scripts), "server.js": f'require("./tables.json"); {SERVER}'}
    with installed(tmp_path, files) as project:
        assert project.runner.start().summary == "`npm run start` answered its first request with HTTP 200"
        assert project.help == {"its migrations (`npm run db:migrate`)": False}


def test_the_settings_file_that_a_script_loads_need_not_be_committed(tmp_path):
    files = {"package.json": manifest(scripts={"start": "node --env-file=.env shop.js"}), "shop.js": SERVER}
    with installed(tmp_path, files) as project:
        project.runner.build()
        assert project.runner.start().summary == "`npm run start` answered its first request with HTTP 200"


def test_an_app_that_makes_its_tables_only_in_development_is_started_so(tmp_path):
    code = f'const synchronize = process.env.NODE_ENV === "development";\nif (synchronize) {{ {SERVER} }}'
    with installed(tmp_path, {"package.json": manifest(scripts={"start": "node shop.js"}), "shop.js": code}) as project:
        assert project.runner.start().ok


def test_a_web_app_that_crashes_says_why(tmp_path):
    files = {"package.json": manifest(scripts={"start": "node app.js"}), "app.js": f'require("./routes"); {SERVER}'}
    with installed(tmp_path, files) as project:
        check = project.runner.start()
        assert (check.ok, check.summary) == (False, "Error: Cannot find module './routes'")


def test_a_start_script_is_bypassed_when_it_needs_a_program_of_its_container(tmp_path):
    files = {"package.json": manifest(scripts={"start": "sh ./up.sh"}), "up.sh": "wait-for db", "index.js": SERVER}
    with installed(tmp_path, files) as project:
        assert project.runner.start().summary == "`node ./index.js` answered its first request with HTTP 200"


def test_a_start_script_that_names_no_file_is_surely_the_projects_fault(tmp_path):
    files = {"package.json": manifest(scripts={"start": "node server.js"}), "shop.js": SERVER}
    with installed(tmp_path, files) as project:
        assert project.runner.start().fault is Fault.PROJECT


def test_another_script_stands_in_for_one_that_names_no_file(tmp_path):
    scripts = {"start": "node server.js", "dev": "nodemon shop.js"}
    with installed(tmp_path, {"package.json": manifest(scripts=scripts), "shop.js": SERVER}) as project:
        assert project.runner.start().ok
        assert project.help == {"another way to start than its broken `start` script": True}


def test_a_bundled_front_end_is_served_as_it_was_built(tmp_path):
    build = "mkdir dist && touch dist/main.js && echo '<script src=/main.js></script>' > dist/index.html"
    with installed(tmp_path, {"package.json": manifest(scripts={"build": build, "start": "webpack serve"})}) as project:
        assert project.runner.build().ok
        assert project.runner.start().summary.startswith("`sirv --single")


def test_a_database_answers_on_the_port_that_the_project_moved_it_to(tmp_path):
    ping = 'require("net").connect(6380).end("PING\\r\\n").pipe(process.stdout);'
    compose = 'services:\n  cache: {image: redis, ports: ["6380:6379"]}'
    files = {"package.json": manifest(), "compose.yml": compose, "ping.js": ping}
    with installed(tmp_path, files) as project:
        bench = project.bench
        [redis] = services.plan(bench.snapshot, bench.project, Setup(reason="", services=("redis",)), {}).steps
        with services.running(bench, redis):
            assert bench.ask("node ping.js").strip() == "+PONG"


def test_a_command_is_asked_for_help(tmp_path):
    files = {"package.json": manifest(bin="cli.js"), "cli.js": 'console.log("Usage: shop"); process.exit(2);'}
    with installed(tmp_path, files) as project:
        assert project.runner.start().summary == "`shop --help` answered"


def test_a_library_is_built_without_ci_and_then_loaded(tmp_path):
    build = 'test -z "$CI" && echo "await 0; export default 1" > main.mjs'
    files = {"package.json": manifest(exports={".": {"import": "./main.mjs"}}, scripts={"build": build})}
    with installed(tmp_path, files) as project:
        assert project.runner.build().ok
        assert project.runner.start().summary == "main.mjs loads"


def test_a_library_for_browsers_has_nothing_to_start(tmp_path):
    with installed(tmp_path, {"package.json": manifest(files=["index.js"]), "index.js": "window.x = 1"}) as project:
        assert project.runner.start() is None


def test_a_build_that_hashes_with_md4_gets_the_legacy_openssl_flag(tmp_path):
    files = {"package.json": manifest(scripts={"build": "node a.js"}), "a.js": 'require("crypto").createHash("md4");'}
    with installed(tmp_path, files) as project:
        assert project.runner.build().ok
        assert project.help == {"Node's --openssl-legacy-provider, for an old webpack": True}
        assert "export NODE_OPTIONS=--openssl-legacy-provider" in project.recipe


def test_a_root_that_only_hands_over_to_its_neighbour_builds_and_starts_nothing(tmp_path):
    scripts = {"build": "cd web && npm run build", "start": "npm run web", "web": "npm start --prefix web"}
    files = {
        "package.json": manifest(scripts=scripts),
        "web/package.json": manifest(scripts={"build": "exit 1", "start": "node server.js"}),
        "web/server.js": SERVER,
    }
    with installed(tmp_path, files) as project:
        assert (project.runner.build(), project.runner.start()) == (None, None)


def test_imports_that_work_only_where_letter_case_does_not_matter_are_respelt(tmp_path):
    files = {
        "package.json": manifest(scripts={"start": "node app.js"}),
        "app.js": f'require("./routes/user"); require("./Routes"); {SERVER}',
        "Routes/User.js": "module.exports = 1;",
        "Routes/index.js": "module.exports = 2;",
    }
    with installed(tmp_path, files) as project:
        project.runner.build()
        assert project.runner.start().ok
        assert project.help == {"the right letter case in imports such as ./routes/user": True}


def test_an_app_that_answers_errors_only_in_a_named_mode_is_given_one(tmp_path):
    code = """
        const failed = (err, req, res, next) => {
          if (process.env.NODE_ENV === "development") res.end(err.stack);
          if (process.env.NODE_ENV === "production") res.end("sorry");
        };
        require("http").createServer((req, res) => failed(new Error("no such page"), req, res)).listen(8080);
    """
    with installed(tmp_path, {"package.json": manifest(scripts={"start": "node shop.js"}), "shop.js": code}) as project:
        assert project.runner.start().ok


def test_an_app_that_is_only_exported_for_its_host_is_served(tmp_path):
    files = {
        "package.json": manifest(scripts={"start": "node index.js"}),
        "vercel.json": "{}",
        "index.js": 'require("http");\nmodule.exports = (_, reply) => reply.end("hello");',
    }
    with installed(tmp_path, files) as project:
        assert project.runner.start().summary.endswith("./index.js` answered its first request with HTTP 200")
