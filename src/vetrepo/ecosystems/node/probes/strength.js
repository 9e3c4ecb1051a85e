// Loaded into every Node process while we find out whether the tests have teeth. It notes which test file runs each
// marked statement, and ends a run at the first failed check.
"use strict";
const { openSync, writeSync } = require("fs"); // taken now, since tests mock `fs`
const path = require("path");
const events = require("./events");

const JEST = Symbol.for("$$jest-matchers-object");
const OWN_FILE = process.env.VETREPO_TEST_FILE || ""; // node:test gives each file a process
const { begin, end } = events;
const exit = process.exit.bind(process);
const failedCheck = process.env.VETREPO_STOP_AT && new RegExp(process.env.VETREPO_STOP_AT);
const noted = new Map();
let running = ""; // for the runners that have every file in one process; empty between tests
let descriptor;

// A mark calls this with its global object, which in Jest and Vitest belongs to one test file.
function reached(statement, scope) {
  const { __vitest_worker__: vitest, [JEST]: jest } = scope;
  const file = (vitest ? vitest.filepath : jest ? jest.state && jest.state.testPath : running) || OWN_FILE;
  if (!noted.has(file)) noted.set(file, new Set());
  if (noted.get(file).has(statement)) return;
  noted.get(file).add(statement);
  descriptor = descriptor || openSync(path.join(__dirname, "reached.txt"), "a");
  writeSync(descriptor, `${statement} ${file}\n`);
}

// Jest gives each test file a copy of `process`, so this is the one place that all code can reach.
Object.defineProperty(process, "vetrepoReached", { value: reached, configurable: true, writable: true });

events.begin = (file, name) => {
  running = name ? file : "";
  begin(file, name);
};

events.end = (file, name, outcome, detail) => {
  running = "";
  end(file, name, outcome, detail);
  if (failedCheck && outcome === "failed" && failedCheck.test(detail)) {
    events.done();
    exit(1);
  }
};

// The project's own coverage would compile each edited file again, for a report that nobody reads.
if (/\/(\.bin\/nyc|nyc\/bin\/nyc\.js)$/.test(process.argv[1]) && !/^(report|check-coverage|instrument|merge)$/.test(process.argv[2])) {
  process.argv.splice(2, 0, "--instrument=false", "--silent=true");
}

// A run that resumes past a hang or a crash has nothing more to tell.
if (failedCheck && (events.selection.skipTests.length || events.selection.skipFiles.length)) exit(1);
