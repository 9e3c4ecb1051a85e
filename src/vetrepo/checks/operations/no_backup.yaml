severity: low
is_finding: false
message: Nothing in the repository backs up the database.
reason: Unless its host does, one lost disk loses everything.
fix: Schedule backups to another machine, and try a restore.
lacks:
  has: It has a script or a guide for backups
  shown_by: {files: "*backup*.sh *backup*.md *backup*.service *backup*.y*ml litestream.yml"}
  is_cited: false
  needed_with:
    packages: sqlite3 aiosqlite better-sqlite3 psycopg* asyncpg pg mysql* pymysql mongoose pymongo
    strings: sqlite:/// django.db.backends.sqlite3
  unless: {words: backup pg_dump mysqldump mongodump litestream supabase}
fires:
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
      store.py: import sqlite3
silent:
  - like: 0
    files: {backup.sh: cp shop.db /mnt}
