from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.hazards._deployments import deployments
from vetrepo.ecosystems.instructions.containers import variables_of
from vetrepo.markup import dig
from vetrepo.text import line_at


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for path, services in code.view(deployments).items():
        if not any(it.get("build") and it.get("restart") for it in services.values()):
            continue  # it is not meant to keep the application up
        for name, service in services.items():
            ports = [it for it in dig(service, "ports", expect=list) if isinstance(it, str) and it.count(":") == 1]
            has_a_password = any(has_word(it, names["passwords"]) for it in variables_of(service.get("environment")))
            if ports and has_a_password and has_word(str(service.get("image")), names["images"]):
                text = code.text(path)
                yield Seen(path, line_at(text, max(0, text.find(":" + ports[0].partition(":")[2]))), name)
