"""A failing test in each runner's dialect, to add to the end of a test file."""

import json
import re

_THROWS = 'function () { throw new Error("planted"); }'
_FAILS = 'function (t) { t.fail("planted"); t.end(); }'
# The module that exports `test`, and the test's body. The other runners have globals.
_IMPORTED = {
    "ava": ("ava", _THROWS),
    "bun": ("bun:test", _THROWS),
    "node:test": ("node:test", _THROWS),
    "qunit": ("qunit", _THROWS),
    "tap": ("tap", _FAILS),
    "tape": ("tape", _FAILS),
    "uvu": ("uvu", _THROWS),
    "vitest": ("vitest", _THROWS),
}
_ES_MODULE = re.compile(r"^(import|export)\b(?!\s*\()", re.MULTILINE)


def with_planted_test(text: str, runner: str | None, name: str) -> str:
    """With no runner, the file is a plain script, and it fails by throwing."""
    title = json.dumps(name)
    if runner is None:
        lines = [f"throw new Error({title});"]
    elif runner == "deno":
        lines = [f"Deno.test({title}, {_THROWS});"]
    elif runner in _IMPORTED:
        module, body = _IMPORTED[runner]
        member = "" if runner in ("ava", "tape") else ".test"
        if runner in ("vitest", "bun") or (runner == "uvu" and _ES_MODULE.search(text)):
            taken = f'import * as planted from "{module}";'
        elif _ES_MODULE.search(text):
            taken = f'import planted from "{module}";'
        else:
            taken = f'var planted = require("{module}");'
        lines = [taken, f"planted{member}({title}, {body});"]
        lines += ["planted.test.run();"] if runner == "uvu" else []
    else:
        lines = [f'(typeof it === "function" ? it : test)({title}, {_THROWS});']
    return text + "\n;" + "".join(f"\n// @ts-ignore\n{line}" for line in lines) + "\n"
