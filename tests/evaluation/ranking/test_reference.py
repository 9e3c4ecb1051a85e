import json

import pytest

from tests.evaluation.cases.packs import ROOT
from vetrepo.errors import InputError
from vetrepo.evaluation.ranking.reference import Entry, Release, read_set


def read(tmp_path, document, encoding="utf-8"):
    path = tmp_path / "set.json"
    path.write_text(document if isinstance(document, str) else json.dumps(document), encoding)
    return read_set(path).entries


def test_the_shipped_set_is_model_labelled_pinned_and_whole():
    entries = read_set(ROOT / "evaluation" / "set.json").entries
    assert {entry.labelled_by for entry in entries} == {"model"}
    assert all(it.source.sha256 if isinstance(it.source, Release) else it.source.is_dir() for it in entries)
    assert sum(entry.adversarial for entry in entries) >= 3


def test_a_set_in_other_peoples_words(tmp_path):
    listed = [
        {"Name": "acme/shop", "URL": "https://git.example/acme/shop.git", "humanScore": "7.5", "commit": "abc1234"},
        {"path": "repos\\till", "reference_score": 2, "category": "Adversarial: polished"},
        {"pypi": "Left_Pad == 1.0", "score": 10, "category": "non-adversarial", "labelled_by": "Model"},
    ]
    assert read(tmp_path, listed, "utf-16") == (
        Entry("acme-shop", "https://git.example/acme/shop.git", "abc1234", 7.5, "", False, "people"),
        Entry("till", tmp_path / "repos/till", None, 2, "Adversarial: polished", True, "unstated"),
        Entry("left-pad-1.0", Release("left-pad", "1.0", None), None, 10, "non-adversarial", False, "model"),
    )


def test_an_id_cannot_lead_out_of_the_folder(tmp_path):
    assert read(tmp_path, [{"id": "../../up", "target": "a", "score": 1}])[0].id == "up"


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ("", "is empty"),
        ('[{"target": "a", "score": 1},]', "line 1, column 30"),
        ('[{"target": "a", "score": 1, "score": 9}]', '"score" twice'),
        ('[{"target": "a", "score": NaN}]', "from 1 to 10"),
        ({"repositories": []}, "lists no repositories"),
        (["a"], "not an object"),
        ([{"score": 5}], "names no repository"),
        ([{"target": "a", "scroe": 5}], "Rename scroe to score"),
        ([{"target": "a", "score": 85}, {"target": "b", "score": "7,5"}], 'Entry 1: score is "85".*Entry 2'),
        ([{"target": "a", "score": True}], "from 1 to 10"),
        ([{"target": "a", "score": 5, "human_score": 6}], "Keep one"),
        ([{"target": "a", "score": 5, "adversarial": "maybe"}], "true or false"),
        ([{"target": "a", "score": 5, "labelled_by": "me"}], "people or model"),
        ([{"pypi": "idna", "score": 5}], "a name and a version"),
        ([{"target": "x/a", "score": 5}, {"target": "y/A", "score": 6}], "more than once"),
    ],
)
def test_a_fault_is_named(tmp_path, document, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, document)
