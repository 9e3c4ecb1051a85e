import pytest

from tests.ecosystems.node.benches import manifest, snapshot_of
from vetrepo.ecosystems import node
from vetrepo.ecosystems.node.dependencies import bound_of

APP = manifest(dependencies={"express": "4.18.2"}, devDependencies={"jest": "^29", "express": "*"})


def declared(root, files):
    with snapshot_of(root, files) as snapshot:
        return node.declared(snapshot, node.find_projects(snapshot)[0], [])


@pytest.mark.parametrize(
    "saved", [APP.encode(), APP.encode("utf-8-sig"), APP.encode("utf-16"), APP.replace("\n", "\r\n").encode()]
)
def test_each_dependency_has_its_line_however_the_manifest_was_saved(tmp_path, saved):
    found = declared(tmp_path, {"package.json": saved, "yarn.lock": ""})
    assert [(each.name, each.runtime, each.bound, each.location.line) for each in found.dependencies] == [
        ("express", True, "pinned", 5),
        ("jest", False, "ranged", 8),
        ("express", False, "open", 9),
    ]
    assert (found.lock_file, found.library) == ("yarn.lock", False)


@pytest.mark.parametrize("text", ["", "{", "[]", '{"a": 1,}', "[" * 100_000])
def test_a_broken_manifest_is_unreadable(tmp_path, text):
    assert declared(tmp_path, {"package.json": text}).unreadable == ("package.json",)


def test_a_lock_file_with_a_merge_conflict_is_named(tmp_path):
    files = {"package.json": manifest(), "package-lock.json": "{\n<<<<<<< HEAD\n}"}
    assert declared(tmp_path, files).unreadable == ("package-lock.json",)


def test_fields_of_the_wrong_type_read_as_empty(tmp_path):
    odd = manifest(dependencies=["ms"], devDependencies={"ms": 2}, scripts=None, workspaces=7, bin=[], engines=["node"])
    assert declared(tmp_path, {"package.json": odd}).dependencies == ()


@pytest.mark.parametrize(
    ("bound", "constraints"),
    [
        ("pinned", ["1.2.3", "=1.2.3", "v1.0.0-rc.1", "npm:@a/b@1.2.3"]),
        ("ranged", ["^1.2.3", "~1.2", "1.x", "1", ">=2 <4", "1.0.0 || 2.0.0", "npm:other@^1", "catalog:"]),
        ("open", ["*", "", "latest", ">=0.0.0"]),
        ("url", ["git+https://git.example/a.git", "github:a/b", "a/b#main", "https://files.example/a.tgz"]),
        ("local", ["file:../a", "workspace:*", "link:a", "./a"]),
    ],
)
def test_how_tightly_a_constraint_binds(bound, constraints):
    assert {bound_of(constraint) for constraint in constraints} == {bound}


@pytest.mark.parametrize(
    ("fields", "is_library"),
    [
        ({"files": ["lib"]}, True),
        ({"bin": "cli.js"}, True),
        ({"main": "index.js"}, False),
        ({"files": ["lib"], "private": True}, False),
        ({"bin": "create.js", "scripts": {"start": "node app.js"}}, False),
    ],
)
def test_a_library_is_packaged_for_others(tmp_path, fields, is_library):
    assert declared(tmp_path, {"package.json": manifest(**fields)}).library is is_library


def test_entry_points_are_the_files_that_the_manifest_names(tmp_path):
    fields = {"bin": {"shop": "./cli.js"}, "main": "dist/gone.js", "scripts": {"start": "node src/app.js"}}
    with snapshot_of(tmp_path, {"package.json": manifest(**fields), "cli.js": "", "src/app.js": ""}) as snapshot:
        assert node.entry_points(snapshot, node.find_projects(snapshot)[0]) == ["cli.js", "src/app.js"]
