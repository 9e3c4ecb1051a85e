// Karma, and Angular's CLI through it: one run in our Firefox, whichever browsers its settings name.
"use strict";
const events = require("./events");

function Firefox(baseBrowserDecorator) {
  baseBrowserDecorator(this);
  this.name = "Firefox";
  this._getCommand = () => `${__dirname}/firefox`;
  this._getOptions = (url) => ["-no-remote", "-profile", this._tempDir, url];
}

function Reporter() {
  this.onSpecComplete = (browser, { suite, description, skipped, success, log }) =>
    events.end("", [...suite, description].join(" > "), skipped ? "skipped" : success ? "passed" : "failed", log.join("\n"));
  this.onRunComplete = events.doneAndExit;
}

function inOurFirefox(config) {
  config.plugins.push({ "launcher:vetrepo": ["type", Firefox], "reporter:vetrepo": ["type", Reporter] });
  return Object.assign(config, { browsers: ["vetrepo"], reporters: ["dots", "vetrepo"].concat(config.reporters.filter((name) => /angular/.test(name))), singleRun: true, autoWatch: false });
}

exports.library = ({ exports: karma }) => {
  if (!events.claim("karma")) return;
  const parseConfig = karma.parseConfig;
  karma.parseConfig = (...words) => {
    const config = parseConfig(...words);
    return config.then ? config.then(inOurFirefox) : inOurFirefox(config);
  };
};
