from tests.checks.examples import ON_CODE, codebase, each_example
from vetrepo.checks import all_checks
from vetrepo.checks.check import FOLDER
from vetrepo.checks.run import seen_by, sighting


@each_example("fires")
def test_fires(check, example, tmp_path):
    with codebase(tmp_path, example) as code:
        seen = [sighting(code, check.name, each) for each in seen_by(check, code)]
        assert seen, f"silent on this {code.shape}"
    said = [check.message.format(**dict(each), s="", **{"is": "is"}) for each in seen]
    said += [check.message.format(**dict(each), s="s", **{"is": "are"}) for each in seen]
    assert example.says in "\n".join(said)


@each_example("silent")
def test_stays_silent(check, example, tmp_path):
    with codebase(tmp_path, example) as code:
        assert seen_by(check, code) == []


def test_each_check_on_code_has_a_rule_and_examples_of_both_kinds():
    assert [it.name for it in ON_CODE if not (it.fires and it.silent and (it.match or it.lacks or it.logic))] == []


def test_each_file_is_one_check():
    assert len(list(FOLDER.glob("*/[!_]*.yaml"))) == len(all_checks())
    assert [it for it in FOLDER.glob("*/[!_]*.py") if not it.with_suffix(".yaml").exists()] == []
