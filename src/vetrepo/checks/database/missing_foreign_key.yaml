theme: operations
repair: {title: Put the whole database schema into migrations, days: [0.5, 2]}
question:
  seller: Will you hand over the live database, with an export of its schema and access rules?
  candidate: How would a colleague set up this database from nothing?
severity: medium
rank: 13
message: Queries join {subject} through a foreign key that no migration creates.
reason: Supabase refuses a query that embeds a table with no relationship, so the screens behind these show nothing.
fix: Add the foreign keys in a migration.
fires:
  - says: "`orders → profiles`"
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}'
      src/main.ts: |
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
        client.from("orders").select("id, buyer:profiles!inner(name)");
      supabase/migrations/1_start.sql: |
        create table profiles (id uuid primary key, name text);
        create table orders (id int, buyer_id uuid references auth.users);
silent:
  - edit: {auth.users: profiles}
