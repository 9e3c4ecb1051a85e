name: React Router
kind: front_end
language: javascript
packages: react-router react-router-dom wouter
rules:
  - does: app
    calls: >-
      react-router*.createBrowserRouter react-router*.createHashRouter react-router*.useRoutes
    children: 0
  - {does: page, calls: react-router*.Route wouter.Route, path: path, children: "*"}
  - {does: page, is_listed: true, path: path, children: children}
examples:
  - files:
      App.jsx: |
        import { Route, Routes, createBrowserRouter } from "react-router-dom"
        createBrowserRouter([{ path: "/shop", children: [{ index: true }, { path: ":id" }] }])
        export default () => (
          <Routes>
            <Route element={<Layout />}>
              <Route path="/notes"><Route path="new" />{mine && <Route path="/notes/mine" />}</Route>
            </Route>
          </Routes>
        )
    gives:
      pages: [/shop, "/shop/{id}", /notes, /notes/new, /notes/mine]
