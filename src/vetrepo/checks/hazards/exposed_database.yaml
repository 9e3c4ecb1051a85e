title: The database is open to the network
severity: medium
rank: 34
applies_to: [application]
message: The deployment in {within} opens the database `{subject}` to the whole network, with a password that is in the repository.
reason: Docker's published ports pass by a server's own firewall, so whoever finds the port and knows that password has all the data.
fix: Publish no port for the database, and keep its password outside the repository.
names:
  images: postgres* postgis* mysql* mariadb* mongo mongo:* mcr.microsoft.com/mssql*
  passwords: "*password"
in_any_language: true
fires:
  - says: "`db`"
    files:
      app.js: require("express")().get("/", (req, res) => res.end()).listen(3000);
      compose.yaml: |
        services:
          web: {build: ., restart: always}
          db:
            image: postgres:16
            environment: {POSTGRES_PASSWORD: "${DB_PASSWORD:-shop}"}
            ports: ["5432:5432"]
silent:
  - edit: {'"5432:': '"127.0.0.1:5432:'}
  - edit: {":-shop": ""}
  - {edit: {", restart: always": ""}, why: It is for development.}
