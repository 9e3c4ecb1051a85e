from collections.abc import Iterator

from vetrepo.application import Application, Place
from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._library_calls import file_uses, library
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.checks.hazards._user_input import input_label, input_name, unchecked_input
from vetrepo.code.facts import Flow


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    sinks = {it.call: it.path for it in file_uses(app.facts)}
    sinks |= {it: it.arguments[0] for it in app.facts.calls(*library().remove_file) if it.arguments}
    sinks |= {it.call: it.value for it in app.sinks("file") if not it.call.option("root")}
    uploads = (it for it in app.facts.calls_named("save") if it.file.is_python and it.arguments)
    sinks |= {it: it.arguments[0] for it in uploads if any(app.input_at(link) is Place.FILE for link in it.chain)}
    for call, path in sinks.items() if app.routes else ():
        if not (flow := unchecked_input(app, path)):
            continue
        place = app.input_at(flow.node)
        if place is Place.FILE and (not call.file.is_python or "filename" not in map(field_name, flow.path)):
            continue  # the upload's own temporary file
        if place is Place.PATH and call.file.is_python and not _takes_slashes(app, flow):
            continue
        yield at(call, input_label(flow), call.name)


def _takes_slashes(app: Application, flow: Flow) -> bool:
    """Python's routers keep `/` out of a parameter, encoded or not, unless it is declared a path."""
    name = input_name(flow)
    return any(f"path:{name}" in it.path or f"{name}:path" in it.path for it in app.routes_through(flow.node))
