from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of, ticked
from vetrepo.checks.operations._provisions import is_service
from vetrepo.checks.scale._files import file_uses
from vetrepo.records.files import Role


def find(code: Codebase) -> Iterator[Seen]:
    uses = [it for it in code.view(file_uses) if it.name not in names_of(__name__)["manifests"]]
    unread = [it.path for it in code.index.files if it.role is Role.PRODUCT and it.path not in code.facts.files]
    is_at_run_time = len(code.facts.files) < 20 or code.view(is_service)  # else they are likely its build's
    for name, use in {it.name: it for it in uses if it.mode != "r"}.items():
        file = use.call.file
        others = [it.call.file.path for it in uses if it.name == name and it.call.file.is_python != file.is_python]
        others += [path for path in unread if not path.endswith(".sh") and name in code.text(path)]
        if others and is_at_run_time:
            yield at(use.call, name, ticked([file.path, *others]))
