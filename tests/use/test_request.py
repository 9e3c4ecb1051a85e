import httpx2
import pytest

from vetrepo.use.request import _follow


@pytest.mark.parametrize(("status", "last"), [(301, b"POST /notes/ tea"), (302, b"GET /notes/ ")])
def test_a_write_is_sent_again_only_where_a_redirect_respells_its_path(status, last):
    def answer(request):
        if request.url.path == "/notes":
            return httpx2.Response(status, headers={"Location": "/notes/"})
        return httpx2.Response(200, content=f"{request.method} {request.url.path} ".encode() + request.read())

    client = httpx2.Client(base_url="http://localhost", transport=httpx2.MockTransport(answer))
    assert _follow(client, client.build_request("POST", "/notes", content=b"tea")).text == last.decode()
