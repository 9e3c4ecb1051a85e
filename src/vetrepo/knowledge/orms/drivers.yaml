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
---
name: SQL
language: go
packages: database/sql github.com/jackc/pgx github.com/jmoiron/sqlx
sql: "*.Query *.QueryRow *.Exec *.QueryContext *.QueryRowContext *.ExecContext *.Prepare *.PrepareContext *.NamedExec"
examples:
  - files:
      notes.go: |
        package notes
        import "database/sql"
        const drop = `DELETE FROM notes WHERE id = $1`
        func Drop(ctx context.Context, db *sql.DB) { db.ExecContext(ctx, drop, 1) }
    gives:
      queries: [delete notes id]
---
name: MongoDB
language: go
packages: go.mongodb.org/mongo-driver
tables:
  - {tags: bson}
annotated_fields: true
verbs:
  read: Find FindOne CountDocuments Aggregate
  create: InsertOne InsertMany
  update: UpdateOne UpdateMany UpdateByID ReplaceOne FindOneAndUpdate
  delete: DeleteOne DeleteMany FindOneAndDelete
clients: go.mongodb.org/mongo-driver/*
table_calls: Collection
anywhere: FindOne InsertOne InsertMany UpdateOne UpdateMany UpdateByID DeleteOne DeleteMany
examples:
  - files:
      notes.go: |
        package notes
        import "go.mongodb.org/mongo-driver/mongo"
        type Note struct { Title string `bson:"title"` }
        func Drop(db *mongo.Database) { notes := db.Collection("notes"); notes.DeleteOne(ctx, bson.M{"_id": 1}) }
    gives:
      tables: ["Note: Title"]
      queries: [delete Note]
