name: Spring Boot
kind: server
packages: >-
  org.springframework.boot:spring-boot-starter-web org.springframework.boot:spring-boot-starter-webmvc
  org.springframework.boot:spring-boot-starter-webflux org.springframework.boot:spring-boot-starter-data-rest
inputs: {path: PathVariable, query: RequestParam, body: RequestBody ModelAttribute, header: RequestHeader, file: MultipartFile}
caller: "*SecurityContextHolder* *.Principal *.Authentication *AuthenticationPrincipal *.HttpSession *.UserDetails"
firewalls: org.springframework.boot:spring-boot-starter-security org.springframework.boot:spring-boot-starter-oauth2-*
filters: "*Filter *FilterBean *Interceptor *InterceptorAdapter *Aspect"
routing:
  languages: java kotlin
  prefix_settings: server.servlet.context-path server.servlet.contextpath server.context-path spring.mvc.servlet.path spring.webflux.base-path
  needs_slash: true
  verbs: {GET: GetMapping, POST: PostMapping, PUT: PutMapping, PATCH: PatchMapping, DELETE: DeleteMapping}
  groups: RequestMapping
  clients: FeignClient
  guards: PreAuthorize Secured RolesAllowed authenticated fullyAuthenticated hasRole hasAnyRole hasAuthority hasAnyAuthority
  opens: PermitAll permitAll anonymous
  matchers: antMatchers mvcMatchers requestMatchers pathMatchers anyRequest anyExchange
  body: RequestBody
  form: ModelAttribute
  query: RequestParam
  query_is_required: true
  plain_parameter: form
  examples:
    - files:
        src/main/resources/application.yml: "server: {servlet: {context-path: '${BASE:/api}'}}"
        Notes.java: |
          @RestController @RequestMapping(Notes.BASE + "/notes")
          class Notes {
            static final String BASE = "/v1";
            @GetMapping({"", "/all"}) List<Note> list(@RequestParam("q") String text) { return cache.get("/x", 1); }
            @RequestMapping(path = "/{id:\\d+}", method = RequestMethod.PUT) Note put(@Valid @RequestBody Note note) {}
          }
          @JsonRootName("note")
          class Note extends Dated { static int MOST; @JsonProperty("name") String title; List<String> tags; Colour colour; }
          class Dated { LocalDate day; }
          enum Colour { RED, BLUE }
          @FeignClient interface Other { @GetMapping("/theirs") String theirs(); }
          class Security {
            void configure(HttpSecurity http) {
              http.authorizeHttpRequests(it -> it.requestMatchers(HttpMethod.GET, "/v1/notes").permitAll().anyRequest().authenticated());
            }
          }
        Tags.kt: |
          @RestController
          class Tags(val store: Store) {
            @PermitAll
            @PostMapping(value = ["/tags"])
            fun add(@RequestBody tag: Tag): Tag { return tag }
          }
          data class Tag(val name: String, val weight: Int? = null)
      gives:
        - GET /api/v1/notes ?q!
        - GET /api/v1/notes/all guarded ?q!
        - "PUT /api/v1/notes/{id} guarded {note: {name: string, tags: [string], colour: RED|BLUE, day: date}}"
        - "POST /api/tags {name: string, weight: integer}"
