from collections.abc import Iterator

from vetrepo.checks.evidence import About, Changes, Hit
from vetrepo.records.build import BuildFacts
from vetrepo.records.running import HelpKind
from vetrepo.rules.results import help_beyond_dating


def find(build: BuildFacts, _: About) -> Iterator[Hit]:
    if names := [help.text for help in help_beyond_dating(build) if help.workaround]:
        yield Hit(names=names)


def what_if(build: BuildFacts, _: About) -> Changes:
    return {"build": {"help": [it for it in build.help if not it.workaround or it.kind is HelpKind.DATED]}}
