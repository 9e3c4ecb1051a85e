"""Starting a Go or Rust program: its database, the variables that lead there, and the arguments that make it serve."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from vetrepo.ecosystems import sql_files, variables
from vetrepo.ecosystems.compiled.steps import first_match
from vetrepo.ecosystems.databases import ACCOUNT, databases
from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.executor import execute_step
from vetrepo.ecosystems.plan import Export, Plan, Serve
from vetrepo.ecosystems.recipe import shell_words
from vetrepo.ecosystems.stand_ins import is_named, stand_in
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.markup import parse_env
from vetrepo.records.code import CodeFile
from vetrepo.records.running import Fault, StartedBy

_ADDRESS = r"<db>\w*(?:UR[IL]|CONN\w*|STRING|SOURCE|DSN)|DSN|MYSQL|POSTGRES|CONNECTION_(?:URL|STRING)"
_PIECE = r"<db>(?:HOST\w*|PORT|USER\w*|PASS\w*|NAME|DB|DATABASE)"
_PARSES_A_TIME = re.compile(r'"2006-01-02 15:04:05"|time\.Parse\(time\.DateTime')  # as MySQL spells it
_SERVING_COMMAND = re.compile(r"(?m)^[ \t]+(serve|server|start|run|api|http|web)\b")  # in a program's help


def with_sql_server(called_for: Sequence[str], chosen: str | None) -> tuple[str, ...]:
    return (*filter(None, [chosen]), *(name for name in called_for if not databases()[name].accounts))


def linked_sql_server(called_for: Sequence[str], linked: Collection[str]) -> tuple[str, ...]:
    """A driver is compiled in on purpose, so the only one is needed though no settings name it."""
    driven = [it.name for it in databases().values() if it.accounts and it.drivers.among(linked)]
    is_sure = len(driven) == 1 and not any("sqlite" in name for name in linked)
    return with_sql_server(called_for, driven[0] if is_sure else next((it for it in called_for if it in driven), None))


def values_given(bench: Workbench) -> dict[str, str]:
    in_file = parse_env((bench.session.get(f"{bench.folder}/.env") or b"").decode(errors="replace"))
    return {name: value or "" for name, value in in_file.items()} | bench.env


def connection(bench: Workbench, code: Sequence[CodeFile]) -> Plan:
    """Each variable that it reads for its SQL server, unless that leads to ours already."""
    if not (server := sql_files.server_of(bench)):
        return Plan()
    given, name, port = values_given(bench), server.step.name, server.step.port
    address, sign = f"{name}://{ACCOUNT}:{ACCOUNT}@127.0.0.1:{port}/{ACCOUNT}", f":{port}/"
    if (name, bench.project.ecosystem) == ("mysql", "go"):  # that driver takes no URL
        sign = f"tcp(127.0.0.1:{port})"
        texts = [bench.snapshot.read_text(file.path) for file in code]
        parses_itself = any(_PARSES_A_TIME.search(it) for it in texts) and not any("parseTime=" in it for it in texts)
        address = f"{ACCOUNT}:{ACCOUNT}@{sign}/{ACCOUNT}?{'parseTime=true&' * (not parses_itself)}multiStatements=true"
    names = {*variables.reads_in(bench.snapshot, code).every, *given}
    addresses = (it for it in names if is_named(_ADDRESS, it) and not is_named(".*(?:REDIS|MONGO|MAX|IDLE).*", it))
    values = {it: address for it in addresses if sign not in given.get(it, "")}
    values |= {it: stand_in(it, [name]) for it in names - given.keys() if is_named(_PIECE, it)}
    return Plan.of(Export(variables=dict(sorted(values.items())))) if values else Plan()


def start_program(bench: Workbench, step: Serve, *, serves: bool) -> Check:
    """A server must answer a request. Any other program must take `--help` without crashing."""
    if serves:
        page = execute_step(bench, step)
        if (
            not page.ok
            and shows("usage_line", page.result.output)
            and (named := _SERVING_COMMAND.search(page.result.output))
        ):
            page = execute_step(bench, step.model_copy(update={"command": (*step.command, named[1])}))
        if page.ok:
            return page
        # Such a program panics for want of a setting too. One with a database is no mere command.
        if page.fault or bench.databases or any(shows(it, page.result.output) for it in ("panic", "unset_variable")):
            return replace(page, fault=Fault.UNKNOWN)
    argv = (*step.command, "--help")
    result = bench.run("start it", argv, timeout=30, recipe=False)
    shown = f"`{shell_words(argv)}`"
    if result.ok or (result.exit_code in (1, 2) and shows("usage_line", result.output)):
        return Check(True, f"{shown} works", result, by=StartedBy.HELP)
    if result.stopped_by:
        return Check(False, f"{shown} kept running", replace(result, stopped_by=None), Fault.UNKNOWN)
    # Nothing says that it knows the option, or that it needs no other.
    return Check(False, first_match(r"^.*(?:panic: |panicked at .*\n?).*", result.output), result, Fault.UNKNOWN)


def likeliest_server(name: str) -> int:
    """For sorting a project's programs."""
    words = set(re.split(r"[\W_]+", name.lower()))
    if any(word.startswith(("seed", "migrat", "gen", "tool", "script", "worker", "cli", "bench")) for word in words):
        return 2
    return 0 if words & {"server", "api", "web", "app", "application", "http", "main"} else 1
