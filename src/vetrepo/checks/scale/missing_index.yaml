severity: low
applies_to: [application]
is_finding: false
message: Queries filter on {subject}, and the schema has no index there.
reason: Each lookup scans the whole table.
fix: Add indexes on those columns.
names:
  mysql: mysql mysql2 pymysql mysqlclient mysql-connector-python  # it indexes each foreign key by itself
fires:
  - says: "`orders.owner`"
    files:
      schema.sql: CREATE TABLE orders (id INTEGER PRIMARY KEY, owner TEXT);
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/orders/<owner>")
        def orders(owner):
            return db.execute("SELECT id FROM orders WHERE owner = ?", owner)
silent:
  - edit: {owner TEXT: owner TEXT UNIQUE}
  - edit: {"TEXT);": "TEXT);\nCREATE INDEX by_owner ON orders (owner);"}
  - edit: {"owner = ?": "owner = ? AND id = 1"}
