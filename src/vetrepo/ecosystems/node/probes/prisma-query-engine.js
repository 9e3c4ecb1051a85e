// Preloaded, and named to Prisma as its native query engine. When Prisma opens it as a library, it gets the same
// engine built as WebAssembly, which reaches the database through one of Prisma's driver adapters.
"use strict";
const dlopen = process.dlopen;
process.dlopen = function (library, file) {
  if (file !== __filename) return dlopen.apply(this, arguments);
  library.exports = { QueryEngine, version: () => ({ commit: "wasm", version: "0.1.0" }) };
};

const METHODS = "connect query startTransaction commitTransaction rollbackTransaction".split(" ");
const loaded = {}; // by provider

function QueryEngine(options, log, ownAdapter) {
  let opening; // a client may be made, and never used, where there is no database
  const engine = {
    trace: async () => null,
    async disconnect(...words) {
      const open = await opening;
      opening = undefined;
      if (open) await call(open.engine, "disconnect", words).then(open.close);
    },
  };
  for (const name of METHODS) {
    engine[name] = async (...words) => {
      const open = await (opening = opening || opened(options, log, ownAdapter));
      const answer = await call(open.engine, name, words);
      return name === "query" && open.wantsTypedRows ? withTypedRows(answer) : answer;
    };
  }
  return engine;
}

// The last argument is the request's number, which clients before version 6 leave out.
function call(engine, name, words) {
  const all = Array.from({ length: engine[name].length }, (_, at) => words[at]);
  return engine[name](...all.slice(0, -1), all.pop() || "1");
}

async function opened(options, log, ownAdapter) {
  const { databaseOf, ours, started } = require("./prisma-database");
  const address = Object.values(options.datasourceOverrides || {})[0];
  const { provider, factory } = databaseOf(options.datamodel, options.configDir, address);
  const build = `@prisma/client/runtime/query_engine_bg.${provider}`;
  const bytes = () => Buffer.from(ours(`${build}.wasm-base64.js`).wasm, "base64");
  loaded[provider] = loaded[provider] || started(ours(`${build}.js`), "query_engine_bg", bytes());
  const connection = ownAdapter ? undefined : await factory.connect();
  const adapter = ownAdapter || ours("@prisma/driver-adapter-utils").bindAdapter(connection);
  const settings = { ...options, env: { ...options.env }, enableTracing: false };
  return {
    engine: new loaded[provider].QueryEngine(settings, log, adapter),
    close: () => connection && connection.dispose(),
    wantsTypedRows: isBefore517(options.configDir),
  };
}

function isBefore517(folder) {
  const manifest = require.resolve("@prisma/client/package.json", { paths: [folder, process.cwd(), __dirname] });
  const [major, minor] = require(manifest).version.split(".").map(Number);
  return major < 5 || (major === 5 && minor < 17);
}

// Such a client expects each row of a raw query as an object of typed values.
function withTypedRows(answer) {
  const typed = (type, value) => ({ prisma__type: value === null ? "null" : type, prisma__value: value });
  const rowsOf = ({ columns, types, rows }) =>
    rows.map((row) => Object.fromEntries(row.map((value, at) => [columns[at], typed(types[at], value)])));
  if (!answer.includes('"queryRaw"')) return answer;
  return JSON.stringify(JSON.parse(answer, (key, value) => (key === "queryRaw" ? rowsOf(value) : value)));
}
