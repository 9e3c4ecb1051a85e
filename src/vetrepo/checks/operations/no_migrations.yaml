severity: low
is_finding: false
message: "There are no database migrations: the schema is created directly, in {within}."
reason: A change to the schema must be made by hand on live data.
fix: Keep the schema in versioned migrations.
lacks:
  has: It has database migrations
  shown_by: {files: "*/migrations/* migrations/* */migration/* alembic.ini drizzle/*.sql"}
  needed_with: {calls: "*.create_all sequelize*.sync", strings: [create table], files: schema.sql init.sql}
  unless: {words: migrat alembic flyway liquibase user_version schema_version, strings: user_version}
fires:
  - says: "`app.py`"
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
        db.create_all()
silent:
  - like: 0
    files: {alembic.ini: "[alembic]"}
