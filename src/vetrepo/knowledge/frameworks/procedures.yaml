# They are served by another framework, at one address.
name: tRPC
kind: built_in
language: javascript
packages: "@trpc/server"
procedures: {query: GET, mutation: POST}
action_input: 0.input
examples:
  - files:
      notes.ts: |
        import { initTRPC, TRPCError } from "@trpc/server"
        const t = initTRPC.create()
        const signedIn = t.procedure.use(({ ctx, next }) => {
          if (!ctx.session) throw new TRPCError({ code: "UNAUTHORIZED" })
          return next()
        })
        export const notes = t.router({
          list: t.procedure.query(() => []),
          drop: signedIn.input(id).mutation(({ input }) => {}),
        })
    gives:
      actions: [GET list open, POST drop guarded]
---
name: GraphQL
kind: built_in
language: javascript
packages: "@apollo/server apollo-server apollo-server-express graphql-yoga mercurius"
resolver_maps: {Query: GET, Mutation: POST}
action_input: "1"
examples:
  - files:
      notes.js: |
        require("@apollo/server")
        module.exports = { Query: { notes: () => [] }, Mutation: { drop(parent, { id }, context) {} } }
    gives:
      actions: [GET notes unknown, POST drop unknown]
