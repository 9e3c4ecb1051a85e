// tape. Like tape itself, we count assertions.
"use strict";
const events = require("./events");

function callingFile() {
  const files = new Error().stack.match(/\/[^\s():]+(?=:\d+:\d+)/g) || [];
  return files.find((file) => file.startsWith(process.cwd()) && !file.includes("/node_modules/"));
}

exports.library = (loaded) => {
  const Results = loaded.exports.prototype;
  const { _watch: watch, close } = Results;
  let outermost;
  let lastFile = "";

  Results._watch = function (test) {
    outermost = outermost || (events.claim("tape") && this);
    if (outermost === this) {
      const file = (lastFile = callingFile() || lastFile);
      const title = String(test.name);
      test.once("prerun", () => events.begin(file, title));
      test.once("end", () => events.left(file, title));
      test.on("result", (result) => {
        if (typeof result === "string") return; // a comment
        const outcome = result.skip || result.todo ? "skipped" : result.ok ? "passed" : "failed";
        events.end(file, `${title} > ${result.name}`, outcome, result.ok ? "" : events.describe(result.error));
      });
      if (events.selection.skipTests.includes(title)) test._skip = true;
    }
    return watch.apply(this, arguments);
  };

  Results.close = function () {
    if (outermost === this) events.doneAndExit();
    return close.apply(this, arguments);
  };
};
