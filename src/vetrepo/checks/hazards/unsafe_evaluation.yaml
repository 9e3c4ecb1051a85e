title: Input is run as code
severity: high
message: In {within}, `{detail}` is run on {subject}.
reason: A client can execute arbitrary code on the server.
fix: Use a parser that only reads, such as JSON or `ast.literal_eval`.
rank: 10
fires:
  - says: '`eval`'
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        import ast
        @app.post("/books")
        def handle():
            formula = request.json["formula"]
            return str(eval(formula))
  - files:
      app.py: |
        import pickle
        from flask import Flask, request
        app = Flask(__name__)
        @app.post("/books")
        def handle():
            cart = pickle.loads(request.data)
            return cart
silent:
  - edit:
      eval(: ast.literal_eval(
  - edit:
      request.json["formula"]: '"1 + 1"'
