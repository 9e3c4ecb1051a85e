import pytest

from tests.projects import commit, write
from vetrepo.errors import InputError
from vetrepo.scanner import scan

CART = "def total(a):\n    return 1 if a else 0\n\ndef name():\n    return 'cart'\n"


def test_what_is_left_out_is_listed_with_the_reason(tmp_path):
    left_out = {"vendor/lib.js": "", "node_modules/x/index.js": "", "app.min.js": "", "deploy.sh": ""}
    index = scan(write(tmp_path, {"cart.py": CART, "README.md": "", **left_out}))
    assert [file.path for file in index.files] == ["cart.py"]
    assert {each.path: each.reason for each in index.skipped} == {
        "app.min.js": "generated",
        "deploy.sh": "a language that vetrepo does not read",
        "node_modules": "installed packages",
        "vendor/lib.js": "vendored",
    }


def test_one_file_is_a_target_and_top_cuts_only_the_functions(tmp_path):
    index = scan(write(tmp_path, {"cart.py": CART, "other.py": CART}) / "cart.py", top=1)
    assert [(each.file, each.name) for each in index.functions] == [("cart.py", "total")]
    assert index.files[0].nloc == 4


def test_a_ref_reads_that_commit(tmp_path):
    first = commit(tmp_path, {"cart.py": "def old(): pass\n"})
    commit(tmp_path, {"cart.py": CART})
    assert [each.name for each in scan(tmp_path, ref=first).functions] == ["old"]


def test_symlink_loops_are_not_followed(tmp_path):
    write(tmp_path, {"shop/cart.py": CART})
    (tmp_path / "shop" / "loop").symlink_to("..")
    (tmp_path / "itself.py").symlink_to("itself.py")
    assert [file.path for file in scan(tmp_path).files] == ["shop/cart.py"]


@pytest.mark.parametrize("option", ["top", "jobs"])
def test_a_count_below_one_is_refused(option, tmp_path):
    with pytest.raises(InputError, match=f"{option} is 0"):
        scan(tmp_path, **{option: 0})
