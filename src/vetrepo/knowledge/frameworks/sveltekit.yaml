name: SvelteKit
kind: front_end
language: javascript
packages: "@sveltejs/kit"
rules:
  - {does: route, folders: src/routes, files: +server, exports: {GET: GET, POST: POST, PUT: PUT, PATCH: PATCH, DELETE: DELETE}}
  - {does: route, folders: src/routes, files: +page.server, exports: {load: GET, actions: POST}}
  - {does: page, folders: src/routes, files: +page}
  - {does: everywhere, folders: src, files: hooks.server, exports: {handle: ANY}, may_guard: true}
parameters: event
inputs:
  path: event.params
  query: event.url.searchParams
  body: event.request.json() event.request.formData() event.request.text()
  header: event.request.headers
  cookie: event.cookies
sinks: {redirect: "@sveltejs/kit.redirect"}
examples:
  - files:
      src/routes/notes/[id]/+page.svelte: <h1>Note</h1>
      src/routes/notes/[id]/+page.server.js: |
        import { error } from "@sveltejs/kit"
        export const load = ({ params }) => params.id
        export const actions = { drop: async ({ locals }) => { if (!locals.user) error(401) } }
      src/routes/api/+server.js: export function PUT() {}
    gives:
      routes: ["GET /notes/{id} open", "POST /notes/{id} guarded", "PUT /api open"]
      pages: ["/notes/{id}"]
      inputs: [path id]
  - files:
      src/hooks.server.ts: |
        import { redirect, type Handle } from "@sveltejs/kit"
        export const handle: Handle = async ({ event, resolve }) => {
          if (!event.cookies.get("session")) throw redirect(302, "/login")
          return resolve(event)
        }
      src/routes/api/+server.js: export function PUT() {}
    gives:
      routes: ["PUT /api unknown"]
