"""Tries each of Supabase's tables as a stranger, a row's owner and another user, and judges by reading back."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from pg8000.native import identifier, literal

from vetrepo.application import Table
from vetrepo.application.names import has_word
from vetrepo.application.policies import opening
from vetrepo.application.row_access import Misuse, RowAccess, access_words, owner_columns, private_columns
from vetrepo.records import use
from vetrepo.records.journey import STRANGER, Expect, Journey, Sql, Step
from vetrepo.records.record import Location
from vetrepo.records.review import Sighting
from vetrepo.records.use import Outcome, Refutation, UseFacts
from vetrepo.use.database.journeys import taken
from vetrepo.use.database.rebuild import Catalog, StoredColumn
from vetrepo.use.supabase import Supabase
from vetrepo.use.values import new_mark
from vetrepo.use.visit import Visit

_OWNER, _OTHER = "Alice", "Bob"
_PEOPLE = {"stranger": STRANGER, "another user": _OTHER, "owner": _OWNER}
_ABOUT_ACCESS = {"policy", "grant", "revoke", "trigger", "security"}
_BY_CATEGORY = {"N": "1", "B": "false", "D": "now()", "T": "'1 hour'", "A": "'{}'", "I": "'127.0.0.1'"}
_BY_TYPE = {"uuid": "gen_random_uuid()", "json": "'{}'", "jsonb": "'{}'", "bytea": "'x'"}
# So that a row can be made without all the rows that it refers to.
_DROP_FOREIGN_KEYS = """do $$ declare it record; begin
  for it in select * from pg_constraint where contype = 'f' and conparentid = 0 loop
    execute format('alter table %s drop constraint %I', it.conrelid::regclass, it.conname);
  end loop;
end $$; commit; begin"""


def try_all(visit: Visit, database: Supabase, catalog: Catalog) -> UseFacts:
    app, facts = visit.system.application, UseFacts()
    if not (access := RowAccess(app)).is_public:
        return facts
    database.connection.run(_DROP_FOREIGN_KEYS)
    unsure = [it.words for it in database.failures if it.words & _ABOUT_ACCESS and not it.is_a_duplicate]
    for table in sorted(app.migrated.tables.values(), key=lambda it: -len(private_columns(it))):
        if table.name not in catalog.links or any(table.name in words for words in unsure):
            facts += _outcome(table, Outcome.NOT_REACHED, "A migration that sets it up could not be applied.")
        elif visit.system.seconds_left <= 0:
            facts += _outcome(table, Outcome.NOT_REACHED, "The time ran out.") + UseFacts(out_of_time=True)
        else:
            facts += _try(visit, database, _Steps(table, catalog.columns[table.name]), access)
    return facts


def _try(visit: Visit, database: Supabase, steps: "_Steps", access: RowAccess) -> UseFacts:
    table, sightings, refuted = steps.table, [], []
    for kind, misuses in groupby(access.misuses(table), lambda it: it.kind):
        verdicts = set()
        for misuse in (each for it in misuses for each in steps.variants(it)):
            journey = taken(visit, steps.of(misuse), database.undo)
            verdicts.add(journey.verdict)
            if journey.verdict == "fault":
                sightings.append(_sighting(visit, table, misuse, journey))
                break
        refuted += [Refutation(kind=kind, about=table.name)] if verdicts == {"sound"} else []
    facts = UseFacts(sightings=tuple(sightings), refuted=tuple(refuted))
    if sightings:
        return facts + _outcome(table, Outcome.BROKEN, "Someone can do what they should not.")
    if not refuted:
        return facts + _outcome(table, Outcome.NOT_REACHED, "We could not make a row that it accepts.")
    return facts + _outcome(table, Outcome.WORKS)


def _outcome(table: Table, outcome: Outcome, note: str = "") -> UseFacts:
    location = Location(path=table.path, line=table.line)
    return UseFacts(tables=(use.Table(name=table.name, outcome=outcome, note=note, location=location),))


def _sighting(visit: Visit, table: Table, misuse: Misuse, journey: Journey) -> Sighting:
    likely = (it for it in reversed(table.policies) if it.command in (misuse.command, "ALL"))
    migrated = visit.system.application.migrated
    copying = (it.at for it in migrated.functions.values() if misuse.sign_up and "raw_user_meta_data" in it.body)
    place = next(copying, None) or opening(migrated, table, misuse) or next(likely, table)
    return Sighting(
        kind=misuse.kind,
        about=table.name,
        subject=misuse.subject(table),
        detail=misuse.detail,
        severity=misuse.severity,
        location=Location(path=place.path, line=place.line),
        journey=journey,
    )


@dataclass
class _Steps:
    table: Table
    columns: list[StoredColumn]

    def variants(self, misuse: Misuse) -> Iterator[Misuse]:
        """With the columns that are really there. Where they cannot be read together, one may be alone."""
        names = [it for it in misuse.columns if any(each.name == it for each in self.columns)]
        if names or not misuse.columns:
            yield replace(misuse, columns=tuple(names))
        yield from (replace(misuse, columns=(it,)) for it in names if len(names) > 1)

    def of(self, misuse: Misuse) -> list[Step]:
        name, who = f"public.{identifier(self.table.name)}", _PEOPLE[misuse.who]
        key = identifier(next((it for it in self.columns if it.is_primary), self.columns[0]).name)
        row = f"{key} = '{{{{row}}}}'"
        column, value = (misuse.columns[0], literal(misuse.value)) if misuse.value else self._harmless_change()
        changed = f"{identifier(column)} is not distinct from {value}"
        unchanged = Expect(has={"json:0.changed": False})
        made = _behind_the_scenes(
            "has a row",
            f"{self._insert(name, {}, value)} returning {key}::text as id, {changed} as changed",
            unchanged,
            keep={"row": "json:0.id"},
        )

        def tries(what: str, statement: str, *hides: str) -> Sql:
            return Sql(who=who, why=what, statement=statement, expect=Expect(result="no crash", hides=hides))

        if misuse.command == "SELECT":
            shown = ", ".join(["'found' as row", *map(identifier, misuse.columns)])
            return [made, tries(f"asks for {_OWNER}'s row", f"select {shown} from {name} where {row}", "found")]
        if misuse.command == "UPDATE":
            return [
                made,
                tries(f"sets `{column}`", f"update {name} set {identifier(column)} = {value} where {row}"),
                _behind_the_scenes(
                    "has it unchanged", f"select {changed} as changed from {name} where {row}", unchanged
                ),
            ]
        if misuse.command == "DELETE":
            count = f"select count(*) from {name} where {row}"
            deletes = tries(f"deletes {_OWNER}'s row", f"delete from {name} where {row}")
            return [made, deletes, _behind_the_scenes("still has it", count, Expect(has_not={"json:0.count": 0}))]
        count, given = f"select count(*) from {name} where {changed}", {column: value}
        attempt = (
            _signing_up(misuse)
            if misuse.sign_up
            else tries(f"adds a row with `{column}` set", self._insert(name, given, is_sparse=True))
        )
        return [
            # A policy may let only the very first user make themselves an administrator.
            _behind_the_scenes("has such a row by right", self._insert(name, given), Expect(), who=_OTHER),
            _behind_the_scenes("counts such rows", count, Expect(), keep={"before": "json:0.count"}),
            attempt,
            _behind_the_scenes("finds no more of them", count, Expect(has={"json:0.count": "{{before}}"})),
        ]

    def _harmless_change(self) -> tuple[str, str]:
        free = [it for it in self.columns if not (it.is_primary or it.is_generated or it.choices)]
        column = min(free or self.columns, key=lambda it: (it.category != "S", it.category != "N", it.category != "D"))
        return column.name, {"N": "2", "D": "'2099-01-01 12:00'"}.get(column.category) or _value(column, "")

    def _insert(self, name: str, given: dict[str, str], avoided: str = "", *, is_sparse: bool = False) -> str:
        """Every id is given, since a policy may open the rows that belong to nobody."""
        owners, private, values = owner_columns(self.table), private_columns(self.table), {}
        for it in (it for it in self.columns if not it.is_generated):
            if it.name in owners and it.type in ("uuid", "text"):
                values[it.name] = "auth.uid()"
            elif not it.has_default and (
                it.is_required or (not is_sparse and (it.type == "uuid" or it.name in private))
            ):
                values[it.name] = _value(it, avoided)
        values |= given
        if not values:
            return f"insert into {name} default values"
        return f"insert into {name} ({', '.join(map(identifier, values))}) values ({', '.join(values.values())})"


def _behind_the_scenes(
    why: str, sql: str, expect: Expect, keep: dict[str, str] | None = None, who: str = _OWNER
) -> Sql:
    return Sql(who=who, why=why, statement=sql, unchecked=True, expect=expect, keep=keep or {})


def _signing_up(misuse: Misuse) -> Sql:
    """As Supabase records it, with what the browser sent."""
    details = literal(json.dumps({key: value or new_mark() for key, value in misuse.sign_up}))
    statement = (
        "reset session_replication_role; insert into auth.users (id, email, raw_user_meta_data)"
        f" values (gen_random_uuid(), '{new_mark()}@example.com', {details})"
    )
    return _behind_the_scenes(
        f"signs up, asking for `{misuse.value}`", statement, Expect(result="no crash"), who=STRANGER
    )


def _value(column: StoredColumn, avoided: str) -> str:
    ordinary = (literal(it) for it in column.choices if not has_word(it, access_words().powerful))
    if choices := [it for it in ordinary if it != avoided]:
        return str(choices[0])
    text = f"{new_mark()}@example.com" if "email" in column.name else new_mark()
    fitting = text[: column.modifier - 4] if column.modifier > 4 else text
    return _BY_TYPE.get(column.type) or _BY_CATEGORY.get(column.category) or f"'{fitting}'"
