name: SQL
language: python
packages: sqlite3 aiosqlite psycopg psycopg2 asyncpg pymysql MySQLdb mysql.connector pyodbc databases duckdb
sql: "*.execute *.executemany *.executescript *.fetch *.fetchrow *.fetchval *.fetch_all *.fetch_one"
examples:
  - files:
      notes.py: |
        import sqlite3
        db = sqlite3.connect("a.db")
        db.execute("CREATE TABLE IF NOT EXISTS notes (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT)")
        db.execute(f"DELETE FROM notes WHERE id = {wanted}")
    gives:
      tables: ["notes: id primary, title"]
      queries: [delete notes id]
---
name: SQL
language: javascript
packages: pg postgres mysql mysql2 mssql sqlite3 better-sqlite3 sqlite @libsql/client @neondatabase/serverless @vercel/postgres
sql: >-
  *.query *.execute *.prepare *.unsafe *sqlite*.run *sqlite*.all *sqlite*.get *sqlite*.exec postgres() @vercel/postgres.sql
  @neondatabase/serverless.neon()
examples:
  - files:
      notes.js: |
        const { Pool } = require("pg")
        new Pool().query("INSERT INTO notes (title) SELECT name FROM tags WHERE id = $1", [1])
    gives:
      queries: [create notes, read tags]
---
name: PyMongo
language: python
packages: pymongo motor flask_pymongo
verbs:
  read: find find_one count_documents aggregate
  create: insert_one insert_many
  update: update_one update_many replace_one find_one_and_update
  delete: delete_one delete_many find_one_and_delete
clients: pymongo.* motor.* flask_pymongo.*
tables_are_keys: true
anywhere: find_one insert_one insert_many update_one update_many delete_one delete_many
examples:
  - files:
      notes.py: |
        from pymongo import MongoClient
        db = MongoClient()["diary"]
        notes = db["notes"]
        notes.find({})
        db.users.insert_one({})
    gives:
      queries: [read notes, create users]
