severity: low
is_finding: false
message: '{subject}.'
fires_when: There is no README, or only the one that a project generator wrote.
reason: Nothing says what it is for, or how to set it up, run and deploy it.
fix: Write one.
fires:
  - says: There is no README
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "hi"
  - says: generator
    like: 0
    files:
      README.md: |
        # Welcome to your Lovable project
        ## Project info
        There are several ways of editing your application.
silent:
  - like: 0
    files:
      README.md: '# Shop'
