severity: medium
message: The router in `{subject}` is never registered with the app, so {detail} cannot be reached.
reason: The feature is written and nobody can use it.
fix: Register it, with a test for each route, or delete it.
applies_to: [application]
fires:
  - says: '`GET /users`'
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "hi"
        import admin
      admin.py: |
        from flask import Blueprint
        bp = Blueprint("a", __name__)
        @bp.get("/users")
        def users():
            return []
  - says: '`GET /guests`'
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        app.listen(3000);
      routes/admin.js: |
        const router = require('express').Router();
        router.get('/guests', (req, res) => res.json([]));
        module.exports = router;
silent:
  - edit: {import admin: "import admin\napp.register_blueprint(admin.bp)"}
  - like: 1
    edit: {app.listen: "app.use(require('./routes/admin'));\napp.listen"}
