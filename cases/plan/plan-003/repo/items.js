const fs = require("fs");

const FILE = "items.json";

function load() {
  return fs.existsSync(FILE) ? JSON.parse(fs.readFileSync(FILE, "utf8")) : [];
}

function add(item) {
  fs.writeFileSync(FILE, JSON.stringify([item, ...load()]));
}

function search(words) {
  return load().filter((item) => item.description.toLowerCase().includes(words.toLowerCase()));
}

module.exports = { add, search };
