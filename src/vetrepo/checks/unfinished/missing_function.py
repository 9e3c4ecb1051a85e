from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.unfinished._fit import lacks_member
from vetrepo.checks.unfinished._reach import Reach, is_self_contained
from vetrepo.code.facts import Call, Catch
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    for file in code.view(Reach).live if is_self_contained(code) else ():
        for call in file.all(Call):
            if owner := lacks_member(call):
                yield at(call, call.name, owner, Severity.MEDIUM if call.around(Catch) else None)  # it failed already
