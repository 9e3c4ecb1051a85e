severity: medium
message: The changelog says “{subject}”, but {detail}.
reason: The record of releases cannot be trusted.
fix: Finish the change, or correct the changelog.
fires:
  - says: is still there
    files:
      main.py: |
        def old_sync():
            return 1
        if __name__ == "__main__":
            main()
      CHANGELOG.md: |
        # Log
        ## 1.0
        - Removed `old_sync`
  - says: no code implements rate limiting
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "hi"
      CHANGELOG.md: |
        # Log
        ## 1.0
        - Added rate limiting
silent:
  - edit: {def old_sync: def sync}
  - like: 1
    edit: {'"hi"': limiter()}
  - like: 1
    edit: {'## 1.0': "## 2.0\n- Removed rate limiting\n## 1.0"}
