name: Supabase
language: javascript
packages: "@supabase/supabase-js @supabase/ssr @supabase/auth-helpers-nextjs"
table_calls: "*.from"
verbs: {read: select, create: insert, update: update upsert, delete: delete}
column_calls: select eq neq gt gte lt lte like ilike in order
column_keys: 0
examples:
  - files:
      supabase/migrations/1_start.sql: |
        create table public.notes (id uuid primary key, owner uuid references auth.users, old text);
        create table tags (name text unique);
        create function touch() returns trigger as $$ begin drop table tags; end $$ language plpgsql;
        alter table public.notes enable row level security;
        create policy "Anyone reads" on public.notes for select using (true);
        create policy "Gone" on notes for delete to anon using (true);
      supabase/migrations/2_more.sql: |
        alter table notes add column title text;
        alter table notes drop column old;
        create index by_title on notes (title);
        drop policy if exists "Gone" on public.notes;
        create policy "Own" on notes to authenticated using (auth.uid() = owner);
      notes.ts: |
        import { createClient } from "@supabase/supabase-js"
        const client = createClient(url, key)
        client.from("notes").update({ title }).eq("id", 1).select()
        client.storage.from("avatars").update("a.png", file)
    gives:
      tables: ["notes: id primary, owner to users, title indexed", "tags: name unique"]
      policies: [notes SELECT public open, notes ALL authenticated]
      queries: [update notes title id]
---
name: Supabase
language: python
packages: supabase
table_calls: "*.table *.from_"
verbs: {read: select, create: insert, update: update upsert, delete: delete}
column_calls: select eq neq gt gte lt lte like ilike order
column_keys: 0
