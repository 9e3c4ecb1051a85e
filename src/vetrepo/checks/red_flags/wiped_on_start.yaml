title: Starting it wipes its data
severity: high
rank: 10
applies_to: [application]
message: In {within}, {detail} each time that the server starts.
reason: The first restart in production loses all of its users' data.
fix: Keep the data in a database that lasts, and change its tables by migrations.
repair: {title: Keep the data across restarts, days: [0.5, 2], latest: soon, kind: safety}
question: {seller: "Has it ever run with real users' data, and is there a backup?"}
in_any_language: true
in_java_and_go: true
names:
  drops: drop_all DropTable dropDatabase
  drivers: postgres mysql mariadb sqlserver ojdbc sqlite mongodb
fires:
  - files:
      package.json: '{"private": true, "dependencies": {"express": "^4.18.0", "sequelize": "^6.0.0"}}'
      server.js: |
        const express = require('express');
        const { sequelize } = require('./models');
        const app = express();
        sequelize.sync({ force: true });
        app.listen(3000);
  - says: in memory
    files:
      pom.xml: <project><dependencies><dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId></dependency></dependencies></project>
      src/main/resources/application.properties: spring.datasource.url=jdbc:h2:mem:shop
      src/main/java/Start.java: |
        @RestController
        class Start {
            public static void main(String[] all) {}
            @GetMapping("/") String home() { return "open"; }
        }
  - {like: 1, says: ddl-auto, edit: {"spring.datasource.url=jdbc:h2:mem:shop": spring.jpa.hibernate.ddl-auto=create-drop}}
  - says: in memory
    like: 1
    edit:
      "spring.datasource.url=jdbc:h2:mem:shop": server.port=8080
      "</dependencies>": "<dependency><artifactId>spring-boot-starter-data-jpa</artifactId></dependency><dependency><groupId>com.h2database</groupId></dependency></dependencies>"
  - says: "`drop_all` drops"
    files:
      app.py: |
        from flask import Flask
        from storage import renew
        app = Flask(__name__)
        app.add_url_rule("/", view_func=lambda: "Open")
        renew()
      storage.py: |
        from flask_sqlalchemy import SQLAlchemy
        db = SQLAlchemy()
        def renew():
            db.drop_all()
silent:
  - {like: -1, edit: {"\nrenew()": "\nif app.testing: renew()"}}
  - {like: 1, edit: {"h2:mem": "h2:file"}}
  - edit: {"force: true": "force: false"}
  - why: It happens only when someone asks for it.
    edit: {"sequelize.sync": "if (process.env.RESET) sequelize.sync"}
  - why: A script that seeds the database starts afresh by design.
    edit: {"{ force: true }": ""}
    files: {seed.js: "require('./models').sequelize.sync({ force: true });"}
