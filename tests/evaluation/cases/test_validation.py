import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import yaml

from tests.evaluation.cases.packs import CASE, HINTS, ROOT, SECTIONS, SHIPPED, pack
from tests.projects import write
from vetrepo.errors import InputError
from vetrepo.evaluation.cases.pack import find_packs
from vetrepo.evaluation.cases.tree import differences
from vetrepo.evaluation.cases.validation import check, check_all


def problems(folder):
    return {(problem.severity, problem.file, problem.field) for problem in check(folder).problems}


def test_the_shipped_packs_are_clean_and_cover_every_type_twice():
    packs = check_all(find_packs(SHIPPED))
    assert [str(problem) for each in packs for problem in each.problems] == []
    assert sorted(Counter(each.pack.case_type for each in packs).values()) == [2] * 9
    assert {each.pack.difficulty for each in packs} == {"easy", "medium", "hard"}


def test_the_guides_worked_example_is_the_shipped_pack(tmp_path):
    guide = (ROOT / "docs" / "case-packs.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"^`([\w./]+)`:\n\n```\w+\n(.*?)^```$", guide, re.MULTILINE | re.DOTALL))
    example = check(write(tmp_path / "diagnose-003", files))
    shipped = check(SHIPPED / "diagnose" / "diagnose-003").pack
    assert example.problems == []
    assert (example.pack.case, example.pack.hints) == (shipped.case, shipped.hints)


def test_reposcale_gives_every_error_at_once_with_its_file_field_and_fix(tmp_path):
    broken = pack(tmp_path, {"tree.txt": None}, title="Till", difficulty="medum", version="1", description=None)
    command = Path(sys.executable).with_name("reposcale")
    done = subprocess.run([command, "validate", broken], capture_output=True, text=True)
    assert done.returncode == 1
    assert 'case.yaml: difficulty: "medum" is unknown. Write medium.' in done.stdout
    assert re.findall(r"error: ([\w.]+): (\w+)", done.stdout) == [
        *(("case.yaml", field) for field in ("title", "description", "difficulty", "version")),
        ("tree.txt", "it"),
    ]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("id", "diagnose-1"),
        ("id", "plan-001"),
        ("track", "review"),
        ("title", "x" * 121),
        ("title", ["A till for a stall"]),
        ("description", "A till"),
        ("case_type", "buggy"),
        ("repo_source", "zip"),
        ("supported_modes", ["history_aware"]),
        ("supported_modes", ["prompt_only", "telepathy"]),
        ("expected_sections", []),
        ("expected_sections", [{"name": "summary"}]),
        ("version", "1.0.0"),
        *((field, None) for field in CASE),
    ],
)
def test_a_wrong_field_is_one_error(tmp_path, field, value):
    assert problems(pack(tmp_path, **{field: value})) == {("error", "case.yaml", field)}


@pytest.mark.parametrize(
    ("files", "fields", "warned"),
    [
        ({}, {"id": "extend-001", "track": "extend"}, ("case.yaml", "track")),
        ({}, {"title": "A till"}, ("case.yaml", "title")),
        ({}, {"repo_source": "git_url"}, ("case.yaml", "repo_source")),
        ({"hints.yaml": HINTS.replace("  - There are no tests\n", "")}, {}, ("hints.yaml", "known_gaps")),
        ({"hints.yaml": HINTS.replace("README.md", "gone.py")}, {}, ("hints.yaml", "key_files")),
        ({"hints.yaml": HINTS + "original_intent: Again.\n"}, {}, ("hints.yaml", "original_intent")),
        ({"repo/till.py": "#" * 8193}, {}, ("repo/till.py", None)),
        ({"repo/new.py": ""}, {}, ("tree.txt", None)),
    ],
)
def test_a_warning_passes(tmp_path, vetrepo, files, fields, warned):
    folder = pack(tmp_path, files, **fields)
    assert problems(folder) == {("warning", *warned)}
    assert vetrepo("cases", "validate", folder).exit_code == 0


@pytest.mark.parametrize(
    ("files", "file"),
    [
        ({"hints.yaml": None}, "hints.yaml"),
        ({"hints.yaml": "- a list"}, "hints.yaml"),
        ({"case.yaml": "title: a: b"}, "case.yaml"),
        ({"case.yaml": b"\x00\x01\x02"}, "case.yaml"),
        ({"case.yaml": "id: !!python/name:os.getcwd"}, "case.yaml"),
        ({"case.yaml": "[" * 5000}, "case.yaml"),
        ({"repo/till.py": None, "repo/README.md": None}, "repo/"),
        ({"history.json": "[{]"}, "history.json"),
        ({"history.json": '[{"message": "Start"}]'}, "history.json"),
    ],
)
def test_a_file_that_cannot_be_used_is_one_error(tmp_path, files, file):
    assert [error.file for error in check(pack(tmp_path, files)).errors] == [file]


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40)),
        "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(40)),
        "known_gaps: &again [*again]",
    ],
    ids=["lists", "merges", "itself"],
)
def test_yaml_does_not_expand_without_end(tmp_path, text):
    [error] = check(pack(tmp_path, {"hints.yaml": text})).errors
    assert "aliases" in error.cause


def test_a_pack_as_people_type_it_reads_like_a_clean_one(tmp_path):
    typed = yaml.safe_dump(CASE | {"expected_sections": ", ".join(SECTIONS), "supported_modes": "prompt_only"})
    typed = typed.replace("'1.0'", "1.10").replace("case_type: single_file_buggy", "Case-Type: Single file buggy")
    typed = f"```yaml\n---\n{typed}created_at:\xa02024-13-45\nauthor: &me Ana\nby: *me\n```\n".replace("\n", "\r\n")
    hints = HINTS.replace("There are no tests", "No tests: none at all").replace("[till.py", "[./repo/till.py")
    history = json.dumps({"commits": [{"hash": 1234567, "files_changed": "till.py"}]})
    checked = check(pack(tmp_path, {"case.yaml": typed.encode("utf-16"), "hints.yaml": hints, "history.json": history}))
    assert checked.problems == []
    assert (checked.pack.case_type, list(checked.pack.case.sections)) == ("single_file_buggy", SECTIONS)
    assert checked.pack.hints.known_gaps[1] == "No tests: none at all"
    assert [(it.hash, it.files_changed) for it in checked.pack.case.commits] == [("1234567", ("till.py",))]


def test_an_id_may_stand_in_one_pack_only(tmp_path, vetrepo):
    one, other = pack(tmp_path / "a"), pack(tmp_path / "b")
    assert vetrepo("cases", "validate", one, one.parent).exit_code == 0
    assert "is also the id of" in vetrepo("cases", "validate", one, other).stdout


@pytest.mark.parametrize(
    "listing",
    [
        "repo\nrepo/README.md\nrepo/src\nrepo/src/my app.py\n",
        ".\n./README.md\n./src\n./src/my app.py\n",
        "cases/plan/plan-001/repo/README.md\ncases/plan/plan-001/repo/src/my app.py\n",
        "README.md\nsrc\\my app.py\n",
        "repo/\n├── src\n│\xa0\xa0 └── my app.py\n└── README.md\n\n1 directory, 2 files\n",
        ".\n|-- README.md\n`-- src/\n    `-- my app.py*\n",
        "shop/\n  README.md   # start here\n  src/\n    my app.py (12 lines)\n",
        "- README.md\n- src/\n\t- my app.py\n",
    ],
)
def test_a_tree_is_read_in_each_form(listing):
    assert differences(listing, ["README.md", "src/my app.py"]) == ([], [])
    assert differences(listing, ["README.md", "src/new.py"]) == (["src/new.py"], ["src/my app.py"])


def test_tree_leaves_out_dotfiles_and_find_does_not():
    assert differences(".\n└── a.py\n", ["a.py", ".env"]) == ([], [])
    assert differences("./a.py\n", ["a.py", ".env"]) == ([".env"], [])


def test_a_new_pack_is_valid_and_takes_the_next_number(tmp_path, vetrepo):
    pack(tmp_path)
    write(tmp_path / "shop", {"src/shop.py": "", "node_modules/left/index.js": ""})
    vetrepo("cases", "new", "diagnose", "--from", "shop", "--title", "Shop: the sequel")
    folder = tmp_path / "cases" / "diagnose" / "diagnose-002"
    assert (folder / "tree.txt").read_text() == "repo/src/shop.py\n"
    assert problems(folder) == {("warning", "hints.yaml", "known_gaps"), ("warning", "hints.yaml", "key_files")}


def test_new_on_a_pack_writes_only_its_tree(tmp_path, vetrepo):
    folder = pack(tmp_path, {"repo/extra.py": ""})
    before = check(folder).pack
    vetrepo("cases", "new", folder)
    assert (check(folder).problems, check(folder).pack) == ([], before)


@pytest.mark.parametrize("arguments", [["../up"], ["plan-001", "--type", "tidy"], ["plan", "--from", "nowhere"]])
def test_new_writes_nothing_when_it_is_misused(tmp_path, vetrepo, arguments):
    with pytest.raises(InputError):
        vetrepo("cases", "new", *arguments)
    assert not list(tmp_path.iterdir())
