"""Plans are decided with no sandbox. One executor runs them, and an app that it starts stays up for its user."""

from contextlib import contextmanager

import pytest

from tests.ecosystems.node.benches import installed, manifest, snapshot_of
from vetrepo.application import Application
from vetrepo.code import index_code
from vetrepo.ecosystems import env_files, local_files, node, services, variables
from vetrepo.ecosystems.executor import execute
from vetrepo.ecosystems.plan import Export, Plan, Run, Serve, Write
from vetrepo.ecosystems.recipe import script
from vetrepo.ecosystems.running_app import first_page
from vetrepo.inspector.trial.attempt import TrialRunner
from vetrepo.masking import Mask
from vetrepo.records.running import Project, Setup
from vetrepo.settings import read_settings
from vetrepo.use.system import System

ROOT = Project(path=".", ecosystem="python")
SERVER = 'require("http").createServer((_, reply) => reply.end("hello")).listen(%d);'


@contextmanager
def reads_of(root, files):
    with snapshot_of(root, files) as snapshot:
        yield variables.reads_in(snapshot, index_code(snapshot.root, snapshot.files, jobs=1).files)


def test_a_database_has_what_the_projects_sql_asks_for(tmp_path):
    sql = "create collation plain (provider = icu, locale = 'und');\nCREATE EXTENSION IF NOT EXISTS \"vector\";"
    with snapshot_of(tmp_path, {"migrations/1.sql": sql}) as snapshot:
        [server] = services.plan(snapshot, ROOT, Setup(reason="", services=("postgresql",)), {}).steps
    assert (server.versions, server.extensions) == (">=16", ("pgvector",))


def test_a_hosted_database_that_the_code_names_is_turned_to_ours(tmp_path):
    files = {
        "db.js": "connect('mongodb+srv://ana:pw@main.hosted.example/shop?w=1'); get('https://ana@site.example')",
        "local.js": "connect('mongodb://ana:pw@localhost/shop'); other('mysql://ana:pw@hosted.example/shop')",
    }
    with snapshot_of(tmp_path, files) as snapshot:
        [step] = env_files.written_addresses(snapshot, files, ["mongodb"]).steps
    assert step.text == "connect('mongodb://127.0.0.1:27017/vetrepo'); get('https://ana@site.example')"


def test_what_a_project_is_given_can_be_saved_and_shown_as_a_script(tmp_path):
    files = {
        ".env.example": "DATABASE_URL=postgres://ana:pw@db/shop",
        ".gitignore": "keys.py",
        "keys.example.py": "A=1",
    }
    with snapshot_of(tmp_path, files) as snapshot:
        setup = Setup(reason="", services=services.called_for(snapshot, ROOT, ["pymysql", "asyncpg", "redis"]))
        plan = services.plan(snapshot, ROOT, setup, {}) + local_files.plan(snapshot, ROOT)
        plan += env_files.env_file(snapshot, ROOT, setup.services, ())
    assert Plan.model_validate_json(plan.model_dump_json()) == plan
    assert script(plan).splitlines()[5:] == [
        "# Start PostgreSQL on localhost:5432, with the databases vetrepo, shop, ana.",
        *("printf '%s\\n' \\", "  A=1 > keys.py"),
        *("printf '%s\\n' \\", "  DATABASE_URL=postgres://ana:pw@127.0.0.1:5432/shop > .env"),
        "export DATABASE_URL=postgres://ana:pw@127.0.0.1:5432/shop",
    ]


@pytest.mark.parametrize(
    ("name", "text", "unset"),
    [
        ("a.py", "from os import environ as e\nA = e['API_KEY']\nB = e.get('DB_HOST', 'x')", ["API_KEY"]),
        ("a.py", "import os\ndef need(name):\n    return os.environ[name]\nneed('API_KEY')", ["API_KEY"]),
        ("a.py", "import os\n# os.environ['OLD_KEY']\nos.environ['NEW_KEY'] = '1'", []),
        ("a.py", "from .base import *\nA = env('API_KEY')\nB = config('APP_PORT', cast=int)", ["API_KEY", "APP_PORT"]),
        ("a.js", "const {\n  JWT_SECRET,\n  PORT = 80,\n} = process.env;\nprocess.env.HOST ?? 1", ["JWT_SECRET"]),
        ("A.java", 'class A { String key = System.getenv("API_KEY"); }', ["API_KEY"]),
    ],
)
def test_the_variables_that_code_cannot_do_without(tmp_path, name, text, unset):
    with reads_of(tmp_path, {name: text}) as reads:
        assert reads.unset(()) == unset


@pytest.mark.parametrize(
    ("name", "text", "start"),
    [
        ("a.py", "import os\napp.config['SQLALCHEMY_DATABASE_URI'] = os.getenv('STORE')", "sqlite:"),
        ("a.py", "import os\nclass Config:\n    SQLALCHEMY_DATABASE_URI = os.getenv('STORE')", "sqlite:"),
        ("a.py", "import os\nint(\n  os.environ['STORE'])", "10"),
        ("a.js", "require('mongoose').connect(process.env.STORE)", "mongodb:"),
        ("a.js", "const mongoose = require('./db');\nmongoose.connect(process.env.STORE)", "mongodb:"),
        ("a.js", "new Pool({ connectionString: process.env.STORE })", "sqlite:"),
    ],
)
def test_the_use_of_a_variable_decides_its_value(tmp_path, name, text, start):
    with reads_of(tmp_path, {name: text}) as reads:
        assert reads.value("STORE").startswith(start)


def test_a_plan_stops_at_its_first_failure_and_a_debuggers_port_is_not_the_apps(tmp_path):
    files = {"package.json": manifest(), "late.js": f"setTimeout(() => {{ {SERVER % 9500} }}, 1000);"}
    with installed(tmp_path, files) as project:
        failing = Run(command="cat note.txt; echo $WHO; false", in_recipe="if it works")
        plan = Plan.of(Write(path="note.txt", text="from "), Export(variables={"WHO": "ana"}), failing)
        check = execute(project.bench, plan + Plan.of(Export(variables={"LATER": "1"})))
        assert (check.ok, check.summary, "LATER" in project.bench.env) == (False, "from ana", False)
        assert project.recipe.endswith("export WHO=ana\n")
        assert first_page(project.bench, Serve(command="node --inspect late.js")).summary.endswith("HTTP 200")


def test_the_apps_of_a_workspace_stay_up_side_by_side_and_end_with_their_user(tmp_path):
    files = {"package.json": manifest(private=True, workspaces=["apps/*"])}
    for name, port in (("api", 8081), ("web", 8082)):
        files[f"apps/{name}/package.json"] = manifest(name=name, scripts={"start": "node server.js"})
        files[f"apps/{name}/server.js"] = SERVER % port
    with installed(tmp_path, files) as project:
        bench, runner = project.bench, project.runner
        trial = TrialRunner(bench, runner, (), node.declared(bench.snapshot, bench.project, ()))
        system = System(bench.snapshot, Application.of({}), read_settings(), Mask())
        with system.started([(bench, trial.attempt(runner.first_setup(), None).start_plan)]):
            assert [server.url for server in system.servers] == ["http://localhost:8081", "http://localhost:8082"]
            assert [system.client(server).get("/").status_code for server in system.servers] == [200, 200]
        assert not any(bench.session.listening(server.port) for server in system.servers)


def test_a_settings_class_reads_one_variable_for_each_field(tmp_path):
    text = """
        from pydantic_settings import BaseSettings, SettingsConfigDict

        class Settings(BaseSettings):
            model_config = SettingsConfigDict(env_prefix="SHOP_")
            hands: int
            origins: list[str] = Field(...)
            title: str = "Shop"
    """
    with reads_of(tmp_path, {"config.py": text}) as reads:
        values = {name: reads.value(name) for name in reads.unset(())}
    assert values == {"SHOP_HANDS": "10", "SHOP_ORIGINS": '["http://localhost:8080"]'}


def test_secrets_and_origins_that_only_a_request_reads_are_set_for_use(tmp_path):
    text = "session({secret: process.env.SESSION_SECRET!}); cors([process.env.FRONTEND_URL]); process.env.CAPTCHA_KEY"
    with reads_of(tmp_path, {"server/auth.ts": text}) as reads:
        [export] = variables.for_use(reads, (), ()).steps
    assert list(export.variables) == ["FRONTEND_URL", "SESSION_SECRET"]


@pytest.mark.parametrize(("package", "written"), [("github.com/joho/godotenv", [".env"]), ("python-dotenv", [])])
def test_a_loader_that_fails_without_an_env_file_gets_an_empty_one(tmp_path, package, written):
    with snapshot_of(tmp_path, {"main.go": "package main"}) as snapshot:
        assert [it.path for it in env_files.env_file(snapshot, ROOT, (), [package]).steps] == written


def test_a_list_in_an_example_is_no_blank_to_fill(tmp_path):
    example = 'ORIGINS=["http://localhost:5173"]\nAPI_KEY=[your key]\nDATABASE_URL='
    with snapshot_of(tmp_path, {".env.example": example}) as snapshot:
        _, export = env_files.env_file(snapshot, ROOT, (), (), fill=str.lower).steps
    assert list(export.variables.values()) == ['["http://localhost:5173"]', "api_key", "database_url"]
