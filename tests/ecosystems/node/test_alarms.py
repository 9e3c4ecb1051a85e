"""A failed check, a crash or a hang, from the runner's text alone."""

import pytest

from vetrepo.ecosystems.ecosystem import Case
from vetrepo.ecosystems.node.alarms import alarm_of


@pytest.mark.parametrize(
    ("error", "thrown_in", "alarm"),
    [
        ("Error: expect(received).toBe(expected) // Object.is equality", "test/cart.js", "check"),
        ("AssertionError: expected 1 to equal 2", "node_modules/chai/chai.js", "check"),
        ('Error: expected 200 "OK", got 500', "node_modules/supertest/lib/test.js", "check"),
        ("TestingLibraryElementError: Unable to find an element", "node_modules/dom/config.js", "check"),
        ("Error: the total is wrong", "test/cart.js", "check"),
        ("TypeError: Cannot read properties of null", "test/cart.js", "crash"),
        ("Error: expected a number", "src/cart.js", "crash"),
        ("AssertionError [ERR_ASSERTION]: no items", "src/cart.js", "crash"),
        ("Error: expect(received).not.toThrow()", "test/cart.js", "crash"),
        ("Error: connect ECONNREFUSED", "node_modules/pg/client.js", "crash"),
        ("Error: Timeout of 2000ms exceeded.", "node_modules/mocha/lib/runnable.js", "hang"),
    ],
)
def test_an_alarm_is_told_by_the_error_and_where_it_was_thrown(error, thrown_in, alarm):
    detail = f"{error}\n    at run (/sandbox/project/{thrown_in}:3:9)\n    at /sandbox/project/test/cart.js:1:1"
    assert alarm_of(Case("adds", "test/cart.js", "failed", detail=detail), {"src/cart.js"}) == alarm
