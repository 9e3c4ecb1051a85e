"""The app runs other people's code on request, so every request must come from the user who launched it."""

import secrets
from collections.abc import Callable

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_UPLOAD_MB = 500
_MOST_FORM_BYTES = 256 << 10
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; frame-src 'self'; "
        "img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'self'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with none at all, a form's Origin would be "null"
    "X-Content-Type-Options": "nosniff",
}
TOO_LARGE = f"That is more than {MOST_UPLOAD_MB} MB. Unpack it, and paste the path of its folder instead."


class Access:
    """The secrets of one launch."""

    def __init__(self, port: int) -> None:
        self.token = secrets.token_urlsafe(32)
        # For the browser that we open: other users of this machine can read a program's arguments.
        self.ticket: str | None = secrets.token_urlsafe(32)
        self.hosts = (f"127.0.0.1:{port}", f"localhost:{port}")
        self.cookie = f"vetrepo-{port}"

    def link(self, secret: str | None) -> str:
        return f"http://{self.hosts[0]}/?token={secret}"

    def redeem(self, offered: str) -> bool:
        if self.ticket and _same(offered, self.ticket):
            self.ticket = None
            return True
        return _same(offered, self.token)


class Guard:
    """Decides on the headers alone, so nothing of a refused request's body is read."""

    def __init__(self, app: ASGIApp, access: Access, refusal: Callable[[int, str, str], Response]) -> None:
        self._app, self._access, self._refusal = app, access, refusal

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "http":
            request = Request(scope)
            answer = self._from_elsewhere(request) or self._signing_in(request) or self._oversized(request)
            await (answer or self._app)(scope, receive, send_with_headers)

    def _from_elsewhere(self, request: Request) -> Response | None:
        """Another site's page can make the browser send a request here, and can point its own name at loopback."""
        headers = request.headers
        host = headers.get("host", "").lower()
        follows_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
        if host not in self._access.hosts:
            return self._refusal(403, "Wrong address", "Open the link that vetrepo serve printed in your terminal.")
        if headers.get("origin", f"http://{host}") != f"http://{host}" or not (
            follows_link or headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        ):
            return self._refusal(403, "Refused", "This request came from another site, so nothing was done.")
        return None

    def _signing_in(self, request: Request) -> Response | None:
        access = self._access
        if request.method == "GET" and access.redeem(request.query_params.get("token", "")):
            url = request.url.remove_query_params("token")  # out of the address bar, and out of any screenshot
            response = RedirectResponse(str(url), 303)
            response.set_cookie(access.cookie, access.token, httponly=True, samesite="lax")
            return response
        offered = request.headers.get("authorization", "").removeprefix("Bearer ") or request.cookies.get(access.cookie)
        if _same(offered or "", access.token):
            return None
        advice = "Open the link that vetrepo serve printed in your terminal. It is a new one at every start."
        return self._refusal(401, "This needs your launch link", advice)

    def _oversized(self, request: Request) -> Response | None:
        if "transfer-encoding" in request.headers:
            return self._refusal(411, "Refused", "The request must say how long it is, in Content-Length.")
        is_upload = request.url.path == "/jobs"
        if int(request.headers.get("content-length", 0)) > _MOST_FORM_BYTES + is_upload * (MOST_UPLOAD_MB << 20):
            return self._refusal(413, "Too large", TOO_LARGE if is_upload else "Go back, and send a shorter text.")
        return None


def _same(offered: str, secret: str) -> bool:
    return secrets.compare_digest(offered.encode(errors="replace"), secret.encode())
