name: Echo
kind: server
packages: github.com/labstack/echo github.com/labstack/echo/v4 github.com/labstack/echo/v5
roles: {github.com/labstack/echo.Context(): request}
inputs: {path: request.Param(), query: request.QueryParam(), body: request.Bind() request.FormValue(), file: request.FormFile()}
caller: "*echo.Context().Get"
routing:
  languages: go
  verbs: {GET: GET, POST: POST, PUT: PUT, PATCH: PATCH, DELETE: DELETE, ANY: Any}
  handler_is_first: true
  groups: Group
  uses: Use
  covers: later
  binders: Bind bind
  examples:
    - files:
        main.go: |
          package main
          func (h *Handler) Register(e *echo.Echo) {
            e.POST("/notes", h.Add, requireLogin)
            admin := e.Group("/admin", middleware.JWT(key))
            admin.GET("", h.Home)
          }
          func (h *Handler) Add(c echo.Context) error { in := &Note{}; return c.Bind(in) }
          type Note struct { Title string `json:"title"` }
      gives: ["POST /notes guarded {title: string}", GET /admin guarded]
