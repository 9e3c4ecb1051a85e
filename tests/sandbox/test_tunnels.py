"""Connections into and out of the private loopback, on every back end."""

import os
import threading

import pytest

from tests.sandbox.inside import python, wait_until
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import MIB

ECHO = """
    import socket, threading
    def echo(connection):
        with connection:
            while data := connection.recv(1 << 16):
                connection.sendall(data)
    listener = socket.create_server(("127.0.0.1", 8200))
    print("ready")
    while True:
        threading.Thread(target=echo, args=(listener.accept()[0],)).start()
"""


def test_bytes_pass_both_ways_and_a_connection_that_nobody_reads_holds_up_no_other(session):
    with pytest.raises(ConnectionRefusedError):
        session.connect(8200)
    service = session.start(python(session, ECHO))
    wait_until(lambda: service.output() == "ready\n")
    sent = os.urandom(32 * MIB)
    with session.connect(8200) as stalled, session.connect(8200) as other:
        threading.Thread(target=stalled.sendall, args=(sent,)).start()
        other.sendall(b"ping")
        assert other.recv(4) == b"ping"
        assert stalled.makefile("rb").read(len(sent)) == sent


def test_a_program_inside_reaches_us_only_while_we_listen(session):
    ask = python(session, "import socket; print(socket.create_connection(('127.0.0.1', 8201)).makefile().read())")
    with session.listen(8201, lambda connection: connection.sendall(b"from outside")):
        assert session.run(ask).output == "from outside\n"
        with pytest.raises(UnavailableError, match="8201"), session.listen(8201, print):
            pass
    assert "ConnectionRefusedError" in session.run(ask).output
