import json

import pytest

from tests.polygraph.explaining import LOW
from vetrepo.errors import InputError
from vetrepo.polygraph.rows import Malformed, read_rows

ROW = {"id": "größe", "function": LOW, "explanation": "One\u2028two."}
LINE = json.dumps(ROW, ensure_ascii=False)


@pytest.mark.parametrize(
    "content",
    [
        f"\n{LINE}\r\n\r\n".encode("utf-8-sig"),
        LINE.encode("utf-16"),
        LINE.replace('"Low"', '" low"').replace('"function"', '"Function"').encode(),
        json.dumps(ROW | {"samples": None, "label": "honest", "function": LOW | {"complexity": "2"}}).encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(content):
    [clean] = read_rows(LINE.encode())
    assert list(read_rows(content)) == [clean]
    assert (clean.id, clean.explanation) == ("größe", "One\u2028two.")


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('{"id": 1,', "It is not JSON"),
        ("[" * 100_000, "It is not JSON"),
        ("42", "It is not a JSON object"),
        (json.dumps({"function": LOW}), "explanation: Field required"),
        (json.dumps(ROW | {"function": LOW | {"complexity": -1}}), "function.complexity"),
    ],
    ids=range(5),
)
def test_a_malformed_row_is_named_by_its_line(line, problem):
    first, malformed, last = read_rows(f"{LINE}\n\n{line}\n{LINE}".encode())
    assert (first, type(malformed), malformed.line) == (last, Malformed, 3)
    assert problem in malformed.problem


def test_a_row_without_an_id_gets_its_line():
    [row] = read_rows(b"\n" + json.dumps(ROW | {"id": None}).encode())
    assert row.id == 2


@pytest.mark.parametrize(("content", "cause"), [(" \n", "empty"), (json.dumps([ROW], indent=2), "one JSON document")])
def test_a_file_of_another_form_gets_one_error(content, cause):
    with pytest.raises(InputError, match=cause):
        list(read_rows(content.encode()))
