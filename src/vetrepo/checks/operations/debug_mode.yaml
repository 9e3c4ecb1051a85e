severity: medium
applies_to: [application]
in_config: true
message: In {within}, debug mode is hard-coded on.
reason: In production it shows internals, and Flask's debugger runs any code.
fix: Take it from the environment, and default to off.
repair: {title: Close the security holes, days: [0.1, 0.5], per: place}
names:
  development: dev local test base common
fires:
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
        if __name__ == "__main__":
            app.run(debug=True)
  - files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "Hello"
      shop/settings.py: |
        DEBUG = True
        INSTALLED_APPS = []
silent:
  - edit: {"True": DEBUG}
  - like: 0
    why: The server imports the app, so that line never runs there.
    files: {Procfile: "web: gunicorn app:app"}
  - like: 1
    edit: {"[]": "[]\nfrom shop.overrides import *"}
  - like: 1
    files: {shop/production.py: DEBUG = False}
