// Node's own runner reads its options before any script runs, so the process starts again with ours.
// This file is also the reporter.
"use strict";
const { spawnSync } = require("child_process");
const { existsSync, readFileSync } = require("fs");
const path = require("path");
const events = require("./events");

async function* reporter(source) {
  const printed = {};
  let titles = [];
  for await (const { type, data = {} } of source) {
    const named = data.nesting === 0 && /\.[cm]?[jt]sx?$/.test(data.name) && path.resolve(data.name);
    const wholeFile = named && existsSync(named);
    const file = wholeFile ? named : data.file ? path.resolve(data.file.replace(/^file:\/\//, "")) : "";
    if (wholeFile && !events.wanted(file)) continue;
    if (type === "test:stderr") printed[file] = ((printed[file] || "") + data.message).slice(-4000);
    if (type === "test:dequeue" && wholeFile) events.begin(file);
    if (type === "test:complete" && wholeFile) events.fileDone(file);
    if (type === "test:start") titles = [...titles.slice(0, data.nesting), data.name];
    if (type !== "test:pass" && type !== "test:fail") continue;

    const { error, type: kind } = data.details || {};
    if (error && error.failureType === "subtestsFailed") continue;
    const name = [...titles.slice(0, data.nesting), data.name].join(" > ");
    const detail = events.describe(error && (error.cause || error));
    if (wholeFile) reportFile(file, error && (printed[file] || detail));
    else if (data.skip || data.todo)
      kind === "suite" || events.end(file, name, "skipped", data.skip === true ? "" : data.skip);
    else if (error)
      events.end(file, name, error.failureType === "testCodeFailure" && kind !== "suite" ? "failed" : "error", detail);
    else if (kind !== "suite") events.end(file, name, "passed");
  }
  events.done();
}

// Node counts a file with no tests as one that passed. That is fair only to a script of bare assertions.
function reportFile(file, problem) {
  const text = readFileSync(file, "utf8");
  if (problem) events.unloaded(file, problem);
  else if (/\bassert\b/.test(text) && !/node:test/.test(text)) events.end(file, path.basename(file), "passed");
}

reporter.relaunch = () => {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 18 || (major === 18 && minor < 17) || !events.claim("node:test")) return;
  const replaced = /^--(test-reporter(-destination)?|watch|test-coverage-(lines|branches|functions))(=|$)/;
  const takesValue = (word) => replaced.test(word) && !/=|watch/.test(word);
  const theirs = process.execArgv.filter((word, at, all) => !replaced.test(word) && !takesValue(all[at - 1]));
  const ours = ["spec", __filename].flatMap((name) => [
    `--test-reporter=${name}`,
    "--test-reporter-destination=stdout",
  ]);
  const { status } = spawnSync(process.execPath, [...ours, ...theirs, ...process.argv.slice(1)], { stdio: "inherit" });
  process.exit(status === null ? 1 : status);
};

// Node has no option to leave a file out, so the process that it starts for one ends at once.
reporter.leaveOut = (entry) => {
  if (!process.env.NODE_TEST_CONTEXT || process.env.VETREPO_TEST_FILE) return;
  process.env.VETREPO_TEST_FILE = entry;
  if (!events.wanted(entry)) process.exit(0);
};

module.exports = reporter;
