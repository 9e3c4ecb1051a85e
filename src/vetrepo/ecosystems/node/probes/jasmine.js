// Jasmine's Node library.
"use strict";
const events = require("./events");

const OUTCOMES = { passed: "passed", failed: "failed" };
const problems = (result) => (result.failedExpectations || []).map(events.describe).join("\n");
const fileOf = (spec) => (spec.filename || "").replace(/^file:\/\//, "");

exports.library = (loaded) => {
  const Jasmine = loaded.exports.prototype;
  const execute = Jasmine.execute;
  Jasmine.execute = function () {
    if (events.claim("jasmine")) {
      if (this.reportersCount === 0 && this.configureDefaultReporter) this.configureDefaultReporter({});
      this.env.addReporter({
        specStarted: (spec) => events.begin(fileOf(spec), spec.fullName),
        specDone: (spec) => events.end(fileOf(spec), spec.fullName, OUTCOMES[spec.status] || "skipped", problems(spec)),
        suiteDone: (suite) => problems(suite) && events.end(fileOf(suite), suite.fullName, "error", problems(suite)),
        jasmineDone: events.doneAndExit,
      });
    }
    return execute.apply(this, arguments);
  };
};
