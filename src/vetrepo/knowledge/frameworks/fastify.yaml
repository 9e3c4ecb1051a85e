name: Fastify
kind: server
language: javascript
packages: fastify fastify-plugin
has_plugins: true
through: withTypeProvider
router_types: fastify.FastifyInstance
rules:
  - {does: app, calls: fastify fastify.fastify fastify.Fastify}
  - does: route
    methods: get post put patch delete all
    path: 0
    handler: -1 -1.handler
    middleware: &hooks onRequest preParsing preValidation preHandler
  - {does: route, methods: route, path: url path, method: method, handler: handler, middleware: *hooks}
  - {does: mount, methods: register, path: prefix, children: 0, middleware: 0}
  - {does: mount, methods: addHook, middleware: 1}
parameters: request response
roles: {fastify.FastifyRequest(): request, fastify.FastifyReply(): response}
inputs: {path: request.params, query: request.query, body: request.body, header: request.headers, cookie: request.cookies}
sinks: {redirect: response.redirect, file: response.sendFile, template: response.view}
loaders: "@fastify/autoload fastify-autoload"
guards: "*.jwtVerify *.basicAuth *.verifyBearerAuth @fastify/bearer-auth"
harmless: "@fastify/jwt fastify-jwt @fastify/auth @fastify/basic-auth @fastify/oauth2 @fastify/secure-session"
examples:
  - files:
      app.js: |
        import Fastify from "fastify"
        import notes from "./notes.js"
        const app = Fastify()
        app.register(notes, { prefix: "/notes" })
        app.route({ method: ["GET", "POST"], url: "/ping", handler: async () => "pong" })
      notes.js: |
        export default async function (server) {
          server.get("/", async (request) => request.query.page)
          server.register(async (inner) => {
            inner.addHook("onRequest", (request) => request.jwtVerify())
            inner.delete("/:id", { handler: async () => {} })
          })
        }
    gives:
      routes: ["GET /ping open", "POST /ping open", "GET /notes open", "DELETE /notes/{id} guarded"]
      inputs: [query page]
