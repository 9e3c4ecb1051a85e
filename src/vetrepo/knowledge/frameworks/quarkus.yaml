name: Quarkus
kind: server
packages: >-
  io.quarkus:quarkus-rest io.quarkus:quarkus-rest-jackson io.quarkus:quarkus-rest-jsonb io.quarkus:quarkus-resteasy
  io.quarkus:quarkus-resteasy-jackson io.quarkus:quarkus-resteasy-jsonb io.quarkus:quarkus-resteasy-reactive
  io.quarkus:quarkus-resteasy-reactive-jackson
inputs: {path: PathParam RestPath, query: QueryParam RestQuery, header: HeaderParam}
other_parameters: query
caller: "*.SecurityContext *.SecurityIdentity *.JsonWebToken *.Principal"
firewalls: io.quarkus:quarkus-security* io.quarkus:quarkus-oidc io.quarkus:quarkus-smallrye-jwt io.quarkus:quarkus-elytron*
filters: "*Filter"
routing:
  languages: java kotlin
  prefix_settings: quarkus.http.root-path quarkus.rest.path quarkus.resteasy.path quarkus.resteasy-reactive.path
  prefix_annotations: ApplicationPath
  needs_slash: true
  verbs: {GET: GET, POST: POST, PUT: PUT, PATCH: PATCH, DELETE: DELETE}
  groups: Path
  clients: RegisterRestClient
  guards: RolesAllowed Authenticated Secured
  opens: PermitAll
  form: BeanParam
  query: QueryParam RestQuery
  plain_parameter: body
  examples:
    - files:
        src/main/resources/application.properties: quarkus.rest.path=/api
        Notes.java: |
          @Path("/notes") @Authenticated
          public class Notes {
            @GET @PermitAll public List<Note> list(@QueryParam("page") int number) {}
            @PUT @Path("{id}") public Note put(@PathParam("id") long id, @Valid Note note) {}
          }
          record Note(String title, boolean done) {}
      gives: ["GET /api/notes ?page", "PUT /api/notes/{id} guarded {title: string, done: boolean}"]
