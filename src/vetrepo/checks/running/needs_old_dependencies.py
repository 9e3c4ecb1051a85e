from vetrepo.checks.evidence import About, Changes
from vetrepo.records.build import BuildFacts
from vetrepo.rules.results import help_beyond_dating


def what_if(build: BuildFacts, _: About) -> Changes:
    return {"build": {"help": help_beyond_dating(build), "worked_as_of": None}}
