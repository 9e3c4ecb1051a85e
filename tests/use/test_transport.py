import socket

import httpx2
import pytest

from vetrepo.use.transport import TunnelTransport


@pytest.mark.parametrize("domain", ["localhost", "shop.example"])
def test_a_session_is_kept_whatever_domain_its_cookie_names(domain):
    ours, server = socket.socketpair()
    with server, httpx2.Client(transport=TunnelTransport(lambda host, port: ours)) as client:
        server.sendall(f"HTTP/1.1 204 OK\r\nSet-Cookie: who=ann; Domain={domain}; Path=/\r\n\r\n".encode())
        client.post("http://localhost:3000/login")
        assert client.build_request("GET", "http://localhost:3000/account").headers["cookie"] == "who=ann"
