"""Sends an application's mail to our own loopback, whatever server its code names. It must suit Python 3.6."""

import smtplib

_connect = smtplib.SMTP.connect


def redirect() -> None:
    changes = {
        "connect": lambda self, *_, **__: _connect(self, "127.0.0.1", 1025),
        "starttls": lambda *_, **__: (220, b""),
        "login": lambda *_, **__: (235, b""),
    }
    for name, function in changes.items():
        setattr(smtplib.SMTP, name, function)
    setattr(smtplib.SMTP_SSL, "_get_socket", vars(smtplib.SMTP)["_get_socket"])  # noqa: B010
