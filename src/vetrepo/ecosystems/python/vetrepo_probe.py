"""Runs inside the project's own test process, and reports each result as a line of JSON the moment it is known.

It is a pytest plug-in, and it watches unittest (so Django too). It must work on Python 3.6 and pytest 3, and it does
nothing unless VETREPO_ORDERS names a file of orders:

    report      the file to write to
    patience    the seconds after which a test counts as hung
    only, skip  the ids of the tests to run, or to leave out
    planted     a word in the id of one more test to run
    product     the product's files, in which an `assert` is no test's check
    crashes     stop at the first failed check or hang, or after this many other failures

With VETREPO_SWITCH_ON set as well, the suite's own skips and selections are ignored.

PYTEST_DONT_REWRITE: it is imported before pytest is, and the warning about that is an error in strict projects.
"""

import dis
import json
import os
import re
import signal
import sys
import threading
import time
import traceback
from typing import Any

assert sys.platform == "linux"

VARIABLE = "VETREPO_ORDERS"
SWITCH_ON = "VETREPO_SWITCH_ON"
GRACE_SECONDS = 10
LEAST_PATIENCE = 15
SECONDS_AFTER_A_CRASH = 3  # to go on looking for a failed check
FAILED_CHECKS = ("AssertionError", "Failed", "DocTestFailure", "MultipleDoctestFailures")
ALWAYS_FAILS = re.compile(r"(\w+\.)?fail\(|assert (False|0)\b")


class HungTest(BaseException):
    """Not an Exception, so that the test cannot swallow it."""


class Reporter:
    def __init__(self) -> None:
        # Taken out of the environment, so that a test which starts a test runner of its own is not counted twice.
        with open(os.environ.pop(VARIABLE)) as file:  # noqa: PTH123
            self.orders = json.load(file)
        self.skip = set(self.orders.get("skip", ()))
        self.only = set(self.orders["only"]) if "only" in self.orders else None
        self.product = set(self.orders.get("product", ()))
        self.crashes, self.give_up_at, self.clock = 0, 0.0, time.monotonic
        self.coverage = sys.modules.get("vetrepo_coverage")
        self.output = os.open(self.orders["report"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        # Tests replace these, and freeze the clock.
        self.write, self.dumps, self.sleep, self.kill, self.exit = os.write, json.dumps, time.sleep, os.kill, os._exit
        self.seconds = None  # type: Any
        self.patience = self.orders["patience"]
        self.process = os.getpid()
        self.switched_on = bool(os.environ.pop(SWITCH_ON, ""))
        self.plainly_off = set()  # type: Any

    def wants(self, test_id: str, planted_mark: str) -> bool:
        planted = "planted" in self.orders and self.orders["planted"] in planted_mark
        return test_id not in self.skip and (self.only is None or test_id in self.only or planted)

    def say(self, test_id: str, file: str, outcome: str, message: str = "", detail: str = "", **marks: Any) -> None:
        event = dict(id=test_id, file=file, outcome=outcome, message=message[:500], detail=detail[-4000:], **marks)
        self.write(self.output, (self.dumps(dict(event, seconds=self.seconds)) + "\n").encode())

    def started(self, test_id: str, file: str) -> None:
        self.say(test_id, file, "started")
        self.seconds, self.patience = 0, self.orders["patience"]
        self.credit(test_id)

    def stopped(self) -> None:
        self.seconds = None
        self.credit("")

    def credit(self, test_id: str) -> None:
        """Whose doing the code that runs from here on is."""
        if self.coverage:
            self.coverage.credit(test_id)

    def is_check(self, error: Any) -> bool:
        """Whether the test found something wrong, as opposed to the code falling over."""
        kinds = [kind.__name__ for kind in type(error).__mro__]
        if "BaseExceptionGroup" in kinds:
            return any(self.is_check(inner) for inner in error.exceptions)
        if not any(kind in FAILED_CHECKS for kind in kinds):
            return False
        frames = traceback.extract_tb(error.__traceback__)
        in_product = any(os.path.realpath(frame.filename) in self.product for frame in frames[-1:])
        relays_a_crash = error.__context__ and any(ALWAYS_FAILS.match(frame.line or "") for frame in frames)
        return not (in_product or relays_a_crash)

    def marks(self, error: Any) -> Any:
        trace, raised_in = getattr(error, "__traceback__", None), ""
        while trace and trace.tb_next:
            trace = trace.tb_next
        if trace and trace.tb_frame.f_code.co_code[trace.tb_lasti] == dis.opmap["RAISE_VARARGS"]:
            raised_in = os.path.realpath(trace.tb_frame.f_code.co_filename)
        return {"checked": self.is_check(error), "raised_in": raised_in}

    def is_excused(self, test_id: str, error: Any) -> bool:
        """A test that we switched on may crash for want of what its condition asked for."""
        return self.switched_on and test_id not in self.plainly_off and not self.is_check(error)

    def hides_a_failure(self, error: Any) -> bool:
        """Of the error of a test that was reported as skipped."""
        is_a_skip = any(kind.__name__ in ("Skipped", "SkipTest") for kind in type(error).__mro__)
        return self.is_check(error.__context__) if is_a_skip else error is not None

    def has_seen_enough(self, error: Any) -> bool:
        if "crashes" not in self.orders:
            return False
        self.crashes += 1
        self.give_up_at = self.give_up_at or self.clock() + SECONDS_AFTER_A_CRASH
        gives_up = self.crashes >= self.orders["crashes"] or self.clock() > self.give_up_at
        return gives_up or isinstance(error, HungTest) or self.is_check(error)

    def watch(self) -> None:
        """Interrupt a test that runs too long, and end the process if it will not be interrupted."""
        import _thread  # a bare thread is invisible to tests that count threads

        def interrupt(*_: Any) -> None:
            # Hangs come in runs, and each must not cost the whole wait.
            self.orders["patience"] = max(min(self.patience, LEAST_PATIENCE), self.patience // 2)
            raise HungTest("vetrepo stopped this test after %d seconds" % self.patience)  # noqa: UP031

        def count() -> None:
            # The C library keeps those in between. Naming one gives a warning, which fails a test in a strict project.
            signal.pthread_sigmask(signal.SIG_BLOCK, [*range(1, 32), *range(signal.SIGRTMIN, signal.SIGRTMAX)])
            while True:
                self.sleep(1)
                waited = self.seconds
                if waited is None:
                    continue
                self.seconds = waited + 1
                if waited == self.patience:
                    self.kill(self.process, signal.SIGRTMAX)
                elif waited > self.patience + GRACE_SECONDS:
                    self.say("", "", "hung")
                    self.exit(1)

        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGRTMAX, interrupt)
            _thread.start_new_thread(count, ())


class PytestWatcher:
    def __init__(self, reporter: Reporter, root: str) -> None:
        self.reporter, self.root = reporter, root
        self.file = ""
        self.error = None  # type: Any
        self.files = {test_id.partition("::")[0] for test_id in reporter.only or ()}

    def _file(self, node_id: str) -> str:
        return os.path.join(self.root, node_id.partition("::")[0])  # noqa: PTH118

    def pytest_collectstart(self, collector: Any) -> None:
        """To import every test file takes longer than to run a few tests."""
        name = collector.nodeid
        is_idle = name.endswith(".py") and not name.endswith("__init__.py") and name not in self.files
        if is_idle and self.files and "planted" not in self.reporter.orders:
            collector.collect = list

    def pytest_collection_modifyitems(self, items: Any) -> None:
        items[:] = [item for item in items if self.reporter.wants(item.nodeid, item.nodeid)]

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.file = nodeid.partition("::")[0]
        self.reporter.started(nodeid, self._file(nodeid))

    def pytest_fixture_setup(self, fixturedef: Any) -> None:
        if fixturedef.scope != "function":  # the tests that follow share it, and may be the ones that check it
            self.reporter.credit(self.file)

    def pytest_runtest_call(self, item: Any) -> None:
        self.reporter.credit(item.nodeid)

    def pytest_runtest_makereport(self, call: Any) -> None:
        self.error = call.excinfo.value if call.excinfo else None

    def pytest_sessionstart(self, session: Any) -> None:
        self.session = session

    def pytest_collectreport(self, report: Any) -> None:
        if not report.passed and self.reporter.wants(report.nodeid, ""):
            self._say(report, "error" if report.failed else "skipped", unloaded=report.failed)

    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.when == "teardown":
            self.reporter.stopped()
        if report.failed and self.reporter.is_excused(report.nodeid, self.error):
            self._say(report, "skipped")
        elif report.failed:
            self._say(report, "failed" if report.when == "call" else "error", **self.reporter.marks(self.error))
            if self.error is not None and self.reporter.has_seen_enough(self.error):
                self.session.shouldstop = "a test noticed"
        elif report.skipped:
            is_known = hasattr(report, "wasxfail") or self.reporter.hides_a_failure(self.error)
            self._say(report, "skipped", known_failure=is_known)
        elif report.when == "call" and report.passed:
            self._say(report, "passed")

    def _say(self, report: Any, outcome: str, **marks: Any) -> None:
        message = detail = ""
        if marks.get("known_failure"):
            message = "expected to fail"
        elif isinstance(report.longrepr, tuple):
            message = str(report.longrepr[-1]).replace("Skipped: ", "", 1)
        elif report.longrepr:
            detail = _errors_in(str(report.longrepr))
            message = getattr(getattr(report.longrepr, "reprcrash", None), "message", "")
        self.reporter.say(report.nodeid, self._file(report.nodeid), outcome, message, detail, **marks)


class PytestSwitch:
    """Undoes skip and xfail marks, `pytest.skip`, and whatever the settings and hooks deselect or ignore."""

    def __init__(self, reporter: Reporter) -> None:
        self.reporter = reporter

    def pytest_plugin_registered(self, plugin: Any) -> None:
        for name in ("collect_ignore", "collect_ignore_glob"):
            if name in getattr(plugin, "__dict__", ()):
                setattr(plugin, name, [])

    def pytest_sessionstart(self, session: Any) -> None:
        session.config.option.ignore = session.config.option.ignore_glob = None
        session.config.pluginmanager.unregister(name="skipping")
        pytest = sys.modules["pytest"]  # type: Any

        def skip(*_: Any, **__: Any) -> None:
            pass

        skip.Exception = pytest.skip.Exception  # type: ignore[attr-defined]
        pytest.skip = skip

    def pytest_collection_modifyitems(self, items: Any) -> Any:
        wanted = [item for item in items if self.reporter.wants(item.nodeid, "")]
        self.reporter.plainly_off = {item.nodeid for item in wanted if "skip" in item.keywords}
        yield
        items[:] = wanted

    pytest_collection_modifyitems.pytest_impl = {"hookwrapper": True, "tryfirst": True}  # type: ignore[attr-defined]


def _errors_in(report: str) -> str:
    """A traceback's errors and the places that raised them, without its source code, which may mention anything."""
    lines = report.splitlines()
    kept = [line[1:].strip() for line in lines if line.startswith("E ")]
    place = []  # type: Any
    for line in [] if kept else lines:
        if line.startswith('  File "'):
            place = place if __file__ in line else [line.strip()]  # a hung test's place is where it waited
        elif line and not line.startswith(("    ", "Traceback (most", "During handling", "The above exception")):
            kept += [*place, line]
            place = []
    return "\n".join(line[:500] for line in kept)


def pytest_load_initial_conftests(early_config: Any) -> None:
    """pytest-cov starts here, and would take the place of our own measuring."""
    if "vetrepo_coverage" in sys.modules:
        early_config.known_args_namespace.cov_source = []


pytest_load_initial_conftests.pytest_impl = {"tryfirst": True}  # type: ignore[attr-defined]


def pytest_configure(config: Any) -> None:
    if VARIABLE in os.environ:
        os.environ.pop("PYTEST_PLUGINS", None)
        config.option.maxfail = 0
        config.option.tbstyle = (
            "native"  # the other styles parse every file in a traceback, which takes longer than tests
        )
        config.option.continue_on_collection_errors = True
        reporter = Reporter()
        if getattr(config.option, "numprocesses", None):  # only in this process can tests be picked and watched
            config.option.numprocesses, config.option.dist, config.option.tx = 0, "no", []
        reporter.watch()
        config.pluginmanager.register(PytestWatcher(reporter, str(config.rootdir)))
        if reporter.switched_on:
            config.pluginmanager.register(PytestSwitch(reporter))


def watch_unittest() -> None:
    """Called at start-up. The outermost suite's result object is tapped, whatever its class."""
    if VARIABLE not in os.environ:
        return
    import unittest

    if SWITCH_ON in os.environ:
        unittest.skip = unittest.case.skip = lambda reason: reason if callable(reason) else lambda test: test
        unittest.TestCase.skipTest = lambda *_: None  # type: ignore[method-assign, assignment]
    run_suite = unittest.TestSuite.run

    def run(suite: Any, result: Any, *arguments: Any, **options: Any) -> Any:
        if VARIABLE in os.environ:
            reporter = Reporter()
            reporter.watch()
            _select(suite, reporter)
            _tap(result, reporter)
        return run_suite(suite, result, *arguments, **options)

    unittest.TestSuite.run = run  # type: ignore[method-assign, assignment]


def _select(suite: Any, reporter: Reporter) -> None:
    suite._tests = [test for test in suite if hasattr(test, "_tests") or reporter.wants(test.id(), test.id())]
    for test in suite:
        if hasattr(test, "_tests"):
            _select(test, reporter)


def _file_of(test: Any) -> str:
    module = type(test).__module__
    return "" if module.startswith(("unittest", "doctest")) else getattr(sys.modules.get(module), "__file__", "")


def _tap(result: Any, reporter: Reporter) -> None:
    def note(outcome: str, test: Any, *rest: Any) -> None:
        test, why = getattr(test, "test_case", test), rest[-1] if rest else ""
        if outcome == "started":
            reporter.started(test.id(), _file_of(test))
        elif outcome == "stopped":
            reporter.stopped()
        elif isinstance(why, tuple) and outcome == "skipped":
            reporter.say(test.id(), _file_of(test), outcome, "expected to fail", known_failure=True)
        elif isinstance(why, tuple) and not reporter.is_excused(test.id(), why[1]):
            message = traceback.format_exception_only(why[0], why[1])[-1]
            unloaded = type(test).__name__ == "_FailedTest"
            detail = _errors_in("".join(traceback.format_exception(*why)))
            marks = dict(reporter.marks(why[1]), unloaded=unloaded)
            reporter.say(test.id(), _file_of(test), outcome, "" if unloaded else message, detail, **marks)
            if reporter.has_seen_enough(why[1]):
                result.stop()
        elif isinstance(why, str):  # None is a sub-test that passed
            reporter.say(test.id(), _file_of(test), outcome, why)

    def tapped(method: Any, outcome: str) -> Any:
        def call(*arguments: Any) -> Any:
            note(outcome, *arguments)
            return method(*arguments)

        return call

    result.failfast = False
    for name, outcome in _UNITTEST_EVENTS.items():
        if hasattr(result, name):
            setattr(result, name, tapped(getattr(result, name), outcome))


_UNITTEST_EVENTS = {
    "startTest": "started",
    "stopTest": "stopped",
    "addSuccess": "passed",
    "addFailure": "failed",
    "addSubTest": "failed",
    "addUnexpectedSuccess": "failed",
    "addError": "error",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
}
