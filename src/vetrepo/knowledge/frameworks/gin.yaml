name: Gin
kind: server
packages: github.com/gin-gonic/gin
roles: {github.com/gin-gonic/gin.Context(): request}
inputs:
  path: request.Param()
  query: request.Query() request.DefaultQuery()
  body: request.Bind() request.BindJSON() request.ShouldBind() request.ShouldBindJSON() request.PostForm()
  header: request.GetHeader()
  file: request.FormFile()
caller: "*gin.Context().Get *gin.Context().MustGet *gin.Context().Get*nt* *gin.Context().GetString *sessions.Default"
routing:
  languages: go
  verbs: {GET: GET, POST: POST, PUT: PUT, PATCH: PATCH, DELETE: DELETE, ANY: Any}
  groups: Group
  uses: Use
  covers: later
  binders: Bind BindJSON ShouldBind ShouldBindJSON ShouldBindWith ShouldBindBodyWithJSON
  examples:
    - files:
        main.go: |
          package main
          func main() {
            r := gin.Default()
            api := r.Group("/api")
            api.Use(Auth(false))
            api.GET("ping", func(c *gin.Context) {})
            api.Use(Auth(true))
            notes.Register(api.Group("/notes"))
          }
        notes/routes.go: |
          package notes
          func Register(router *gin.RouterGroup) { router.PUT("/:id", Update) }
          func Update(c *gin.Context) { var in Input; c.ShouldBindJSON(&in) }
          type Input struct {
            Note struct {
              Title string `json:"title" binding:"required"`
              Tags []string
            } `json:"note"`
            Owner int `json:"-"`
            cached bool
          }
      gives: [GET /api/ping, "PUT /api/notes/{id} guarded {note: {title: string, Tags: [string]}}"]
