name: Drizzle
language: javascript
packages: drizzle-orm
tables:
  - {calls: drizzle-orm/*.pgTable drizzle-orm/*.mysqlTable drizzle-orm/*.sqliteTable, name: 0, columns: 1}
relations: "*.references"
flags: {is_primary: primaryKey, is_unique: unique}
tables_are_members: true
verbs: {read: select selectDistinct findMany findFirst, create: insert, update: update, delete: delete}
clients: drizzle-orm/*
sql: drizzle-orm.sql.raw
examples:
  - files:
      db.ts: |
        import { integer, pgTable, text } from "drizzle-orm/pg-core"
        const users = pgTable("users", { id: integer().primaryKey() })
        const notes = pgTable("notes", { title: text().unique(), owner: integer().references(() => users.id) })
        export const work = (db) => [db.select().from(notes), db.delete(users), db.query.notes.findFirst()]
    gives:
      tables: ["users: id primary", "notes: title unique, owner to users"]
      queries: [read notes, delete users, read notes]
