// Passes connections from one port of the sandbox's loopback to another: `forward.js FROM TO`.
"use strict";
const net = require("net");

const [from, to] = process.argv.slice(2).map(Number);
net
  .createServer({ allowHalfOpen: true }, (client) => {
    const server = net.connect(to, "127.0.0.1");
    client.on("error", () => server.destroy());
    server.on("error", () => client.destroy());
    client.pipe(server).pipe(client);
  })
  .listen(from);
