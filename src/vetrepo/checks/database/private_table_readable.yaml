title: Private data can be read
severity: critical
red_flag_if: grave
rank: 3
message: "{detail} can read other people's rows in {subject}."
reason: The key in every visitor's browser is enough to ask the database directly, whatever the pages show.
fix: Turn on row security, and let each user select only their own rows. Serve what is public from a view without these columns.
fires:
  - says: Anyone, without signing in, can read other people's rows in `customers`, with `email`
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}'
      src/main.ts: |
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
      supabase/migrations/1_start.sql: |
        create table customers (id uuid primary key, user_id uuid, email text);
        alter table customers enable row level security;
        create policy "Read" on customers for select using (true);
  - says: Any signed-in user
    edit: {using (true): "using ((select auth.role()) = 'authenticated')"}
  - why: No row security.
    edit: {alter table customers enable row level security;: ""}
silent:
  - edit: {using (true): using (auth.uid() = user_id)}
  - edit: {for select: for select to service_role}
  - why: A shop publishes its address.
    edit: {customers: shops}
  - why: Only its own server has a key.
    edit: {import.meta.env.VITE_SUPABASE_ANON_KEY: process.env.SERVICE_KEY}
  - like: 0
    files: {supabase/migrations/2_mend.sql: 'do $$ begin if true then drop policy "Read" on public.customers; end if; end $$;'}
  - like: 0
    files: {supabase/migrations/2_mend.sql: 'alter policy "Read" on customers using (user_id = auth.uid());'}
  - like: 0
    files: {supabase/migrations/2_mend.sql: "revoke select on customers from anon, authenticated; grant select (id) on customers to anon;"}
  - like: 0
    files: {supabase/migrations/2_mend.sql: "create policy own on customers as restrictive using (user_id = auth.uid());"}
