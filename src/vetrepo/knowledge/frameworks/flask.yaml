name: Flask
kind: server
language: python
packages: flask quart flask_restful flask_restx flask_smorest
through: as_view
rules:
  - {does: app, calls: flask.Flask quart.Quart apiflask.APIFlask}
  - {does: router, calls: flask.Blueprint flask.blueprints.Blueprint quart.Blueprint flask_smorest.Blueprint, path: url_prefix}
  - {does: app, calls: flask_restful.Api flask_restx.Api flask_smorest.Api, path: prefix, middleware: decorators, parent: 0 app}
  - {does: router, calls: flask_restx.Namespace, path: path 0, middleware: decorators}
  - {does: router, methods: namespace, path: path 0, middleware: decorators}
  - {does: route, methods: route resource, path: 0 rule, method: methods, default_method: GET}
  - {does: route, methods: get post put patch delete, path: 0 rule}
  - {does: route, methods: add_url_rule, path: 0 rule, method: methods, default_method: GET, handler: 2 view_func}
  - {does: route, methods: add_resource, path: 1 2 3, handler: 0}
  - {does: mount, methods: register_blueprint add_namespace, path: url_prefix path, children: 0, replaces_prefix: true}
  - {does: mount, methods: before_request url_value_preprocessor, middleware: 0}
  - {does: prefix, methods: init_app, parent: 0 app}
  - {does: everywhere, calls: flask_basicauth.BasicAuth, middleware: ., may_guard: true}
  - {does: everywhere, methods: before_app_request, middleware: 0}
views:
  - extends: flask.views.MethodView flask_restful.Resource flask_restx.Resource
    actions: {get: GET, post: POST, put: PUT, patch: PATCH, delete: DELETE}
    middleware: decorators method_decorators
roles: {flask.request: request, quart.request: request}
inputs:
  path: request.view_args
  query: request.args request.values
  body: request.form request.json request.data request.get_json() request.get_data()
  header: request.headers request.referrer
  cookie: request.cookies
  file: request.files
sinks:
  redirect: flask.redirect werkzeug.utils.redirect
  html: markupsafe.Markup flask.Markup flask.make_response
  template: flask.render_template_string jinja2.Template
  file: flask.send_file
guards: >-
  flask_login.*login_required flask_jwt_extended.jwt_required* flask_jwt_extended.verify_jwt_in_request flask_jwt.jwt_required*
  flask_httpauth.*.login_required* flask_security.*_required* flask_security.roles_accepted* flask_user.*_required*
caller: flask.session* flask.g.*user* flask_login.current_user* flask_jwt_extended.* flask.request.authorization
harmless: >-
  flask_cors.* flask_apispec.* flasgger.* webargs.* flask_wtf.* *.expect *.doc *.marshal_with *.marshal_list_with *.response
  *.arguments *.param *.exempt *errorhandler *.after_* *.teardown_* *context_processor *template_* *.url_defaults
examples:
  - files:
      app.py: |
        from flask import Flask
        from flask_restful import Api
        from notes import Note, Tags, bp
        def create_app():
            app = Flask(__name__)
            app.register_blueprint(bp, url_prefix="/api/notes")
            app.add_url_rule("/tags", view_func=Tags.as_view("tags"))
            Api(app, prefix="/v2").add_resource(Note, "/note/<int:id>")
      notes.py: |
        from flask import Blueprint, abort, redirect, request, session
        from flask.views import MethodView
        from flask_login import login_required
        from flask_restful import Resource
        bp = Blueprint("notes", __name__, url_prefix="/old")
        def members(view):
            def inner(**kwargs):
                return view(**kwargs) if "id" in session else abort(401)
            return inner
        @bp.route("/<name>", methods=["GET", "POST"])
        @members
        def edit(name): return redirect(request.args.get("next"))
        @login_required
        @bp.delete("/all")
        def guarded_too_late(): ...
        class Tags(MethodView):
            decorators = [login_required]
            def post(self): ...
        class Note(Resource):
            def put(self, id): ...
    gives:
      routes:
        - GET /api/notes/{name} guarded
        - POST /api/notes/{name} guarded
        - DELETE /api/notes/all open
        - POST /tags guarded
        - PUT /v2/note/{id} open
      inputs: [path name, query next, path id]
      sinks: ['redirect request.args.get("next")']
  - files:
      app.py: |
        from flask import Flask, abort, session
        from flask_restful import Api, Resource
        app, api = Flask(__name__), Api()
        api.init_app(app)
        @app.url_value_preprocessor
        def pull(endpoint, values):
            if not session.get(values["project"]): abort(401)
        @api.resource("/<project>")
        class Project(Resource):
            def delete(self): ...
    gives:
      routes: ["DELETE /{project} guarded"]
