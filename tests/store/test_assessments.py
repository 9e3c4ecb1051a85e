import json

import pytest

import vetrepo
from tests.assessing import PRODUCT, assess


@pytest.fixture
def saved(tmp_path):
    assessment = assess(tmp_path / "shop", PRODUCT, run=False, out=tmp_path / "out")
    return assessment, tmp_path / "out" / "assessment.json"


def test_what_was_saved_opens_whole(saved):
    assessment, path = saved
    assert vetrepo.load(path.parent) == assessment
    path.write_text(path.read_text(), encoding="utf-16")
    assert vetrepo.load(path) == assessment


@pytest.mark.parametrize(
    ("text", "words"), [("{", "damaged"), ("[]", "no assessment"), (json.dumps({"schema_version": 2}), "Upgrade")]
)
def test_a_file_that_cannot_be_opened_says_why(saved, text, words):
    _, path = saved
    path.write_text(text)
    with pytest.raises(vetrepo.InputError, match=words):
        vetrepo.load(path)
