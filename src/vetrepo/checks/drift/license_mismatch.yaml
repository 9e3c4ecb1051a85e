severity: low
message: The README gives the licence as {subject}, and the project's files as {detail}.
reason: Users cannot tell which terms apply.
fix: Ask the owner, and correct the other.
names:
  MIT: MIT
  Apache: APACHE
  GPL: GPL GPLV2 GPLV3 AGPL AGPLV3 LGPL GNU
  BSD: BSD
fires:
  - says: as MIT
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "hi"
      README.md: |
        # A
        ## License
        MIT
      LICENSE: Apache License
silent:
  - edit: {MIT: Apache 2}
