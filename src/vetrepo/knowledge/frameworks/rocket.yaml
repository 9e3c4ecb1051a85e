name: Rocket
kind: server
packages: rocket
routing:
  languages: rust
  needs_slash: true
  verbs: {GET: get, POST: post, PUT: put, PATCH: patch, DELETE: delete}
  mounts: mount
  guards: Auth AuthUser Authenticated* Claims ApiKey
  body: Json
  form: Form
  examples:
    - files:
        src/main.rs: |
          fn rocket() { rocket::build().mount("/api", routes![list, notes::update]) }
          #[get("/notes?<page>")]
          fn list(page: u32) {}
        src/notes.rs: |
          #[put("/notes/<id>", data = "<note>")]
          fn update(id: u32, auth: Auth, note: Json<Note>) {}
          struct Note { title: String }
      gives: [GET /api/notes, "PUT /api/notes/{id} guarded {title: string}"]
