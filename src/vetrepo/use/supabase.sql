-- What a new Supabase project's database has, and migrations rely on.
do $$ begin
  create role anon; create role authenticated; create role service_role bypassrls;
  create role authenticator; create role supabase_admin; create role supabase_auth_admin; create role supabase_storage_admin;
exception when duplicate_object then null; end $$;

create schema auth; create schema storage; create schema extensions;
create extension pgcrypto schema extensions;
create extension "uuid-ossp" schema extensions;
create publication supabase_realtime;

create table auth.users (
  id uuid primary key, instance_id uuid, aud text, role text, email varchar(255), phone text, encrypted_password text,
  raw_app_meta_data jsonb default '{}', raw_user_meta_data jsonb default '{}', is_anonymous boolean default false,
  email_confirmed_at timestamptz, confirmed_at timestamptz, last_sign_in_at timestamptz, banned_until timestamptz,
  created_at timestamptz default now(), updated_at timestamptz default now(), deleted_at timestamptz
);
create function auth.jwt() returns jsonb language sql stable
  as $$ select nullif(current_setting('request.jwt.claims', true), '')::jsonb $$;
create function auth.uid() returns uuid language sql stable as $$ select (auth.jwt() ->> 'sub')::uuid $$;
create function auth.role() returns text language sql stable as $$ select auth.jwt() ->> 'role' $$;
create function auth.email() returns text language sql stable as $$ select auth.jwt() ->> 'email' $$;

create table storage.buckets (
  id text primary key, name text, owner uuid, public boolean default false, file_size_limit bigint, allowed_mime_types text[]
);
create table storage.objects (
  id uuid primary key default gen_random_uuid(), bucket_id text, name text, owner uuid, owner_id text, metadata jsonb,
  created_at timestamptz, updated_at timestamptz
);
alter table storage.objects enable row level security;
create function storage.foldername(name text) returns text[] language sql
  as $$ select trim_array(string_to_array(name, '/'), 1) $$;
create function storage.filename(name text) returns text language sql as $$ select split_part(name, '/', -1) $$;
create function storage.extension(name text) returns text language sql as $$ select split_part(name, '.', -1) $$;

create schema realtime;
create table realtime.messages (id uuid, topic text, extension text, event text, payload jsonb, private boolean);
alter table realtime.messages enable row level security;
create function realtime.topic() returns text language sql as $$ select current_setting('realtime.topic', true) $$;

grant usage on schema public, auth, storage, extensions to anon, authenticated, service_role;
alter default privileges in schema public grant all on tables to anon, authenticated, service_role;
alter default privileges in schema public grant all on sequences to anon, authenticated, service_role;
alter default privileges in schema public grant all on functions to anon, authenticated, service_role;
