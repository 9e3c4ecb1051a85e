name: Knex
language: javascript
packages: knex
tables:
  - {calls: "*.createTable", name: 0, columns: 1}
relations: "*.inTable *.references"
flags: {is_primary: primary increments, is_unique: unique, is_indexed: index}
table_calls: knex knex() knex.knex() *.from *.into *.table
verbs: {read: select where whereIn first count pluck, create: insert, update: update increment decrement, delete: del delete}
clients: knex()* knex.knex()*
column_calls: where whereIn
sql: "*.raw *.whereRaw *.orderByRaw *.havingRaw"
examples:
  - files:
      notes.js: |
        const db = require("knex")({})
        db.schema.createTable("notes", (table) => { table.string("title").unique(); table.uuid("owner").references("users.id") })
        db("notes").where("title", "a").del()
    gives:
      tables: ["notes: title unique, owner to users"]
      queries: [delete notes title]
