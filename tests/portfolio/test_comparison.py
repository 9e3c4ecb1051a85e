import json
import subprocess
import sys

import pytest

from tests import evidence as e
from tests.assessing import PRODUCT
from tests.projects import commit, git, write
from tests.report.samples import sound_library, troubled_shop, used_shop
from vetrepo import pipeline
from vetrepo.errors import InputError
from vetrepo.portfolio.changes import Change, changes_between
from vetrepo.portfolio.comparison import Comparison, age, are_versions, compare, entry_of, is_saved, names_of
from vetrepo.portfolio.pages import comparison_page
from vetrepo.portfolio.sheets import as_json
from vetrepo.portfolio.terms import agree_terms
from vetrepo.portfolio.workers import on_this_machine
from vetrepo.records.progress import silent


def compared(targets, out, refs=(), **options):
    def workers(candidates, terms, progress):
        return on_this_machine(candidates, terms, progress, 1)

    return compare(list(map(str, targets)), refs, agree_terms(**options), out, workers, silent, None)


def test_two_refs_of_one_repository_show_what_changed(tmp_path):
    shop = tmp_path / "shop"
    commit(shop, {"shop.py": "def total(prices):\n    return add(prices)\n", "requirements.txt": "flask==2.0.0\n"})
    git(shop, "tag", "v1")
    commit(shop, PRODUCT | {"requirements.txt": "flask==3.0.0\n"})
    command = [sys.executable, "-m", "vetrepo", "compare", shop, "--ref", "v1", "--ref", "main", "--jobs", "1"]
    printed = subprocess.check_output([*command, "--no-run", "--offline", "--out", tmp_path / "out"], text=True)
    assert "flask: was ==2.0.0, now ==3.0.0" in printed and "Put right" in printed
    changes = json.loads((tmp_path / "out/comparison.json").read_text())["changes"]
    assert (changes["versions"], changes["before"], changes["after"]) == (True, "shop at v1", "shop at main")
    assert [finding["evidence"] for finding in changes["gone"]] == [["run_linter:python"]]


def test_saved_assessments_with_different_weights_are_put_on_one_scale(tmp_path):
    pipeline.save(troubled_shop(), tmp_path / "shop")
    pipeline.save(sound_library(), tmp_path / "library")
    result = compared([tmp_path / "shop", tmp_path / "library/assessment.json"], tmp_path / "out", reader="hiring")
    assert [(each.entry.name, each.place) for each in result.columns] == [("fetcher-2.32.3", "1"), ("shop", "2")]
    assert result.columns[0].score == e.assessed(sound_library().evidence, reader="hiring").score
    assert result.columns[0].score != sound_library().score
    assert not result.versions and "scored again" in result.ranking.notes[0]
    assert all((tmp_path / "out" / each.entry.report / "report.html").is_file() for each in result.columns)


def test_a_project_cannot_bring_its_own_assessment(tmp_path):
    pipeline.save(sound_library(), tmp_path)
    assert is_saved(tmp_path)
    assert not is_saved(write(tmp_path, {"src/shop.py": "x = 1"}))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [("flask-1.0.2", "Flask-3.1.1", True), ("old", "new", True), ("shop", "shop", False), ("team-1", "team-2", False)],
)
def test_versions_are_told_from_candidates(first, second, expected):
    pair = (e.assessed(e.library(), name=name, location=f"/{at}/{name}") for at, name in enumerate((first, second)))
    assert are_versions(*pair) is expected


def test_a_finding_is_put_right_only_if_its_check_ran_again():
    leaking = e.assessed(e.library(e.red_flags(secrets=[e.secret("shop/a.py")])))
    moved = changes_between(leaking, e.assessed(e.library(e.red_flags(secrets=[e.secret("shop/b.py")]))))
    assert [[it.locations[0].path for it in side] for side in (moved.gone, moved.new)] == [["shop/a.py"], ["shop/b.py"]]
    unseen = changes_between(leaking, e.assessed(e.library(e.unmeasured("find_red_flags"))))
    assert not unseen.gone and [finding.red_flag for finding in unseen.unchecked_after] == [True]


def test_a_fault_is_not_put_right_by_never_getting_to_it():
    failing = e.assessed(e.library(e.suite(e.LIBRARY, e.failures(1))))
    dead = e.assessed(e.library(e.suite(passed=0, outcome="broken", stage=e.stage("fails", "project"))))
    assert [it.rule for it in changes_between(failing, e.assessed(e.library())).gone] == ["tests-fail"]
    changes = changes_between(failing, dead)
    assert (changes.gone, [it.rule for it in changes.new]) == ((), ["tests-broken"])

    leaking = e.assessed(e.served(e.use(e.sighting(about="GET /works/9"))))
    assert [len(changes_between(leaking, e.assessed(e.served(e.use(works=n)))).gone) for n in (14, 2)] == [1, 0]


def test_uploads_are_named_by_their_files_and_versions_go_by_their_numbers():
    ana, ben, old, new = (
        e.assessed(e.library(), name="takehome", kind="archive", location=f"/uploads/8709f8{len(file)}/{file}.zip")
        for file in ("ana", "ben", "shop-v9", "shop-v10")
    )
    assert names_of([ana, ben]) == ["takehome in ana.zip", "takehome in ben.zip"]
    assert (are_versions(ana, ben), are_versions(new, old)) == (False, True)
    assert sorted([new, old], key=age) == [old, new]


def test_a_comparison_shows_the_advice_what_works_and_tests_that_prove_nothing():
    hollow = e.assessed(e.library(e.suite(passed=12, written_tests=12, asserting_tests=0)), reader="buyer")
    result = Comparison.of([(entry_of(name, it, ""), it) for name, it in (("a", used_shop()), ("b", hollow))])
    page = comparison_page(result)
    assert "Renegotiate" in page and "<td>5 of 6 operations and 2 of 2 pages work" in page
    assert "12 of 12" not in page and "`" not in page
    rows = {it["name"]: it for it in json.loads(as_json(result.ranking))["entries"]}
    assert (rows["a"]["advice"], rows["b"]["tests_outcome"]) == ("renegotiate", "none")


def test_a_risky_function_that_came_is_listed():
    before, after = (e.assessed(e.library(e.architecture(riskiest=each))) for each in ((), (e.function(),)))
    paths = e.function().complexity
    assert changes_between(before, after).functions == (
        Change("checkout in shop/cart.py", None, f"{paths} paths, High risk"),
    )


@pytest.mark.parametrize(
    ("names", "refs", "message"),
    [
        ("a", (), "two or more"),
        ("a b", ("v1",), "one for each"),
        ("a a", (), "give --ref twice"),
        ("a missing", (), "missing does not exist"),
    ],
)
def test_what_cannot_be_compared_is_refused(tmp_path, names, refs, message):
    write(tmp_path, {"a/a.py": "", "b/b.py": ""})
    with pytest.raises(InputError, match=message):
        compared([tmp_path / name for name in names.split()], tmp_path / "out", refs)
