// What both stand-ins for Prisma's engines need: the database that a schema names, and a WebAssembly build, loaded.
"use strict";
const path = require("path");

const MODULES = process.env.VETREPO_PRISMA;
const ours = (name) => require(path.join(MODULES, name));

// `folder` is where the path of a SQLite file starts. `address` overrides the schema's.
function databaseOf(schema, folder, address) {
  if (!MODULES) throw new Error("prisma has no engine here for this database");
  const block = /^\s*datasource\s+\w+\s*\{([^}]*)/m.exec(schema)[1];
  const provider = /^\s*provider\s*=\s*"(\w+)"/m.exec(block)[1].replace(/^postgres$/, "postgresql");
  const [, variable, literal] = /^\s*url\s*=\s*(?:env\("(\w+)"\)|"(.*?)")/m.exec(block) || [];
  const url = address || literal || process.env[variable];
  if (!url) throw new Error(`Environment variable not found: ${variable}.`);
  return { provider, factory: FACTORIES[provider](url, folder) };
}

const FACTORIES = {
  postgresql(url) {
    const schema = new URL(url).searchParams.get("schema") || "public";
    const options = { connectionString: url.split("?")[0], options: `-c search_path="${schema}"` };
    return new (ours("@prisma/adapter-pg").PrismaPg)({ ...options, allowExitOnIdle: true }, { schema });
  },
  mysql(url) {
    const { hostname, port, username, password, pathname } = new URL(url);
    const account = { user: decodeURIComponent(username), password: decodeURIComponent(password) };
    const options = { host: hostname, port: Number(port) || 3306, database: pathname.slice(1), ...account };
    return new (ours("@prisma/adapter-mariadb").PrismaMariaDb)({ ...options, multipleStatements: true, allowPublicKeyRetrieval: true });
  },
  sqlite(url, folder) {
    const file = path.resolve(folder, url.replace(/^file:|\?.*/g, ""));
    require("fs").mkdirSync(path.dirname(file), { recursive: true }); // as Prisma's own engine does
    return new (ours("@prisma/adapter-libsql").PrismaLibSQL)({ url: `file:${file}` });
  },
};

function started(glue, name, bytes) {
  if (!globalThis.crypto) globalThis.crypto = require("crypto").webcrypto;
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { [`./${name}.js`]: glue });
  glue.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
  return glue;
}

module.exports = { MODULES, databaseOf, ours, started };
