import pytest

from tests.assessing import PRODUCT, assess, build_of, counts, suite_of
from tests.ecosystems.node.benches import snapshot_of
from vetrepo.ecosystems import local_files
from vetrepo.records.running import Fault, Project

NEEDS_IT = {"tests/test_tax.py": "from conf.local import TAX\n\ndef test_tax():\n    assert TAX == 2\n"}
PACKAGE = PRODUCT | NEEDS_IT | {"conf/__init__.py": "", "prices.py": "from conf.local import TAX\n"}


@pytest.mark.parametrize("example", ["local_example.py", "local.py.sample", "example.local.py"])
def test_an_ignored_settings_file_is_copied_from_its_example(tmp_path, example):
    assessment = assess(tmp_path, PACKAGE | {".gitignore": "/conf/local.py\n", f"conf/{example}": "TAX = 2\n"})
    assert counts(assessment) == {"outcome": "passed", "passed": 1}
    assert build_of(assessment).supplied == (f"a `local.py` copied from conf/{example}",)


@pytest.mark.parametrize(("rule", "fault"), [("local.py", Fault.INCOMPLETE_COPY), ("*.pyc", Fault.PROJECT)])
def test_with_no_example_it_is_missing_from_the_copy_only_if_git_ignores_it(tmp_path, rule, fault):
    assessment = assess(tmp_path, PACKAGE | {".gitignore": rule})
    assert [group.fault for group in suite_of(assessment).failures] == [fault]


def test_the_folders_that_its_instructions_make_are_made(tmp_path):
    files = {"README.md": "```\nmkdir -p data/files .user /var/shop ../beside build\n```", "app.py": ""}
    with snapshot_of(tmp_path, files) as snapshot:
        [step] = local_files.folders(snapshot, Project(path=".", ecosystem="python")).steps
    assert step.command == ("mkdir", "-p", "--", ".user", "data/files")


def test_an_ignored_settings_file_is_copied_as_its_instructions_say(tmp_path):
    files = {
        ".gitignore": "data/config.js",
        "README.md": "```\ncp ./data/forTesting.js ./data/config.js\ncp data/forTesting.js other.js\n```",
        "data/forTesting.js": "export default {}",
    }
    with snapshot_of(tmp_path, files) as snapshot:
        [step] = local_files.plan(snapshot, Project(path=".", ecosystem="node")).steps
    assert (step.path, step.text.strip()) == ("data/config.js", "export default {}")
