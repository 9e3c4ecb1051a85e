name: Koa
kind: server
language: javascript
packages: koa koa-router @koa/router
is_ordered: true
through: routes middleware
router_types: "@koa/router koa-router koa"
rules:
  - {does: app, calls: koa}
  - {does: router, calls: koa-router @koa/router @koa/router.Router, path: prefix}
  - {does: prefix, methods: prefix, path: 0}
  - {does: route, methods: get post put patch all, path: 0, handler: "*", middleware: "*"}
  - {does: route, methods: del delete, default_method: DELETE, path: 0, handler: "*", middleware: "*"}
  - {does: mount, methods: use, path: 0, middleware: "*", children: "*"}
  - {does: mount, methods: param, middleware: 1, may_guard: true}
  - {does: router, calls: koa-mount, path: 0, children: -1}
parameters: context next
roles: {koa.Context(): context}
inputs:
  path: context.params
  query: context.query context.request.query
  body: context.request.body
  header: context.headers context.get() context.request.headers
  file: context.request.files
sinks: {redirect: context.redirect, template: context.render}
guards: koa-jwt koa-jwt()*
harmless: koa-body* @koa/* koa-router().* koa-static koa-logger koa-helmet
examples:
  - files:
      app.js: |
        const Koa = require("koa"), Router = require("@koa/router"), jwt = require("koa-jwt")
        const notes = new Router({ prefix: "/notes" }), api = new Router()
        notes.get("/", (ctx) => ctx.query.page).del("/:id", jwt({ secret }), (ctx) => {})
        api.use("/api", notes.routes(), notes.allowedMethods())
        new Koa().use(api.routes())
    gives:
      routes: ["GET /api/notes open", "DELETE /api/notes/{id} guarded"]
      inputs: [query page]
