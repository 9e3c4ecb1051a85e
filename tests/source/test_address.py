import pytest

from vetrepo.errors import InputError
from vetrepo.source.address import parse_address

HUB = "https://github.com/ana/shop"


@pytest.mark.parametrize(
    ("text", "location", "page"),
    [
        (f"{HUB}.git", f"{HUB}.git", ""),
        (f"{HUB}/?tab=readme#top", HUB, ""),
        (f"git+{HUB}", HUB, ""),
        ("github.com/ana/shop", HUB, ""),
        ("https://ana:p@ss@github.com/ana/shop", HUB, ""),
        (f"{HUB}/tree/release/2.x/my%20api", HUB, "release/2.x/my api"),
        (f"{HUB}/commit/abc123", HUB, "abc123"),
        (f"{HUB}/releases/tag/v1", HUB, "v1"),
        ("https://gitlab.com/a/b/shop/-/tree/main/api?ref_type=heads", "https://gitlab.com/a/b/shop", "main/api"),
        ("git@example.org:ana/shop.git", "git@example.org:ana/shop.git", ""),
        ("ssh://git@example.org:2222/shop", "ssh://example.org:2222/shop", ""),
    ],
)
def test_addresses_are_read_as_people_paste_them(text, location, page):
    address = parse_address(text)
    assert (address.location, address.page, address.name) == (location, page, "shop")
    assert "p@ss" not in repr(address)


@pytest.mark.parametrize("text", ["shop", "my.app/src/api", "main.py:12", "C:\\code\\shop", "ext::sh -c x", "-u@h:x"])
def test_a_mistyped_path_is_not_an_address(text):
    assert parse_address(text) is None


@pytest.mark.parametrize(
    "text", ["https://", "ftp://ana:pw@example.org/x", "https://h:port/x", "ssh://-oX=y/z", f"{HUB}/blob/main/app.py"]
)
def test_a_wrong_url_is_refused_without_its_password(text):
    with pytest.raises(InputError, match="URL") as raised:
        parse_address(text)
    assert ":pw" not in str(raised.value)
