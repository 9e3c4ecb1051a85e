"""Small inputs on which a peer tool once gave a wrong value."""

from tests.assessing import PRODUCT, assess, only
from tests.inspector.audit_dependencies.auditing import MIT
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import facts_in
from vetrepo.records.lint import LintFacts
from vetrepo.registries.osv import Advisory, merged_by_alias


def test_a_development_package_that_only_types_import_is_neither_unused_nor_undeclared(audit):
    found = audit(
        {
            "pyproject.toml": '[project]\nname = "feed"\nversion = "1.0"\ndependencies = []\n\n'
            '[dependency-groups]\ndev = ["pandas"]\n',
            "feed.py": "from __future__ import annotations\nfrom typing import TYPE_CHECKING\n\n"
            "if TYPE_CHECKING:\n    import pandas\n\n\n"
            "def size(table: pandas.DataFrame) -> int:\n    return len(table)\n",
        }
    )
    assert (found.part.unused, found.part.undeclared) == ((), ())


def test_a_name_that_starts_with_http_is_a_package(audit):
    found = audit(PRODUCT | {"requirements.txt": "httplib2==0.22.0\nclick==8.1.7\n"})
    [(_, facts)] = facts_in(found.evidence, DependencyFacts)
    assert sorted(each.name for each in facts.declared) == list(found.part.shipped) == ["click", "httplib2"]


def test_an_import_that_a_quoted_annotation_names_is_used(tmp_path):
    source = (
        "from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    from pathlib import Path\n\n\n"
        'def stem(target: "Path") -> str:\n    return target.stem\n'
    )
    assert only(assess(tmp_path, {"quoted.py": source}, run=False, network="none"), LintFacts).by_rule == {}


def test_a_package_in_two_lists_counts_once(audit):
    found = audit(PRODUCT | {"requirements.txt": "jinja2==2.10\n", "requirements-dev.txt": "jinja2==2.10\n"})
    assert found.part.packages == 1


def test_records_that_share_an_alias_are_one_vulnerability():
    records = [
        {"id": "PYSEC-0000-1", "aliases": ["CVE-0000-0001"]},
        {"id": "PYSEC-0000-1", "aliases": ["CVE-0000-0001", "GHSA-aaaa-bbbb-cccc"]},
        {"id": "GHSA-aaaa-bbbb-cccc", "aliases": []},
    ]
    for order in (records, records[::-1], [records[0], records[2], records[1]]):
        assert len(merged_by_alias(map(Advisory.model_validate, order))) == 1


def test_an_examples_requirements_do_not_ship(audit):
    files = {
        "pyproject.toml": '[project]\nname = "tiny"\nversion = "1.0"\ndependencies = []\n',
        "examples/demo/requirements.txt": "jinja2==2.10\n",
    }
    assert audit(PRODUCT | files).part.shipped == ()


def test_a_licenses_folder_holds_a_license(audit):
    facts = audit(PRODUCT | {"LICENSES/MIT.txt": MIT}).facts
    assert (facts.has_license, facts.license.expression) == (True, "MIT")
