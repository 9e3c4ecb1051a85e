severity: low
is_finding: false
in_a_plan: moves-data
message: The service keeps its data in a local SQLite file.
reason: It allows one writer at a time, and ties the service to a single machine.
fix: Move to a database server such as PostgreSQL before running several instances.
lacks:
  of: server
  needed_with:
    calls: sqlite3.connect aiosqlite.connect sqlite3.Database sqlite3.verbose().Database better-sqlite3 sqlite.DatabaseSync
    strings: sqlite:/// django.db.backends.sqlite3
  unless: {packages: psycopg* asyncpg *mysql* pg postgres dj?database?url mongo* pymongo, words: postgres}
fires:
  - files:
      app.py: |
        import sqlite3
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            sqlite3.connect("shop.db")
silent:
  - edit: {import sqlite3: "import sqlite3, psycopg"}
