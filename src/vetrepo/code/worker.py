"""The process that reads files. A grammar is C code fed with a stranger's bytes, so it never runs in the caller's.

Its start-up is paid once per core, so what only some files need is imported when one of them turns up.
"""

import gc
import os
import pickle
import sys
from io import FileIO

from vetrepo.code.languages import EMBEDDING, LONG_TAIL, grammar_for, language_of, suffix_of
from vetrepo.code.measure import measure
from vetrepo.code.reading import FOREIGN, LeftOutError, ParserFailure, Reading
from vetrepo.code.screening import is_binary, is_minified, unescaped
from vetrepo.text import decode

_MIB = 1 << 20
_CODE_LIMIT = 2 * _MIB  # characters
_FILE_LIMIT = 32 * _MIB  # bytes; a notebook is mostly pictures


def read_file(path: str, deep: bool, is_test: bool, functions: bool = True) -> Reading:
    text, suffix = _code_in(path)
    if len(text) > _CODE_LIMIT:
        raise LeftOutError(f"oversized: more than {_CODE_LIMIT // _MIB} MiB of code")
    if is_binary(text):
        raise LeftOutError("binary")
    if unescaped(text):
        raise LeftOutError("in an encoding that hides its code")
    if is_minified(text, f"code.{suffix}"):
        raise LeftOutError("minified")
    source = text.replace("\0", " ").encode(errors="replace")
    if suffix == "py" and is_test and not functions:
        from vetrepo.code.skim import skim

        if reading := skim(source):
            return reading
    if grammar := grammar_for(suffix, source):
        return measure(source, grammar, suffix, deep=deep, is_test=is_test, functions=functions)
    if language_of(f"cells.{suffix}") not in LONG_TAIL:
        raise LeftOutError("a notebook in a language that vetrepo does not read")
    from vetrepo.code.long_tail import is_namesake, measure_with_lizard

    if is_namesake(text, suffix):
        raise LeftOutError(FOREIGN)
    return measure_with_lizard(text, suffix)


def _code_in(path: str) -> tuple[str, str]:
    """The file's code, and the suffix of the language that it is in."""
    with FileIO(path) as file:
        if os.fstat(file.fileno()).st_size > _FILE_LIMIT:
            raise LeftOutError(f"oversized: more than {_FILE_LIMIT // _MIB} MiB")
        text = decode(file.readall())
    language = language_of(path)
    if language not in EMBEDDING:
        return text, suffix_of(path)
    from vetrepo.code.embedded import cells_of, scripts_of

    return cells_of(text) if language == "notebook" else scripts_of(text)


def _answer(path: str, *options: bool) -> Reading | str:
    try:
        return read_file(path, *options)
    except LeftOutError as reason:
        return str(reason)
    except OSError as error:
        return f"unreadable: {error.strerror}"
    except Exception as error:
        return ParserFailure(f"the parser failed on it ({type(error).__name__})")


def serve() -> None:
    """Answer each batch at once: for each of its requests a reading, or the reason for none."""
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # a stray `print` in a library must not garble an answer

    def send(message: object) -> None:
        answers.write(pickle.dumps(message))
        answers.flush()

    gc.set_threshold(100_000)  # nearly everything here is freed by its count, as soon as its file is done
    send("ready")
    while True:  # until the caller ends this process, or goes away and leaves it an EOFError
        send([_answer(*request) for request in pickle.load(requests)])
