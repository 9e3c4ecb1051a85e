// What every probe writes: one JSON line per event, at once, so that a crash or a hang loses nothing.
// The probes run on Node 10 and later.
"use strict";
const { openSync, readFileSync, writeSync } = require("fs"); // taken now, since tests mock `fs`
const path = require("path");

const stringify = JSON.stringify;
const EVENTS = path.join(__dirname, "events.jsonl");
const later = setTimeout;
let run = process.env.VETREPO_RUN; // one launch of one runner
let descriptor;

function emit(event) {
  descriptor = descriptor || openSync(EVENTS, "a");
  writeSync(descriptor, stringify(Object.assign({ run }, event)) + "\n");
}

// The outermost runner reports. One that a test starts is the test's own business.
function claim(runner) {
  if (run) return false;
  run = process.env.VETREPO_RUN = `${runner} ${process.pid}`;
  emit({ event: "launch", name: runner, file: process.cwd() });
  return true;
}

function describe(error) {
  if (!error || typeof error !== "object") return String(error || "");
  const message = String(error.message || "");
  const stack = String(error.stack || "");
  const text =
    stack.includes(message.split("\n")[0]) && stack ? stack : `${error.name || "Error"}: ${message}\n${stack}`;
  return text + (error.cause && error.cause.message ? `\nCaused by: ${error.cause.message}` : "");
}

// { only: files or null, skipFiles, skipTests }
const selection = JSON.parse(readFileSync(path.join(__dirname, "selection.json"), "utf8"));
const wanted = (file) => !selection.skipFiles.includes(file) && (!selection.only || selection.only.includes(file));
const narrowed = Boolean(selection.only || selection.skipFiles.length);

function allButSkippedTests() {
  const escaped = selection.skipTests.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return `^(?! ?(?:${escaped.map((name) => name.replace(/ > /g, " (?:> )?")).join("|")})$)`;
}

module.exports = {
  claim,
  describe,
  selection,
  wanted,
  narrowed,
  allButSkippedTests,
  begin: (file, name) => emit({ event: "begin", file, name }),
  end: (file, name, outcome, detail) =>
    emit({ event: "end", file, name, outcome, detail: (detail || "").slice(0, 8000) }),
  left: (file, name) => emit({ event: "left", file, name }), // over, with its results given under other names
  unloaded: (file, detail) => emit({ event: "unloaded", file, detail: detail.slice(0, 8000) }),
  forget: (file) => emit({ event: "forget", file }),
  fileDone: (file) => emit({ event: "file", file }),
  tap: (text) => emit({ event: "tap", detail: text }),
  done: () => emit({ event: "done" }),
  // The timer fires only if something else, such as an open server, keeps the process alive.
  doneAndExit() {
    emit({ event: "done" });
    later(() => process.exit(), 3000).unref();
  },
};
