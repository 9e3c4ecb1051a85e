from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.application.row_access import access_words
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.database._firebase import Allow, match_rules, realtime_rules
from vetrepo.records.assessment import Severity

_SIGNED_IN = ("request.auth!=null", "request.auth.uid!=null")


def find(code: Codebase) -> Iterator[Seen]:
    named = "".join(map(code.text, code.paths("firebase.json")))
    paths = code.paths("firestore.rules", "storage.rules", "database.rules.json", "*.rules")
    for path in (it for it in paths if not named or it.rpartition("/")[2] in named):
        text = code.text(path)
        is_storage = "firebase.storage" in text
        for rule in realtime_rules(text) if path.endswith(".json") else match_rules(text):
            if seen := _judged(rule, path, is_storage=is_storage):
                yield seen


def _judged(rule: Allow, path: str, *, is_storage: bool) -> Seen | None:

    # Brackets that hold an `||` may stand beside an `&&`.
    ways = [rule.condition] if "&&" in rule.condition and "(" in rule.condition else rule.condition.split("||")
    ways = [it.strip("()") for it in ways]
    is_a_trial = any(it.startswith(("request.time<timestamp.date(", "now<")) and "&" not in it for it in ways)
    is_open = "true" in ways or is_a_trial
    if not is_open and not any(it in _SIGNED_IN for it in ways):
        return None
    name = next((it for it in reversed(rule.path.split("/")) if it.strip("*")), "")
    is_everything = not name and not is_storage
    is_private = is_everything or has_word(name, (*names_of(__name__)["private"], *access_words().private))
    is_private = has_word(name, access_words().private_files) if is_storage else is_private
    is_a_directory = has_word(name, names_of(__name__)["directories"]) and not is_storage
    reads = rule.methods & {"read", "list"} and (is_private or (is_a_directory and is_open))
    writes = rule.methods & {"write", "update", "delete"} and (is_open or is_private or is_a_directory)
    if not (reads or writes):
        return None
    change = "change" if rule.methods & {"write", "update"} else "delete"
    who = "anyone, without signing in," if is_open else "any signed-in user"
    detail = f"{who} {' and '.join(['read'] * bool(reads) + [change] * bool(writes))}"
    subject = (
        f"everything in `{rule.path.rstrip('/*')}`" if name else "every file" if is_storage else "the whole database"
    )
    subject += " until a set date, and nobody after it" * is_a_trial
    is_grave = is_open and (is_private or is_a_directory)
    return Seen(
        path, rule.line, subject, detail, severity=Severity.CRITICAL if is_grave else Severity.HIGH, about=rule.path
    )
