"""Catches the mail that the application sends to its own loopback. None of it goes any further."""

import email
import email.policy
import html
import json
import re
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from vetrepo.records.journey import ReadMail
from vetrepo.use.html import local_path
from vetrepo.use.system import System
from vetrepo.use.visit import Answer, Visit

_PORTS = (1025, 25, 587, 2525)
_WAIT_SECONDS = 1.5
_LIMIT = 200_000
_REPLIES = {b"EHLO": b"250-localhost\r\n250 AUTH PLAIN", b"AUTH": b"235 OK", b"STAR": b"454 No TLS", b"QUIT": b"221 OK"}
_LINK = re.compile(r"https?://[^\s\"'<>]+[^\s\"'<>.,)\]]")
_TOKEN = re.compile(r"[\w:.%=-]{16,}")
_CODE = re.compile(r"(?i)\b(?:code|otp|pin)\b\D{0,80}?\b(\d{4,8})\b")


class Mailbox(list[str]):
    def receive(self, connection: socket.socket) -> None:
        """As much of SMTP as a client needs to hand a message over."""
        with suppress(OSError), connection.makefile("rb") as stream:
            connection.sendall(b"220 localhost\r\n")
            while verb := stream.readline(_LIMIT)[:4].upper():
                if verb == b"DATA":
                    connection.sendall(b"354 Go on\r\n")
                    message = b""
                    while (line := stream.readline(_LIMIT)) not in (b".\r\n", b""):
                        message += line.removeprefix(b".") if len(message) < _LIMIT else b""
                    self[:] = [*self[-50:], _text_of(message)]
                connection.sendall(_REPLIES.get(verb, b"250 OK") + b"\r\n")


def mailbox_of(visit: Visit) -> Mailbox:
    """One for all visits, since only one can have the port."""
    return visit.system.held("mailbox", lambda: _listening(visit.system))


def read_mail(visit: Visit, step: ReadMail) -> Answer:
    give_up = time.monotonic() + _WAIT_SECONDS
    while not (text := _last_to(step.to, visit)) and time.monotonic() < give_up:
        time.sleep(0.1)
    if not text:
        return Answer("not run", "No mail came.")
    # The link's host is often the deployed site's. Only its path is used, and only on our copy.
    paths = [local_path("/" + "".join(it.split("/", 3)[3:]).replace("#/", ""), "/") or "" for it in _LINK.findall(text)]
    link = next((it for it in paths if _TOKEN.search(it)), None)
    codes = _CODE.findall(text) or [it.rpartition("=")[2] for it in _TOKEN.findall(link or "")[-1:]]
    found = {"link": link, "code": next(iter(codes), None), "text": text}
    return Answer("done", json.dumps({key: it for key, it in found.items() if it}))


def _last_to(address: str, visit: Visit) -> str:
    """In development, many applications print their mail and do not send it."""
    header = re.compile(rf"^To: .*{re.escape(address)}", re.MULTILINE | re.IGNORECASE)
    outputs = (server.output() for server in visit.system.servers)
    printed = [_text_of(it[start:].encode()) for it in outputs for start in _starts(header, it)]
    return next((it for it in reversed([*printed, *mailbox_of(visit)]) if header.search(it)), "")


def _starts(header: re.Pattern[str], output: str) -> list[int]:
    last = [it.start() for it in header.finditer(output)][-1:]
    return [start if (start := output.rfind("Content-Type:", max(it - 600, 0), it)) >= 0 else it for it in last]


def _text_of(raw: bytes) -> str:
    message = email.message_from_bytes(raw[:_LIMIT], policy=email.policy.default)
    bodies = (it.get_payload(decode=True) for it in message.walk() if it.get_content_maintype() == "text")
    text = "\n".join(it.decode(errors="replace") for it in bodies if isinstance(it, bytes))
    return f"To: {message['To']}\n{html.unescape(text)}"


@contextmanager
def _listening(system: System) -> Iterator[Mailbox]:
    mailbox = Mailbox()
    with ExitStack() as stack:
        for port in _PORTS:
            stack.enter_context(system.listen(port, mailbox.receive))
        yield mailbox
