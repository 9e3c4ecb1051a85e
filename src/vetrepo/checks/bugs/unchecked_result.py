from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.code.facts import If, is_discarded, string


def find(code: Codebase) -> Iterator[Seen]:
    for call in code.facts.calls("requests.post", "requests.put", "requests.patch", "httpx.post", "httpx.put"):
        if is_discarded(call):
            yield at(call, call.callee.qualified, "HTTP status")
    for call in code.facts.calls("subprocess.run", "subprocess.call", "os.system", "child_process.spawnSync"):
        is_a_command = string(call.argument(0)) not in ("cls", "clear") and not isinstance(call.argument(0), If)
        if is_discarded(call) and is_a_command and not call.option("check"):
            yield at(call, call.callee.qualified, "exit code")
