"""Which commands run a sub-project's tests."""

import posixpath
import re
import shlex
from collections.abc import Sequence

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.scripts import Part, essential_parts, program_of
from vetrepo.ecosystems.node.supervision import SuiteCommand
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.source.manifest import Manifest

# How each runner is started when the project depends on it and has no script for it.
_WITHOUT_A_SCRIPT = {
    "vitest": "vitest run",
    "jest": "jest",
    "mocha": "mocha",
    "ava": "ava",
    "jasmine": "jasmine",
    "react-scripts": "react-scripts test",
}
_SCRIPT_NAMES = ("test", "test:unit", "test:ci", "test:run", "test-unit", "unit", "tests", "jest", "mocha", "vitest")
_RUNNER = re.compile(
    r"\b(jest|vitest|_?mocha|ava|tape?|jasmine|qunit|uvu|karma|(scripts|craco|rewired|nx|ng|bun|deno) test)\b|--test\b"
)
_NEEDS_A_BROWSER = re.compile(
    r"\b(cypress (run|open)|playwright test|ng e2e|protractor|wdio|nightwatch|testcafe|testem|ember test|"
    r"web-test-runner|wtr|zuul|airtap|mochify|phantomjs|playwright-test|browserstack|saucelabs|vscode-test)\b"
)
_RUNS_A_TEST_FILE = re.compile(r"\b(node|tsx|ts-node)\b.*(\.test\.|\.spec\.|\btests?/)")
_SAYS_NOTHING = ("echo", "exit", "true", "false", ":", "cd", "export", "printf")


def suite_commands(package: Package, client: str, test_files: Sequence[str]) -> tuple[list[SuiteCommand], list[str]]:
    """The root's command, else each member's. Beside them, the commands that were left out for want of a browser."""
    commands: list[SuiteCommand] = []
    in_browser: list[str] = []
    for manifests in ([package.root], package.product_members):
        for manifest in manifests:
            parts = _parts(package, manifest, client)
            left_out = [part for part in parts if any(_NEEDS_A_BROWSER.search(line) for line in part.runs)]
            in_browser += [line for part in left_out for line in part.runs]
            parts = [part for part in parts if part not in left_out]
            parts = _up_to_the_last_test(parts)
            if parts and (not left_out or any(map(_runs_tests, parts))):
                commands.append(_command(manifest, parts))
        if commands:
            return commands, in_browser
    if test_files and not in_browser:
        written = Globs("*.spec.* *.test.*").among(test_files)
        is_all_for_a_browser = all("@playwright/test" in package.snapshot.read_text(file) for file in written)
        runners = () if is_all_for_a_browser and written else package.root.dependencies
        lines = [line for runner, line in _WITHOUT_A_SCRIPT.items() if runner in runners]
        if any("node:test" in package.snapshot.read_text(file) for file in test_files):
            lines.append("node --test")
        lines += ["bun test"] if client == "bun" else []
        commands = [_command(package.root, [Part(line, (line,))]) for line in lines[:1]]
        in_browser = [name for name in ("cypress", "@playwright/test") if name in package.dependencies and not lines]
    return commands, in_browser


def typed_command(bench: Workbench) -> SuiteCommand:
    """The user's own."""
    line = bench.test_command or ""
    return SuiteCommand(line, bench.folder, None, bool(_RUNNER.search(line)))


def on_the_files(package: Package, test_files: Sequence[str]) -> SuiteCommand | None:
    """For a script whose pattern has lost track of the tests."""
    runner = next((name for name in ("mocha", "ava", "tape") if name in package.root.dependencies), None)
    line = shlex.join([runner or "", *(f"./{package.relative(file)}" for file in test_files)])
    return _command(package.root, [Part(line, (line,))]) if runner and test_files else None


def _parts(package: Package, manifest: Manifest, client: str) -> list[Part]:
    elsewhere = [posixpath.relpath(f"/{each.folder}", f"/{manifest.folder}") for each in package.neighbours]
    others = [name for name, line in manifest.scripts.items() if name.startswith("test") and _RUNNER.search(line)]
    for script in (*_SCRIPT_NAMES, *others):
        parts = essential_parts(manifest, script, client, elsewhere) if script in manifest.scripts else []
        if any(program_of(line) not in _SAYS_NOTHING for part in parts for line in part.runs):
            return parts
    return []


def _runs_tests(part: Part) -> bool:
    return any(_RUNNER.search(line) for line in part.runs)


def _up_to_the_last_test(parts: list[Part]) -> list[Part]:
    """What follows the tests is a report or a clean-up."""
    places = [at for at, part in enumerate(parts) if _runs_tests(part) or Globs("*test* *spec*").among(part.runs)]
    return parts[: places[-1] + 1] if any(map(_runs_tests, parts)) else parts


def _command(manifest: Manifest, parts: list[Part]) -> SuiteCommand:
    """A failed test run does not stop what follows it; a failed preparation does."""
    lines = [part.runs[0] if "bun test" in part.runs[0] else part.line for part in parts]  # it is given options
    ends = ["; " if _runs_tests(part) or _RUNS_A_TEST_FILE.search(part.runs[-1]) else " && " for part in parts[:-1]]
    line = "".join(line + end for line, end in zip(lines, [*ends, ""], strict=True))
    return SuiteCommand(line, manifest.place, manifest.path, any(map(_runs_tests, parts)))
