name: Next.js
kind: front_end
language: javascript
packages: next
markers: next.config.*
rules:
  - {does: route, folders: app src/app, files: route, exports: {GET: GET, POST: POST, PUT: PUT, PATCH: PATCH, DELETE: DELETE}}
  - {does: route, folders: pages/api src/pages/api, prefix: /api, exports: {default: ANY}}
  - {does: page, folders: app src/app, files: page}
  - {does: page, folders: pages src/pages}
  - does: everywhere
    folders: . src
    files: middleware proxy
    exports: {middleware: ANY, proxy: ANY, default: ANY}
    only: config.matcher
    may_guard: true
action_directive: use server
parameters: request response
roles: {next/server.NextRequest(): request, next.NextApiRequest(): request, next.NextApiResponse(): response}
inputs:
  path: response.params  # the app router's second parameter
  query: request.query request.nextUrl.searchParams request.url
  body: request.body request.json() request.formData() request.text()
  header: request.headers
  cookie: request.cookies
sinks: {redirect: next/navigation.redirect next/server.NextResponse.redirect response.redirect}
guards: next-auth/middleware* @auth0/nextjs-auth0.withApiAuthRequired*
caller: next/headers.cookies*
examples:
  - files:
      next.config.js: ""
      src/app/(shop)/items/[id]/page.tsx: |
        export default function Page() { fetch(`/api/items/${id}`, { method: "DELETE" }) }
      src/app/api/items/[id]/route.ts: |
        import { getServerSession } from "next-auth"
        export async function PUT(request) { const { title } = await request.json() }
        export async function DELETE() { if (!(await getServerSession())) return new Response("", { status: 401 }) }
      pages/api/ping.js: export default (req, res) => res.json({})
      pages/api/admin/drop.js: export default (req, res) => res.json({})
      middleware.ts: |
        export { default } from "next-auth/middleware"
        export const config = { matcher: ["/api/admin/:path*"] }
      pages/index.js: export default () => null
      pages/_app.js: export default () => null
    gives:
      routes: ["PUT /api/items/{id} open", "DELETE /api/items/{id} guarded", "ANY /api/ping open", "ANY /api/admin/drop unknown"]
      pages: ["/items/{id}", /]
      inputs: [body title]
      requests: ["DELETE /api/items/{} to /api/items/{id}"]
  - files:
      next.config.js: ""
      app/api/orders/[id]/pay/route.ts: export async function POST() {}
      middleware.ts: |
        export { default } from "next-auth/middleware"
        export const config = { matcher: ["/admin/:path*"] }
    gives:
      routes: ["POST /api/orders/{id}/pay open"]
