name: Actix Web
kind: server
packages: actix-web
routing:
  languages: rust
  needs_slash: true
  verbs: {GET: get, POST: post, PUT: put, PATCH: patch, DELETE: delete}
  groups: scope resource
  mounts: route service configure
  handlers: to
  uses: wrap
  guards: AuthUser Authenticated* Claims CurrentUser BearerAuth Identity Jwt*
  body: Json
  form: Form
  query: Query
  examples:
    - files:
        src/main.rs: |
          fn main() { HttpServer::new(|| App::new().service(web::scope("/api").service(ping).configure(notes))); }
          fn notes(cfg: &mut web::ServiceConfig) {
            cfg.service(web::resource("/notes").route(web::post().to(add)).wrap(Authentication));
          }
          #[get("/ping")]
          async fn ping() {}
          async fn add(note: web::Json<Note>) {}
          struct Note { title: String }
      gives: [GET /api/ping, "POST /api/notes guarded {title: string}"]
