"""What a real install tells about the packages that a project takes."""

import json

from tests.assessing import assess, build_of, only
from vetrepo.records.audit import AuditFacts


def test_what_an_unlocked_python_dependency_needs_ships(tmp_path):
    assessment = assess(tmp_path, {"requirements.txt": "jinja2", "app.py": "import jinja2\n"})
    [part] = only(assessment, AuditFacts).parts
    assert (part.shipped, part.indirect_unknown) == (("jinja2", "markupsafe"), False)


def test_a_package_of_jsr_that_the_gate_refuses_is_no_gap_in_the_copy(tmp_path):
    manifest = json.dumps({"dependencies": {"@jsr/std__path": "1.0.0"}})
    code = 'console.log(require("@jsr/std__path"))'
    files = {"package.json": manifest, ".npmrc": "@jsr:registry=https://jsr.invalid", "index.js": code}
    install = build_of(assess(tmp_path, files)).install
    assert install.fault == "environment"
    assert "private" not in install.model_dump_json()
