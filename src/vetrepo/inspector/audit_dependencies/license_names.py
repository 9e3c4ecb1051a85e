"""Recognise a licence by its name, its SPDX expression or its text, and tell what kind it is."""

import re
from functools import lru_cache
from typing import Any, Literal

Kind = Literal["permissive", "weak_copyleft", "strong_copyleft", "other"]
BY_DEMANDS: tuple[Kind, ...] = ("permissive", "weak_copyleft", "other", "strong_copyleft")  # the mildest first

# The first that matches holds.
_NAMES: tuple[tuple[Kind, str], ...] = (
    ("weak_copyleft", r"\blgpl|lesser|library general|\b(mpl|epl|cddl|eupl)|mozilla|eclipse|gpl.*exception"),
    ("strong_copyleft", r"\ba?gpl(?!.*compatible)|general public licen|\bsspl"),
    (
        "permissive",
        r"\b(mit|isc|0?bsd|apache|unlicense|cc0|zlib|psf|python|blueoak|wtfpl|bsl-1|boost|hpnd|public domain)\b",
    ),
)
# A licence's title, or the sentence that grants it. The earliest in the file holds: the GPL's text names the LGPL.
_TEXTS = {
    "AGPL-3.0": r"gnu affero general public license",
    "LGPL-3.0": r"gnu lesser general public license,? version 3",
    "LGPL-2.1": r"gnu (lesser|library) general public license",
    "GPL-2.0": r"gnu general public license,? version 2",
    "GPL-3.0": r"gnu general public license",
    "MPL-2.0": r"mozilla public license",
    "EPL-2.0": r"eclipse public license",
    "BUSL-1.1": r"business source license",
    "Apache-2.0": r"apache license,? version 2",
    "MIT": r"\bmit license|permission is hereby granted, free of charge",
    "ISC": r"permission to use, copy, modify, and(/or)? distribute this software for any purpose",
    "BSD-3-Clause": r"redistribution and use in source and binary forms.{0,1200}endorse or promote",
    "BSD-2-Clause": r"redistribution and use in source and binary forms",
    "Unlicense": r"free and unencumbered software released into the public domain",
    "CC0-1.0": r"cc0 1\.0 universal",
}
_OPENING = 4000


def license_in(text: str) -> str | None:
    opening = " ".join(text[:_OPENING].lower().split())
    starts = {name: match.start() for name, pattern in _TEXTS.items() if (match := re.search(pattern, opening))}
    return min(starts, key=starts.__getitem__, default=None)


@lru_cache(maxsize=512)
def kind_of(expression: str) -> Kind:
    """With a choice of licences the mildest holds, and with several at once the most demanding."""
    if not re.search(r" (OR|AND) ", expression):
        return _kind_of_name(expression)
    from license_expression import ExpressionError, Licensing  # type: ignore[import-untyped]

    def kind(node: Any) -> Kind:
        if node.isliteral:
            return _kind_of_name(str(node))
        choose = min if isinstance(node, licensing.OR) else max
        return choose(map(kind, node.args), key=BY_DEMANDS.index)

    licensing = Licensing()
    try:
        return kind(licensing.parse(expression))
    except (ExpressionError, TypeError, IndexError):  # names in free words
        return min(map(_kind_of_name, expression.split(" OR ")), key=BY_DEMANDS.index)


def _kind_of_name(name: str) -> Kind:
    """Free words that name both a permissive licence and the GPL are not plainly either."""
    kinds = [kind for kind, pattern in _NAMES if re.search(pattern, name.lower())]
    return "other" if not kinds or kinds == ["strong_copyleft", "permissive"] else kinds[0]
