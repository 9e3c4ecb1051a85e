title: The database's design is missing
theme: operations
repair: {title: Put the whole database schema into migrations, days: [0.5, 2]}
question:
  seller: Will you hand over the live database, with an export of its schema and access rules?
  candidate: How would a colleague set up this database from nothing?
severity: high
rank: 11
applies_to: [application]
harm: hollow
message: "The database cannot be rebuilt: the code uses the tables {subject}, and the repository has no migration or schema for them."
reason: The tables, and the rules on who may read them, exist only in the seller's live database, so neither could be checked.
fix: Export the live schema, with its access rules, and keep it in migrations.
names:
  holders: "*migrat*/* *alembic/* *.db *.sqlite *.sqlite3 *.dump *schema.rb *changelog*.xml"
fires:
  - says: "`notes` and `tags`"
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}'
      src/main.ts: |
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
        client.from("notes").select();
        client.from("tags").select();
        server.listen(80);
  - files:
      src/main.ts: |
        import express from "express";
        import { DataSource, Entity, PrimaryColumn } from "typeorm";
        @Entity()
        class Order { @PrimaryColumn() id: number; }
        @Entity()
        class Product { @PrimaryColumn() id: number; }
        const source = new DataSource({ synchronize: false });
        express().get("/", async (req, res) => {
          res.json([await source.getRepository(Order).find(), await source.getRepository(Product).find()]);
        }).listen(3000);
  - says: "`bookings`"
    files:
      package.json: '{"private": true, "scripts": {"dev": "vite"}, "dependencies": {"@supabase/supabase-js": "2", "react": "18"}}'
      src/main.ts: |
        import { createClient } from "@supabase/supabase-js";
        createClient(url, key).from("bookings").select();
        server.listen(80);
      supabase/migrations/1_count.sql: create function one() returns int as 'select 1' language sql;
silent:
  - {like: 1, edit: {"synchronize: false": "synchronize: true"}}
  - like: 0
    files: {README.md: "Run this: CREATE TABLE notes (id int);"}
