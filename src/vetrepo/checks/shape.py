"""Whether a codebase is an application, a program or a library."""

from vetrepo.checks.codebase import Codebase, Shape
from vetrepo.code.facts import If, Literal
from vetrepo.records.files import Role

_MANY_ROUTES = 8  # a library may serve a few, for a dashboard or a demo
_SMALL = 40  # files: a larger package with a command or a route is still mostly a library
_STAYS_UP = ("serve_forever", "run_forever", "run_polling", "start_consuming", "listen", "BlockingScheduler")
_COMMANDS = ("argparse.ArgumentParser", "click.command", "click.group", "typer.Typer", "commander.Command", "yargs")
_IMPORTS = ("from {} import", "import {}\n", "from '{}'", 'from "{}"', "require('{}')", 'require("{}")')


def shape_of(code: Codebase) -> Shape:
    facts, main = code.facts, next(iter(code.declared.values()), None)
    served = sum(route.is_served and route.is_complete for route in code.app.routes) + len(code.app.endpoints)
    if served >= _MANY_ROUTES:
        return "application"
    if main and _readme_imports(code, {main.name, *(_folders(code) if main.library else ())}):
        return "library"
    if main and main.library:
        if len(facts.files) > _SMALL:
            return "library"
        return "application" if served else "program" if facts.calls(*_COMMANDS) else "library"
    is_a_server = any(it.kind == "server" and not it.is_read for it in code.app.frameworks)
    if code.app.routes or code.app.pages or is_a_server or facts.calls_named(*_STAYS_UP):
        return "application"
    has_main = any(it.value == "__main__" for test in facts.all(If) for it in test.test.find(Literal))
    starts = any(file.is_entry_point and file.role is Role.PRODUCT for file in code.index.files)
    return "program" if has_main or starts or facts.calls(*_COMMANDS) or (main and main.dependencies) else "library"


def _readme_imports(code: Codebase, names: set[str]) -> bool:
    text = "".join(code.text(path) for path in code.paths("readme*") if "/" not in path).lower()
    return any(form.format(name.lower()) in text for form in _IMPORTS for name in names if name)


def _folders(code: Codebase) -> set[str]:
    return {name for path in code.facts.files for name in path.split("/")[:-1][:2]}
