"""Whether Supabase's migrations apply, and give what the code uses."""

from dataclasses import dataclass

from pg8000.native import identifier, literal

from vetrepo.application.schema_gaps import Gap, gaps, loose_words, supabase_queries
from vetrepo.application.sql_files import is_a_supabase_migration
from vetrepo.records.assessment import Severity
from vetrepo.records.journey import Expect, Migrate, Sql
from vetrepo.records.record import Location
from vetrepo.records.review import Sighting
from vetrepo.records.use import Refutation, UseFacts
from vetrepo.text import one_line
from vetrepo.use.database.journeys import taken
from vetrepo.use.supabase import Supabase, own_faults
from vetrepo.use.visit import Visit

_COLUMNS = """
select c.relname, c.relkind in ('r', 'p'), a.attname, t.typname, t.typcategory::text, a.attnotnull,
  a.atthasdef or a.attidentity != '', a.attgenerated != '' or a.attidentity = 'a', a.atttypmod,
  exists (select from pg_constraint where conrelid = c.oid and contype = 'p' and conkey[1] = a.attnum),
  array(select enumlabel::text from pg_enum where enumtypid = t.oid order by enumsortorder) || array(
    select (regexp_matches(pg_get_constraintdef(oid), '''([^'']*)''', 'g'))[1] from pg_constraint
    where conrelid = c.oid and contype = 'c' and conkey = array[a.attnum] and pg_get_constraintdef(oid) like '%ANY%'
  )
from pg_attribute a join pg_class c on c.oid = a.attrelid join pg_type t on t.oid = a.atttypid
where c.relnamespace = 'public'::regnamespace and c.relkind in ('r', 'p', 'v', 'm') and a.attnum > 0
order by c.oid, a.attnum
"""
_WHATEVER_IS_ENTERED = ("invalid input syntax", "invalid input value", "but expression is of type", '" of relation "')
_FOREIGN_KEYS = """select own.relname, other.relname from pg_constraint
join pg_class own on own.oid = conrelid join pg_class other on other.oid = confrelid
where other.relnamespace = own.relnamespace and own.relnamespace = 'public'::regnamespace"""


@dataclass(frozen=True)
class StoredColumn:
    name: str
    type: str
    category: str  # PostgreSQL's letter for its kind of type
    is_required: bool
    has_default: bool
    is_generated: bool
    modifier: int  # of a text, its greatest length and 4
    is_primary: bool
    choices: list[str]


@dataclass(frozen=True)
class Catalog:
    columns: dict[str, list[StoredColumn]]  # of tables and views
    links: dict[str, set[str]]  # of tables


def catalog_of(database: Supabase) -> Catalog:
    catalog = Catalog({}, {})
    for name, is_a_table, *column in database.connection.run(_COLUMNS):
        catalog.columns.setdefault(name, []).append(StoredColumn(*column))
        catalog.links.update({name: set()} if is_a_table else {})
    for own, other in database.connection.run(_FOREIGN_KEYS):
        catalog.links[own].add(other)
    return catalog


def migrations(visit: Visit, database: Supabase) -> UseFacts:
    """Loose scripts have no order, so they cannot be said to fail."""
    files = visit.system.application.migrated.files
    if not all(map(is_a_supabase_migration, files)):
        return UseFacts()
    if not (faults := own_faults(database.failures)):
        return UseFacts(refuted=(Refutation(kind="migrations-fail", about="migrations"),))
    journey = taken(visit, [Migrate(who="A new owner", why="applies the migrations to an empty database")])
    failed = len({it.location.path for it in faults})
    error = one_line(visit.system.mask(faults[0].message), 120).replace("`", "'")
    sighting = Sighting(
        kind="migrations-fail",
        about="migrations",
        subject=f"{failed} of {len(files)}",
        detail=f"{'fail' if failed > 1 else 'fails'} on an empty database, first with `{error}`",
        location=faults[0].location,
        severity=None if any(it.lacks_something for it in faults) else Severity.MEDIUM,
        journey=journey,
    )
    return UseFacts(sightings=(sighting,) if journey.verdict == "fault" else ())


def signing_up(visit: Visit, database: Supabase) -> UseFacts:
    """A trigger on new accounts may fail whatever is entered. Then nobody gets one."""
    files = visit.system.application.migrated.files
    if database.failures or not all(map(is_a_supabase_migration, files)):
        return UseFacts()
    statement = (
        "reset session_replication_role; insert into auth.users (id, email, raw_user_meta_data)"
        " values (gen_random_uuid(), 'new@example.com', '{}')"
    )
    step = Sql(who="A visitor", why="signs up", statement=statement, unchecked=True, expect=Expect(result="no crash"))
    journey = taken(visit, [step], database.undo)
    error = (seen.error if (seen := journey.steps[0].seen) else "") or ""
    if journey.verdict != "fault" or "null value" in error or not any(it in error for it in _WHATEVER_IS_ENTERED):
        return UseFacts()
    made = (path for path in reversed(files) if "on auth.users" in visit.system.snapshot.read_text(path).lower())
    sighting = Sighting(
        kind="broken-operation",
        about="sign-up",
        subject="Signing up",
        detail=f"the database's error `{one_line(visit.system.mask(error), 120).replace('`', chr(39))}`",
        location=Location(path=next(made, files[-1])),
        journey=journey,
    )
    return UseFacts(sightings=(sighting,))


def gaps_in(visit: Visit, database: Supabase, catalog: Catalog) -> UseFacts:
    """What a failed statement or a loose script would have made is not called missing."""
    app, snapshot = visit.system.application, visit.system.snapshot
    loose = loose_words(app, [it.path for it in snapshot.files if it.path.endswith(".sql")], snapshot.read_text)
    stored = {name.lower(): {it.name.lower() for it in columns} for name, columns in catalog.columns.items()}

    def failed(*words: str) -> bool:
        return any(it.words.issuperset(words) for it in database.failures)

    def has(table: str, column: str) -> bool:
        if table not in stored:
            return table in app.migrated.views or app.table(table) is not None or "create" in loose.get(table, ())
        return not column or column in {*stored[table], *loose.get(table, ())} or failed(table, column)

    links = {
        name: {
            it for it in catalog.links if it in own or failed(name, it) or (it != name and it in loose.get(name, ()))
        }
        for name, own in catalog.links.items()
    }
    queries = supabase_queries(app)
    found = gaps(queries, has, links)
    shown = [
        (it, journey) for it in found if (journey := taken(visit, [_asking_for(it)], database.undo)).verdict == "fault"
    ]
    sightings = (
        Sighting(
            kind=it.kind,
            about=it.table,
            subject=_listed([each.label for each, _ in shown if each.kind == it.kind]),
            location=Location(path=it.query.node.file.path, line=it.query.node.line),
            journey=journey,
        )
        for it, journey in shown
    )
    whole = sorted({it.table_name.lower() for it in queries} & stored.keys() - {it.table for it in found})
    kinds = () if database.failures else ("missing-table", "missing-column", "missing-foreign-key")
    return UseFacts(
        sightings=tuple(sightings), refuted=tuple(Refutation(kind=k, about=it) for it in whole for k in kinds)
    )


def _listed(names: list[str]) -> str:
    *before, last = [f"`{it}`" for it in names[:4]] + [f"{len(names) - 4} more"] * (len(names) > 4)
    return f"{', '.join(before)} and {last}" if before else last


def _asking_for(gap: Gap) -> Sql:
    why = f"looks for the {gap.lacks} that the code uses"
    if gap.lacks != "foreign key":
        statement = f"select {identifier(gap.name) if gap.name else '*'} from {identifier(gap.query.table_name)}"
        return Sql(who="A new owner", why=why, statement=statement, unchecked=True)
    ends = f"array[{literal(gap.table)}, {literal(gap.name)}]::regclass[]::oid[]"
    statement = f"select conname as foreign_key from pg_constraint where array[conrelid, confrelid] @> {ends}"
    return Sql(who="A new owner", why=why, statement=statement, unchecked=True, expect=Expect(shows=("foreign_key",)))
