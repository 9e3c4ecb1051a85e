from vetrepo.inspector.read_architecture import hotspots
from vetrepo.records.code import Skipped


def branching(name, branches):
    return f"def {name}(a):\n" + "    if a: go()\n" * branches + "    return a\n"


def test_every_code_file_is_measured_or_listed_with_a_reason(index):
    files = {
        "a.py": "x = 1\n",
        "empty.py": "",
        "notes.md": "",
        "vendored/b.js": "",
        "generated/c.go": "",
        "d.py": b"\0\1\2\0\0",
    }
    found = index(files)
    assert [(file.path, file.language, file.nloc) for file in found.files] == [
        ("a.py", "python", 1),
        ("empty.py", "python", 0),
    ]
    assert found.skipped == (
        Skipped("d.py", "binary"),
        Skipped("generated/c.go", "generated"),
        Skipped("vendored/b.js", "vendored"),
    )


def test_functions_come_riskiest_first_and_only_product_code_is_shared_out(index):
    found = index({"a.py": branching("small", 0) + branching("large", 16), "test/b.py": branching("huge", 60)})
    assert [(each.name, each.risk_level, each.role) for each in found.functions] == [
        ("huge", "Critical", "test"),
        ("large", "High", "product"),
        ("small", "Low", "product"),
    ]
    assert found.risk_shares == {"Critical": 0, "High": 0.9, "Moderate": 0, "Low": 0.1}


def test_the_number_of_workers_changes_nothing(index):
    files = {f"m{n}.py": f"import m{n // 2}\n" + branching("f", n % 9) + branching("g", 1) for n in range(70)}
    alone = index(files, jobs=1, deep=True)
    assert len(alone.functions) == 140
    assert index(files, jobs=3, deep=True) == alone


def test_a_project_without_code_has_an_empty_index(index):
    found = index({"notes.md": "hello"}, deep=True)
    assert (found.files, found.functions, found.duplication.share) == ((), (), 0)


def test_hotspots_are_risky_and_change_often(index):
    files = {"still.py": branching("worst", 40), "busy.py": branching("risky", 15), "busiest.py": branching("easy", 1)}
    functions = index(files).functions
    changes = {"still.py": 1, "busy.py": 20, "busiest.py": 5000}
    assert [each.name for each in hotspots(functions, changes)] == ["risky", "worst", "easy"]
    assert hotspots(functions, {}) == list(functions)
