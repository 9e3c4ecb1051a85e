severity: low
is_finding: false
message: The code has {subject}, which the README does not document.
reason: The documentation has fallen behind the code.
fix: Document it, or remove it.
applies_to: [application, program]
fires:
  - says: '`POST /refunds`'
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "hi"
        @app.post("/refunds")
        def refund():
            return ""
      README.md: |
        # A
        - GET /
        - GET /a
  - says: '`prune`'
    files:
      main.py: |
        def main():
            commands.add_parser("backup")
            commands.add_parser("prune")
        if __name__ == "__main__":
            main()
      README.md: |
        # A
        Run `backup`.
silent:
  - edit: {GET /a: POST /refunds}
  - like: 1
    edit: {Run `backup`.: A tool.}
