name: Nuxt
kind: front_end
language: javascript
packages: nuxt
markers: nuxt.config.*
rules:
  - {does: route, folders: server/api, prefix: /api, exports: {default: ANY}}
  - {does: route, folders: server/routes, exports: {default: ANY}}
  - {does: page, folders: pages app/pages src/pages}
  - {does: everywhere, folders: server/middleware, exports: {default: ANY}, may_guard: true}
parameters: event
inputs:
  path: getRouterParam() getRouterParams() h3.getRouterParam() event.context.params
  query: getQuery() getValidatedQuery() h3.getQuery()
  body: readBody() readValidatedBody() readFormData() h3.readBody()
  header: getHeader() h3.getHeader()
guards: requireUserSession
caller: getUserSession useSession getCookie serverSupabaseUser
harmless: defineEventHandler eventHandler defineCachedEventHandler h3.*
examples:
  - files:
      nuxt.config.ts: ""
      pages/notes/[id].vue: <template />
      server/api/notes/index.get.ts: export default defineEventHandler((event) => getQuery(event).page)
      server/api/notes/[id].delete.ts: export default defineEventHandler(async (event) => { await requireUserSession(event) })
    gives:
      routes: ["GET /api/notes open", "DELETE /api/notes/{id} guarded"]
      pages: ["/notes/{id}"]
      inputs: [query page]
