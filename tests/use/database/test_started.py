import time

from tests.inspector.examining import inspecting
from vetrepo.ecosystems import sql_files
from vetrepo.ecosystems.executor import execute
from vetrepo.ecosystems.plan import Plan, Run, Serve, Service
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.sandbox import PROJECT
from vetrepo.use import database
from vetrepo.use.system import Server, System

SCHEMA = "create table notes (id int); create table tags (id int);"
FILES = {
    "package.json": '{"private": true, "dependencies": {"pg": "8"}}',
    "schema.sql": SCHEMA,
    "main.js": """
        const { Pool } = require("pg");
        const pool = new Pool();
        pool.query("select id from notes");
        pool.query("select id from tags");
        pool.query("insert into likes (id) values (1)");
    """,
}


def test_a_table_that_its_own_set_up_does_not_make_is_missing(tmp_path):
    with inspecting(tmp_path, FILES) as it:
        system = System(it.snapshot, it.application, it.settings, it.mask, deadline=time.monotonic() + 300)
        with system.clean_session("app") as session:
            bench = Workbench(session, it.snapshot, it.projects[0], system.deadline, [])
            server = Service(name="postgresql", title="PostgreSQL", port=5432, databases=("unused", "shop"))
            with bench.services:
                execute(bench, Plan.of(server, Run(command=("psql", "-U", "postgres", "-c", SCHEMA, "shop"))))
                system.servers.append(Server(bench, Serve(command="node main.js")))
                facts = database.use(system, [])
    assert [(it.kind, it.about, it.journey.verdict) for it in facts.sightings] == [("missing-table", "likes", "fault")]
    assert [it.name for it in facts.tables] == ["notes", "tags"]


def test_the_tables_that_it_made_itself_get_the_rows_of_its_script_once(tmp_path):
    script = "DROP TABLE roles;\nCREATE TABLE roles (a int);\nINSERT INTO roles (name) VALUES\n('user'), ('admin');"
    with inspecting(tmp_path, FILES | {"script.sql": script}) as it:
        system = System(it.snapshot, it.application, it.settings, it.mask, deadline=time.monotonic() + 300)
        with system.clean_session("app") as session:
            bench = Workbench(session, it.snapshot, it.projects[0], system.deadline, [])
            session.put(f"{PROJECT}/script.sql", script.encode())
            server = Service(name="postgresql", title="PostgreSQL", port=5432, databases=("shop",))
            with bench.services:
                execute(
                    bench, Plan.of(server, Run(command="psql -U postgres -c 'create table roles (name text)' shop"))
                )
                assert execute(bench, sql_files.first_rows(bench) + sql_files.first_rows(bench)).ok
                assert bench.ask("psql -U postgres -Atc 'select name from roles' shop").split() == ["user", "admin"]
