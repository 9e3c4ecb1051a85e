title: Private files are public
severity: high
rank: 6
message: Anyone can {detail} the files in the storage bucket `{subject}`, whose name says that they are private.
reason: Whatever people upload there can be had without signing in.
fix: Make the bucket private, let each user select only their own folder, and hand out signed links.
fires:
  - says: "`resumes`"
    files:
      package.json: '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}'
      src/main.ts: |
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
      supabase/migrations/1_start.sql: insert into storage.buckets (id, name, public) values ('resumes', 'resumes', true);
  - says: list and download
    edit: {true);: "false); create policy p on storage.objects for select using (bucket_id = 'resumes');"}
silent:
  - edit: {resumes: avatars}
  - edit: {true);: "false); create policy p on storage.objects for select using (bucket_id = 'avatars');"}
  - like: 0
    files: {supabase/migrations/2_mend.sql: "update storage.buckets set public = false where id = 'resumes';"}
