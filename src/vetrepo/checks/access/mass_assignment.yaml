title: Users can set fields that are not theirs
severity: medium
message: '`{subject}` copies the whole request body into the record, so a user can set any of its fields.'
reason: A client can set any field, such as its owner, its price or its role.
fix: Copy only the fields that a client may set.
rank: 20
applies_to: [application]
names:
  holds_it_whole: raw* *payload *json *metadata *details *response *callbackdata *eventdata
  telling: "*role* *admin* *status *paid *price *total *amount *approved *verified *balance* *credits"
in_java_and_go: true
fires:
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Book = mongoose.model("Book", new mongoose.Schema({ title: String, owner: String, stock: Number }));
        app.put("/books/:id", async (req, res) => {
          const book = await Book.findByIdAndUpdate(req.params.id, req.body);
          res.json(book);
        });
        app.listen(3000);
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        const { PrismaClient } = require("@prisma/client");
        const prisma = new PrismaClient();
        function change(id, data) {
          return prisma.book.update({ where: { id }, data });
        }
        app.post("/books", async (req, res) => {
          const { id, ...rest } = req.body;
          res.json(await change(id, rest));
        });
        app.listen(3000);
      schema.prisma: |
        model Book {
          id    Int @id
          title String
        }
  - files:
      app.js: |
        const express = require("express");
        const app = express();
        const books = {};
        app.put("/books/:id", async (req, res) => {
          Object.assign(books[req.params.id], req.body);
          res.end();
        });
        app.listen(3000);
  - edit:
      'findByIdAndUpdate(req.params.id, req.body);': "findById(req.params.id);\n  Object.keys(req.body).forEach((key) => { book[key] = req.body[key]; });"
silent:
  - why: The body is kept whole in one column.
    edit:
      req.body): '{ rawNotice: req.body })'
  - why: All that is left to set is the user's own address.
    files:
      app.js: |
        const mongoose = require("mongoose");
        const Address = mongoose.model("Address", new mongoose.Schema({ user: String, city: String }));
        const app = require("express")();
        app.post("/addresses", async (req, res) => res.json(await Address.create({ ...req.body, user: req.user.id })));
        app.listen(3000);
  - edit:
      req.body): '{ title: req.body.body })'
  - edit:
      req.body): '{ title: req.body.title })'
  - edit:
      req.body): pick(req.body, ["title"]))
