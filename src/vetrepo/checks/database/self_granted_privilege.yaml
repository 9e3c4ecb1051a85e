title: Users can give themselves privileges
severity: critical
red_flag_if_grave: true
rank: 3
message: "{detail}, by writing to {subject} straight from the browser."
reason: A row policy says whose rows a user may write, and not which columns.
fix: Grant users only the columns that are theirs to set, and set this one on the server.
fires:
  - says: A user can give themselves an administrator's rights, by writing to `profiles.role`
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}'
      src/main.ts: |
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
      supabase/migrations/1_start.sql: |
        create type kind as enum ('member', 'admin');
        create table profiles (id uuid primary key references auth.users, name text, role kind default 'member');
        alter table profiles enable row level security;
        create policy "Read" on profiles for select using (auth.uid() = id);
        create policy "Edit" on profiles for update using (auth.uid() = id);
  - says: "`profiles.credits`"
    edit: {"role kind default 'member'": credits int default 3}
    files: {src/pay.ts: 'import Stripe from "stripe";'}
silent:
  - why: Only administrators have such a row.
    edit: {"default 'member'": "default 'admin'"}
  - why: Neither role outranks the other.
    edit: {"'admin'": "'seller'"}
  - why: Nothing is sold.
    edit: {"role kind default 'member'": credits int default 3}
  - edit: {for update using (auth.uid() = id): "for update using (auth.uid() = id) with check (role = 'member')"}
  - like: 0
    files: {supabase/migrations/2_mend.sql: "revoke update on profiles from authenticated; grant update (name) on profiles to authenticated;"}
  - like: 0
    files:
      supabase/migrations/2_mend.sql: |
        create function keep() returns trigger as $$ begin new.role := old.role; return new; end $$ language plpgsql;
        create trigger keep before update on profiles for each row execute function keep();
