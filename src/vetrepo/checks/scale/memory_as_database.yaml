severity: medium
in_a_plan: moves-data
applies_to: [application, program]
message: State is kept in process memory, in {subject} in `{detail}`.
reason: It is lost on restart, and cannot be shared by several workers or instances.
fix: Move what must last to a database, and what must be shared to a store such as Redis.
names:
  kinds: dict list set Map Set collections.defaultdict collections.OrderedDict collections.deque collections.Counter
  adds: append push add set setdefault unshift extend insert
  dumps: json.dump json.dumps pickle.dump JSON.stringify
  caches: cache memoi pool registry instances connection timer lock pending metric
  fleeting: limit attempt client listener subscriber socket
fires:
  - says: "`notes`"
    files:
      server.js: |
        const app = require("express")();
        const notes = [];
        app.post("/notes", (req, res) => {
          notes.push(req.body);
        });
  - says: "`carts`"
    files:
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        class Store:
            def __init__(self):
                self.carts = {}
            def add(self, user):
                self.carts.setdefault(user, []).append(1)
        store = Store()
        @app.post("/carts/<user>")
        def add(user):
            store.add(user)
silent:
  - why: The method is the project's own.
    edit: {"const notes = []": "const notes = { push: (note) => db.insert(note) }"}
  - why: It is saved.
    edit: {"push(req.body);": "push(req.body);\n  fs.writeFileSync('notes.json', JSON.stringify(notes));"}
  - edit: {"  notes.push": "  const notes = [];\n  notes.push"}
  - edit: {notes.push: "notes.slice().push"}
  - edit: {notes: cache}
  - like: 1
    why: Each request has its own.
    edit: {"store = Store()\n": "", store.add: Store().add}
