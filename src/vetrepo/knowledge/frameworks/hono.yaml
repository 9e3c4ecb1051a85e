name: Hono
kind: server
language: javascript
packages: hono @hono/hono @hono/zod-openapi
is_ordered: true
has_plugins: true
through: createApp
router_types: hono.Hono
rules:
  - {does: app, calls: hono.Hono hono/tiny.Hono @hono/hono.Hono @hono/zod-openapi.OpenAPIHono}
  - {does: app, calls: hono/factory.createFactory, children: initApp}
  - {does: router, methods: basePath, path: 0}
  - {does: route, methods: get post put patch delete all, path: 0, handler: "*", middleware: "*"}
  - {does: route, methods: "on", method: 0, path: 1, handler: -1}
  - {does: route, methods: openapi, method: 0.method, path: 0.path, handler: 1, middleware: 0.middleware}
  - {does: mount, methods: use, path: 0, middleware: "*"}
  - {does: mount, methods: route, path: 0, children: 1}
parameters: context next
roles: {hono.Context(): context}
inputs:
  path: context.req.param()
  query: context.req.query() context.req.queries()
  body: context.req.json() context.req.parseBody() context.req.formData() context.req.text() context.req.valid()
  header: context.req.header()
sinks: {redirect: context.redirect, html: context.html}
guards: hono/jwt.jwt* hono/jwk.jwk* hono/basic-auth.* hono/bearer-auth.*
caller: hono/jwt.verify hono/cookie.get*
holders: hono/factory.*
harmless: hono/* @hono/*-validator.*
examples:
  - files:
      index.ts: |
        import { Hono } from "hono"
        import { jwt } from "hono/jwt"
        const notes = new Hono().get("/:id", (c) => c.json(c.req.param("id")))
        const admin = new Hono().delete("/users", (c) => c.text("gone"))
        const app = new Hono().basePath("/api")
        app.use("/admin/*", jwt({ secret }))
        app.route("/notes", notes).route("/admin", admin)
    gives:
      routes: ["GET /api/notes/{id} open", "DELETE /api/admin/users guarded"]
      inputs: [path id]
  - files:
      index.ts: |
        import { Hono } from "hono"
        const make = () => new Hono({ strict: false })
        const app = make(), notes = make(), tags = make()
        notes.post("/", (c) => c.text("a"))
        tags.get("/", (c) => c.text("b"))
        app.route("/notes", notes).route("/tags", tags)
    gives:
      routes: [POST /notes open, GET /tags open]
