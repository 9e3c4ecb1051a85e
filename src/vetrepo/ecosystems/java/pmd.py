"""PMD, with our own fixed rules. It reads the sources, so it needs no build."""

import json
from collections.abc import Sequence

from vetrepo.ecosystems.ecosystem import Lint
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.lint import LintHit
from vetrepo.records.record import Location
from vetrepo.sandbox import MIB, SCRATCH
from vetrepo.text import one_line

_FOLDER = f"{SCRATCH}/pmd"
_LIKELY_BUGS = """BrokenNullCheck MisplacedNullCheck EqualsNull ComparisonWithNaN JumbledIncrementer
    ClassCastExceptionWithToArray DontUseFloatTypeForLoopIndices IdempotentOperations""".split()
_RULES = {
    "errorprone": [
        *_LIKELY_BUGS,
        *"EmptyCatchBlock OverrideBothEqualsAndHashcode ReturnFromFinallyBlock UnconditionalIfStatement".split(),
        *"UseEqualsToCompareStrings AvoidDecimalLiteralsInBigDecimalConstructor UselessPureMethodCall".split(),
    ],
    "bestpractices": ["UnusedLocalVariable", "UnusedPrivateField"],
    "multithreading": ["DoubleCheckedLocking", "DontCallThreadRun"],
}


def lint(bench: Workbench, paths: Sequence[str]) -> Lint:
    pmd = bench.session.toolchain("pmd", "7.*")
    for path in paths:  # as we were given them, and apart from whatever the build has made
        bench.session.put(f"{_FOLDER}/code/{path}", bench.snapshot.read_text(path).encode())
    rules = ",".join(f"category/java/{category}.xml/{rule}" for category, names in _RULES.items() for rule in names)
    command = [f"{pmd.prefix}/libexec/pmd/bin/pmd", "check", "--dir=.", f"--rulesets={rules}", "--format=json"]
    command += [f"--report-file={_FOLDER}/report", "--no-cache", "--no-progress"]
    java = {"JAVA_HOME": f"{pmd.prefix}/lib/jvm", "PATH": f"{pmd.bin}:/usr/bin:/bin"}
    java["PMD_JAVA_OPTS"] = "-XX:TieredStopAtLevel=1"
    result = bench.run("lint", command, cwd=f"{_FOLDER}/code", env=java, recipe=False)
    try:
        report = json.loads(bench.session.get(f"{_FOLDER}/report", 256 * MIB) or b"")
        hits = tuple(
            LintHit(
                rule=each["rule"],
                message=one_line(each["description"]),
                location=Location(path=file["filename"].removeprefix("./"), line=each["beginline"]),
                likely_bug=each["rule"] in _LIKELY_BUGS,
            )
            for file in report["files"]
            for each in file["violations"]
        )
    except (ValueError, KeyError, TypeError, AttributeError):
        raise UnavailableError(f"PMD did not finish: {error_line(result.output)}") from None
    return Lint("PMD", pmd.version, hits)
