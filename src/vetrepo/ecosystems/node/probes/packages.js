// Writes what is installed below this folder, as [{ name, version, hasInstallScript, needs }], to the named file.
"use strict";
const fs = require("fs");
const path = require("path");

const found = [];
const names = (folder) =>
  fs.existsSync(folder) && fs.statSync(folder).isDirectory() ? fs.readdirSync(folder).sort() : [];

function readPackage(folder) {
  try {
    if (fs.lstatSync(folder).isSymbolicLink()) return false; // a workspace's member, or a link into pnpm's store
    const fields = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    const { name, version, scripts = {} } = fields;
    const isOptional = (peer) => ((fields.peerDependenciesMeta || {})[peer] || {}).optional;
    const peers = Object.keys(fields.peerDependencies || {}).filter((peer) => !isOptional(peer));
    const needs = Object.keys({ ...fields.dependencies, ...fields.optionalDependencies }).concat(peers);
    const hasInstallScript =
      scripts.preinstall || scripts.install || scripts.postinstall || fs.existsSync(path.join(folder, "binding.gyp"));
    return found.push({ name: String(name), version: String(version), hasInstallScript: !!hasInstallScript, needs });
  } catch (error) {
    return false;
  }
}

// Breadth first, so that the version which the project itself loads comes first.
const queue = [
  ".",
  ...process.argv.slice(3),
  ...names("node_modules/.pnpm").map((name) => `node_modules/.pnpm/${name}`),
];
for (const folder of queue) {
  const modules = path.join(folder, "node_modules");
  const scoped = (name) =>
    name.startsWith("@") ? names(path.join(modules, name)).map((inner) => `${name}/${inner}`) : [name];
  const packages = [].concat(...names(modules).map(scoped)).map((name) => path.join(modules, name));
  queue.push(...packages.filter(readPackage));
}
fs.writeFileSync(process.argv[2], JSON.stringify(found));
