import pytest

from tests.ecosystems.node.benches import manifest, snapshot_of
from vetrepo.ecosystems import node

APP = manifest(dependencies={"ms": "2"})


def found(root, files):
    with snapshot_of(root, files) as snapshot:
        return [(project.path, project.manifest) for project in node.find_projects(snapshot)]


def test_each_half_of_an_app_is_a_project_and_side_folders_are_not(tmp_path):
    folders = ("client", "server", "examples/demo", "docs", "server/test/fixture")
    files = {"server/a.js": "", "server/esm/package.json": '{"type": "module"}', "package-lock.json": "{}"}
    files |= {f"{folder}/package.json": APP for folder in folders}
    assert found(tmp_path, files) == [("client", "client/package.json"), ("server", "server/package.json")]


@pytest.mark.parametrize(
    "root",
    [
        {"package.json": manifest(workspaces=["./packages/*", "!packages/apart"])},
        {"package.json": manifest(workspaces={"packages": ["packages/a", "packages/b/"]})},
        {"package.json": manifest(), "pnpm-workspace.yaml": "packages: ['packages/**', '!**/apart/**']"},
        {"package.json": manifest(), "lerna.json": '{"packages": ["packages/?"]}'},
    ],
)
def test_a_workspace_is_one_project(tmp_path, root):
    members = {f"packages/{name}/package.json": APP for name in ("a", "b", "apart")}
    assert [path for path, _ in found(tmp_path, root | members)] == [".", "packages/apart"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"index.html": "", "js/app.js": ""}, [(".", None)]),
        ({"one/index.html": "", "two/index.html": "", "two/a.js": ""}, [(".", None)]),
        ({"tools/resize.js": ""}, [(".", None)]),
        ({"api/app.py": "", "web/index.html": "", "web/app.js": ""}, [("web", None)]),
        ({"app.py": "", "templates/index.html": "", "static/app.js": ""}, []),
        ({"api/app.py": "", "pages/index.html": "{% block body %}"}, []),
        ({"package.json": APP, "public/index.html": ""}, [(".", "package.json")]),
    ],
)
def test_code_with_no_manifest_is_a_project_unless_another_program_serves_it(tmp_path, files, expected):
    assert found(tmp_path, files) == expected
