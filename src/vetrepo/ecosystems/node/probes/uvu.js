// uvu has no reporters. Its global queue holds, for each file, functions that run a suite and return its tally.
"use strict";
const path = require("path");
const events = require("./events");

exports.program = () => {
  if (!events.claim("uvu")) return;
  process.argv = process.argv.filter((word) => !/^(-b|--bail)$/.test(word));
  const queue = (global.UVU_QUEUE = []);
  queue.push = (group) => {
    const file = group[0];
    group.push = (suite) => Array.prototype.push.call(group, () => reported(file, suite));
    return Array.prototype.push.call(queue, group);
  };
  process.on("beforeExit", events.done);
};

async function reported(file, suite) {
  const tally = await suite();
  const [errors, passed, skipped, total] = tally;
  const failures = String(errors)
    .replace(/\x1b\[\d+m/g, "")
    .split(/^ +FAIL +/m)
    .slice(1);
  const end = (name, outcome, detail) => events.end("", `${path.parse(file).name} > ${name}`, outcome, detail);
  for (const text of failures) end(text.split("\n")[0], "failed", text.slice(text.indexOf("\n")));
  for (const [count, outcome] of [
    [passed, "passed"],
    [skipped, "skipped"],
    [total - passed - failures.length, "error"],
  ]) {
    for (let each = 0; each < count; each++) end(outcome, outcome);
  }
  return tally;
}
