severity: medium
message: 'In {within}, there is a check-then-act race: it checks {subject}, then {detail}.'
reason: Two concurrent callers can both pass the check.
fix: 'Make the check and the change one atomic step: a constraint, a transaction or an exclusive create.'
in_a_plan: under-load
fires_when: A lock file or an amount is checked, and then changed in a separate step.
fires:
  - says: a lock file
    files:
      main.py: |
        import os
        LOCK = "/tmp/sync.lock"
        def main():
            if os.path.exists(LOCK):
                return
            open(LOCK, "w").close()
            work()
            os.remove(LOCK)
        if __name__ == "__main__":
            main()
  - says: '`stock`'
    files:
      app.js: |
        const express = require("express");
        const app = express();
        const mongoose = require("mongoose");
        const Book = mongoose.model("Book", new mongoose.Schema({ title: String, owner: String, stock: Number }));
        app.post("/books", async (req, res) => {
          const book = await Book.findById(req.body.id);
          if (book.stock < 1) return res.sendStatus(409);
          await Book.updateOne({ _id: book.id }, { stock: book.stock - 1 });
          res.end();
        });
        app.listen(3000);
silent:
  - edit:
      '"w"': '"x"'
  - like: 1
    edit:
      const book: "await session.startTransaction();\n  const book"
