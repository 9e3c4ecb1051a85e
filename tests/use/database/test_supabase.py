"""One project with a sound and a faulty table of each kind, on a real PostgreSQL."""

import time

import pytest

from tests.inspector.examining import inspecting
from vetrepo.records.use import Outcome
from vetrepo.use import database
from vetrepo.use.system import System

FILES = {
    "package.json": '{"private": true, "dependencies": {"@supabase/supabase-js": "2"}}',
    "src/main.ts": """
        import { createClient } from "@supabase/supabase-js";
        const client = createClient(url, import.meta.env.VITE_SUPABASE_ANON_KEY);
        client.auth.signUp(form);
        client.from("profiles").select("id, nickname");
        client.from("reports").select();
        client.from("places").select("id");
        client.from("notes").select("id, customers(email)");
    """,
    "supabase/migrations/1_start.sql": """
        create table profiles (id uuid primary key references auth.users, email text,
          role text not null check (role in ('admin', 'member')));
        create table users (id uuid primary key, email text, is_admin boolean default false);
        create table customers (id serial primary key, user_id uuid not null, email varchar(9) not null);
        create table patients (id serial primary key, user_id uuid not null, email text);
        create table notes (id serial primary key, user_id uuid not null, text text);
        do $$ declare name text; begin
          foreach name in array array['profiles', 'users', 'customers', 'patients', 'notes'] loop
            execute format('alter table %I enable row level security', name);
          end loop;
        end $$;
        create function is_member() returns boolean language sql as $$ select auth.uid() is not null $$;
        create policy own on profiles using (id = auth.uid());
        create policy own on users using (id = auth.uid()) with check (id = auth.uid() and not is_admin);
        create policy members on customers for select using (is_member());
        create policy own on patients using (user_id = auth.uid());
        create policy anyone on notes using (true);
        create type kind as enum ('admin', 'co_admin', 'member');
        create table user_roles (id serial primary key, user_id uuid, role kind not null);
        create table staff_profiles (id uuid primary key, role kind not null);
        alter table user_roles enable row level security;
        alter table staff_profiles enable row level security;
        create policy admins on user_roles using (user_id = auth.uid() and role != 'member');
        create policy nobody on user_roles as restrictive for insert with check (false);
        create function welcome() returns trigger language plpgsql as $$ begin
          insert into staff_profiles values (new.id, (new.raw_user_meta_data ->> 'role')::kind); return new;
        end $$;
        create trigger welcome after insert on auth.users for each row execute function welcome();
        select set_config('search_path', '', false);
    """,
    "supabase/migrations/2_hosted.sql": """
        alter table notes add column title text;
        create extension postgis;
        create table places (id int, point geography);
        alter table places add column name text;
        select cron.schedule('nightly', '0 0 * * *', 'select 1');
    """,
    "supabase/migrations/3_by_hand.sql": "select 1;\nalter table invoices\n  add column paid boolean;",
}


def used(folder, files=FILES):
    with inspecting(folder, files) as it:
        return database.use(
            System(it.snapshot, it.application, it.settings, it.mask, deadline=time.monotonic() + 300), []
        )


def test_each_fault_is_shown_and_no_sound_table_is_accused(tmp_path):
    facts = used(tmp_path)
    assert {(it.kind, it.about) for it in facts.sightings} == {
        ("migrations-fail", "migrations"),
        ("missing-table", "reports"),
        ("missing-column", "profiles"),
        ("missing-foreign-key", "notes"),
        ("self-granted-privilege", "profiles"),
        ("self-granted-privilege", "staff_profiles"),
        ("private-table-readable", "customers"),
        ("table-writable", "notes"),
    }
    assert {it.journey.verdict for it in facts.sightings} == {"fault"}
    seen = {it.kind: it for it in facts.sightings}
    assert seen["private-table-readable"].detail == "Any signed-in user"

    failure = seen["migrations-fail"]  # and not for want of what hosted Supabase has
    assert (failure.subject, failure.location.path, failure.location.line) == (
        "1 of 3",
        "supabase/migrations/3_by_hand.sql",
        2,
    )

    outcomes = {it.name: it.outcome for it in facts.tables}
    assert [outcomes[it] for it in ("users", "patients", "places")] == [
        Outcome.WORKS,
        Outcome.WORKS,
        Outcome.NOT_REACHED,
    ]
    refuted = {(it.kind, it.about) for it in facts.refuted}
    assert {("self-granted-privilege", "users"), ("private-table-readable", "patients")} <= refuted


@pytest.mark.parametrize(("plan", "is_broken"), [("'free_trial'", True), ("gen_random_uuid()", False)])
def test_a_trigger_that_fails_for_every_new_account_is_shown(tmp_path, plan, is_broken):
    migration = f"""
        create table plans (user_id uuid, plan_id uuid);
        alter table plans enable row level security;
        create function welcome() returns trigger language plpgsql as $$ begin
          insert into plans values (new.id, {plan}); return new;
        end $$;
        create trigger welcome after insert on auth.users for each row execute function welcome();
    """
    files = {name: FILES[name] for name in ("package.json", "src/main.ts")} | {"supabase/migrations/1_a.sql": migration}
    assert ("broken-operation" in {it.kind for it in used(tmp_path, files).sightings}) is is_broken
