import pytest

from tests.assessing import assess, counts, suite_of

PERL = {
    "lib/Shop.pm": "package Shop;\nsub total {\n    return $_[0] + 2;\n}\n1;\n",
    "t/shop.t": "use Test::More tests => 2;\nuse Shop;\nis(Shop::total(1), 3, 'one');\nis(Shop::total(2), 5, 'two');\n",
}
RUBY = {"lib/shop.rb": "def total(a)\n  a + 2\nend\n", "test/shop_test.rb": "def test_total\n  assert total(1)\nend\n"}
REPORT = '<testsuite><testcase name="a"/><testcase name="b"><skipped/></testcase></testsuite>'


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("perl -Ilib t/shop.t", {"outcome": "failed", "passed": 1, "failed": 1}),
        (f"echo '{REPORT}' > report.xml", {"outcome": "passed", "passed": 1, "skipped": 1}),
        ("test -f installed", {"outcome": "passed", "passed": 1}),
        ("no-such-program", {"outcome": "not_run"}),
    ],
)
def test_another_language_is_run_with_the_users_commands(tmp_path, command, expected):
    stale = {"old.xml": REPORT}
    assert counts(assess(tmp_path, PERL | stale, install_command="touch installed", test_command=command)) == expected


def test_without_commands_it_is_read_and_the_report_says_how_to_run_it(tmp_path):
    assessment = assess(tmp_path, RUBY)
    assert (assessment.tests.outcome, suite_of(assessment).written_tests) == ("not_run", 1)
    assert "--test-command" in suite_of(assessment).stage.summary


def test_a_little_foreign_code_makes_no_sub_project(tmp_path):
    python = {"shop.py": "".join(f"def f{n}():\n    return {n}\n" for n in range(9))}
    assert suite_of(assess(tmp_path, python | RUBY, run=False)).project.ecosystem == "python"
