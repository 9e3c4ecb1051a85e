"""What stands in for the hosts that an application would need, in the real sandbox."""

import json

from tests.ecosystems.node.benches import installed, manifest
from vetrepo.ecosystems import services
from vetrepo.ecosystems.plan import Service

SCHEMA = """
generator client {
  provider = "prisma-client-js"
}
datasource db {
  provider = "postgresql"
  url      = env("DATABASE_URL")
}
model Note {
  id    Int    @id @default(autoincrement())
  title String
}
"""
WRITES_AND_READS = """
const { neon, neonConfig, Pool } = require("@neondatabase/serverless");
const url = process.env.DATABASE_URL, pool = new Pool({ connectionString: url });
neonConfig.webSocketConstructor = require("ws");
new (require("@prisma/client").PrismaClient)().note.create({ data: { title: "a" } }).then(async () => {
  const seen = [await neon(url)`select * from "Note"`, (await pool.query('select * from "Note"')).rows];
  require("fs").writeFileSync("seen.json", JSON.stringify(seen));
  require("http").createServer((_, reply) => reply.end()).listen(8080);
});
"""


def test_prisma_and_neon_work_with_nothing_but_the_registry(tmp_path):
    wanted = {"prisma": "6.18.0", "@prisma/client": "6.18.0", "@neondatabase/serverless": "0.10.4", "ws": "8.18.0"}
    files = {
        "package.json": manifest(
            scripts={"start": "node app.js", "postinstall": "prisma generate"}, dependencies=wanted
        ),
        "prisma/schema.prisma": SCHEMA,
        "prisma/migrations/1_first/migration.sql": 'CREATE TABLE "Note" (id serial PRIMARY KEY);',
        "prisma/migrations/2_fails/migration.sql": 'ALTER TABLE "Note" RENAME heading TO title;',  # so it is pushed
        "app.js": WRITES_AND_READS,
    }
    database = Service(name="postgresql", title="PostgreSQL", port=5432, users=("vetrepo",), databases=("vetrepo",))
    with installed(tmp_path, files) as project, services.running(project.bench, database):
        assert project.runner.install(project.runner.first_setup().changed(services=("postgresql",))).ok
        project.runner.build()
        assert (check := project.runner.start()).ok, check.result.output
        assert json.loads(project.bench.session.get("seen.json")) == [[{"id": 1, "title": "a"}]] * 2


def test_googles_fonts_are_not_downloaded(tmp_path):
    layout = 'import { Inter } from "next/font/google";\nconsole.log(Inter({ subsets: ["latin"] }).style.fontFamily);'
    files = {"package.json": manifest(scripts={"build": "node layout.mjs"}, type="module"), "layout.mjs": layout}
    with installed(tmp_path, files) as project:
        assert "sans-serif" in project.runner.build().result.output


def test_an_app_that_signs_in_through_replit_starts(tmp_path):
    code = """
        fetch("https://replit.com/oidc".replace("replit.com", "localhost") + "/.well-known/openid-configuration")
          .then((reply) => reply.json())
          .then(({ issuer }) => issuer && process.env.REPL_ID.length)
          .then(() => require("http").createServer((_, reply) => reply.end()).listen(8080));
    """
    with installed(tmp_path, {"package.json": manifest(scripts={"start": "node app.js"}), "app.js": code}) as project:
        project.runner.build()
        assert project.runner.start().ok


def test_a_client_that_git_ignores_is_generated_before_the_build(tmp_path):
    scripts = {"types": "openapi-typescript api.yaml -o generated/api.ts", "build": "test -f generated/api.ts"}
    files = {
        "package.json": manifest(scripts=scripts, devDependencies={"openapi-typescript": "6.7.6"}),
        "api.yaml": "openapi: 3.0.0\ninfo: {title: Shop, version: '1'}\npaths: {}",
        ".gitignore": "generated\n",
    }
    with installed(tmp_path, files) as project:
        assert project.runner.build().ok
