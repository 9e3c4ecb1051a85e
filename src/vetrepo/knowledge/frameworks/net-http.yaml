name: net/http
kind: built_in
markers: go.mod
roles: {net/http.Request(): request}
inputs:
  path: request.PathValue()
  query: request.URL.Query() request.FormValue()
  body: request.Body request.PostFormValue()
  header: request.Header
  file: request.FormFile()
caller: net/http.Request().Context().Value context.Context().Value *jwt.Parse*
routing:
  languages: go
  needs_slash: true
  verbs: {ANY: Handle HandleFunc HandlerFunc, GET: GET, POST: POST, PUT: PUT, PATCH: PATCH, DELETE: DELETE}  # and httprouter's
  binders: Decode Unmarshal readJSON
  examples:
    - files:
        go.mod: module shop
        main.go: |
          package main
          func main() {
            mux.HandleFunc("GET /{$}", home)
            mux.Handle("POST /notes/{id}", requireAuth(http.HandlerFunc(add)))
          }
          func add(w http.ResponseWriter, r *http.Request) {
            var in struct { Title string `json:"title"` }
            json.NewDecoder(r.Body).Decode(&in)
          }
      gives: [GET /, "POST /notes/{id} guarded {title: string}"]
