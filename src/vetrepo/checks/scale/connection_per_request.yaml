severity: medium
applies_to: [application]
message: In {within}, `{subject}` opens a new database connection for every request, with no pool.
reason: Connecting costs more than the query, and load exhausts the database's connections.
fix: Use a connection pool.
names:
  servers: >-
    psycopg2.connect psycopg.connect asyncpg.connect pymysql.connect MySQLdb.connect mysql.connector.connect pyodbc.connect
    pymongo.MongoClient sqlalchemy.create_engine pg.Client pg.Pool mysql.createConnection mysql2.createConnection
    mysql2/promise.createConnection mongodb.MongoClient mongodb.MongoClient.connect @prisma/client.PrismaClient
  files: sqlite3.connect aiosqlite.connect sqlite3.Database sqlite3.verbose().Database better-sqlite3
fires:
  - says: "`psycopg2.connect`"
    files:
      app.py: |
        import psycopg2
        from flask import Flask
        app = Flask(__name__)
        def link():
            return psycopg2.connect(URL)
        @app.get("/orders")
        def orders():
            connection = link()
            connection.cursor()
silent:
  - edit: {def link: "from functools import cache\n@cache\ndef link"}
  - why: It is opened on first use, and kept.
    edit: {"    return psycopg2.connect(URL)": "    global kept\n    if not kept:\n        kept = psycopg2.connect(URL)\n    return kept"}
