"""The investigator's tools, the same for our own loop and for MCP. Their docstrings are what it knows of them."""

import json
import re
import threading
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from typing import Any, Literal

from pydantic import ValidationError, validate_call
from pydantic_core import to_json

from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.inspector import Inspection, check_build, examine_again, use_application
from vetrepo.investigation.proofs import proved_by
from vetrepo.investigation.reading import Reading, RefusedError
from vetrepo.investigation.repair import repair
from vetrepo.investigation.walk import Walk
from vetrepo.llm.question import quoted
from vetrepo.records.investigation import ModelFinding, Proposal, Quote, ToolUse
from vetrepo.records.journey import Admit, Journey, Sql, Step
from vetrepo.records.running import Project
from vetrepo.use.system import System
from vetrepo.use.values import marks_in

TOOLS = (
    "overview list_files read_file search_code query_application read_evidence "
    "run_command propose_plan run_journey submit_finding judge_requirement"
).split()

_LONGEST_REPLY = 24_000
_MOST_STEPS, _MOST_FINDINGS = 40, 15
_JOURNEY_SECONDS, _COMMAND_SECONDS, _INSTALL_SECONDS = 120, 120, 600
_NEARLY_A_MARK = re.compile(r"vrq[a-z]{0,4}(?![a-z])", re.IGNORECASE)
_NEAR, _AROUND, _SHORTEST_QUOTE = 10, 25, 8  # lines, lines and characters


class Toolbox(Reading):
    """It only gathers. `conclude` runs every journey again, and decides what stands."""

    def __init__(self, inspection: Inspection, requirements: tuple[str, ...] = ()) -> None:
        super().__init__(inspection, requirements)
        self.calls: list[ToolUse] = []
        self.findings: list[ModelFinding] = []
        self.upheld: dict[int, bool] = {}  # by a second look, of findings counted from 1
        self.judged: dict[int, Journey] = {}  # by requirement
        self.plans: dict[str, Proposal] = {}  # that started a part
        self._journeys: list[Journey] = []
        self._proved: dict[int, str] = {}  # the kind of fault, by journey
        self._scratch: dict[Project, Workbench] = {}
        self._at_work: Workbench | None = None
        self._running, self._system = ExitStack(), list[System]()
        self._one_at_a_time = threading.Lock()

    def call(self, tool: str, arguments: Mapping[str, Any]) -> str:
        """The reply, as JSON with no secret in it. A refusal is a reply too."""
        with self._one_at_a_time:
            began, mask, known = time.monotonic(), self.inspection.mask, len(self.inspection.steps)
            try:
                result = validate_call(getattr(self, tool))(**arguments)
            except (RefusedError, UnavailableError, ValidationError) as error:
                result = {"refused": str(error)}
            except Exception as error:  # what was proved so far must not be lost
                result = {"refused": f"The tool crashed, which is our fault: {error!r}"}
            self._at_work = None
            mask.learn(it.output for it in self.inspection.steps[known:])
            reply = quoted(json.loads(to_json(result)), mask)
            reply = reply if len(reply) <= _LONGEST_REPLY else f"{reply[:_LONGEST_REPLY]}… (cut short)"
            given, seconds = to_json(arguments).decode(), round(time.monotonic() - began, 2)
            self.calls.append(ToolUse(tool=tool, arguments=given, reply=reply, seconds=seconds))
            return reply

    def cancel(self) -> None:
        """From another thread: end the sandbox of the command or the plan that is under way."""
        if bench := self._at_work:
            self._scratch = {part: it for part, it in self._scratch.items() if it is not bench}
            bench.session.close()

    def run_command(self, command: str, part: str = "") -> object:
        """Run a shell line in a scratch copy of a part, installed as in our best attempt. By default that is the main
        part. It reaches only package registries. Nothing done there counts, or reaches the running application."""
        if not (bench := self._scratch.get(project := self._part(part))):
            runner = self.inspection.trials.another_runner(project, "scratch", _INSTALL_SECONDS)
            self._at_work = bench = self._scratch[project] = runner.bench
            with suppress(UnavailableError):  # a failed install is worth a look too
                runner.return_to(self.inspection.trial(project).best)
        self._at_work = bench
        bench.deadline = time.monotonic() + _COMMAND_SECONDS
        result = bench.run("a command of the investigator's", command, downloads=True, recipe=False)
        return {"exit_code": result.exit_code, "stopped_by": result.stopped_by, "output": result.output[-8000:]}

    def propose_plan(self, plan: Proposal, part: str = "") -> object:
        """Start a part that our own attempts could not, in a new sandbox: our install, then the plan's files, variables
        and commands, our build, and its server. It may not change or add code. If it starts, we use it."""
        project = self._part(part)
        self.stop()
        has_started, told = repair(self.inspection, project, plan, lambda it: setattr(self, "_at_work", it))
        self._at_work = None
        if has_started:
            self.plans[project.label] = plan
            examine_again(self.inspection, check_build, use_application)
        return {"result": told, **({"overview": self.overview()} if has_started else {})}

    def run_journey(self, steps: list[Step]) -> object:
        """Use the running application, step by step, up to the first step that does not go as expected. The reply has
        the journey's number, what was seen, and the fault that this proves, if any. Every step needs its `do`:

        {"do": "request", "who": "ann", "method": "POST", "path": "/api/login",
         "body": {"email": "vrqannas@example.com", "password": "Pass-9x-word"},
         "keep": {"ann": "json:token"}, "from_now_on": {"Authorization": "Bearer {{ann}}"}}

        For an HTML form, add `"encoding": "form"` and `form_on`. Cookies are kept. A step expects success, unless it
        has `"expect": {"result": "anything"}` or the like."""
        if not self.inspection.orders.run:
            raise RefusedError("Nothing is run, because of --no-run.")
        if not 0 < len(steps) <= _MOST_STEPS or any(isinstance(it, Sql) and it.server is not None for it in steps):
            raise RefusedError(f"Give 1 to {_MOST_STEPS} steps, with no SQL on a server's own database.")
        admitted = (name for it in steps if isinstance(it, Admit) for name in (it.email, it.username or it.email))
        if any("{{" in it or not marks_in(it) for it in admitted):
            raise RefusedError("Only the journey's own people can be admitted. Name them in full, with their marks.")
        journey = Journey(steps=tuple(steps))
        if stray := _NEARLY_A_MARK.search(journey.model_dump_json()):
            raise RefusedError(f"{stray[0]} is no mark. Write vrq and five letters.")
        walk = self.walk(journey)
        self._journeys.append(journey)
        taken = [(it.step.seen, it.excerpt) for it in walk.steps if it.step.seen]
        seen = [
            it.model_dump(exclude_defaults=True) | {"as_expected": it.as_expected, "text": text} for it, text in taken
        ]
        proved = proved_by(walk)
        self._proved |= {len(self._journeys): proved.kind} if proved else {}
        result = {"journey": len(self._journeys), "proves": proved and proved.kind}
        return result | ({"at": proved.at.about} if proved else {"obstacle": walk.obstacle()}) | {"seen": seen}

    def submit_finding(
        self,
        title: str,
        why: str,
        severity: Literal["critical", "high", "medium", "low"],
        places: list[Quote],
        journey: int | None = None,
    ) -> object:
        """Report one fault. `title` says what is wrong and `why` what it means, each in one sentence for a manager.
        `journey` is the number of one that shows it. If that proves a fault, the report tells that fault in its own
        words instead of yours. Otherwise yours are shown apart, with the journey, and move no score."""
        if not places or len(self.findings) >= _MOST_FINDINGS:
            raise RefusedError(f"A finding needs a place in the code, and there is room for {_MOST_FINDINGS}.")
        shown = None if journey is None else self._journey(journey)
        checked = tuple(map(self._checked, places[:5]))
        finding = ModelFinding(title=title[:300], why=why[:600], severity=severity, places=checked, journey=shown)
        self.findings.append(finding)
        return {"finding": len(self.findings), "proved": self._proved.get(journey or 0)}

    def judge_requirement(self, requirement: int, journey: int) -> object:
        """Name the journey that tests a requirement. Its last step must expect what the assignment asks for: a refusal,
        or a mark or a value in the answer. The requirement is met if a fresh run goes as expected."""
        if not 0 < requirement <= len(self.requirements):
            raise RefusedError("Give the number of a requirement that `overview` shows.")
        expect = self._journey(journey).steps[-1].expect
        if not (expect.result == "refused" or marks_in((expect.shows, expect.hides)) or expect.has):
            raise RefusedError("The journey's last step expects nothing that would tell.")
        self.judged[requirement] = self._journey(journey)
        return {"noted": True}

    def second_look(self, finding: int, holds: bool) -> object:
        """After trying in earnest to refute an unproved finding, say whether it holds. Only one that does is shown."""
        if not 0 < finding <= len(self.findings):
            raise RefusedError("Give a number that `submit_finding` returned.")
        self.upheld[finding] = holds
        return {"noted": True}

    def awaiting_a_second_look(self) -> object:
        """Each finding with the code around its places."""
        return {
            number: {"title": it.title, "why": it.why, "code": [self._around(place) for place in it.places]}
            for number, it in enumerate(self.findings, 1)
            if number not in self.upheld
        }

    def titles_awaiting_a_second_look(self) -> object:
        proving = [self._journey(number) for number in self._proved]
        unproved = ((number, it) for number, it in enumerate(self.findings, 1) if it.journey not in proving)
        return {number: it.title for number, it in unproved if number not in self.upheld}

    def walk(self, journey: Journey) -> Walk:
        if not self._system:
            self._system.append(self._running.enter_context(use_application.started(self.inspection)))
        [system] = self._system
        system.deadline = time.monotonic() + _JOURNEY_SECONDS
        for server in system.servers:
            server.bench.deadline = system.deadline + _JOURNEY_SECONDS
        return Walk.of(system, journey)

    def stop(self) -> None:
        """The next journey meets a fresh start."""
        self._running.close()
        self._system.clear()

    def _part(self, name: str) -> Project:
        projects = self.inspection.projects
        if len(found := [it for it in projects if name in (it.label, it.path)] if name else projects[:1]) != 1:
            raise RefusedError(f"Name one of the parts: {', '.join(it.label for it in projects) or 'there are none'}.")
        return found[0]

    def _journey(self, number: int) -> Journey:
        if not 0 < number <= len(self._journeys):
            raise RefusedError("Give a number that `run_journey` returned.")
        return self._journeys[number - 1]

    def _checked(self, place: Quote) -> Quote:
        """With the line at which the quote truly stands."""
        quote, line = " ".join(place.quote.strip().split("\n")[0].split()), place.line or 1
        lines = self.lines_of(place.path) if self.inspection.snapshot.has(place.path) else {}
        found = [n for n, text in lines.items() if abs(n - line) <= _NEAR and quote in " ".join(text.split())]
        if not found or len(quote) < _SHORTEST_QUOTE:
            raise RefusedError(f"{place.path}:{line} does not say that. Quote one line, as `read_file` shows it.")
        return Quote(path=place.path, line=min(found, key=lambda it: abs(it - line)), quote=quote)

    def _around(self, place: Quote) -> object:
        return {place.path: self.read_file(place.path, (place.line or 1) - _AROUND, 2 * _AROUND)}
