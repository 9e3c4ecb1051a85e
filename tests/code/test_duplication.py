from hypothesis import given
from hypothesis import strategies as st

from vetrepo.code.duplication import find_duplication
from vetrepo.records.code import Clone, Span


def steps(name, count):
    return "".join(f"{name}({number})\n" for number in range(count))


def test_a_copy_is_found_whatever_its_spacing_and_comments(index):
    reworded = steps("pay", 10).replace("(", "( ").replace("4)\n", "4)  # four\n\n")
    files = {"a.py": steps("pay", 10), "b.py": steps("own", 20) + reworded, "test/c.py": steps("own", 20)}
    duplication = index(files, deep=True).duplication
    assert (duplication.share, duplication.lines) == (0.5, 20)
    assert duplication.clones == (Clone(10, (Span("a.py", 1, 10), Span("b.py", 21, 31))),)


def test_five_lines_imports_and_brackets_are_no_clone(index):
    source = "".join(f"import m{number} from 'm'\n" for number in range(9)) + "{\n" * 9 + steps("pay", 5) + "}\n" * 9
    assert index({"a.js": source, "b.js": source}, deep=True).duplication.share == 0


@given(st.dictionaries(st.sampled_from("abc"), st.lists(st.integers(0, 1), max_size=60)))
def test_the_copies_of_a_clone_are_equal_and_do_not_overlap(files):
    duplication = find_duplication({path: list(enumerate(lines)) for path, lines in files.items()})
    assert 0 <= duplication.share <= 1
    for clone in duplication.clones:
        texts = {tuple(files[copy.path][copy.start_line : copy.end_line + 1]) for copy in clone.copies}
        lines = {(copy.path, line) for copy in clone.copies for line in range(copy.start_line, copy.end_line + 1)}
        assert len(texts) == 1
        assert len(lines) == clone.lines * len(clone.copies) >= 12
