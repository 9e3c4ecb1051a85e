from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, names_of


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    pipelines = code.paths(*names["pipelines"])
    lines = (line for path in pipelines for line in code.text(path).lower().splitlines())
    steps = [line.partition("#")[0].replace("latest", "") for line in lines]
    if pipelines and not any(word in step for step in steps for word in names["may_test"]):
        yield Seen(None if pipelines[1:] else pipelines[0])
