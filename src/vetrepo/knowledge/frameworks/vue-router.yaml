name: Vue Router
kind: front_end
language: javascript
packages: vue-router
rules:
  - {does: app, calls: vue-router.createRouter vue-router, children: routes}
  - {does: page, is_listed: true, path: path, children: children}
examples:
  - files:
      router.js: |
        import { createRouter } from "vue-router"
        const routes = [{ path: "/" }, { path: "/users/:id", children: [{ path: "posts" }] }]
        export default createRouter({ routes })
    gives:
      pages: [/, "/users/{id}", "/users/{id}/posts"]
