const assert = require("node:assert");
const test = require("node:test");
const { linksIn } = require("../src/extract");

test("each link is found once", () => {
  assert.deepEqual(linksIn("[a](https://a.example) <https://a.example>"), ["https://a.example"]);
});
