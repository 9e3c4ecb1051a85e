title: Others can change its data
severity: critical
red_flag_if: critical  # a team may be meant to share its rows
rank: 3
message: "{detail} any row of {subject}."
reason: The key in every visitor's browser is enough to write to the database directly, whatever the pages allow.
fix: Turn on row security, and allow changes only to a row's owner or to an administrator.
fires:
  - says: Anyone, without signing in, can change any row of `products`
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}'
      src/main.ts: |
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
      supabase/migrations/1_start.sql: |
        create table products (id uuid primary key, price int);
        alter table products enable row level security;
        create policy "Admins manage" on products for all using (true);
  - says: Any signed-in user
    edit: {using (true): using (auth.uid() is not null)}
  - says: Anyone
    like: 0
    files:
      supabase/migrations/2_stamps.sql: |
        create function stamp() returns trigger as $$ begin new.changed = now(); return new; end $$ language plpgsql;
        do $$ begin execute format('create trigger t before update on %I for each row execute function stamp()', name); end $$;
silent:
  - {why: A trigger that is built from text may refuse it., like: -1, edit: {"new.changed = now()": "raise exception 'no'"}}
  - edit: {for all: for select}
  - edit: {using (true): using (is_admin(auth.uid()))}
  - why: A row that cannot be read cannot be picked for a change.
    edit: {for all: for update}
  - why: It has moved to another database, and only a script still reads the old one.
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2", "mongoose": "8"}}'
      src/main.ts: |
        import mongoose from "mongoose";
        const Product = mongoose.model("Product", new mongoose.Schema({ price: Number }));
        console.log(await Product.find());
      scripts/move.ts: |
        import { createClient } from "@supabase/supabase-js";
        console.log(await createClient(url, process.env.SUPABASE_ANON_KEY).from("products").select());
      supabase/migrations/1_start.sql: create table products (id uuid primary key, price int);
