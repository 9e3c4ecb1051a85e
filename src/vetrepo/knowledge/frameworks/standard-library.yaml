# Servers with no framework. Their handlers tell paths apart by hand, so each is one route that is not complete.
name: Node's http
kind: built_in
language: javascript
packages: http https
rules:
  - {does: route, calls: http.createServer https.createServer, handler: -1, may_guard: true, needs_handler: true}
parameters: request response
inputs: {query: request.url, header: request.headers}
examples:
  - files:
      server.js: |
        const http = require("node:http")
        http.createServer((req, res) => res.end(req.url))
        http.createServer(app)
    gives:
      routes: [ANY / unknown]
      inputs: [query]
---
name: Python's http.server
kind: built_in
language: python
packages: http.server
rules:
  - does: route
    calls: http.server.HTTPServer http.server.ThreadingHTTPServer socketserver.TCPServer socketserver.ThreadingTCPServer
    handler: 1
    may_guard: true
    needs_handler: true
views:
  - extends: http.server.*RequestHandler
    actions: {do_GET: GET, do_POST: POST, do_PUT: PUT, do_PATCH: PATCH, do_DELETE: DELETE}
roles: {http.server.*RequestHandler(): request}
inputs: {query: request.path, body: request.rfile, header: request.headers}
examples:
  - files:
      server.py: |
        from http.server import BaseHTTPRequestHandler, HTTPServer
        class Handler(BaseHTTPRequestHandler):
            def do_POST(self): return self.path
        HTTPServer(("", 80), Handler)
    gives:
      routes: [POST / unknown]
      inputs: [query]
