severity: high
message: 'The import of {subject} in {within} is broken: {detail}.'
reason: It fails as soon as that line runs.
fix: Restore what is missing, or correct the import.
in_a_plan: stops-a-run
rank: 10
names:
  made_by_a_build: >-
    *dist* *build* *generated* *.gen* *version* *pb2* *node_modules* *lib/* *$types *+types* *.wasm* *prisma* */.*
fires:
  - says: '`store.py` does not define'
    files:
      main.py: |
        from store import save
        def main():
            save()
        if __name__ == "__main__":
            main()
      store.py: |
        def keep():
            return 1
  - says: no such module
    files:
      server.js: |
        const express = require('express');
        const app = express();
        app.get('/', (req, res) => res.send('hi'));
        const db = require('./db');
        app.listen(3000);
  - says: on Linux capitals matter
    files:
      app.js: |
        const { list } = require("./routes/orders");
        require("express")().get("/", list).listen(3000);
      routes/Orders.js: exports.list = (req, res) => res.json([]);
silent:
  - why: The compiled copy beside it has lost the type.
    files:
      package.json: '{"main": "app.ts"}'
      app.ts: |
        import { type Ticket, fee } from "./tickets.js";
        const ticket: Ticket = { fee };
      tickets.ts: |
        export interface Ticket { fee: number }
        export const fee = 5;
      tickets.js: export const fee = 5;
  - edit: {def keep: def save}
  - like: 1
    files:
      db.js: module.exports = {};
  - why: Git ignores it, so the reader makes it.
    like: 1
    files:
      .gitignore: db.js
  - like: 1
    edit: {"const db = require('./db');": "try { require('./db'); } catch (error) { report(error); }"}
  - like: 1
    edit: {./db: ./dist/db}
  - like: 0
    files:
      store.py: from shelves import *
  - files:
      src/__init__.py: ''
      src/main.py: import ui.ink
      src/ui/__init__.py: ''
      src/ui/ink.py: X = 1
