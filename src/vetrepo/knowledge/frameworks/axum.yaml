name: axum
kind: server
packages: axum
routing:
  languages: rust
  needs_slash: true
  verbs: {GET: get, POST: post, PUT: put, PATCH: patch, DELETE: delete, ANY: any}
  mounts: route nest merge
  uses: layer route_layer
  covers: earlier
  guards: AuthUser Authenticated* Claims CurrentUser Require*Auth*
  body: Json Valid*
  form: Form
  query: Query
  examples:
    - files:
        src/main.rs: |
          fn main() {
            let api = notes::router().layer(from_fn(require_auth)).route("/ping", get(|| async { cache.get(key) }));
            let app = Router::new().nest("/api", api).route("/me", get(me));
          }
          async fn me(user: AuthUser) {}
          #[cfg(test)] mod tests { fn app() { Router::new().route("/test", get(me)); } }
        src/notes.rs: |
          pub fn router() -> Router { Router::new().route("/notes/:id", get(show).put(update)) }
          async fn show(Query(page): Query<Page>) {}
          async fn update(Json(body): Json<Envelope<Note>>) {}
          struct Page { limit: u32 }
          struct Envelope<T> { note: T }
          #[serde(rename_all = "camelCase")]
          struct Note { tag_list: Option<Vec<String>>, #[serde(rename = "type")] kind: String }
      gives:
        - GET /api/ping
        - GET /me guarded
        - GET /api/notes/{id} guarded ?limit
        - "PUT /api/notes/{id} guarded {note: {tagList: [string], type: string}}"
