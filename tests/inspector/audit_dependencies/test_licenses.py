import json

import pytest

from tests.inspector.audit_dependencies.auditing import MIT, node_app, publish_python, python_app, python_library
from vetrepo.inspector.audit_dependencies.license_names import kind_of

GPL = "GNU GENERAL PUBLIC LICENSE\n   Version 3, 29 June 2007\nUse the GNU Lesser General Public License instead."
LOADS = python_library("unidecode", code="import unidecode")


@pytest.fixture(autouse=True)
def copyleft_package(registry):
    classifier = "License :: OSI Approved :: GNU General Public License v2 or later (GPLv2+)"
    publish_python(registry, "unidecode", {"1.0": "2024-01-01"}, classifiers=[classifier])


@pytest.mark.parametrize(
    "files", [LOADS | {"LICENSE": MIT}, python_library("unidecode", code="import unidecode", more='license = "MIT"')]
)
def test_a_permissive_project_that_is_built_on_copyleft_is_a_red_flag(audit, files):
    found = audit(files, network="registries")
    assert [(each.rule, each.red_flag) for each in found.findings.values()] == [("license-conflict", True)]
    assert found.facts.license_conflicts == 1


@pytest.mark.parametrize(
    ("files", "rules"),
    [
        (LOADS | {"LICENSE": GPL}, set()),
        (LOADS | {"LICENSE-MIT": MIT, "COPYING": GPL}, set()),
        (python_library() | {"LICENSE": MIT, "requirements-dev.txt": "unidecode"}, set()),
        (
            python_library("unidecode", code="def f():\n    import unidecode") | {"LICENSE": MIT},
            {"copyleft-dependency"},
        ),
        (python_app("unidecode", code="import unidecode"), {"copyleft-dependency"}),
        (LOADS, {"copyleft-dependency", "no-license"}),
    ],
)
def test_anything_less_plain_is_no_conflict(audit, files, rules):
    assert set(audit(files, network="registries").findings) - {"own-license"} == rules


def test_npms_lock_file_names_licences_and_its_default_licence_is_no_claim(audit):
    lock = {"packages": {"node_modules/chart": {"version": "1.0.0", "license": "AGPL-3.0-only"}}}
    files = node_app({"chart": "1.0.0"}, "require('chart')", license="ISC") | {"package-lock.json": json.dumps(lock)}
    found = audit(files)
    assert (found.part.licenses, found.facts.license_conflicts) == ({"AGPL-3.0-only": ("chart",)}, 0)
    assert audit(files | {"LICENSE.md": MIT}).facts.license_conflicts == 1


def test_the_licence_is_read_in_any_language_and_code_is_no_licence(audit):
    files = {"main.rb": "puts 1", "license.rb": "puts 2"}
    assert not audit(files).facts.has_license
    facts = audit(files | {"COPYING": GPL}).facts
    assert (facts.license.expression, facts.end_of_life, facts.vulnerabilities) == ("GPL-3.0", None, None)


@pytest.mark.parametrize(
    ("expression", "kind"),
    [
        ("(MIT OR GPL-3.0-or-later)", "permissive"),
        ("MIT AND GPL-2.0-only", "strong_copyleft"),
        ("GPL-2.0 WITH Classpath-exception-2.0", "weak_copyleft"),
        ("GNU GPLv2 (with FOSS License Exception)", "weak_copyleft"),
        ("GNU Library or Lesser General Public License (LGPL)", "weak_copyleft"),
        ("BSD License OR GNU General Public License (GPL)", "permissive"),
        ("MIT/GPL", "other"),
        ("GPL-compatible", "other"),
        ("Commercial OR", "other"),
        *((name, "permissive") for name in ("Apache Software License", "BSD-3-Clause", "MIT-0", "BSL-1.0", "CC0-1.0")),
        *((name, "other") for name in ("FSL-1.1-MIT", "Apache-2.0 WITH Commons-Clause", "MIT (non-commercial)")),
        *((name, "other") for name in ("BSL-1.1", "BSD-3-Clause-No-Military-License", "CC-BY-NC-4.0", "MIT-NC")),
    ],
)
def test_kinds_of_licence(expression, kind):
    assert kind_of(expression) == kind


def test_a_pinned_release_has_its_own_licence_and_not_the_latests(audit, registry):
    publish_python(registry, "chart", {"1.0": "2020-01-01", "2.0": "2024-01-01"}, license_expression="MIT")
    registry.add("/pypi/chart/1.0/json", {"info": {"license_expression": "GPL-3.0-only"}})
    assert audit(python_app("chart==1.0"), network="registries").part.licenses == {"GPL-3.0-only": ("chart",)}
