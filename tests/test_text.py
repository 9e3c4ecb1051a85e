import pytest
from hypothesis import given
from hypothesis import strategies as st

from vetrepo.text import counted, decode, one_line, printable


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    assert decode(f"café==1.0{ending}flask{ending}".encode(encoding)) == "café==1.0\nflask\n"


def test_escape_codes_and_reordering_marks_lose_their_power():
    assert printable("\x1b[31mred\x1b[0m \x1b]0;title\x07a\u202eb\x07") == "red a\ufffdb\ufffd"


@given(st.binary())
def test_any_bytes_become_one_safe_line(raw):
    line = one_line(decode(raw), 40)
    assert len(line) <= 40
    assert not {"\x1b", "\n", "\r", "\x9b"} & set(line)


def test_counts_agree_with_their_noun():
    assert [counted(1, "test"), counted(1200, "test"), counted(2, "copy", "copies")] == [
        "1 test",
        "1,200 tests",
        "2 copies",
    ]
