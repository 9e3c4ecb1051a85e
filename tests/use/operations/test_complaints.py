import json

import pytest

from vetrepo.use.operations.complaints import mended
from vetrepo.use.values import Field, value_for
from vetrepo.use.visit import Answer

MARK = "vrqabcde"
SENT = (Field("title"), Field("size"))
TEXT = f"Sample {MARK}"
CASES = {
    "pydantic": ({"detail": [{"loc": ["body", "pages"], "msg": "Field required"}]}, {"pages": TEXT}),
    "zod": ({"issues": [{"path": ["size"], "message": "Expected number, received string"}]}, {"size": 1}),
    "Django REST framework": ({"year": ["This field is required."]}, {"year": 2021}),
    "Fastify": ({"message": "body must have required property 'year'"}, {"year": 2021}),
    "class-validator": ({"message": ["size must be one of the following values: small, big"]}, {"size": "small"}),
    "Joi": ({"message": '"size" is not allowed'}, {"size": None}),
    "a length": ({"error": "Title must be at most 10 characters"}, {"title": MARK}),
    "prose": ({"error": "Year and age are required"}, {"year": 2021, "age": 30}),
    "prose that names none": ({"error": "All fields are required"}, {}),
    "an envelope": (
        {"error": "book is required"},
        {"title": None, "size": None, "book": {"title": TEXT, "size": TEXT}},
    ),
}


@pytest.mark.parametrize(("refusal", "changes"), CASES.values(), ids=CASES)
def test_a_refusal_tells_what_to_send(refusal, changes):
    fields = mended(SENT, Answer("refused", json.dumps(refusal)), ["book"])
    wanted = {"title": TEXT, "size": TEXT} | changes
    assert {it.name: value_for(it, MARK) for it in fields} == {key: it for key, it in wanted.items() if it}


@pytest.mark.parametrize(("refusal", "start"), [("Enter a valid Safaricom number", "+1202"), ("Sold out", "202")])
def test_a_telephone_number_that_is_refused_is_written_another_way(refusal, start):
    [field] = mended((Field("phone"),), Answer("refused", json.dumps({"message": refusal})), [])
    assert value_for(field).startswith(start)
