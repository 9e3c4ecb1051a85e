name: FastAPI
kind: server
language: python
packages: fastapi
router_types: fastapi.FastAPI fastapi.APIRouter
rules:
  - {does: app, calls: fastapi.FastAPI, middleware: dependencies middleware}
  - {does: router, calls: fastapi.APIRouter fastapi.routing.APIRouter, path: prefix, middleware: dependencies}
  - {does: route, methods: get post put patch delete, path: 0 path, middleware: dependencies}
  - does: route
    methods: api_route add_api_route
    path: 0 path
    method: methods
    default_method: GET
    handler: 1 endpoint
    middleware: dependencies
  - {does: mount, methods: include_router, path: prefix, children: 0 router, middleware: dependencies}
  - {does: mount, methods: mount, path: 0 path, children: 1 app}
  - {does: mount, methods: add_middleware middleware, middleware: 0 dispatch}
dependencies: fastapi.Depends fastapi.Security fastapi.params.Depends
roles:
  fastapi.Request(): request
  starlette.requests.Request(): request
  fastapi.Response(): response
  fastapi.BackgroundTasks(): tasks
inputs:
  path: fastapi.Path request.path_params
  query: fastapi.Query request.query_params
  body: fastapi.Body fastapi.Form request.json() request.form() request.body()
  header: fastapi.Header request.headers
  cookie: fastapi.Cookie request.cookies
  file: fastapi.File fastapi.UploadFile
other_parameters: query
sinks:
  redirect: fastapi.responses.RedirectResponse starlette.responses.RedirectResponse
  html: fastapi.responses.HTMLResponse starlette.responses.HTMLResponse
  file: fastapi.responses.FileResponse starlette.responses.FileResponse
guards: >-
  fastapi.security.*Bearer* fastapi.security.*HTTPBasic fastapi.security.*HTTPBasic() fastapi.security.*APIKey*
  fastapi_users.*.current_user*
harmless: >-
  fastapi.middleware.* starlette.middleware.cors.* starlette.middleware.sessions.* fastapi.security.*RequestForm slowapi.*
  *.on_event *.exception_handler *.websocket
examples:
  - files:
      main.py: |
        from typing import Annotated
        from fastapi import APIRouter, Depends, FastAPI
        from fastapi.security import OAuth2PasswordBearer
        from pydantic import BaseModel
        scheme = OAuth2PasswordBearer("token")
        def member(key: str = Depends(scheme)): return key
        def database(): yield 1
        class Note(BaseModel): title: str
        Member = Annotated[str, Depends(member)]
        app, notes, admin = FastAPI(), APIRouter(prefix="/notes"), APIRouter()
        @notes.get("/{name}")
        def read(name: str, page: int = 1, db=Depends(database)): ...
        @notes.post("")
        def add(note: Note, who: Member): ...
        @admin.delete("/all")
        def drop(): ...
        app.include_router(notes, prefix="/api")
        app.include_router(admin, dependencies=[Depends(member)])
    gives:
      routes: ["GET /api/notes/{name} open", "POST /api/notes guarded", "DELETE /all guarded"]
      inputs: [path name validated, query page validated, body validated]
  - files:
      main.py: |
        from fastapi import FastAPI
        app = FastAPI()
        @app.middleware("http")
        async def add_current_user(request, call_next):
            if key := request.cookies.get("session"):
                request.state.user = find(key)
            else:
                request.state.user = None
            return await call_next(request)
        @app.delete("/notes")
        def clear(): ...
    gives:
      routes: ["DELETE /notes open"]
