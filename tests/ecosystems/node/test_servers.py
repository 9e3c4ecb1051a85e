"""Which commands are chosen to start an app, and to give it its tables."""

import pytest

from tests.ecosystems.node.benches import manifest, package_of
from vetrepo.code import index_code
from vetrepo.ecosystems.accounts import accounts_in
from vetrepo.ecosystems.node.migrations import seed_steps, table_steps
from vetrepo.ecosystems.node.servers import Servers
from vetrepo.ecosystems.variables import settings_texts
from vetrepo.records.running import Project

LISTENS = 'require("express")().listen(80);'
EXPRESS = {"express": "4"}
NEXT = {"dev": "next dev", "build": "next build", "start": "next start"}


def first_way(tmp_path, files, built=True):
    with package_of(tmp_path, files) as package:
        code = index_code(package.snapshot.root, package.snapshot.files, jobs=1, deep=False).files
        ways = Servers(package, "npm", code).ways(package.root, built=built)
        return [" ".join(each.command) for way in ways[:1] for each in way]


@pytest.mark.parametrize(
    ("scripts", "expected"),
    [
        ({"start": "node server.js", "dev": "nodemon server.js"}, ["npm run start"]),
        ({"start": "NODE_ENV=production node dist/index.js", "dev": "tsx server.js"}, ["npm run dev"]),
        ({"dev": "vite", "server": "nodemon server.js"}, ["node server.js", "npm run dev"]),
        (
            {"dev": 'concurrently -n web,api,css "npm:web" "node server.js" "sass -w a.scss"', "web": "vite"},
            ["node server.js", "npm run web"],
        ),
        ({"dev": "run-p web api:*", "web": "vite", "api:up": "tsx server.js"}, ["npm run api:up", "npm run web"]),
        ({}, ["node ./server.js"]),
    ],
)
def test_the_back_end_starts_before_the_pages_and_never_for_production(tmp_path, scripts, expected):
    files = {"package.json": manifest(scripts=scripts, dependencies=EXPRESS), "server.js": LISTENS}
    assert first_way(tmp_path, files) == expected


@pytest.mark.parametrize(("built", "expected"), [(True, "npm run start"), (False, "npm run dev")])
def test_the_development_server_follows_a_failed_build(tmp_path, built, expected):
    assert first_way(tmp_path, {"package.json": manifest(scripts=NEXT)}, built) == [expected]


@pytest.mark.parametrize(("built", "expected"), [(True, "npm run preview"), (False, "npm run dev")])
def test_nuxt_is_served_from_its_build(tmp_path, built, expected):
    scripts = {"dev": "nuxt dev", "build": "nuxt build", "preview": "nuxt preview"}
    assert first_way(tmp_path, {"package.json": manifest(scripts=scripts)}, built) == [expected]


@pytest.mark.parametrize(("code", "expected"), [(LISTENS, ["npm run dev"]), ('require("express");', [])])
def test_a_published_package_is_a_server_only_if_its_script_listens(tmp_path, code, expected):
    published = manifest(files=["src"], bin="src/cli.js", scripts={"dev": "tsx watch src/cli.js"}, dependencies=EXPRESS)
    assert first_way(tmp_path, {"package.json": published, "src/cli.js": code}) == expected


def test_the_readme_may_be_alone_in_saying_how_to_start(tmp_path):
    files = {"package.json": manifest(dependencies=EXPRESS), "lib/main.js": LISTENS}
    assert first_way(tmp_path, files | {"README.md": "## Run\n\n```sh\nnode lib/main.js\n```\n"}) == [
        "node lib/main.js"
    ]


PRISMA = {"src/db/schema.prisma": "", "src/db/migrations/1/migration.sql": ""}
DRIZZLE = {"drizzle.config.ts": "", "drizzle/meta/_journal.json": "{}"}


@pytest.mark.parametrize(
    ("tool", "scripts", "files", "expected"),
    [
        ("prisma", {"migrate": "prisma migrate dev"}, PRISMA, "prisma migrate deploy --schema=src/db/schema.prisma"),
        ("prisma", {"migrate": "prisma migrate deploy"}, {"schema.prisma": ""}, "prisma db push --accept-data-loss"),
        ("drizzle-kit", {}, DRIZZLE, "drizzle-kit migrate"),
        ("drizzle-kit", {"db:push": "drizzle-kit push"}, DRIZZLE, "drizzle-kit push --force"),
        ("knex", {"db:migrate": "knex --cwd db migrate:latest"}, {"knexfile.js": ""}, "npm run db:migrate"),
        ("sequelize-cli", {}, {"db/migrations/1.js": ""}, "sequelize db:migrate"),
        ("typeorm", {}, {"src/data-source.ts": ""}, "typeorm-ts-node-commonjs migration:run -d ./src/data-source.ts"),
    ],
)
def test_tables_are_made_by_the_projects_own_means(tmp_path, tool, scripts, files, expected):
    with package_of(
        tmp_path, {"package.json": manifest(scripts=scripts, dependencies={tool: "1"}), **files}
    ) as package:
        assert " ".join(table_steps(package, package.root, "npm")[0].command) == expected


def test_a_readmes_command_that_writes_a_migration_is_not_taken_to_run_them(tmp_path):
    readme = "```sh\nnpm run migrate create orders\nnpm run migrate up\n```\n"
    files = {"package.json": manifest(scripts={"migrate": "node migrator.js"}), "README.md": readme}
    with package_of(tmp_path, files) as package:
        assert table_steps(package, package.root, "npm")[0].command == ("npm", "run", "migrate", "--", "up")


@pytest.mark.parametrize(("made", "command"), [("Order", "migrate"), ("User", "db")])
def test_a_schema_is_pushed_where_its_migrations_lag(tmp_path, made, command):
    files = {
        "package.json": manifest(dependencies={"prisma": "6"}),
        "prisma/schema.prisma": "model Order {\n  id Int @id\n}\n",
        "prisma/migrations/1/migration.sql": f'CREATE TABLE "{made}" (id int);',
    }
    with package_of(tmp_path, files) as package:
        assert table_steps(package, package.root, "npm")[0].command[1] == command


def test_a_seed_that_the_readme_names_is_credited_to_it(tmp_path):
    files = {"package.json": manifest(scripts={"seed": "node seed.js"}), "README.md": "```sh\nyarn seed\n```\n"}
    with package_of(tmp_path, files) as package:
        [step] = seed_steps(package, package.root, "npm")
        assert (step.command, step.source) == (("npm", "run", "seed"), "README.md")


def test_the_example_of_an_orms_settings_names_the_accounts(tmp_path):
    example = '{\n"type": "mysql",\n"username": "your-name",\n"password": "your-word",\n"database": "shop"\n}'
    with package_of(tmp_path, {"package.json": manifest(), "ormconfig.json.example": example}) as package:
        accounts = accounts_in(settings_texts(package.snapshot, Project(path=".", ecosystem="node")))
        assert (accounts.users[1], accounts.password, accounts.databases[1]) == ("your-name", "your-word", "shop")


@pytest.mark.parametrize(
    ("client", "files", "expected"),
    [
        ("bun", {"README.md": "## Run\n\n```sh\nbun run src/migrate.ts\n```\n"}, "bun run src/migrate.ts"),
        ("bun", {}, "bun ./src/migrate.ts"),
        ("npm", {"db/init-db.js": ""}, "node ./db/init-db.js"),
    ],
)
def test_a_file_that_makes_the_tables_is_run_though_no_script_names_it(tmp_path, client, files, expected):
    with package_of(tmp_path, {"package.json": manifest(), "src/migrate.ts": ""} | files) as package:
        assert " ".join(table_steps(package, package.root, client)[0].command) == expected
