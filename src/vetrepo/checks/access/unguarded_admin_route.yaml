severity: high
# `detail` is who: anyone, any signed-in user
message: '`{subject}` is meant for administrators, yet {detail} can use it.'
reason: Anyone who finds the address can use it.
fix: Require an administrator's credentials, or remove it.
rank: 20
fires:
  - says: '`GET /admin/members`'
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        from flask_login import login_required
        MEMBERS = []
        @app.get("/admin/members")
        def handle():
            return {"members": MEMBERS}
silent:
  - edit:
      def handle: "@login_required\ndef handle"
  - edit:
      /admin/members: /admin/login
names:
  signs_up: "*regist* *signup* callback"
