severity: low
is_finding: false
in_config: true
message: "Configuration is hard-coded in `{detail}`: {subject}."
reason: Another environment needs a change to the code.
fix: Read it from environment variables.
names:
  settings: "port host *_port *_host db database db_path db_file db_url database_ur[il] *_database_uri redis_url mongo*_ur[il]"
  listens: express().listen *.createServer().listen flask.Flask().run
  files: /config.js config/ settings.
fires:
  - says: "`DATABASE_URL`"
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
      settings.py: |
        import os
        DATABASE_URL = "postgresql://app@10.0.0.5/shop"
silent:
  - edit: {'"postgresql://app@10.0.0.5/shop"': 'os.getenv("DATABASE_URL", "postgresql://localhost/shop")'}
