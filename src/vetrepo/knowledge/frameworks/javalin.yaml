name: Javalin
kind: server
packages: io.javalin:javalin io.javalin:javalin-bundle
routing:
  languages: java kotlin
  needs_slash: true
  verbs: {GET: get, POST: post, PUT: put, PATCH: patch, DELETE: delete}
  groups: path
  binders: bodyAsClass bodyValidator
  examples:
    - files:
        App.java: |
          class App {
            void start() {
              app.get("/", ctx -> ctx.result(cache.get("key", 1)));
              app.routes(() -> path("notes", () -> { post(Notes::add); delete("{id}", Notes::remove); }));
            }
          }
          class Notes { static void add(Context ctx) { ctx.bodyAsClass(Note.class); } }
          class Note { String title; }
      gives: [GET /, "POST /notes {title: string}", "DELETE /notes/{id}"]
