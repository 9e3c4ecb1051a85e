import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, names_of, ticked
from vetrepo.checks.operations._provisions import is_service

_STEP = re.compile(r"(?i)(?<![\w./-])(scp|rsync|ssh|git pull|nohup|pkill|tmux|screen(?= session| -))(?![\w/-])")
_UNSUPERVISED = {"nohup", "screen", "tmux"}


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    pipelines = code.paths(*names_of("ci_runs_no_tests")["pipelines"])
    if not code.view(is_service) or any("deploy" in (path + code.text(path)).lower() for path in pipelines):
        return
    for path in code.paths(*names["files"]):
        text = code.text(path)
        found = list(_STEP.finditer(text))
        steps = dict.fromkeys(it[1].lower() for it in found)
        is_about_it = any(word in (path + text).lower() for word in names["topics"])
        if is_about_it and (len(steps) > 1 or steps.keys() & _UNSUPERVISED):
            loose = " Nothing supervises or restarts the process." if steps.keys() & _UNSUPERVISED else ""
            yield Seen(path, text.count("\n", 0, found[0].start()) + 1, f"`{path}` uses {ticked(steps)}", loose)
