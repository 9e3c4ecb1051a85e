name: Bottle
kind: server
language: python
packages: bottle
rules:
  - {does: app, calls: bottle.Bottle}
  - {does: route, methods: route, path: 0 path, method: 1 method, default_method: GET, handler: 2 callback, middleware: apply}
  - {does: route, methods: get post put patch delete, path: 0 path, middleware: apply}
  - {does: route, calls: bottle.route, path: 0 path, method: 1 method, default_method: GET, middleware: apply}
  - {does: route, calls: bottle.get bottle.post bottle.put bottle.patch bottle.delete, path: 0 path, middleware: apply}
  - {does: mount, methods: mount, path: 0 prefix, children: 1 app}
  - {does: mount, methods: merge, children: 0}
  - {does: mount, methods: install hook add_hook, middleware: "*"}
  - {does: everywhere, calls: bottle.install bottle.hook, middleware: "*"}
roles: {bottle.request: request}
inputs:
  query: request.query request.params
  body: request.forms request.json request.body
  header: request.headers
  cookie: request.cookies request.get_cookie()
  file: request.files
sinks: {redirect: bottle.redirect, template: bottle.template}
guards: bottle.auth_basic*
caller: bottle.request.auth bottle.request.get_cookie
harmless: bottle.view *.error
examples:
  - files:
      app.py: |
        from bottle import Bottle, abort, auth_basic, redirect, request
        app, admin = Bottle(), Bottle()
        @app.route("/notes/<name>", method=["GET", "PUT"])
        def note(name): redirect(request.query.next)
        @app.delete("/notes")
        @auth_basic(check)
        def drop(): ...
        @admin.hook("before_request")
        def gate():
            if not request.get_cookie("who", secret=KEY): abort(401)
        @admin.post("/users")
        def add(): return request.forms.get("name")
        app.mount("/admin", admin)
    gives:
      routes: ["GET /notes/{name} open", "PUT /notes/{name} open", DELETE /notes guarded, POST /admin/users guarded]
      inputs: [path name, query next, body name]
      sinks: [redirect request.query.next]
