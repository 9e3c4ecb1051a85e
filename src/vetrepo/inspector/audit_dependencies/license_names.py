"""What kind of licence a name or an SPDX expression stands for."""

import re
from functools import lru_cache
from typing import Any, Literal

Kind = Literal["permissive", "weak_copyleft", "strong_copyleft", "other"]
BY_DEMANDS: tuple[Kind, ...] = ("permissive", "weak_copyleft", "other", "strong_copyleft")  # the mildest first

_WEAK = re.compile(r"\blgpl|lesser|library general|\b(mpl|epl|cddl|eupl)|mozilla|eclipse|gpl.*exception")
_STRONG = re.compile(r"\ba?gpl(?!.*compatible)|general public licen|\bsspl|server side public")
_PERMISSIVE = re.compile(
    r"\b(mit|expat|x11|isc|0?bsd|apache|unlicense|cc0|zlib|psf|python|blueoak|wtfpl|bsl-1\.0|boost|hpnd|ncsa|postgresql"
    r"|public domain|historical permission|upl|unicode|cc-by(?=-\d))(?![a-z])"
)
# A permissive licence's name holds no other word, so `MIT-NC` and `Apache-2.0 WITH Commons-Clause` are not.
_QUALIFIERS = frozenset(
    """the a v or and license licence licenses licensed software version clause new revised simplified modified style
    like two three no attribution osi approved foundation universal dedication notice disclaimer iscl cmu libpng with
    llvm exception patent views clear lbnl open mpi modern variant dual dfs sell cnri markus kuhn""".split()
)
# Those that keep rights back, though several have a permissive licence's name in theirs.
RESTRICTED = {
    "Commons-Clause": r"commons[ -]?clause",
    "BUSL-1.1": r"business source licen[cs]e|\bbusl\b",
    "SSPL-1.0": r"server side public licen[cs]e",
    "Elastic-2.0": r"elastic licen[cs]e",
    "FSL-1.1": r"functional source licen[cs]e|\bfsl-1",
    "PolyForm": r"\bpolyform\b",
    "CC-BY-NC": r"attribution-noncommercial|\bby-nc\b",
    "Hippocratic": r"hippocratic",
    "Sustainable Use": r"sustainable use licen[cs]e",
}


@lru_cache(maxsize=512)
def kind_of(expression: str) -> Kind:
    """With a choice of licences the mildest holds, and with several at once the most demanding."""
    if " OR " not in expression and " AND " not in expression:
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
    name = re.sub(r"https?://\S+", "", name.lower())
    if re.search(RESTRICTED["Commons-Clause"], name):
        return "other"
    if _WEAK.search(name):
        return "weak_copyleft"
    if not _PERMISSIVE.search(name):
        return "strong_copyleft" if _STRONG.search(name) else "other"
    words = set(re.findall(r"[^\W\d_]+", _PERMISSIVE.sub(" ", name)))
    return "permissive" if words <= _QUALIFIERS and not {"no", "sell"} <= words else "other"
