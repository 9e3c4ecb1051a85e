title: The database cannot be rebuilt
theme: operations
repair: {title: Put the whole database schema into migrations, days: [0.5, 2]}
question:
  seller: Will you hand over the live database, with an export of its schema and access rules?
  candidate: How would a colleague set up this database from nothing?
severity: high
rank: 11
harm: hollow
message: "The database cannot be rebuilt from its migrations. {subject} {detail}."
reason: A new owner cannot set up a copy, for testing or after a loss, without the seller's live database.
fix: Export the live schema as a first migration, and check that all of them apply to an empty database.
fires:
  - says: needs the table `profiles`
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}'
      src/main.ts: |
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
      supabase/migrations/1_more.sql: alter table public.profiles add column name text;
      supabase/migrations/2_start.sql: create table profiles (id int);
silent:
  - edit: {alter table public: alter table if exists public}
  - edit: {public.profiles: auth.users}
