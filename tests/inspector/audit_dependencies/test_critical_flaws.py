import pytest

from tests.inspector.audit_dependencies.auditing import node_app

PAGE = {"app/page.jsx": "export default () => null"}
MIDDLEWARE = {"src/middleware.js": "export default () => null"}


@pytest.mark.parametrize(
    ("version", "files", "flaws"),
    [
        ("15.5.6", PAGE, [("CVE-2025-66478", "15.5.7")]),
        ("15.5.7", PAGE, []),
        ("15.5.6", {"pages/index.jsx": "export default () => null"}, []),
        ("14.2.24", PAGE | MIDDLEWARE, [("CVE-2025-29927", "14.2.25")]),
        ("14.2.24", PAGE, []),
    ],
)
def test_a_flaw_needs_its_version_and_the_feature_that_it_lies_in(audit, version, files, flaws):
    found = audit(node_app({"next": version}) | files).facts.parts[0].critical_flaws
    assert [(it.id, it.fixed_in) for it in found] == flaws
