title: A password in the code opens it
severity: critical
rank: 9
message: In {within}, the application {detail} that is written in the code.
reason: Anyone who has seen the code, such as its former developers, can sign in with it.
fix: Remove it, and set the first administrator's password when the application is installed.
applies_to: [application, program]
in_any_language: true
names:
  hashes: hash hashSync hashPassword hash_password generate_password_hash make_password set_password get_password_hash encode GenerateFromPassword HashPassword
  makes_accounts: createUser create_user create_superuser
  run_by_hand: "*seed* *script* *fixture* *demo* *sample* *management/commands* *create*admin* *init*db* *setup*"
  run_anyway: "*/commands/migrate.py */commands/runserver.py"
  hooks: authorize
  headers: authorization xapikey apikey x*token x*secret x*key
  no_keys: "bearer basic token *undefined *null"
in_java_and_go: true
fires:
  - says: lets in whoever gives a password
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.post("/login", (req, res) => {
          res.json({ isIn: req.body.password === "letmein99" });
        });
        app.listen(3000);
  - says: creates an administrator
    files:
      app.py: |
        from flask import Flask
        from werkzeug.security import generate_password_hash
        app = Flask(__name__)
        @app.get("/")
        def home():
            store(name="admin", secret=generate_password_hash("letmein99"))
  - says: creates an administrator
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const people = [{ email: "a@shop.example", password: "Welcome1!", role: "admin" }];
        app.post("/setup", async (req, res) => {
          for (const each of people) await auth.createUser({ email: each.email, password: each.password });
          res.end();
        });
        app.listen(3000);
  - says: whoever sends a header
    files:
      app.js: |
        const express = require("express");
        const app = express();
        app.use((req, res, next) => (req.headers.authorization === "api docs" || req.user ? next() : res.sendStatus(401)));
        app.get("/orders", (req, res) => res.json([]));
        app.listen(3000);
  - says: creates an administrator
    files:
      app.js: require("express")().get("/", (req, res) => res.end()).listen(3000);
      supabase/migrations/1_first.sql: |
        insert into auth.users (email, encrypted_password) values ('admin@shop.example', crypt('Welcome1!', gen_salt('bf')));
  - says: lets in whoever gives a password
    files:
      next.config.js: ""
      app/api/auth/[...nextauth]/route.js: |
        import NextAuth from "next-auth";
        import Credentials from "next-auth/providers/credentials";
        const provider = Credentials({ async authorize(given) { return given.password === "letmein99" ? { id: 1 } : null; } });
        export const POST = NextAuth({ providers: [provider] });
  - says: creates an administrator
    files:
      app.js: |
        const app = require("express")(), bcrypt = require("bcrypt");
        const first = [["admin", "letmein99"], ["till", "opensesame"]];
        function prepare() {
          for (const [name, word] of first) save(name, bcrypt.hashSync(word, 10));
        }
        app.get("/", (req, res) => res.end());
        app.listen(3000, prepare);
  - says: creates an administrator
    files:
      app.js: require("express")().listen(3000);
      create-admin.js: |
        const bcrypt = require("bcrypt");
        save("boss", bcrypt.hashSync("letmein99", 10));
  - says: creates an administrator
    files:
      pom.xml: <project><dependencies><dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId></dependency></dependencies></project>
      src/main/java/Start.java: |
        @RestController
        class Start {
            public static void main(String[] all) { users.save(new User("admin", encoder.encode("admin123"))); }
            @GetMapping("/") String home() { return "open"; }
        }
  - says: creates an administrator
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        app.add_url_rule("/", view_func=lambda: "Open")
        import seed
      seed.py: |
        from werkzeug.security import generate_password_hash
        store(name="admin", secret=generate_password_hash("letmein99"))
  - says: creates an administrator
    like: 9
    edit:
      'store(name="admin", secret=generate_password_hash("letmein99"))': |
        def enrol(name, secret):
            store(name, generate_password_hash(secret))
        enrol("admin", "letmein99")
        enrol("guest", "visitor77")
silent:
  - {why: It is run by hand., like: 9, edit: {import seed: ""}}
  - {like: 3, edit: {'"api docs"': process.env.KEY}}
  - {like: 4, edit: {"'Welcome1!'": "current_setting('app.first')"}}
  - why: The password is a setting.
    edit:
      "\"letmein99\"": "process.env.ADMIN_PASSWORD"
  - why: The password is a setting.
    like: 1
    edit:
      "\"letmein99\"": "app.config[\"FIRST\"]"
