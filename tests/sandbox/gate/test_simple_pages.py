import pytest

from vetrepo.sandbox.gate import simple_pages

HTML = b"""
    <a href="../../a-1%2Bcpu.whl#sha256=ab" data-requires-python="&gt;=3.8" data-dist-info-metadata="sha256=cd"
       data-upload-time="2020-01-01T00:00:00Z">a-1+cpu.whl</a>
    <a href="/a-2.tar.gz#egg=a" data-yanked>a-2.tar.gz</a> <a href="/">home</a>
"""
FILES = [
    {
        "filename": "a-1+cpu.whl",
        "url": "../../a-1%2Bcpu.whl",
        "hashes": {"sha256": "ab"},
        "requires-python": ">=3.8",
        "upload-time": "2020-01-01T00:00:00Z",
        "core-metadata": {"sha256": "cd"},
    },
    {"filename": "a-2.tar.gz", "url": "/a-2.tar.gz", "hashes": {}, "yanked": True},
]


def test_an_html_page_gives_all_that_a_resolver_needs():
    assert simple_pages.read(HTML, "text/html") == FILES


def test_both_forms_lose_nothing():
    assert simple_pages.read(simple_pages.as_html(FILES), "text/html") == FILES
    assert simple_pages.read(simple_pages.as_json("a", FILES), simple_pages.JSON) == FILES


@pytest.mark.parametrize("body", [b"", b"[]", b'{"files": [1]}', b'{"files": [{}]}'])
def test_other_json_is_no_page(body):
    with pytest.raises(ValueError, match=r"."):
        simple_pages.read(body, simple_pages.JSON)
