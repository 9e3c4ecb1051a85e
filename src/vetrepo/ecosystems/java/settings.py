"""Which database a JVM application means to use, and the variables that turn its settings to the sandbox."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from vetrepo.application.properties import PLACEHOLDER, properties, with_defaults
from vetrepo.ecosystems.databases import ACCOUNT, databases
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.plan import Service
from vetrepo.ecosystems.stand_ins import stand_in
from vetrepo.knowledge import Schema, Words, load
from vetrepo.records.files import Role
from vetrepo.records.running import Project
from vetrepo.source import Snapshot

_ADDRESSES = Globs("*.datasource.*url *.r2dbc.url *.datasource.db-kind")
_DRIVERS = Globs("*.datasource.driver*name")
_KEY = "0123456789abcdef" * 8  # long enough for any HMAC, and good as hexadecimal and as Base64


class _Known(Schema):
    replaced: dict[str, str]
    connected: dict[str, str]
    drivers: dict[str, str]
    options: dict[str, str]
    connects_with: dict[str, Words]
    makes_tables: dict[str, Words]
    migrates: Globs
    embedded: Globs


@dataclass(frozen=True)
class JvmSettings:
    snapshot: Snapshot
    project: Project
    dependencies: Collection[str]  # those that it runs with

    @cached_property
    def profile(self) -> str:
        """Its developers' own, where the settings that always hold name neither a profile nor a database."""
        own, profiles = self._read(""), {name: self._read(name) for name in ("dev", "local", "development")}
        connected = [name for name, values in profiles.items() if _ADDRESSES.among(values)]
        if (active := own.get("spring.profiles.active")) is None:
            return "" if _ADDRESSES.among(own) else next(iter(connected), "")
        is_left_open = active.startswith("@") or not with_defaults(active)  # to a Maven profile, or to a variable
        return next(iter(connected or filter(profiles.get, profiles)), "") if is_left_open else ""

    @cached_property
    def values(self) -> dict[str, str]:
        values = self._read("")
        for profile in (self.profile or with_defaults(values.get("spring.profiles.active", ""))).split(","):
            values |= self._read(profile.strip())
        packaged = {key.removeprefix("%prod."): value for key, value in values.items() if key.startswith("%prod.")}
        return {key: value for key, value in values.items() if not key.startswith("%")} | packaged

    @property
    def sql_server(self) -> str | None:
        """That which its address names, else the one that it has a driver for. None if it has an embedded one."""
        said = " ".join(self.values[key] for key in _ADDRESSES.among(self.values))
        driven = [it for it in databases().values() if it.accounts and it.drivers.among(self.dependencies)]
        if named := [it.name for it in driven if it.mentioned_in(said)]:
            return named[0]
        is_left_open = PLACEHOLDER.search(said) and not with_defaults(said).strip()
        return driven[0].name if driven and (is_left_open or not _known().embedded.among(self.dependencies)) else None

    def stand_ins(self, services: Sequence[str], provided: Collection[str]) -> dict[str, str]:
        """For what its settings and its `@Value`s ask for with no default. It cannot start without them."""
        code = (self.snapshot.read_text(path) for path in self._paths if path.endswith((".java", ".kt")))
        texts = [*self.values.values(), *(line for text in code for line in text.splitlines() if "@Value(" in line)]
        asked = (it[1] for text in texts for it in PLACEHOLDER.finditer(text) if it[2] is None)
        known = {*map(_variable, self.values), *provided}
        names = (
            _variable(it) for it in asked if not it.startswith(("random.", "user.", "java.", "project.", "local."))
        )
        return {
            name: _KEY if name in Globs("*SECRET* *KEY") else stand_in(name, services) or "1"
            for name in names
            if name not in known
        }

    def for_serving(self, server: Service | None) -> dict[str, str]:
        """Its tests have settings of their own, which these would override."""
        known = _known()
        values = {key: value for keys, value in known.replaced.items() for key in Globs(keys).among(self.values)}
        if (port := with_defaults(self.values.get("server.port", ""))).isdecimal() and int(port) < 1024:
            values["server.port"] = "8080"
        if self.profile:
            values["spring.profiles.active"] = self.profile
        if server:
            values |= dict(self._connection(server))
        return {_variable(key): value for key, value in values.items()}

    def _connection(self, server: Service) -> Iterator[tuple[str, str]]:
        known, said = _known(), " ".join(self.values[key] for key in _ADDRESSES.among(self.values))
        own_name = with_defaults(said).partition("?")[0].rpartition("/")[2]
        words = {
            "scheme": "mariadb" if "mariadb" in said else server.name,
            "port": server.port,
            "name": own_name if own_name in server.databases else ACCOUNT,
            "options": known.options.get(server.name, ""),
            "account": ACCOUNT,
        }
        keys = [*self.values, *self._called_for(known.connects_with)]
        for patterns, value in reversed(known.connected.items()):
            yield from ((key, value.format(**words)) for key in Globs(patterns).among(keys))
        left_open = (it for it in _DRIVERS.among(self.values) if not with_defaults(self.values[it]))
        yield from ((key, known.drivers[str(words["scheme"])]) for key in left_open)
        generation = self._called_for(known.makes_tables)
        has_a_schema = known.migrates.among(self.dependencies) or any(it.endswith("schema.sql") for it in self._paths)
        if not has_a_schema and self.values.keys().isdisjoint(generation):
            yield from ((key, "update") for key in generation)

    def _called_for(self, by_dependency: dict[str, tuple[str, ...]]) -> list[str]:
        return [key for names, keys in by_dependency.items() if Globs(names).among(self.dependencies) for key in keys]

    def _read(self, profile: str) -> dict[str, str]:
        return properties(self._paths, self.snapshot.read_text, profile)

    @cached_property
    def _paths(self) -> list[str]:
        return [it.path for it in self.snapshot.files if self.project.holds(it.path) and it.role is not Role.TEST]


def _variable(key: str) -> str:
    return key.upper().replace(".", "_").replace("-", "_")


def _known() -> _Known:
    return load(_Known, "jvm.yaml")
