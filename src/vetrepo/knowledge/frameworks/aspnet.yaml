name: ASP.NET Core
kind: server
packages: microsoft.aspnetcore.app microsoft.aspnetcore.all microsoft.aspnetcore.mvc
routing:
  languages: csharp
  verbs: {GET: HttpGet MapGet, POST: HttpPost MapPost, PUT: HttpPut MapPut, PATCH: HttpPatch MapPatch, DELETE: HttpDelete MapDelete}
  groups: Route MapGroup
  convention: /[controller]/[action]
  guards: Authorize RequireAuthorization
  opens: AllowAnonymous
  body: FromBody
  form: FromForm
  query: FromQuery
  plain_parameter: body
  examples:
    - files:
        Program.cs: |
          var tags = app.MapGroup("/tags").RequireAuthorization();
          tags.MapTags();
          static class Tags {
            public static void MapTags(this RouteGroupBuilder group) { group.MapPost("/", (Note note, NoteDb db) => 1); }
          }
          [Authorize, Route("api/[controller]")]
          public class NotesController : ControllerBase {
            [HttpGet, AllowAnonymous] public IActionResult List([FromQuery] int page) {}
            [HttpPut("{id:int}")] public IActionResult Put(int id, [FromBody] Note note) {}
          }
          public class HomeController : Controller { public IActionResult About() {} }
          public record Note(string Title, DateTime? DueAt);
      gives:
        - "POST /tags guarded {title: string, dueAt: date-time}"
        - GET /api/Notes ?page
        - "PUT /api/Notes/{id} guarded {title: string, dueAt: date-time}"
        - ANY /Home/About
