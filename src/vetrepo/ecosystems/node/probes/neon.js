// Stands in for Neon's proxy: `node neon.js PORT MODULES`, in the project's folder. It tells each installed copy of
// Neon's driver to come here, by the settings that Neon documents for local development.
"use strict";
const { execFileSync } = require("child_process");
const fs = require("fs");
const http = require("http");
const net = require("net");

const [port, modules] = process.argv.slice(2);
const { Client } = require(`${modules}/pg`);
const { WebSocketServer, createWebSocketStream } = require(`${modules}/ws`);

// The driver's own defaults are changed, since a bundler or a second copy would miss settings made from outside.
const SETTINGS = `{ wsProxy: () => "127.0.0.1:${port}", fetchEndpoint: "http://127.0.0.1:${port}/sql",
  useSecureWebSocket: false, pipelineConnect: false, forceDisablePgSSL: true }`;
const WRAPPERS = {
  js: `Object.assign((module.exports = require("./hosted.js")).neonConfig, ${SETTINGS});`,
  mjs: `import { neonConfig } from "./hosted.mjs"; export * from "./hosted.mjs"; Object.assign(neonConfig, ${SETTINGS});`,
};

function redirectDrivers() {
  const found = execFileSync("find", [".", "-type", "d", "-path", "*/@neondatabase/serverless", "-prune"]);
  for (const folder of String(found).split("\n").filter(Boolean)) {
    for (const [ending, wrapper] of Object.entries(WRAPPERS)) {
      if (!fs.existsSync(`${folder}/index.${ending}`) || fs.existsSync(`${folder}/hosted.${ending}`)) continue;
      fs.renameSync(`${folder}/index.${ending}`, `${folder}/hosted.${ending}`);
      fs.writeFileSync(`${folder}/index.${ending}`, wrapper);
    }
  }
}

async function answer(request, body) {
  const { username, pathname } = new URL(request.headers["neon-connection-string"]);
  const client = new Client({ host: "127.0.0.1", user: username, database: pathname.slice(1) });
  const types = { getTypeParser: () => (text) => text }; // the driver parses the values
  const run = async ({ query, params }) => {
    const { command, rowCount, rows, fields } = await client.query({ text: query, values: params, rowMode: "array", types });
    return { command, rowCount, rows, fields, rowAsArray: true };
  };
  await client.connect();
  try {
    if (!body.queries) return await run(body);
    const results = [];
    await client.query("BEGIN");
    for (const each of body.queries) results.push(await run(each));
    await client.query("COMMIT");
    return { results };
  } finally {
    await client.end();
  }
}

function serve() {
  const server = http.createServer(async (request, reply) => {
    let text = "";
    for await (const chunk of request.setEncoding("utf8")) text += chunk;
    try {
      reply.end(JSON.stringify(await answer(request, JSON.parse(text))));
    } catch (error) {
      reply.writeHead(400).end(JSON.stringify({ ...error, message: error.message }));
    }
  });
  new WebSocketServer({ server }).on("connection", (socket) => {
    const [driver, database] = [createWebSocketStream(socket), net.connect(5432, "127.0.0.1")];
    driver.on("error", () => database.destroy()).pipe(database);
    database.on("error", () => driver.destroy()).pipe(driver);
  });
  server.listen(Number(port), "127.0.0.1");
}

redirectDrivers();
serve();
