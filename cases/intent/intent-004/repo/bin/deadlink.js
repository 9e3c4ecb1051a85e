#!/usr/bin/env node
const fs = require("fs");
const { isAlive } = require("../src/check");
const { linksIn } = require("../src/extract");
const { serve } = require("../src/monitor/server");

async function main(args) {
  if (args[0] === "serve") {
    return serve(args.slice(1));
  }
  let dead = 0;
  for (const file of args) {
    for (const url of linksIn(fs.readFileSync(file, "utf8"))) {
      if (!(await isAlive(url))) {
        console.log(`${file}: ${url}`);
        dead += 1;
      }
    }
  }
  console.log(`${dead} dead`);
}

main(process.argv.slice(2));
