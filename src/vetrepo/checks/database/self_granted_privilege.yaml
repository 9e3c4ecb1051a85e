title: Users can give themselves privileges
severity: critical
red_flag_if: grave
rank: 3
message: "{detail}, by writing to {subject} straight from the browser."
reason: A row policy says whose rows a user may write, and not which columns.
fix: Grant users only the columns that are theirs to set, and set this one on the server.
names:
  tables: user_roles profiles
  own_roles: usermetadataroleadmin usermetadataroletextadmin usermetadataisadmin  # the letters of such a test
  decides: if case where
  powerful: admin staff manager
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
  - says: is given the `staff` role
    edit: {for update using: for select using, ANON_KEY);: "ANON_KEY);\nclient.auth.signUp(form);"}
    files:
      supabase/migrations/2_join.sql: |
        create function welcome() returns trigger as $$ begin insert into user_roles (id, role) values (new.id, 'staff'); return new; end $$ language plpgsql;
        create trigger welcome after insert on auth.users for each row execute function welcome();
  - says: their own `user_metadata`
    files:
      supabase/migrations/1.sql: |
        create table notes (id uuid primary key, body text);
        alter table notes enable row level security;
        create policy staff on notes using (auth.jwt() -> 'user_metadata' ->> 'role' = 'admin');
      src/main.jsx: |
        import { Route } from "react-router-dom";
        import { createClient } from "@supabase/supabase-js";
        const supabase = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
        createRoot(root).render(<Route path="/" element={<button onClick={() => supabase.from("notes").select()} />} />);
silent:
  - {like: 3, edit: {user_metadata: app_metadata}}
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
