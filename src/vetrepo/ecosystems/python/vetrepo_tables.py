"""Loads an application, and makes the tables of its SQLAlchemy models if its database lacks them.

It runs in the project's Python, which may be 3.6.
"""

import asyncio
import gc
import importlib
import os
import sys
from typing import Any


def _instances(module: str, name: str) -> list[Any]:
    kind = getattr(sys.modules.get(module), name, None)
    return [each for each in gc.get_objects() if kind and kind in type(each).__mro__]


def _make_tables(connection: Any) -> int:
    import sqlalchemy

    existing = set(sqlalchemy.inspect(connection).get_table_names()) - {"alembic_version"}
    models = _instances("sqlalchemy", "MetaData")
    missing = {table.name for metadata in models for table in metadata.tables.values()} - existing
    is_in_memory = connection.engine.name == "sqlite" and connection.engine.url.database in (None, "", ":memory:")
    if is_in_memory or len(missing) <= len(existing):  # a few may be another package's
        return 0
    for metadata in models:
        metadata.create_all(connection)
    return len(missing)


async def _make_tables_with(engine: Any) -> int:
    async with engine.begin() as connection:
        return int(await connection.run_sync(_make_tables))


def main(module: str, factory: str = "") -> None:
    loaded = importlib.import_module(module)
    _kept = factory and getattr(loaded, factory)()
    engines = _instances("sqlalchemy.engine", "Engine")
    for app in _instances("flask", "Flask"):
        if "sqlalchemy" in app.extensions:
            with app.app_context():
                engines.insert(0, getattr(app.extensions["sqlalchemy"], "db", app.extensions["sqlalchemy"]).engine)
    made = 0
    waiting = _instances("sqlalchemy.ext.asyncio", "AsyncEngine")
    if waiting:
        made = asyncio.new_event_loop().run_until_complete(_make_tables_with(waiting[0]))
    elif engines:
        with engines[0].begin() as connection:
            made = _make_tables(connection)
    print(f"\ntables made: {made}", flush=True)
    os._exit(0)  # whatever threads it has started


if __name__ == "__main__":
    main(*sys.argv[1:])
