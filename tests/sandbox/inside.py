"""Short ways to write what runs in a sandbox, and to see it from outside."""

import time
from textwrap import dedent

import psutil

from vetrepo.sandbox import Command


def shell(script, **options):
    return Command(["sh", "-c", script], **options)


def python(session, source, **options):
    return Command([f"{session.toolchain('python').bin}/python", "-u", "-S", "-c", dedent(source)], **options)


def processes_marked(marker):
    return [process for process in psutil.process_iter(["cmdline"]) if marker in (process.info["cmdline"] or ())]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
