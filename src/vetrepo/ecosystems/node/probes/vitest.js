// Vitest's command line.
"use strict";
const path = require("path");
const events = require("./events");

exports.program = () => {
  const theirs = process.argv
    .slice(2)
    .filter((word) => !/^(watch|dev|-w|--(watch|ui|run|coverage(\.enabled)?)(=.*)?)$/.test(word));
  if (["bench", "list", "init", "typecheck"].includes(theirs[0]) || !events.claim("vitest")) return;
  const { only, skipFiles, skipTests } = events.selection;
  const here = (file) => path.relative(process.cwd(), file);
  const ours = [
    ...(only || []).map(here),
    ...skipFiles.map((file) => `--exclude=${here(file)}`),
    ...(skipTests.length ? [`--testNamePattern=${events.allButSkippedTests()}`] : []),
    ...(events.narrowed && !theirs.includes("--passWithNoTests") ? ["--passWithNoTests"] : []),
    "--run",
    "--reporter=default",
    `--reporter=${path.join(__dirname, "vitest-reporter.mjs")}`,
  ];
  process.argv = [...process.argv.slice(0, 2), ...theirs.filter((word) => word !== "--"), ...ours];
};
