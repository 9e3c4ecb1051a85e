"""What a service needs in order to be watched, changed and restored. None of it is asked of other projects."""

import re
from collections.abc import Iterator

from vetrepo.inspector.review_code.effects import WRITES_A_FILE
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, in_text, ticked
from vetrepo.text import counted

_HEALTH = (
    r"""/(?:_?health\w*|readyz?|livez?|readiness|liveness|ping|heartbeat)[/"'`-]|["'](?:/api)?/(?:status"""
    r"""|up)["']|health_?check\(|["']health"""
)
_LOGS = (
    r"\blogging\b|\blogger\b|winston|pino|bunyan|morgan|loguru|structlog|log4js|\blog\.(?:info|error|warn)\(|\bdebug\("
)
_MONITORS = (
    r"prometheus|prom-client|sentry|opentelemetry|statsd|datadog|ddtrace|newrelic|/metrics"
    r"|rollbar|bugsnag|honeycomb|logfire"
)
_MIGRATES = r"alembic|migrat|flyway|liquibase|user_version|schema_version"
_HANDLES_ERRORS = (
    r"error_?handler|\(\s*_?err(?:or)?\b[^()]{0,80},\s*_?req"
    r"|await \w+\(req, res(?:, next)?\);?\s*\} catch \(\w+\) \{(?![^}]*next\()"  # a wrapper around every handler
)


def _without(code: Review, pattern: str) -> Iterator[Seen]:
    if code.service and code.lacks(pattern):
        yield Seen(code.service.path)


def no_health_check(code: Review) -> Iterator[Seen]:
    if (code.handlers or code.daemons) and not any(
        re.search(r"health|ping|ready", f"{it.path} {it.handler and it.handler.name}") for it in code.routes
    ):
        yield from _without(code, _HEALTH)


def hollow_health_check(code: Review) -> Iterator[Seen]:
    checks = [route for route in code.routes if re.search(r"health|ready", route.path) and route.handler]
    has_a_store = any(re.search(r"sql|psycopg|mongo|redis|^pg$|prisma", name) for name in code.packages)
    answers = ("json", "jsonify", "send", "status", "end", "sendStatus")
    if (
        checks
        and has_a_store
        and not any(route.guards.count("@") > 1 or ", " in route.guards.partition("methods")[0] for route in checks)
        and all(call.name in answers for route in checks if route.handler for call in route.handler.calls)
    ):
        yield at(checks[0].module, checks[0].position, checks[0].label)


def no_logging(code: Review) -> Iterator[Seen]:
    if (
        not code.service
        or "django" in code.packages
        or re.search(_LOGS, "\n".join(it.code for it in code.back_end if it not in code.dead), re.IGNORECASE)
    ):
        return
    prints = [
        call
        for call in code.calls("print", "log", "error")
        if call.callee in ("print", "console.log", "console.error")
        and call.module in code.back_end
        and not re.search(r"seed|scripts?/", call.module.path)
    ]
    if prints:
        told = f"it has only {counted(len(prints), 'call')} to {ticked(call.callee for call in prints)}, with no levels"
        yield at(prints[0].module, prints[0].start, detail=told)
    elif code.is_whole:
        yield Seen(code.service.path, detail="the code records neither requests nor errors")


def unrotated_log(code: Review) -> Iterator[Seen]:
    pattern = (
        r"""basicConfig\([^)]*filename=|\blogging\.FileHandler\(|(?:open|appendFile(?:Sync)?)\([^\n]*(?:\.log["']"""
        r"""|LOG_(?:FILE|PATH))(?:, ["']a|\)?, [`\w])"""
    )
    if code.service and code.lacks("rotat"):
        for module, match in code.first(pattern):
            yield at(module, match.start())


def no_monitoring(code: Review) -> Iterator[Seen]:
    yield from _without(code, _MONITORS)


def no_migrations(code: Review) -> Iterator[Seen]:
    if (
        not code.service
        or not code.lacks(_MIGRATES)
        or "django" in code.packages
        or any("migrat" in file.path for file in code.snapshot.files)
    ):
        return
    for path, text in code.texts.items():
        if match := re.search(r"(?i:CREATE TABLE)|\bcreate_all\b|sequelize\.sync|synchronize: true", text):
            yield in_text(path, text, match.start(), match[0])
            return


def no_backup(code: Review) -> Iterator[Seen]:
    """Only of data on the service's own disk."""
    if not code.service:
        return
    on_disk = next(code.search(r"sqlite3\.(?:connect|Database)\(|[\"']sqlite:///|[\"']better-sqlite3"), None)
    written = next((routine for routine in code.served if WRITES_A_FILE.search(routine.code)), None)
    is_told = any(re.search(r"(?i)\bbackups?\b(?<!no backup)(?<!no backups)", text) for text in code.documents.values())
    if not is_told and code.lacks(r"backup|litestream|psycopg|mysql|database_url|[\"']pg[\"']"):
        if on_disk:
            yield at(on_disk[0], on_disk[1].start())
        elif written and "config" not in written.name.lower():
            yield at(written.module, written.start)


def no_graceful_shutdown(code: Review) -> Iterator[Seen]:
    """Python's web servers see to it themselves."""
    if (
        code.service
        and (code.handlers or code.daemons)
        and not (code.handlers and code.service.is_python and code.lacks(r"thread\(target|backgroundscheduler"))
        and "next" not in code.packages
    ):
        yield from _without(code, r"sigterm|sigint|enableshutdownhooks|terminus|graceful")


def no_error_handler(code: Review) -> Iterator[Seen]:
    if code.handlers and {"flask", "express"} & code.packages.keys() and "@nestjs" not in code.packages:
        yield from _without(code, _HANDLES_ERRORS)
