const assert = require("node:assert/strict");
const test = require("node:test");
const { format, parse } = require("../src");

test("single pages and ranges", () => {
  assert.deepEqual(parse("1-3, 7", 10), [1, 2, 3, 7]);
});

test("open ends", () => {
  assert.deepEqual(parse("-2, 9-", 10), [1, 2, 9, 10]);
});

test("pages come once, in order", () => {
  assert.deepEqual(parse("10, 2, 1-2", 10), [1, 2, 10]);
});

test("pages outside the document are refused", () => {
  for (const text of ["0", "11", "5-4"]) {
    assert.throws(() => parse(text, 10), RangeError);
  }
});

test("words are refused", () => {
  assert.throws(() => parse("all", 10), SyntaxError);
});

test("neighbours are joined", () => {
  assert.equal(format([3, 1, 2, 10, 2]), "1-3, 10");
});

test("no pages", () => {
  assert.equal(format([]), "");
});
