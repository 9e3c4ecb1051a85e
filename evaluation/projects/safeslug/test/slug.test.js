const assert = require("node:assert/strict");
const test = require("node:test");
const { slugify, unique } = require("..");

test("words", () => assert.equal(slugify("Hello world"), "hello-world"));
test("accents", () => assert.equal(slugify("Crème brûlée"), "creme-brulee"));
test("punctuation", () => assert.equal(slugify("Wait, what?"), "wait-what"));
test("long titles", () => assert.equal(slugify("one two three", 9), "one-two"));
test("a free slug", () => assert.equal(unique("post", []), "post"));
test("a slug that is taken twice", () => assert.equal(unique("post", ["post", "post-2"]), "post-3"));
