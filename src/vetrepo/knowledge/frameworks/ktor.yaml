name: Ktor
kind: server
packages: >-
  io.ktor:ktor-server-core io.ktor:ktor-server-core-jvm io.ktor:ktor-server-netty io.ktor:ktor-server-netty-jvm
  io.ktor:ktor-server-cio io.ktor:ktor-server-cio-jvm
routing:
  languages: kotlin
  needs_slash: true
  verbs: {GET: get, POST: post, PUT: put, PATCH: patch, DELETE: delete}
  groups: routing route authenticate
  guards: authenticate
  binders: receive
  examples:
    - files:
        App.kt: |
          fun Application.module() {
            routing {
              route("api") { notes() }
            }
          }
          fun Route.notes() {
            get("notes") { call.respond(cache.get("key")) }
            authenticate("jwt") {
              post("notes") { val note = call.receive<Note>() }
            }
          }
          data class Note(val title: String)
      gives: [GET /api/notes, "POST /api/notes guarded {title: string}"]
