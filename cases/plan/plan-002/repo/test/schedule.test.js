const assert = require("node:assert");
const test = require("node:test");
const { bakeDay } = require("../src/schedule");

test("an order before the cut-off is baked the next morning", () => {
  assert.equal(bakeDay(new Date("2024-05-06T17:59:00Z")), "2024-05-07");
});

test("a later order waits a day", () => {
  assert.equal(bakeDay(new Date("2024-05-06T18:00:00Z")), "2024-05-08");
});
