"""What is read out of a project's own instructions. Nothing runs."""

import shlex
from contextlib import ExitStack

import pytest

from tests.ecosystems.node.benches import snapshot_of
from vetrepo.ecosystems import env_files, services, sql_files
from vetrepo.ecosystems.instructions import Purpose, instructions_for
from vetrepo.ecosystems.instructions.purposes import known, purpose_of, unwrapped
from vetrepo.records.running import Project, Setup

ROOT = Project(path=".", ecosystem="python")
MIGRATE = "python manage.py migrate"
WORKFLOW = """
    jobs:
      test:
        strategy: {matrix: {python: [3.9, 3.10], db: [sqlite, mysql]}}
        services:
          pg: {image: "postgres:15.2-alpine", env: {POSTGRES_USER: ana}, ports: ["5433:5432"]}
        env: {DEBUG: 1, KEY: "${{ secrets.KEY }}", DB: "${{ matrix.db }}", APP_ENV: test, API: "https://api.example"}
        steps:
          - uses: actions/setup-python@v5
            with: {python-version: "${{ matrix.python }}"}
          - run: python manage.py runserver &
          - run: python manage.py test
            env: {DATABASE_URL: "postgres://ana:pw@pg:5432/shop"}
"""


@pytest.fixture
def opened(tmp_path):
    with ExitStack() as stack:
        yield lambda files: stack.enter_context(snapshot_of(tmp_path, {"manage.py": "import django", **files}))


@pytest.mark.parametrize(("line", "purpose"), known().examples)
def test_the_examples_of_what_commands_are_for(line, purpose):
    line, _, stdin = line.partition(" < ")
    assert purpose_of(unwrapped(shlex.split(line))[0], stdin) is purpose


@pytest.mark.parametrize(
    "files",
    [
        {"README.md": f"```\n$ git clone <url>\n$ cd shop\n(venv) $ MODE=dev \\\n  {MIGRATE}  # once\n```"},
        {"README.rst": f"Run ::\n\n    export MODE=dev\n    docker compose exec web {MIGRATE}"},
        {"Makefile": "M = $(PYTHON) manage.py\nexport MODE = dev\nrun: db\n\t@echo\ndb:\n\t@$(M) migrate\n"},
        {"justfile": "m := 'manage.py'\nmigrate:\n    MODE=dev python {{m}} migrate\n"},
        {"Taskfile.yml": f"tasks:\n  migrate:\n    env: {{MODE: dev}}\n    cmds: [{MIGRATE}]"},
        {".gitlab-ci.yml": f"test:\n  variables: {{MODE: dev}}\n  script: [poetry run {MIGRATE}, pytest]"},
        {"compose.yml": f"services:\n  web:\n    build: .\n    environment: [MODE=dev]\n    command: {MIGRATE}"},
        {"Dockerfile": 'FROM python\nENV MODE dev\nENTRYPOINT ["/app/go.sh"]', "bin/go.sh": f"set -e\n{MIGRATE}"},
        {".devcontainer.json": f'// ours\n{{"remoteEnv": {{"MODE": "dev"}}, "postCreateCommand": "{MIGRATE}",}}'},
        {"Procfile": f"release: MODE=${{MODE:-dev}} {MIGRATE}"},
        {"render.yaml": "services:\n- buildCommand: MODE=dev ./build.sh", "build.sh": MIGRATE},
    ],
    ids=lambda files: next(iter(files)),
)
def test_each_kind_of_file_gives_a_command_with_its_variables(opened, files):
    [command] = instructions_for(opened(files), ROOT).commands(Purpose.SCHEMA)
    assert (" ".join(command.bare), command.env["MODE"], command.folder) == (MIGRATE, "dev", ".")
    assert command.location.path in files


def test_a_command_belongs_to_the_folder_that_it_runs_in(opened):
    readme = "```\ncd shop/api\nnpm run tables\n```\nIn a new terminal:\n```\ncd web\nnpm run dev -- --port <port>\n```"
    scripts = '{"scripts": {"tables": "npx knex migrate:latest", "dev": "vite"}}'
    snapshot = opened({"README.md": readme, "api/package.json": scripts, "web/package.json": scripts})
    api, web = (instructions_for(snapshot, Project(path=path, ecosystem="node")) for path in ("api", "web"))
    assert [(each.line, each.purpose) for each in api.commands(*Purpose)] == [("npm run tables", Purpose.SCHEMA)]
    assert [each.complete for guide in web.guides for each in guide.commands] == [False]


@pytest.mark.parametrize(
    "files",
    [
        {"Procfile": "web: ./a.sh", "a.sh": "./a.sh\n" * 50},
        {"Makefile": "test: test\n\t$(MAKE) test\n\t$(MAKE) test\n"},
        {"README.md": "```\n" + "(" * 900 + "\n" + 'A="$A$A$A"\n' * 99 + "cd\nsudo\nsh -c\n'\n```"},
        {"compose.yml": "services: {a: {build: [1], ports: 7, command: {b: c}}, b: 3}", ".travis.yml": "[[["},
        {"Dockerfile": "ENV\nCMD [\nRUN --x", "render.yaml": "services: [1]", ".devcontainer.json": "{"},
    ],
)
def test_damaged_and_endless_instructions_give_no_steps(opened, files):
    assert not instructions_for(opened(files), ROOT).commands(Purpose.SCHEMA, Purpose.TEST)


def test_a_ci_jobs_variables_and_service_are_given_to_the_start_too(opened):
    snapshot = opened({".github/workflows/ci.yml": WORKFLOW, ".envrc.example": "export DEBUG=0\nexport LOCAL=1"})
    assert instructions_for(snapshot, ROOT).runtime("python") == ("3.10", ".github/workflows/ci.yml")
    setup = Setup(reason="", services=services.called_for(snapshot, ROOT, ["psycopg"]))
    [server] = services.plan(snapshot, ROOT, setup, {}).steps
    assert (server.versions, "ana" in server.users, "shop" in server.databases) == ("15.*", True, True)
    assert [step.variables for step in env_files.documented(snapshot, ROOT, setup.services, ["LOCAL"]).steps] == [
        {"DEBUG": "0"},
        {"DATABASE_URL": "postgres://ana:pw@127.0.0.1:5432/shop"},
    ]


@pytest.mark.parametrize(
    ("image", "installed", "versions"),
    [
        ("mysql:9.1", {"mysql": "2.18.1"}, "8.0.*"),
        ("mysql:9.1", {"mysql2": "3.1.0"}, "9.*"),
        ("mysql:9.1", {"mariadb": "3.4.5"}, "8.0.*"),
        ("mysql:5.7", {}, "8.0.*"),
        ("postgres:9.6", {}, "14.*"),
        ("postgres", {}, "*"),
        ("mongo", {"mongoose": "4.13.0"}, "4.*"),
    ],
)
def test_a_databases_release_fits_its_driver_and_its_container(opened, image, installed, versions):
    snapshot = opened({"compose.yml": f"services: {{db: {{image: '{image}'}}}}"})
    setup = Setup(reason="", services=(instructions_for(snapshot, ROOT).containers[0].database,))
    assert services.plan(snapshot, ROOT, setup, installed).steps[0].versions == versions


def test_the_account_that_code_connects_with_is_made(opened):
    code = "import pymysql\nWHO = 'ana'\npymysql.connect(host='localhost', user=WHO, passwd='p@ss', db='cars')"
    [server] = services.plan(opened({"cars.py": code}), ROOT, Setup(reason="", services=("mysql",)), {}).steps
    assert ("ana" in server.users, "cars" in server.databases, server.password) == (True, True, "p@ss")


def test_so_is_the_one_in_an_example_of_its_settings(opened):
    example = '{\n"type": "mysql",\n"username": "your-name",\n"password": "your-word"\n}'
    snapshot, setup = opened({"ormconfig.json.example": example}), Setup(reason="", services=("mysql",))
    [server] = services.plan(snapshot, ROOT, setup, {}).steps
    assert ("your-name" in server.users, server.password) == (True, "your-word")


def test_sql_files_are_taken_in_order_without_those_that_undo(opened):
    files = dict.fromkeys(["db/schema.sql", "db/migrations/V10__c.sql", "db/drop_all.sql"], "CREATE TABLE a (b int);")
    files |= dict.fromkeys(["db/migrations/V2__b.sql", "db/migrations/V2__b.down.sql", "db/seed.sql"], "SELECT 1;")
    snapshot = opened(files | {"reports/sales.sql": "SELECT 1;"})
    schema = ["db/schema.sql", "db/migrations/V2__b.sql", "db/migrations/V10__c.sql"]
    assert [sql_files.files(snapshot, ROOT, it) for it in (Purpose.SCHEMA, Purpose.SEED)] == [schema, ["db/seed.sql"]]


@pytest.mark.parametrize(("module", "servers"), [("mysql.connector", ("mysql",)), ("@prisma/client", ()), ("os", ())])
def test_a_driver_that_an_application_loads_calls_for_its_server(opened, module, servers):
    assert services.called_for(opened({}), ROOT, (), [module]) == servers
