from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.application.row_access import access_words, uses_supabase
from vetrepo.checks import Codebase, Seen
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    from vetrepo.application.policies import admitting

    for name, (made, is_public) in code.app.migrated.buckets.items() if uses_supabase(code.app) else ():
        if not has_word(name, access_words().private_files):
            continue
        if policy := admitting(code.app.migrated.stored_files, "stranger", "SELECT", {"bucket_id": name}):
            yield Seen(policy.path, policy.line, name, "list and download", about=name)
        elif is_public:
            yield Seen(
                made.path, made.line, name, "download, given a file's address,", severity=Severity.MEDIUM, about=name
            )
