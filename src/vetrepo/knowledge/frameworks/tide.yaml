name: Tide
kind: server
packages: tide
routing:
  languages: rust
  needs_slash: true
  verbs: {GET: get, POST: post, PUT: put, PATCH: patch, DELETE: delete, ANY: all}
  groups: at
  mounts: nest
  uses: with
  binders: body_json
  examples:
    - files:
        src/main.rs: |
          fn main() { let mut app = tide::new(); app.at("/notes/:id").get(|_| async { "" }).put(update); }
          async fn update(mut request: Request<()>) { let note: Note = request.body_json().await?; }
          struct Note { title: String }
      gives: ["GET /notes/{id}", "PUT /notes/{id} {title: string}"]
