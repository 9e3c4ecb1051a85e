// Runners that print TAP: tap, AVA and QUnit. What they print is copied, and read outside.
"use strict";
const events = require("./events");

function copyOutput() {
  const write = process.stdout.write;
  process.stdout.write = function (chunk) {
    events.tap(String(chunk));
    return write.apply(this, arguments);
  };
}

const runnerAt = (file) => file.split("/node_modules/").pop().split("/")[0];

exports.program = (entry) => {
  const runner = runnerAt(entry);
  if (!events.claim(runner)) return;
  const theirs = process.argv
    .slice(2)
    .filter((word) => !/^(-w|--watch|-b|--bail|--fail-fast|-v|--verbose|--tap)$/.test(word));
  const ours = { ava: ["--tap"], tap: ["--reporter=tap", "--no-bail"] }[runner] || [];
  if (entry.endsWith("/tap/bin/run.js")) ours.push("--no-coverage"); // or it starts again, out of our sight
  process.argv = [...process.argv.slice(0, 2), ...theirs, ...ours];
  copyOutput();
};

exports.library = (loaded, filename) => events.claim(runnerAt(filename)) && copyOutput();
