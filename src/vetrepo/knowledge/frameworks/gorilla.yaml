name: Gorilla
kind: server
packages: github.com/gorilla/mux
inputs: {path: github.com/gorilla/mux.Vars()}
routing:
  languages: go
  needs_slash: true
  verbs: {ANY: Handle HandleFunc}
  groups: PathPrefix
  methods: Methods
  uses: Use
  binders: Decode Unmarshal
  examples:
    - files:
        main.go: |
          package main
          func (s *Server) routes() {
            api := s.router.PathPrefix("/api").Subrouter()
            api.HandleFunc("/notes/{id:[0-9]+}", s.note).Methods(http.MethodGet, "DELETE")
            api.Use(s.authenticate)
          }
      gives: ["GET /api/notes/{id} guarded", "DELETE /api/notes/{id} guarded"]
