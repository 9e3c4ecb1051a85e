theme: operations
repair: {title: Put the whole database schema into migrations, days: [0.5, 2]}
question:
  seller: Will you hand over the live database, with an export of its schema and access rules?
  candidate: How would a colleague set up this database from nothing?
severity: medium
rank: 13
message: The code uses the column{s} {subject}, which no migration creates.
reason: Either those queries fail, or the live database was changed by hand and cannot be rebuilt from this repository.
fix: Add the columns in a migration, or correct the queries.
fires:
  - says: "`profiles.email`"
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}'
      src/main.ts: |
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
        client.from("profiles").select("id").eq("email", email);
      supabase/migrations/1_start.sql: create table profiles (id int);
silent:
  - like: 0
    files: {supabase/migrations/2_more.sql: "do $$ begin if true then alter table profiles add column email text; end if; end $$;"}
