name: Fiber
kind: server
packages: github.com/gofiber/fiber github.com/gofiber/fiber/v2 github.com/gofiber/fiber/v3
roles: {github.com/gofiber/fiber.Ctx(): request}
inputs: {path: request.Params() request.ParamsInt(), query: request.Query(), body: request.BodyParser() request.FormValue(), file: request.FormFile()}
caller: "*fiber.Ctx().Locals"
routing:
  languages: go
  needs_slash: true
  verbs: {GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete, ANY: All}
  groups: Group Route
  mounts: Mount
  uses: Use
  covers: later
  binders: BodyParser Body
  examples:
    - files:
        main.go: |
          package main
          func main() {
            api := fiber.New().Group("/api")
            api.Post("/notes", Protected(), func(c *fiber.Ctx) error { in := new(Note); return c.BodyParser(in) })
            db.Get(&note, "select 1")
          }
          type Note struct { Title string `json:"title"` }
      gives: ["POST /api/notes guarded {title: string}"]
