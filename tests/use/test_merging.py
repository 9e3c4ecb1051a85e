from tests.evidence import sighting
from vetrepo.records.use import Operation, Page, UseFacts
from vetrepo.use.merging import each_once


def get(path, outcome):
    return Operation(method="GET", path=path, outcome=outcome)


def test_an_operation_that_two_ways_met_is_told_by_what_says_most():
    first = UseFacts(operations=[get("/a", "not_reached"), get("/b", "works")])
    second = UseFacts(operations=[get("/a", "works"), get("/b", "broken")])
    assert each_once(first + second).operations == (get("/a", "works"), get("/b", "broken"))


def test_a_page_that_crashes_is_one_fault():
    requested = UseFacts(operations=[get("/a", "broken")], sightings=[sighting("broken-operation", "GET /a")])
    opened = UseFacts(pages=[Page(path="/a", outcome="broken")], sightings=[sighting("broken-page", "/a")])
    assert each_once(requested + opened) == opened


def test_a_page_that_opens_for_one_record_and_crashes_for_another_is_broken():
    merged = each_once(UseFacts(operations=[get("/a/{id}", "broken")], pages=[Page(path="/a/{id}", outcome="works")]))
    assert (merged.operations, merged.pages) == ((), (Page(path="/a/{id}", outcome="broken"),))
