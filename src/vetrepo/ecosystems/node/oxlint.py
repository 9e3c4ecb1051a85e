"""Lint with one version of oxlint and one set of rules, so that projects compare."""

import json
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from vetrepo.code import language_of
from vetrepo.ecosystems.ecosystem import Lint
from vetrepo.ecosystems.symptoms import shows
from vetrepo.errors import UnavailableError
from vetrepo.records.lint import LintHit
from vetrepo.records.progress import Progress
from vetrepo.records.record import Location
from vetrepo.sandbox.toolchains import host_program
from vetrepo.settings import Settings
from vetrepo.text import decode, one_line

VERSION = "1.2.0"

_LIKELY_BUGS = """
    for-direction no-class-assign no-const-assign no-constant-binary-expression no-dupe-class-members no-dupe-else-if
    no-dupe-keys no-duplicate-case no-empty-character-class no-func-assign no-import-assign no-invalid-regexp
    no-new-native-nonconstructor no-obj-calls no-setter-return no-this-before-super no-undef no-unsafe-finally
    no-unsafe-negation no-unsafe-optional-chaining use-isnan valid-typeof
    oxc/bad-array-method-on-arguments oxc/bad-char-at-comparison oxc/bad-comparison-sequence oxc/bad-min-max-func
    oxc/bad-object-literal-comparison oxc/bad-replace-all-arg oxc/const-comparisons oxc/missing-throw
    oxc/number-arg-out-of-range oxc/uninvoked-array-callback
    react/jsx-no-duplicate-props react/no-direct-mutation-state react/void-dom-elements-no-children
"""
_UNTIDINESS = """
    no-async-promise-executor no-debugger no-delete-var no-empty-pattern no-eval no-global-assign no-self-assign
    no-sparse-arrays no-unreachable no-unused-labels no-unused-private-class-members no-unused-vars no-useless-catch
    no-useless-rename no-with
    react/jsx-key react/rules-of-hooks
    typescript/no-duplicate-enum-values typescript/no-extra-non-null-assertion typescript/no-misused-new
    typescript/no-non-null-asserted-optional-chain
"""
_BUG_NAMES = frozenset(rule.rpartition("/")[2] for rule in _LIKELY_BUGS.split())
_UNUSED = {"args": "none", "caughtErrors": "none", "ignoreRestSiblings": True, "varsIgnorePattern": "^(_|React$)"}
_ENVIRONMENTS = "builtin es2025 browser node amd worker serviceworker jquery webextensions"
_CONFIGURATION = {
    "plugins": ["oxc", "react", "typescript"],
    "categories": {"correctness": "off"},
    "env": dict.fromkeys(_ENVIRONMENTS.split(), True),
    "globals": dict.fromkeys(["Bun", "Deno", "arguments"], "readonly"),  # this version does not know `arguments`
    "rules": {**dict.fromkeys((_LIKELY_BUGS + _UNTIDINESS).split(), "warn"), "no-unused-vars": ["warn", _UNUSED]},
}
_SKIPPED_NAME = re.compile(r"(?<=[._-]min)(?=\.)")  # oxlint takes such a file for minified, whatever it holds
_DISGUISE = "~vetrepo~"
_MODULE = re.compile(r"^[ \t]*(?:import|export)\s|\brequire\(['\"]", re.MULTILINE)
_NOT_PLAIN_JAVASCRIPT = re.compile(
    r"@flow\b|\{%|<%|<\?(?:php|=)|(?<!\w=)\{\{[^{}\n]{1,200}\}\}|\A---\n"
)  # or a template


def lint(folder: Path, settings: Settings, progress: Progress) -> Lint:
    program = host_program(settings, "oxlint", "oxlint", progress, versions=f"=={VERSION}")
    sources = _plain_sources(folder)
    with tempfile.TemporaryDirectory(prefix="vetrepo-oxlint-") as scratch:
        configuration = Path(scratch, "rules.json")
        configuration.write_text(json.dumps(_CONFIGURATION), "utf-8")
        options = [f"--config={configuration}", "--disable-nested-config", "--no-ignore", "--format=json"]
        try:
            done = subprocess.run([program, *options, "."], cwd=folder, capture_output=True, timeout=300)
            diagnostics = json.loads(done.stdout)["diagnostics"]
        except (OSError, ValueError, subprocess.TimeoutExpired) as error:
            raise UnavailableError(f"oxlint gave no report: {one_line(str(error))}") from error
    for diagnostic in diagnostics:
        diagnostic["filename"] = diagnostic["filename"].replace(_DISGUISE, "")
    modules = {path for path, source in sources.items() if _MODULE.search(source)}
    hits = [hit for hit in map(_hit, diagnostics) if _holds(hit, sources.get(hit.location.path, ""), modules)]
    return Lint("oxlint", VERSION, tuple(sorted(hits, key=lambda hit: (hit.location.path, hit.location.line or 0))))


def _plain_sources(folder: Path) -> dict[str, str]:
    """Save each file again as UTF-8, which is all that oxlint reads, and without the comments that silence it."""
    sources = {}
    for path in list(folder.rglob("*")):
        if path.is_file() and language_of(path.name) in ("javascript", "typescript", "vue", "svelte"):
            text = decode(path.read_bytes()).replace("eslint-disable", "disable").replace("oxlint-disable", "disable")
            path.unlink()
            path.with_name(_SKIPPED_NAME.sub(_DISGUISE, path.name)).write_bytes(text.encode(errors="replace"))
            sources[path.relative_to(folder).as_posix()] = text
    return sources


def _hit(diagnostic: dict[str, Any]) -> LintHit:
    rule = diagnostic.get("code", "").rpartition("(")[2].rstrip(")")
    if not rule or rule.isdigit():  # the parser's own messages carry no code, or TypeScript's number
        rule = "syntax-error"
    lines = [label["span"]["line"] for label in diagnostic.get("labels", ())]
    return LintHit(
        rule=rule,
        message=one_line(diagnostic["message"]),
        location=Location(path=Path(diagnostic["filename"]).as_posix(), line=max(lines, default=None)),
        likely_bug=rule == "syntax-error" or rule in _BUG_NAMES,
    )


def _holds(hit: LintHit, source: str, modules: set[str]) -> bool:
    """Leave out what one file cannot settle."""
    language = language_of(hit.location.path)
    if hit.rule == "syntax-error":
        return not _NOT_PLAIN_JAVASCRIPT.search(source) and "minified" not in hit.message
    if hit.rule == "no-undef":  # classic scripts share their globals, and TypeScript declares them elsewhere
        return language == "javascript" and hit.location.path in modules and not shows("bundler_constant", hit.message)
    if hit.rule == "no-unused-vars":  # a page or a component's template may be what uses it
        return language in ("javascript", "typescript") and hit.location.path in modules
    return True
