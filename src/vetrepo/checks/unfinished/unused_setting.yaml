severity: low
is_finding: false
message: '`{detail}` defines {subject}, which no code reads or enforces.'
reason: Changing it has no effect, and the feature behind it may be missing.
fix: Use it where it was meant to apply, or delete it.
names:
  limits: '*MAX* *LIMIT* *TIMEOUT* *TTL* *RETR* *INTERVAL* ENABLE_* *_ENABLED *_DAYS'
  read_them_all: >-
    *.from_object *.from_pyfile *.from_prefixed_env *.config_from_object *.execute_from_command_line pydantic_settings.SettingsConfigDict
  read_by_libraries: >-
    VERSION DEBUG PORT HOST TZ SECRET_KEY DATABASE_URL APP_* DB_* FLASK_* POSTGRES_* MYSQL_* AWS_* AUTH_* NEXTAUTH_*
    OPENAI_* ANTHROPIC_* NODE_* DOCKER_* GOOGLE_* CLOUDINARY_* *CLERK_* SENTRY_* CELERY_* PG*
fires:
  - says: '`MAX_ITEMS`'
    files:
      main.py: |
        import os
        MAX_ITEMS = int(os.getenv("MAX_ITEMS", 5))
        def main():
            print(1)
        if __name__ == "__main__":
            main()
  - says: '`retries`'
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        const config = require('./config');
        use(config.url);
        app.listen(3000);
      config.js: 'module.exports = { url: ''a'', retries: 3 };'
  - says: '`QUEUE_URL`'
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.get("/")
        def home():
            return "hi"
        import os
        print(os.getenv("MAIL_TO"))
      .env.example: |
        MAIL_TO=
        QUEUE_URL=
silent:
  - edit: {print(1): print(MAX_ITEMS)}
  - like: 1
    edit: {config.url: config}
  - like: 2
    edit: {QUEUE_URL: AWS_REGION}
