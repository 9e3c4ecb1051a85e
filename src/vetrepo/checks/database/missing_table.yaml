theme: operations
repair: {title: Put the whole database schema into migrations, days: [0.5, 2]}
question:
  seller: Will you hand over the live database, with an export of its schema and access rules?
  candidate: How would a colleague set up this database from nothing?
severity: high
rank: 12
message: The code uses the table{s} {subject}, which no migration creates.
reason: Either those features fail, or the live database was changed by hand and cannot be rebuilt from this repository.
fix: Export the live schema, and add what is missing as a migration.
fires:
  - says: "`clients`"
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}'
      src/main.ts: |
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
        client.from("clients").select("id");
        client.storage.from("avatars").update("a.png", file);
      supabase/migrations/1_start.sql: create table jobs (id int);
      .bolt/supabase_discarded_migrations/1.sql: create table clients (id int);
silent:
  - edit: {create table jobs (id int);: create table jobs (id int); create view clients as select 1 as id;}
  - edit: {'client.from("clients")': 'client.schema("crm").from("clients")'}
  - like: 0
    files: {setup.sql: create table clients (id int);}
