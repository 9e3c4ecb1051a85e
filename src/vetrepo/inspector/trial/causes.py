"""Why something failed, and whose fault that is. An excuse with no proof but the output has an unknown fault."""

import re
from collections import defaultdict
from collections.abc import Iterable

from vetrepo.ecosystems.ecosystem import Case, Check
from vetrepo.ecosystems.other import RUN_BY_HAND
from vetrepo.ecosystems.symptoms import Cause, shows, symptom
from vetrepo.inspector.trial.diagnosis import diagnose
from vetrepo.inspector.trial.proof import Proof
from vetrepo.records.files import Role
from vetrepo.records.running import CauseKind, FailureGroup, Fault, HelpKind, StartedBy, is_slow
from vetrepo.sandbox import PROJECT
from vetrepo.text import one_line, printable

_TESTS_NAMED = 10
_BUILD_SCRIPTS = ("package.json", "setup.py", "build.rs")


def _may_lack_a_key(case: Case, output: str, proof: Proof) -> bool:
    """Code that only logs a service's refusal leaves no trace of it in the failure. So it is not proved either."""
    named = {word.lower() for word in re.findall(r"[A-Za-z]\w+?(?=_|\b)", f"{case.id} {case.detail}")}
    key = symptom("no_key")
    return bool(key.packages.among(named.intersection(proof.installed)) and key.search(output))


def _cause(kind: CauseKind, phrase: str, fault: Fault, **marks: bool) -> Cause:
    return Cause(kind=kind, phrase=phrase, fault=fault, **marks)


def cause_of(case: Case, output: str, proof: Proof) -> Cause:
    """`output` is that of the whole run. Any test can hang, run long or end the process, so none of those is proof."""
    if case.hung:
        return _cause(CauseKind.HANG, "hang", Fault.UNKNOWN)
    if case.died:
        return _cause(CauseKind.EXIT, "end the test process", Fault.UNKNOWN)
    is_check = case.checked or shows("failed_assertion", case.message)
    if cause := diagnose(f"{case.message}\n{case.detail}", proof):
        # Go has one way to fail, whatever went wrong.
        return cause.proven(proof.bench.project.ecosystem == "go" or not (is_check or _is_staged(case, proof)))
    if _may_lack_a_key(case, output, proof) and (cause := symptom("no_key").cause):
        return cause.proven(False)
    if shows("runners_time_limit", case.message):
        return _cause(CauseKind.HANG, "run past their own time limit", Fault.UNKNOWN, passing=True)
    if is_check:
        return _cause(CauseKind.ASSERTION, "fail an assertion", Fault.PROJECT, curable=True)
    fault = _allowing_for_stand_ins(case.message, case.detail, proof)
    fault = Fault.UNKNOWN if _is_staged(case, proof) and not fault.is_the_projects else fault
    return _cause(
        CauseKind.ERROR, f"fail with: {one_line(case.steady_message, 120) or 'no message'}", fault, curable=True
    )


def _is_staged(case: Case, proof: Proof) -> bool:
    """Whether the tests' own code made the error, and so chose its words."""
    path = case.raised_in or next(iter(symptom("node_frame").named_in(case.detail)), "")
    snapshot, name = proof.bench.snapshot, path.removeprefix(f"{PROJECT}/")
    return path.endswith("/mock.py") or (snapshot.has(name) and snapshot.role(name) is Role.TEST)


def cause_of_check(check: Check, proof: Proof) -> Cause:
    """Of an install, a build, a start, or a test command that reported no test."""
    cause = _pleaded(check, proof)
    # We saw it serve, or gave it an option that it may not know. A sound program that we ran badly is not dead.
    ran_badly = check.fault is Fault.UNKNOWN and proof.bench.stage == "start" and check.by is not StartedBy.IMPORT
    is_undetermined = cause.undetermined or ran_badly or proof.bench.project.ecosystem in RUN_BY_HAND
    return cause.model_copy(update={"undetermined": is_undetermined})


def _pleaded(check: Check, proof: Proof) -> Cause:
    bench, result, output = proof.bench, check.result, check.result.output[-20_000:]
    if limit := result.stopped_by:
        waited_for_a_service = proof.tried_the_network or proof.was_refused_on_loopback
        is_proven = (
            proof.makes_with_packages
            or (waited_for_a_service and proof.product_connects)
            or (not is_slow(result.seconds, bench.project) if limit == "time" else proof.has_dependencies)
        )
        return _cause(CauseKind.LIMIT, f"reach our limit on {limit}", Fault.ENVIRONMENT).proven(is_proven)
    if refused := [request for request in result.requests if request.refused]:
        is_why = any(each.met_an_outage or each.host in output for each in refused)
        cause = _cause(CauseKind.DOWNLOAD, "need a host that we could not reach", Fault.ENVIRONMENT, curable=True)
        return cause.proven(is_why or shows("failed_download", output) or shows("no_network", output))
    if pleaded := diagnose(output, proof, check.symptom):
        scripts = "\n".join(bench.snapshot.read_text(bench.project.file(name)) for name in _BUILD_SCRIPTS)
        return pleaded.proven(not shows("missing_program", scripts) or pleaded.kind is not CauseKind.PROGRAM)
    if not check.fault or check.fault.is_the_projects:
        fault = Fault.PROJECT if bench.stage == "install" else _allowing_for_stand_ins(check.why, output, proof)
        return _cause(CauseKind.ERROR, check.summary, fault, curable=True)
    is_borne_out = _is_borne_out(check, proof)
    fault = check.fault if is_borne_out else Fault.UNKNOWN
    return _cause(CauseKind.ERROR, check.summary, fault, curable=True, undetermined=is_borne_out)


def _is_borne_out(check: Check, proof: Proof) -> bool:
    """An ecosystem names a fault by the output, so here too an excuse needs more."""
    bench = proof.bench
    match bench.stage:
        case "install":
            nothing_of_its_own_ran = check.result.exit_code in (None, 0) or not bench.log.runtime
            return nothing_of_its_own_ran or proof.makes_with_packages or bool(bench.install_command)
        case "build":
            return proof.makes_with_packages
        case "start":  # it waits for a person, or wants arguments
            waits = shows("waits_for_a_person", check.result.output)
            return proof.product_says(r"\b(?:input|getpass|prompt)\(" if waits else r"\.argv\b|\.parse_args\(")
        case "tests":
            return bool(bench.test_command) or proof.has_installed(symptom("unread_runner").packages)


def _allowing_for_stand_ins(error: str, output: str, proof: Proof) -> Fault:
    """It may have crashed on a value that we made up. It did, if a package that it uses was the one to object."""
    has_settings_of_ours = any(it.kind is HelpKind.SETTINGS for it in proof.bench.log.supplied)
    may_be_ours = proof.setup.stand_ins or (has_settings_of_ours and shows("objects_to_a_key", error))
    if not may_be_ours or shows("fails_whatever_the_settings", error):
        return Fault.PROJECT
    return Fault.ENVIRONMENT if proof.has_dependencies and _raised_in_a_package(output) else Fault.UNKNOWN


def _raised_in_a_package(output: str) -> bool:
    innermost = [*symptom("python_frame").named_in(output)[-1:], *symptom("node_frame").named_in(output)[:1]]
    return any("/site-packages/" in path or "node_modules/" in path for path in innermost)


def grouped(failures: Iterable[tuple[Case, Cause]]) -> list[FailureGroup]:
    """The largest group first."""
    groups: dict[Cause, list[Case]] = defaultdict(list)
    for case, cause in failures:
        groups[cause].append(case)
    return [
        FailureGroup(
            cause=cause.phrase,
            kind=cause.kind,
            fault=cause.fault,
            count=len(cases),
            blocked=cause.blocked,
            tests=tuple(one_line(case.id) for case in cases[:_TESTS_NAMED]),
            example=printable(cases[0].detail or cases[0].message)[-1500:],
        )
        for cause, cases in sorted(groups.items(), key=lambda group: -len(group[1]))
    ]
