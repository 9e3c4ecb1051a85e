"""The process that reads files. A grammar is C code fed with a stranger's bytes, so it never runs in the caller's."""

import gc
import pickle
import sys

from vetrepo.code.languages import grammar_of, suffix_of
from vetrepo.code.measure import measure
from vetrepo.code.reading import LeftOutError, Reading
from vetrepo.text import decode


def read_file(path: str, deep: bool, is_test: bool) -> Reading:
    with open(path, "rb") as file:  # noqa: PTH123 - every worker would pay for importing pathlib
        source = decode(file.read()).encode()
    suffix = suffix_of(path)
    grammar = grammar_of(suffix)
    if grammar is None:
        raise LeftOutError("no grammar for this language")
    grammar = (grammar.dialect and grammar.dialect(suffix, source)) or grammar
    return measure(source, grammar, deep=deep, is_test=is_test)


def serve() -> None:
    """Answer each request of each batch with a reading or a reason, until the input ends."""
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    gc.disable()

    def send(answer: object) -> None:
        pickle.dump(answer, answers)
        answers.flush()

    send("ready")
    while True:  # until EOFError ends the process
        for request in pickle.load(requests):
            try:
                send(read_file(*request))
            except LeftOutError as reason:
                send(str(reason))
            except OSError as error:
                send(f"unreadable: {error.strerror}")
            except Exception as error:
                send(f"the parser failed on it ({type(error).__name__})")
