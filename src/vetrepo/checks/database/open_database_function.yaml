title: Anyone can call a database function
severity: critical
red_flag_if: grave
rank: 4
message: Anyone can call the database function `{subject}` to {detail}. It passes by row security, and never asks who calls.
reason: Supabase serves every function in the public schema to every visitor, and a SECURITY DEFINER one runs with its owner's rights.
fix: Revoke its execution from public, anon and authenticated, or check auth.uid() in it.
names:
  the_caller: uid jwt current_setting current_user session_user current_role
fires:
  - says: "`promote` to set `profiles.is_admin`"
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}'
      src/main.ts: |
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
      supabase/migrations/1_start.sql: |
        create table profiles (id uuid primary key, is_admin boolean, email text);
        alter table profiles enable row level security;
        create function promote(who uuid) returns void language sql security definer as $$
          update public.profiles set is_admin = true where id = who;
        $$;
  - why: Supabase grants it to anon by name.
    like: 0
    files: {supabase/migrations/2_mend.sql: "revoke all on function promote(uuid) from public;"}
  - says: read `profiles.email`
    edit: {returns void: returns table (email text), update public.profiles set is_admin = true: select email from profiles}
silent:
  - edit: {security definer: ""}
  - edit: {id = who: id = who and is_boss(auth.uid())}
  - like: 0
    files: {supabase/migrations/2_mend.sql: "revoke all on function public.promote(uuid) from public, anon, authenticated;"}
