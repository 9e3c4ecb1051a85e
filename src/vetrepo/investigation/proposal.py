"""The reasons to refuse an investigator's plan before it runs: `knowledge/plans.yaml`."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from vetrepo.ecosystems.databases import databases
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.knowledge import Schema, Words, load
from vetrepo.markup import parse_env
from vetrepo.records.investigation import Proposal
from vetrepo.records.running import Project
from vetrepo.source import Snapshot


class _Rules(Schema):
    settings_files: Words
    runs_code: Words
    variables_that_run_code: Words
    harmless_node_options: Words
    inline_code: Words
    launchers: Words
    app_servers: Words
    servers: Words
    tools: Words
    build_folders: Words


def objection(proposal: Proposal, snapshot: Snapshot, project: Project, declared: Declared) -> str | None:
    return next(_Review(snapshot, project, declared, load(_Rules, "plans.yaml")).objections(proposal), None)


@dataclass
class _Review:
    snapshot: Snapshot
    project: Project
    declared: Declared
    rules: _Rules

    def objections(self, proposal: Proposal) -> Iterator[str]:
        for name in (it for it in proposal.services if it not in databases()):
            yield f"{name} is none of {', '.join(databases())}."
        for path in (it for it in proposal.files if not self._is_new_settings(it)):
            yield f"{path} is not a new file of settings. The project's files stay as they are."
        settings = [it for path, text in proposal.files.items() if "env" in path for it in _variables(text)]
        for name, value in (*proposal.variables.items(), *settings):
            is_harmless = name == "NODE_OPTIONS" and all(
                _fits(it, self.rules.harmless_node_options) for it in value.split()
            )
            if _fits(name.upper(), self.rules.variables_that_run_code) and not is_harmless:
                yield f"{name} could run code that is not the project's."
        for command in (*proposal.commands, proposal.serve):
            if not self._runs_its_own(command, may_prepare=command is not proposal.serve):
                yield (
                    f"`{' '.join(command)}` does not run one of the project's own files, scripts or dependencies, "
                    "or it holds code or rows of yours. If not, write its options in their long form, such as --port."
                )

    def _is_new_settings(self, path: str) -> bool:
        name, folders = posixpath.basename(path), path.split("/")[:-1]
        is_inside = not path.startswith("/") and not any(it.startswith(".") or it == "node_modules" for it in folders)
        is_new = not self._has(path) or name.startswith(".env")
        return is_inside and is_new and _fits(name, self.rules.settings_files) and not _fits(name, self.rules.runs_code)

    def _runs_its_own(self, command: Sequence[str], *, may_prepare: bool) -> bool:
        rules = self.rules
        if not command or any(_fits(it, rules.inline_code) for it in command[1:]):
            return False
        if _after(command, rules.servers) is not None or (may_prepare and _after(command, rules.tools) is not None):
            return True
        if command[0] == "cp":  # an example of settings, to the name that the project looks for
            is_beside = len(command) == 3 and posixpath.dirname(command[1]) == posixpath.dirname(command[2])
            return may_prepare and is_beside and self._has(command[1]) and not self._has(command[2])
        if command[0] in rules.app_servers:
            return any(self._is_its_code(it) for it in command[1:] if ":" in it)
        if rest := _after(command, rules.launchers):
            words = [it for it in rest if not it.startswith("-")]
            is_overridden = command[0] == "make" and any("=" in it for it in rest)
            is_its_own = bool(words) and (
                self._is_a_script(words[0]) or self._runs_its_own(words, may_prepare=may_prepare)
            )
            return is_its_own and not is_overridden
        return self._is_its_code(command[0]) or any(
            command[0] in it.name.split("/") for it in self.declared.dependencies
        )

    def _is_its_code(self, word: str) -> bool:
        path = posixpath.normpath(word.partition(":")[0])
        module = path.replace(".", "/")
        files = (
            path,
            f"{path}.js",
            *(f"{root}{module}{end}" for root in ("", "src/") for end in (".py", "/__init__.py")),
        )
        return any(map(self._has, files)) or ("/" in path and path.split("/")[0] in self.rules.build_folders)

    def _is_a_script(self, name: str) -> bool:
        manifests = (self.snapshot.read_text(self.project.file(it)) for it in ("package.json", "deno.json"))
        return any(f'"{name}"' in it for it in manifests) or f"{name}:" in self.snapshot.read_text(
            self.project.file("Makefile")
        )

    def _has(self, path: str) -> bool:
        return self.snapshot.has(posixpath.normpath(self.project.file(path)))


def _variables(text: str) -> list[tuple[str, str]]:
    return [(name, it or "") for name, it in parse_env(text).items()]


def _fits(text: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(text, it) for it in patterns)


def _after(command: Sequence[str], openings: Sequence[str]) -> Sequence[str] | None:
    """The rest of the command, after the first of these with which it opens."""
    opening = next((it for it in map(str.split, openings) if list(command[: len(it)]) == it), None)
    return command[len(opening) :] if opening else None
