severity: low
applies_to: [application]
in_any_language: true
message: The database `{subject}` is committed to the repository{detail}.
reason: Whatever was stored in it travels with the code, and stays in the history.
fix: Remove it from git, ignore it, and ship a script that fills a new one.
names:
  databases: "*.db *.sqlite *.sqlite3"
  hashes: pbkdf2_sha256$ pbkdf2:sha256 scrypt:32768 $2b$1 $2a$1 $argon2
  samples: test fixture example sample demo seed thumbs
fires:
  - says: "`db.sqlite3`"
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
      db.sqlite3: SQLite format 3
  - says: password hashes
    files:
      app.py: |
        from flask import Flask
        Flask(__name__).add_url_rule("/", view_func=lambda: "Hello")
      forum.db: SQLite format 3 $argon2
silent:
  - why: The service keeps its data elsewhere.
    files:
      app.py: |
        import psycopg
        from flask import Flask
        Flask(__name__).add_url_rule("/", view_func=lambda: "Hello")
      search.db: SQLite format 3
  - like: 0
    files: {db.sqlite3: ""}
