"""Prisma downloads its engines from a host of its own. Where that fails, their WebAssembly builds stand in."""

import re
from contextlib import suppress

from vetrepo.ecosystems.executor import execute_step
from vetrepo.ecosystems.node import probes
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.toolchain import fetch_packages
from vetrepo.ecosystems.plan import Run
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.source.manifest import Manifest

_SCHEMA_ENGINE = f"{probes.FOLDER}/prisma-schema-engine.js"
_QUERY_ENGINE = f"{probes.FOLDER}/prisma-query-engine.js"
_ADDRESS = re.compile(r"""\b(?:url|directUrl)\s*[=:]\s*(?:process\.)?env[(\[.]['"]?(\w+)""")
_USUAL_PLACES = ("prisma/schema.prisma", "schema.prisma", "prisma.config.ts")


def install_variables(package: Package) -> dict[str, str]:
    """An install often generates the client, which needs neither an engine nor a database."""
    names = [name for manifest in package.manifests for name in address_names(package, manifest)]
    return (
        _engines(package) | dict.fromkeys(names, "file:./unused.db") if "@prisma/client" in package.dependencies else {}
    )


def schema_option(package: Package, manifest: Manifest) -> tuple[str, ...]:
    files = package.files_of(manifest)
    if "schema" in manifest.table("prisma") or any(place in files for place in _USUAL_PLACES):
        return ()
    return next(((f"--schema={file}",) for file in files if file.endswith("schema.prisma")), ())


def address_names(package: Package, manifest: Manifest) -> list[str]:
    """The variables from which it takes its database's address."""
    files = (file for file in package.files_of(manifest) if file.endswith((".prisma", "prisma.config.ts")))
    texts = (package.snapshot.read_text(manifest.file(file)) for file in files if "prisma" in manifest.dependencies)
    return [name for text in texts for name in _ADDRESS.findall(text)]


def migrations_lag(package: Package, manifest: Manifest) -> bool:
    """Its schema has a table that no migration makes, so its authors must have pushed it."""
    texts = {
        it: package.snapshot.read_text(manifest.file(it))
        for it in package.files_of(manifest)
        if it.endswith((".prisma", "/migration.sql"))
    }
    migrated = " ".join(text for path, text in texts.items() if path.endswith(".sql")).lower()
    if not migrated:
        return False
    from vetrepo.application.schemas import prisma_tables  # sqlglot is slow to import

    tables = (table for path, text in texts.items() if path.endswith(".prisma") for table in prisma_tables(text, path))
    return any(all(name not in migrated for name in table.names) for table in tables)


def generate(bench: Workbench, package: Package) -> None:
    """Its types and client do not exist until this has run. A failure is no verdict: the build will say so."""
    for manifest in (package.root, *package.product_members):
        schemas = [manifest.file(file) for file in package.files_of(manifest) if file.endswith(".prisma")]
        if "prisma" not in manifest.dependencies or not schemas:
            continue
        step = Run(
            purpose="generate Prisma's client",
            command=("prisma", "generate", *schema_option(package, manifest)),
            folder=manifest.place,
            seconds=60,
            downloads=True,
            in_recipe="if it works",
            launcher=("npx",),
        )
        result = execute_step(bench, step).result
        if any(request.refused for request in result.requests) or shows("prisma_has_no_engine", result.output):
            _provide_engines(bench, package, "\n".join(map(package.snapshot.read_text, schemas)))
            if not execute_step(bench, step).ok:
                bench.log.withheld.append("prisma")


def _engines(package: Package) -> dict[str, str]:
    is_old = re.match(r"\D*[1-4]\.", package.dependencies.get("prisma", ""))
    return {
        "PRISMA_QUERY_ENGINE_LIBRARY": _QUERY_ENGINE,
        f"PRISMA_{'MIGRATION' if is_old else 'SCHEMA'}_ENGINE_BINARY": _SCHEMA_ENGINE,
        "PRISMA_ENGINE_PROTOCOL": "json",
        "NODE_OPTIONS": f"--require={_QUERY_ENGINE}",
    }


def _provide_engines(bench: Workbench, package: Package, schema: str) -> None:
    """None speaks to MongoDB, or writes MySQL's tables from the models. The client's types can still be generated."""
    bench.env |= _engines(package)
    has_migrations = any(file.path.endswith("/migration.sql") for file in package.snapshot.files)
    adapters = {kind: name for kind, name in known().prisma.adapters.items() if kind != "mysql" or has_migrations}
    if adapter := next((name for kind, name in adapters.items() if f'"{kind}"' in schema), None):
        with suppress(UnavailableError):
            bench.env["VETREPO_PRISMA"] = fetch_packages(bench, [*known().prisma.engines, adapter])
            bench.changed("ran Prisma on its WebAssembly engines, since the native ones could not be downloaded")
            return
    bench.log.withheld.append("prisma")
