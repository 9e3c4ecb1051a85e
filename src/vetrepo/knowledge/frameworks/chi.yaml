name: chi
kind: server
packages: github.com/go-chi/chi github.com/go-chi/chi/v5
inputs: {path: github.com/go-chi/chi.URLParam()}
routing:
  languages: go
  needs_slash: true
  verbs: {GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete, ANY: Handle HandleFunc Method MethodFunc}
  groups: Route Group With
  mounts: Mount
  uses: Use
  covers: later
  binders: Decode DecodeJSON Bind Unmarshal
  examples:
    - files:
        main.go: |
          package main
          func main() {
            r := chi.NewRouter()
            tags := chi.NewRouter()
            tags.With(jwtauth.Authenticator).Delete("/{id}", remove)
            r.Route("/api", func(r chi.Router) { r.Mount("/notes", notes()); r.Mount("/tags", tags) })
            r.Method("PATCH", "/all", remove)
          }
          func notes() chi.Router {
            r := chi.NewRouter()
            r.Post("/", func(w http.ResponseWriter, r *http.Request) { var in Note; json.NewDecoder(r.Body).Decode(&in) })
            return r
          }
          type Note struct { Title string `json:"title"` }
      gives: ["DELETE /api/tags/{id} guarded", "POST /api/notes {title: string}", PATCH /all]
