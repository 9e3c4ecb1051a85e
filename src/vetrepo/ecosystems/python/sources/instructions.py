"""The CI job and the task that run the tests."""

from collections.abc import Iterator

from vetrepo.ecosystems.instructions import Kind
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.sources.declaration import Declaration


def read(manifests: Manifests) -> Iterator[Declaration]:
    for kind in (Kind.CI, Kind.TASKS):
        for guide in manifests.instructions.of(kind).guides:
            declaration = Declaration(guide.path)
            for command in guide.commands:
                if command.folder == manifests.project.path and (kind is Kind.CI or guide.name.startswith("test")):
                    declaration.read_command(command.words, manifests, command.env)
            if declaration.commands:
                yield declaration
                break
