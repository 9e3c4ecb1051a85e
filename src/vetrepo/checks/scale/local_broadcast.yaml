severity: low
is_finding: false
message: In {within}, messages are broadcast only to the clients connected to this process.
reason: Clients on a second instance would never get them.
fix: Publish by room or topic, through a broker.
lacks:
  needed_with: {calls: ws.*.clients.forEach socket.io*.emit flask_socketio.SocketIO().emit}
  unless: {words: redis adapter message_queue nats amqp kafka}
fires:
  - files:
      server.js: |
        const { WebSocketServer } = require("ws");
        const app = require("express")();
        const sockets = new WebSocketServer({ server: app.listen(3000) });
        const tell = (text) => sockets.clients.forEach((client) => client.send(text));
silent:
  - edit: {sockets.clients: room}
