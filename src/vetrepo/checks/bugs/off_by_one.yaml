severity: high
message: 'In {within}, there is an off-by-one error: {subject}.'
reason: The result is wrong at the boundary.
fix: Correct the bound, and test the first and the last item.
fires_when: A loop runs past the end of its list, or paging skips the first page.
fires:
  - says: past the end
    files:
      index.js: |
        function show(items) {
          for (let i = 0; i <= items.length; i++) {
            console.log(items[i]);
          }
        }
  - says: the first is skipped
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        @app.post("/books")
        def handle():
            page = int(request.args.get("page", 1))
            start = page * 20
            return BOOKS[start : start + 20]
silent:
  - edit:
      <=: <
  - like: 1
    edit:
      page * 20: (page - 1) * 20
  - like: 1
    edit:
      '"page", 1': '"page", 0'
