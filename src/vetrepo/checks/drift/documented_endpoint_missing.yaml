severity: medium
message: '`{detail}` documents the endpoint{s} {subject}, which the code has no route for.'
reason: Clients that follow the documentation get an error.
fix: Implement it, or correct the documentation.
applies_to: [application]
fires:
  - says: '`DELETE /orders/:id`'
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "hi"
        @app.get("/api/orders/<id>")
        def order(id):
            return id
      README.md: |
        # A
        - `GET /orders/7`
        - `DELETE /orders/:id`
silent:
  - edit: {'- `DELETE': "## Planned\n- `DELETE"}
  - edit: {DELETE /orders: GET /api/orders}
  - like: 0
    files:
      README.md: |
        # A
        ```js
        // GET /books
        ```
