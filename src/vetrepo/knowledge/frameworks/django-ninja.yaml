name: Django Ninja
kind: server
language: python
packages: ninja django-ninja ninja_extra
through: urls
rules:
  - {does: router, calls: ninja.NinjaAPI ninja.Router ninja_extra.NinjaExtraAPI ninja_extra.Router, middleware: auth, is_default: true}
  - {does: route, methods: get post put patch delete, path: 0 path, middleware: auth}
  - {does: route, methods: api_operation, method: 0 methods, path: 1 path, middleware: auth}
  - {does: mount, methods: add_router, path: 0 prefix, children: 1 router, middleware: auth, is_default: true}
parameters: request
inputs: {query: ninja.Query, body: ninja.Form ninja.Body, file: ninja.File ninja.UploadedFile}
other_parameters: query
guards: ninja.security.* ninja_jwt.authentication.*
harmless: ninja.pagination.* *.exception_handler
examples:
  - files:
      settings.py: ROOT_URLCONF = "urls"
      urls.py: |
        from django.urls import path
        from ninja import NinjaAPI
        from ninja.security import django_auth
        api = NinjaAPI(auth=django_auth)
        api.add_router("/notes", "notes.router")
        urlpatterns = [path("api/", api.urls)]
      notes.py: |
        from ninja import Router
        router = Router()
        @router.get("/", auth=None)
        def search(request, text: str): ...
        @router.delete("/{int:id}")
        def drop(request, id): ...
    gives:
      routes: ["GET /api/notes open", "DELETE /api/notes/{id} guarded"]
      inputs: [query text validated, path id]
