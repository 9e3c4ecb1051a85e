#!/usr/bin/env node
// Named to Prisma as its native schema engine, which it drives by JSON-RPC. This one can do what a new database
// needs: `migrate deploy`, and `db push` with the SQL that the engine's WebAssembly build writes.
"use strict";
const fs = require("fs");
const path = require("path");
const { MODULES, databaseOf, ours, started } = require("./prisma-database");

const words = process.argv.slice(2);
const schemaFiles = words.filter((word) => word.endsWith(".prisma") && fs.existsSync(word));
const read = (file) => fs.readFileSync(file, "utf8");

// Since version 7 the address comes as an argument, and no longer from the schema.
function database() {
  const given = words.includes("--datasource") && JSON.parse(words[words.indexOf("--datasource") + 1]).url;
  return databaseOf(schemaFiles.map(read).join("\n"), given ? "." : path.dirname(schemaFiles[0]), given);
}

const EMPTYING = {
  async sqlite(column) {
    const tables = await column("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'");
    return `PRAGMA foreign_keys = OFF; ${tables.map((name) => `DROP TABLE "${name}";`).join(" ")}`;
  },
  postgresql: () => "DROP SCHEMA public CASCADE; CREATE SCHEMA public",
  mysql: async (column) => `SET foreign_key_checks = 0; DROP TABLE ${(await column("SHOW TABLES")).map((name) => `\`${name}\``)}`,
};

// Each script runs once, under its name, as Prisma's own table of migrations would have it.
async function applied(scripts) {
  const { provider, factory } = database();
  const connection = await factory.connect();
  const run = (sql) => (provider === "sqlite" ? connection.executeScript(sql) : connection.underlyingDriver().query(sql));
  await run("CREATE TABLE IF NOT EXISTS _prisma_migrations (migration_name VARCHAR(255))");
  const column = async (sql) => (await connection.queryRaw({ sql, args: [], argTypes: [] })).rows.flat();
  const done = await column("SELECT migration_name FROM _prisma_migrations");
  const names = done.includes("push") || (scripts.push && done.length) ? [] : Object.keys(scripts).sort();
  const pending = names.filter((name) => !done.includes(name));
  try {
    for (const name of pending) {
      await run(scripts[name]);
      await run(`INSERT INTO _prisma_migrations (migration_name) VALUES ('${name.replace(/'/g, "''")}')`);
    }
  } catch (error) {
    // A push that follows can only make tables, so it must not find half of them there.
    if (!done.length) await run(await EMPTYING[provider](column)).catch(() => {});
    throw error;
  }
  await connection.dispose();
  return pending;
}

function migrations({ migrationsDirectoryPath, migrationsList }) {
  const folder = migrationsDirectoryPath || migrationsList.baseDir;
  const files = (fs.existsSync(folder) ? fs.readdirSync(folder) : []).map((name) => [name, `${folder}/${name}/migration.sql`]);
  return Object.fromEntries(files.filter(([, file]) => fs.existsSync(file)).map(([name, file]) => [name, read(file)]));
}

async function creationScript() {
  const build = `${MODULES}/@prisma/schema-engine-wasm/schema_engine_bg`;
  const { SchemaEngine } = started(await import(`${build}.js`), "schema_engine_bg", fs.readFileSync(`${build}.wasm`));
  const withAnAddress = (text) => (/^\s*url\s*=/m.test(text) ? text : text.replace(/^\s*datasource\s+\w+\s*\{/m, '$&\nurl = env("URL")'));
  const files = schemaFiles.map((file) => ({ path: file, content: withAnAddress(read(file)) }));
  const adapter = ours("@prisma/driver-adapter-utils").bindMigrationAwareSqlAdapterFactory(database().factory);
  const engine = await SchemaEngine.new({ datamodels: files.map(Object.values) }, () => {}, adapter);
  const filters = { externalTables: [], externalEnums: [] };
  const question = { from: { tag: "empty" }, to: { tag: "schemaDatamodel", files }, script: true, filters };
  return (await engine.diff({ ...question, shadowDatabaseUrl: null, exitCode: null })).stdout;
}

const METHODS = {
  ensureConnectionValidity: () => ({}),
  listMigrationDirectories: (given) => ({ migrations: Object.keys(migrations(given)) }),
  applyMigrations: async (given) => ({ appliedMigrationNames: await applied(migrations(given)) }),
  async schemaPush() {
    const executedSteps = (await applied({ push: await creationScript() })).length;
    return { executedSteps, warnings: [], unexecutable: [] };
  },
};

async function answer(line) {
  const { id, method, params } = JSON.parse(line);
  try {
    if (!METHODS[method]) throw new Error(`prisma has no engine here for ${method}`);
    console.log(JSON.stringify({ jsonrpc: "2.0", id, result: await METHODS[method](params) }));
  } catch ({ message }) {
    console.log(JSON.stringify({ jsonrpc: "2.0", id, error: { code: 4466, message, data: { message } } }));
  }
}

if (words.includes("--version")) console.log("schema-engine-cli wasm");
else if (!words.includes("cli")) require("readline").createInterface({ input: process.stdin }).on("line", answer);
