"""A certificate authority that lives for one session, and that only the sandbox trusts."""

import ssl
import threading
from functools import cached_property

import trustme


class Authority:
    def __init__(self) -> None:
        self._ca = trustme.CA(organization_name="vetrepo gate")
        self._contexts: dict[str, ssl.SSLContext] = {}
        self._lock = threading.Lock()

    @cached_property
    def certificate(self) -> bytes:
        return self._ca.cert_pem.bytes()

    def posing_as(self, host: str) -> ssl.SSLContext:
        with self._lock:
            if host not in self._contexts:
                context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
                self._ca.issue_cert(host).configure_cert(context)
                self._contexts[host] = context
            return self._contexts[host]
