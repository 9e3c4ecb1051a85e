# The gateway is no guard: it accepts the public key, which every visitor has.
name: Supabase Edge Functions
kind: server
language: javascript
markers: supabase/functions/*
rules:
  - does: route
    folders: supabase/functions
    files: index
    prefix: /functions/v1
    calls: Deno.serve *server.ts.serve
parameters: request
inputs: {query: request.url, body: request.json() request.formData() request.text(), header: request.headers}
examples:
  - files:
      supabase/functions/mail/index.ts: |
        import { serve } from "https://deno.land/std@0.168.0/http/server.ts"
        serve(async (req) => { const { to } = await req.json() })
      supabase/functions/mine/index.ts: |
        Deno.serve(async (req) => { if (!(await client.auth.getUser()).data) return new Response("", { status: 401 }) })
    gives:
      routes: [ANY /functions/v1/mail open, ANY /functions/v1/mine guarded]
      inputs: [body to]
