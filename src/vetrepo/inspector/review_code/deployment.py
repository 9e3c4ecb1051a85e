"""How a service is built, configured and shipped. None of it is asked of other projects."""

import posixpath
import re
from collections.abc import Iterator

from vetrepo.code.outline import Module, around
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, in_text, ticked

_HOSTED = re.compile(
    r"(?i)(?:^|/)(?:procfile|vercel\.json|netlify\.toml|fly\.toml|render\.yaml|app\.yaml"
    r"|serverless\.ya?ml|wrangler\.toml)$"
)
_BY_HAND = re.compile(
    r"(?m)^[ \t$`>*\d.-]*(?:sudo )?(scp|rsync|ssh|git pull|nohup|pkill|killall|kill|screen|tmux"
    r"|s?ftp)\b(?! ?[:=])|\b(nohup|git pull|pkill|scp|ssh(?= into| to| in\b)|SSH(?= into| to| in\b)|tmux"
    r"|screen(?= session| -))\b"
)
_UNSUPERVISED = ("nohup", "screen", "tmux")
_ADDRESS = re.compile(
    r"""["'`]((?:https?|postgres(?:ql)?|mysql|mongodb|redis|amqp)://(?:[^/"'`@\s]*@)?(?:localhost|127\.0\.0\.1"""
    r"""|10\.|192\.168\.|[\w.-]+\.(?:internal|local)\b)[^"'`\s]*"""
    r"""|/(?:home|var|tmp|opt|srv|Users|mnt|data)/[^"'`\s]+|(?:10|192\.168)(?:\.\d+){2,3}|smtp\.[\w.-]+"""
    r"""|[\w-]+(?:\.[\w-]+)*\.internal)["'`]"""
)
_FIXED_SETTING = re.compile(
    r"(?i)(?:\w+_)?(?:port|host|db|database|db_(?:path|file|name|url)|database_ur[il]|(?:data"
    r"|upload|log)s?_(?:dir|file|folder|path))"
)
_PRODUCTION_SERVERS = r"gunicorn|uwsgi|waitress|uvicorn|hypercorn|daphne|gevent|eventlet|mod_wsgi"
_IMPORTS_THE_APP = ("vercel.json", "serverless.yml", "zappa_settings.json", "app.yaml", "passenger_wsgi.py")
_DEBUGS = re.compile(
    r"(?m)\.run\([^\n]*debug=True|^DEBUG = True|\bapp\.debug = True"
    r"|app\.config\[[\"']DEBUG[\"']\] = True|FastAPI\([^)]*debug=True"
)
_FIXED_PORT = re.compile(r"(?:\.listen\(|\.run\([^\n]*port=|Server\(\([\"'][\w.]*[\"'], )(\d+)")
_FIXED_DATABASE = re.compile(r"(?:\.connect|Database)\([\"']([\w./-]+)[\"']")
_NO_SETTING = re.compile(  # a fallback, a comparison, a message or a route
    r"(?i)env|startswith|includes\(|==|default|log\(|print|origin|\.(?:get|post|route|put|use)\([\"']/"
)
_DROPS_ROOT = re.compile(r"(?im)^USER |nonroot|unprivileged|^FROM (?:postgres|mysql|mongo|redis)|nginx|gosu|su-exec")
_UNPINNED = re.compile(r"(?:python|node|ubuntu|alpine|debian)(?::latest)?")
_STARTS_FOR_DEVELOPMENT = re.compile(r"(?m)^CMD.*(?:runserver|nodemon|--reload|flask\W+run|\Wdev\W)")


def dockerfiles(code: Review) -> dict[str, str]:
    return {
        path: text
        for path, text in code.others.items()
        if re.match(r"(?i)(?:docker|container)file|.*\.dockerfile", posixpath.basename(path))
        and "devcontainer" not in path
    }


def no_ci(code: Review) -> Iterator[Seen]:
    if code.service and not code.contents.ci_file and not code.contents.is_partial:
        yield Seen(code.service.path)


def ci_runs_no_tests(code: Review) -> Iterator[Seen]:
    pipelines = {path: text for path, text in code.others.items() if re.search(r"workflows/|gitlab-ci|circleci", path)}
    steps = re.sub(r"(?m)^[ \t]*#.*|latest", "", "\n".join(pipelines.values()))
    if (
        code.service
        and pipelines
        and not re.search(r"test|tox|nox|jest|mocha|make|\.sh\b|check|coverage|uses: \./", steps)
    ):
        yield Seen(next(iter(pipelines)))


def no_container(code: Review) -> Iterator[Seen]:
    paths = [file.path for file in code.snapshot.files]
    if code.service and not dockerfiles(code) and not any(map(_HOSTED.search, paths)) and not code.contents.is_partial:
        yield Seen(code.service.path)


def careless_container(code: Review) -> Iterator[Seen]:
    for path, text in dockerfiles(code).items() if code.service else ():
        if not (bases := list(re.finditer(r"(?im)^FROM (\S+)", text))):
            continue
        faults = {
            "runs as root": not _DROPS_ROOT.search(text) and code.lacks(r"\n +user:|runasuser|\bpuid\b|\bsu -"),
            "starts from an unpinned base image": _UNPINNED.fullmatch(bases[0][1]),
            "starts a development server": _STARTS_FOR_DEVELOPMENT.search(text),
        }
        if found := [fault for fault, holds in faults.items() if holds]:
            yield in_text(path, text, bases[-1].start(), path, " and ".join(found))


def hardcoded_configuration(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.service else ():
        if "BaseSettings" in module.code or "default" in module.path:
            continue
        found = dict([*_addresses(module), *(_fixed_settings(module) if module in code.back_end else ())])
        lines = module.code.split("\n")
        places = [it for it in sorted(found) if not _NO_SETTING.search(_statement_at(lines, module.line_at(it)))]
        if places:
            yield at(module, places[0], ticked(found[place] for place in places), module.path)


def _addresses(module: Module) -> Iterator[tuple[int, str]]:
    """Without a user and a password."""
    for match in _ADDRESS.finditer(module.code):
        if not re.search(r":\$?\{", match[1]):
            yield match.start(), re.sub(r"//[^/@]*@", "//", match[1])


def _fixed_settings(module: Module) -> Iterator[tuple[int, str]]:
    for name, value in module.variables.items():
        if _FIXED_SETTING.fullmatch(name) and re.fullmatch(r"\d+|[\"'][^\"'@]+[\"']", module.code_of(value)):
            yield value.start_byte, f"{name} = {module.code_of(value)}"
    yield from ((match.start(), f"port {match[1]}") for match in _FIXED_PORT.finditer(module.code))
    yield from ((match.start(), match[1]) for match in _FIXED_DATABASE.finditer(module.code))


def _statement_at(lines: list[str], number: int) -> str:
    """The line, with those before it that it goes on from."""
    first = number - 1
    while first > max(0, number - 4) and lines[first - 1].rstrip().endswith(("(", ",", "||", "or")):
        first -= 1
    return " ".join(lines[first:number])


def debug_mode(code: Review) -> Iterator[Seen]:
    for module, match in code.search(_DEBUGS) if code.handlers else ():
        condition = module.field(around(module.node_at(match.start()), "if_statement"), "condition")
        is_always = not condition or ("__main__" in condition and not _has_a_production_server(code))
        is_overridden = len(re.findall(r"(?m)^[ \t]*DEBUG = ", module.code)) > 1
        if is_always and not is_overridden and not re.search(r"dev|local|test", module.path):
            yield at(module, match.start())


def development_server(code: Review) -> Iterator[Seen]:
    if code.handlers and not _has_a_production_server(code):
        serving = (it for it in code.modules if it.is_python and not re.search(r"\bapp = (?!Flask)[A-Z]", it.code))
        for module, match in code.first(r"\bapp\.run\(|\bHTTPServer\(|\bmake_server\(", serving):
            yield at(module, match.start(), match[0].rstrip("("))


def _has_a_production_server(code: Review) -> bool:
    """Its own or a platform's. Either imports the app, so that what stands under `__main__` never runs there."""
    is_told = any(re.search(r"gunicorn|uwsgi|waitress", text) for text in code.documents.values())
    is_hosted = any(posixpath.basename(file.path) in _IMPORTS_THE_APP for file in code.snapshot.files)
    return is_told or is_hosted or not code.lacks(_PRODUCTION_SERVERS)


def manual_deployment(code: Review) -> Iterator[Seen]:
    scripts = {
        path: text
        for path, text in code.others.items()
        if re.search(r"(?i)(?:deploy|release|start|run|restart|update)[^/]*\.sh$|makefile$|package\.json$", path)
    }
    is_automated = any("workflows/" in path and re.search(r"(?i)deploy", text) for path, text in code.others.items())
    for path, text in (scripts | code.documents).items() if code.service and not is_automated else ():
        found = list(_BY_HAND.finditer(text))
        steps = list(dict.fromkeys((it[1] or it[2]).lower() for it in found))
        is_deployment = re.search(r"(?i)deploy|production|\bprod\b|server|vps", path + text) and not re.search(
            r"(?i)contribut|change|issues", path
        )
        if is_deployment and (len(steps) > 1 or {"scp", "rsync", *_UNSUPERVISED} & {*steps}):
            loose = " Nothing supervises or restarts the process." if {*_UNSUPERVISED} & {*steps} else ""
            yield in_text(path, text, found[0].end(), f"`{path}` uses {ticked(steps)}", loose)


def committed_data(code: Review) -> Iterator[Seen]:
    for file in code.snapshot.files if code.service else ():
        if (
            re.search(r"(?:^|/)\.env(?:\.prod\w*)?$|\.(?:db|sqlite3?|log|pid)$", file.path)
            and not re.search(r"(?i)test|fixture|example|thumbs", file.path)
            and (code.snapshot.tracking or not code.contents.excuse_for(file.path))
        ):
            yield Seen(file.path, subject=file.path)
