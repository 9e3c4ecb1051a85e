name: Express
kind: server
language: javascript
packages: express
is_ordered: true
router_types: express.Express express.Application express.Router express.IRouter
rules:
  - {does: app, calls: express}
  - {does: router, calls: express.Router express-promise-router}
  - {does: router, methods: route, path: 0}
  - {does: route, methods: get post put patch delete all, path: 0, handler: "*", middleware: "*"}
  - {does: mount, methods: use, path: 0, middleware: "*", children: "*"}
  - {does: mount, methods: param, middleware: 1, may_guard: true}
  - {does: mount, methods: all, path: 0, middleware: "*"}
parameters: request response next
roles: {express.Request(): request, express.Response(): response}
inputs:
  path: request.params
  query: request.query
  body: request.body
  header: request.headers request.get() request.header()
  cookie: request.cookies
  file: request.file request.files
sinks:
  redirect: response.redirect response.location
  html: response.send response.status().send response.write
  file: response.sendFile response.download
  template: response.render
harmless: express.* lusca.*
examples:
  - files:
      server.js: |
        const express = require("express")
        const { requireDriver } = require("./checks")
        const app = express()
        app.use(express.json())
        app.use("/api/trips", requireDriver, require("./trips"))
        app.get("/go", (req, res) => res.redirect(302, req.query.next))
        app.use(requireDriver)
        app.route("/late").post((req, res) => { const { title } = req.body })
      checks.js: |
        exports.requireDriver = (req, res, next) => req.session.driver ? next() : res.sendStatus(401)
      trips.js: |
        module.exports = require("express").Router().get("/", (req, res) => {}).delete("/:id", (req, res) => {})
    gives:
      routes: ["GET /go open", "POST /late guarded", "GET /api/trips guarded", "DELETE /api/trips/{id} guarded"]
      inputs: [query next, body title]
      sinks: [redirect req.query.next]
  - files:
      app.ts: |
        import express, { Router } from "express"
        const users = Router().put("/:id", (req, res) => {})
        const posts = Router().post("/", (req, res) => {})
        const app = express()
        const all = [{ path: "/users", router: users }, { path: "/posts", router: posts }]
        all.forEach((each) => app.use(each.path, each.router))
    gives:
      routes: ["PUT /users/{id} open", "POST /posts open"]
