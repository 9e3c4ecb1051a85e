// Loaded into every Node process of a test command. It notices a test runner starting, however deep in the project's
// scripts, and attaches our reporter, so that the command itself runs as its authors wrote it.
"use strict";
const fs = require("fs");
const Module = require("module");

const run = process.env.VETREPO_RUN;
if (!run) watchForRunners();
else if (run.startsWith("node:test")) require("./node-test").leaveOut(realPath(process.argv[1]));

function watchForRunners() {
  const entry = realPath(process.argv[1]);
  const programs = [
    [/\/node_modules\/jest(-cli)?\/bin\/jest\.js$/, "./jest"],
    [/\/node_modules\/vitest\/vitest\.mjs$/, "./vitest"],
    [/\/node_modules\/uvu\/bin\.js$/, "./uvu"],
    [
      /\/node_modules\/(ava\/(entrypoints\/)?cli\.m?js|tap\/(bin|dist\/esm)\/run\.m?js|qunit\/bin\/qunit\.js)$/,
      "./tap",
    ],
  ];
  const libraries = [
    [/\/node_modules\/jest\/build\/(jest|index)\.js$/, "./jest"],
    [/\/node_modules\/karma\/lib\/config\.js$/, "./karma"],
    [/\/node_modules\/mocha\/lib\/mocha\.c?js$/, "./mocha"],
    [/\/node_modules\/jasmine\/lib\/jasmine\.js$/, "./jasmine"],
    [/\/node_modules\/tape\/lib\/results\.js$/, "./tape"],
    [/\/node_modules\/tap\/lib\/tap\.js$/, "./tap"],
  ];

  for (const [pattern, probe] of programs) if (pattern.test(entry)) return require(probe).program(entry);
  if (/\/mocha\/bin\//.test(entry)) process.argv = process.argv.filter((word) => !/^(-w|--watch)$/.test(word));
  if (process.execArgv.includes("--test") || importsNodeTest(entry)) return require("./node-test").relaunch();

  const load = Module.prototype.load;
  Module.prototype.load = function (filename) {
    const result = load.apply(this, arguments);
    for (const [pattern, probe] of libraries) if (pattern.test(filename)) require(probe).library(this, filename);
    return result;
  };
  // The `esm` package loads modules in its own way, out of our sight, but it takes what is already in the cache.
  if (/\/mocha\/(lib\/cli\/cli\.js|bin\/_mocha)$/.test(entry) && process.execArgv.includes("esm")) {
    require(entry.replace(/(lib\/cli\/cli\.js|bin\/_mocha)$/, "lib/mocha.js"));
  }
}

function realPath(file) {
  try {
    return fs.realpathSync(Module._findPath(file, [], true) || file);
  } catch (error) {
    return "";
  }
}

function importsNodeTest(entry) {
  if (!entry || entry.includes("/node_modules/") || !fs.statSync(entry).isFile()) return false;
  return /(from |require\()['"]node:test['"]/.test(fs.readFileSync(entry, "utf8"));
}
