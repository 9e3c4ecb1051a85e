severity: low
is_finding: false
message: '`{subject}` opens its own database connection and runs SQL directly, bypassing `{detail}`.'
reason: Data access is scattered, so a change of schema or database must be made in many places.
fix: Send every query through the data layer.
applies_to: [application, program]
names:
  layers: db database storage store repository
  connects: >-
    sqlite3.connect psycopg2.connect psycopg.connect pymysql.connect mysql.connector.connect pg.Client pg.Pool better-sqlite3
    sqlite3.Database mysql2.createConnection
fires:
  - says: bypassing `db.py`
    files:
      main.py: |
        import db, sqlite3
        def main():
            sqlite3.connect("a.db").execute("SELECT a FROM b")
        if __name__ == "__main__":
            main()
      db.py: |
        import sqlite3
        def link():
            return sqlite3.connect("a.db")
silent:
  - edit: {sqlite3.connect("a.db").: db.link().}
