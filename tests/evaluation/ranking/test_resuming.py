import json

from tests.assessing import PASSING_TEST, PRODUCT
from tests.projects import commit, write


def test_a_url_is_scored_again_once_it_has_moved_on(tmp_path, vetrepo):
    commit(tmp_path / "shop", PRODUCT)
    entry = {"target": (tmp_path / "shop").as_uri(), "score": 7, "labelled_by": "model"}
    write(tmp_path, {"set.json": json.dumps([entry])})

    def resumed():
        done = vetrepo("evaluate", "set.json", "--out", "out", "--no-run", "--offline")
        assert "Not finished" not in (tmp_path / "out" / "comparison_report.md").read_text(encoding="utf-8")
        return "from an earlier run" in done.stderr

    assert [resumed(), resumed()] == [False, True]
    commit(tmp_path / "shop", PASSING_TEST)
    assert not resumed()
