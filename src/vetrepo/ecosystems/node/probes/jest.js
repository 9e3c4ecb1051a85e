// Jest, and whatever calls `jest.run`: react-scripts, craco, vue-cli-service. This file is also the reporter.
"use strict";
const fs = require("fs");
const path = require("path");
const events = require("./events");

const OUTCOMES = { passed: "passed", failed: "failed" };
const nameOf = (test) => test.ancestorTitles.concat(test.title).join(" > ");

class Reporter {
  onTestStart(test) {
    events.begin(test.path);
  }

  onTestCaseStart(test, info) {
    events.begin(test.path, nameOf(info));
  }

  // Results come again with their file. These count only if the file never ends.
  onTestCaseResult(test, result) {
    events.end(
      test.path,
      nameOf(result),
      OUTCOMES[result.status] || "skipped",
      (result.failureMessages || []).join("\n"),
    );
  }

  onTestResult(test, file) {
    events.forget(test.path);
    file.testResults.forEach((result) => this.onTestCaseResult(test, result));
    const problem = file.failureMessage || events.describe(file.testExecError);
    if (file.testExecError && !/must contain at least one test/.test(problem)) events.unloaded(test.path, problem);
    events.fileDone(test.path);
  }

  onRunComplete() {
    events.done();
  }

  getLastError() {}
}

function withReporter(words, jestFile) {
  const manifest = path.join(path.dirname(jestFile), "..", "package.json");
  const major = parseInt(JSON.parse(fs.readFileSync(manifest, "utf8")).version, 10);
  const ours = ["--forceExit", "--coverage=false", "--bail=0", "--reporters=default", `--reporters=${__filename}`];
  if (events.narrowed && major >= 24)
    ours.push(`--filter=${path.join(__dirname, "jest-filter.js")}`, "--passWithNoTests");
  if (events.selection.skipTests.length) ours.push(`--testNamePattern=${events.allButSkippedTests()}`);
  const replaced = /^(-b|--(bail|watch|watchAll|coverage|collectCoverage|forceExit|onlyChanged))(=.*)?$/;
  const theirs = words.filter(
    (word, at) => !replaced.test(word) && !(/^(\d+|true|false)$/.test(word) && replaced.test(words[at - 1])),
  );
  const end = theirs.includes("--") ? theirs.indexOf("--") : theirs.length;
  return [...theirs.slice(0, end), ...ours, ...theirs.slice(end)];
}

// Nx and Angular's builders pass options in place of words.
function asOptions(theirs) {
  const ours = { coverage: false, bail: 0, watch: false, watchAll: false, reporters: ["default", __filename] };
  if (events.narrowed) Object.assign(ours, { filter: path.join(__dirname, "jest-filter.js"), passWithNoTests: true });
  if (events.selection.skipTests.length) ours.testNamePattern = events.allButSkippedTests();
  return Object.assign({}, theirs, ours);
}

Reporter.program = (entry) => {
  if (events.claim("jest")) process.argv = [...process.argv.slice(0, 2), ...withReporter(process.argv.slice(2), entry)];
};

Reporter.library = (loaded, filename) => {
  const jest = loaded.exports;
  const run = (words, ...rest) =>
    jest.run(events.claim("jest") ? withReporter(words || process.argv.slice(2), filename) : words, ...rest);
  const runCLI = (options, ...rest) => jest.runCLI(events.claim("jest") ? asOptions(options) : options, ...rest);
  loaded.exports = Object.assign({}, jest, { run, runCLI });
};

module.exports = Reporter;
