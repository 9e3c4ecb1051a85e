"""Idioms that look right and are not, each with what is wrong with it."""

from collections.abc import Iterator

from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at

_HABITS = (
    (
        r"\((?:[\w.]*now\(\)|now) - [\w.\[\]\"']+\)\.seconds\b",
        "`.seconds` leaves out whole days, where `total_seconds()` is meant",
    ),
    (
        r"\b(?:line|row)\w*(?:\.(?:r?strip|trim)\(\))?\.split\([\"'],[\"']\)",
        "CSV is split at each comma, which breaks on a quoted field",
    ),
    (
        r"\b\w*(?:[nN]umbers|nums|[sS]cores|[pP]rices|[aA]mounts|[dD]urations"
        r"|[lL]atencies)\]?(?:\.slice\(\))?\.sort\(\)(?=[;.\[])",
        "`sort()` with no comparator orders numbers as text",
    ),
    (
        r"\.id === req\.params\.\w+(?=[\s\S]*\bid: (?:nextId|\+\+|\w+\+\+|\w+\.length))",
        "a numeric id is compared with `===` to a string from the URL, and never matches",
    ),
    (
        r"\bif \([\w.]+ = (?:[\"'][^\"'\n]*[\"']|true|false|null|\d+)\)",
        "a condition assigns with `=` where a comparison is meant",
    ),
    (r"\bif [\w.]+ == [\"']\w+[\"'] or [\"']\w+[\"']:", "`== a or b` is always true"),
    (
        r"\bbool\(os\.(?:environ\.get|getenv)\([^)\n]*, [\"'](?:[fF]alse|0)[\"']\)\)",
        "`bool()` of a variable is true for any text, even `false`",
    ),
    (
        r"\bfor \(var (\w+) = [^\n]*\{\s*(?:[^\n}]*\n){0,2}?[^\n}]*(?:setTimeout|addEventListener"
        r"|\.push)\([^\n]*(?:function ?\(\)|\(\) =>)[^}]*\b\1\b",
        "a callback captures a `var` loop variable, and sees only its last value",
    ),
    (
        r"\b(?:options|opts|config)\.(?:\w*[rR]etries|ttl\w*|delay\w*|precision|decimals) \|\| [1-9]",
        "`||` takes an option of 0 for a missing one, and puts the default in its place",
    ),
    (
        r"\bint\((?:float\()?\w*(?:price|amount|total)\w*\)? \* 100\)",
        "`int()` truncates a float, so some amounts lose a cent",
    ),
    (
        r"\bopen\((?:self\.)?\w*(?i:log_?(?:file|path))\w*, [\"']w[\"']",
        "the log is opened with `w`, which truncates what was written before",
    ),
    (
        r"\bif \(\w+\.indexOf\([^()\n]*\)(?: > 0)?\) [^\n]*splice",
        "`indexOf` is 0 for the first item, which the condition treats as not found",
    ),
    (
        r"\.splice\([\w.\[\]]+\.(?:indexOf|findIndex)\([^\n]*\), 1\)",
        "`splice` with an index of -1 removes the last item when nothing is found",
    ),
    (r"\.map\(parseInt\)", "`map(parseInt)` passes each index as the radix"),
    (r"\.[lr]?strip\([\"']\.\w{2,4}[\"']\)", "`strip` takes off letters, not a suffix"),
    (r"\$\{\w+\.getFullYear\(\)\}-\$\{\w+\.getMonth\(\)\}", "`getMonth()` counts from 0, so the date is a month early"),
)


def wrong_by_habit(code: Review) -> Iterator[Seen]:
    for pattern, what in _HABITS if code.is_self_contained else ():
        for module, match in code.search(pattern):
            yield at(module, match.start(), what)
