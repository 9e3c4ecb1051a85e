// Mocha, through its library, so that ts-mocha, gulp-mocha and the like report too. The project's reporter stays.
"use strict";
const path = require("path");
const events = require("./events");

exports.library = (loaded) => {
  const Mocha = loaded.exports.prototype;
  const { loadFiles, loadFilesAsync, run } = Mocha;
  let outermost;
  const isOurs = (mocha) => (outermost = outermost || (events.claim("mocha") && mocha)) === mocha;

  // Mocha stops at the first file that does not load, so each is loaded by itself.
  function* oneByOne(mocha) {
    const files = mocha.files;
    for (const file of files) {
      mocha.files = [file];
      events.begin(path.resolve(file));
      yield path.resolve(file);
      events.forget(path.resolve(file));
    }
    mocha.files = files;
  }
  const failed = [];
  const notLoaded = (file, error) => failed.push([file, events.describe(error)]) && console.error(error);
  const loadable = (file) => !events.selection.skipFiles.includes(file);

  Mocha.loadFiles = function (then) {
    if (!isOurs(this)) return loadFiles.apply(this, arguments);
    for (const file of oneByOne(this)) {
      try {
        if (loadable(file)) loadFiles.call(this);
      } catch (error) {
        notLoaded(file, error);
      }
    }
    if (then) then();
  };

  if (loadFilesAsync) {
    Mocha.loadFilesAsync = async function (...options) {
      if (!isOurs(this)) return loadFilesAsync.apply(this, options);
      this.lazyLoadFiles(true);
      for (const file of oneByOne(this)) {
        if (loadable(file)) await loadFilesAsync.apply(this, options).catch((error) => notLoaded(file, error));
      }
    };
  }

  // Workers load files out of our sight.
  const parallelMode = Mocha.parallelMode;
  if (parallelMode) {
    Mocha.parallelMode = function () {
      return outermost ? parallelMode.apply(this, arguments) : this;
    };
  }

  Mocha.run = function (then) {
    if (!isOurs(this)) return run.apply(this, arguments);
    const runner = run.call(this, (failures) => {
      events.doneAndExit();
      if (then) then(failures + failed.length);
    });
    failed.forEach(([file, detail]) => events.unloaded(file, detail));
    select(this.suite);
    listen(runner);
    return runner;
  };
};

const titles = (test) => (test.parent ? [...titles(test.parent), test.title] : []);
const nameOf = (test) => titles(test).join(" > ");
const fileOf = (test) => test.file || (test.parent ? fileOf(test.parent) : "");
const testsIn = (suite) => suite.tests.concat(...suite.suites.map(testsIn));

// Every file still loads, since one may hold the hooks that the others need.
function select(suite) {
  suite.bail(false);
  suite.tests = suite.tests.filter((test) => !fileOf(test) || events.wanted(fileOf(test)));
  suite.tests = suite.tests.filter((test) => !events.selection.skipTests.includes(nameOf(test)));
  suite.suites.forEach(select);
}

function listen(runner) {
  const ended = new Set();
  const end = (test, outcome, error) => {
    if (ended.has(test) && outcome === "passed") return;
    ended.add(test);
    events.end(fileOf(test), nameOf(test), outcome, events.describe(error));
  };
  runner.on("test", (test) => events.begin(fileOf(test), nameOf(test)));
  runner.on("pass", (test) => end(test, "passed"));
  runner.on("pending", (test) => end(test, "skipped"));
  runner.on("fail", (test, error) => {
    if (test.type !== "hook") return end(test, "failed", error);
    const stopped = testsIn(test.parent).filter((each) => !ended.has(each) && !each.pending);
    (stopped.length ? stopped : [test]).forEach((each) => end(each, "error", error));
  });
}
