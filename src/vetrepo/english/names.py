"""The files, quotations, dates and versions that a text names."""

import re
from collections.abc import Iterator

from vetrepo.english.vocabulary import pattern

_PATH = r"(?<![\w./\\-])(?!{library}\.js\b)[\w./\\@-]+\."
_NAME = (
    r"`(?P<code>[^`]+)`"
    r"|[“\"](?P<quotation>[^”\"]+)[”\"]"
    rf"|(?P<file>{_PATH}(?:{{source_suffix}}|{{other_suffix}}))(?![\w/])(?::\d+)?"
    r"|\b(?P<date>\d{4}-\d\d-\d\d)\b"
    r"|\b(?:in|since|from) (?P<year>(?:19|20)\d\d)\b(?! (?:lines?|tests?|commits?|files?|functions?))"
    r"|\b(?:(?:Python|Node(?:\.js)?|version) v?(?=\d)|v(?=\d+\.)|(?=\d+\.\d+\.\d))(?P<version>\d+(?:\.\d+)*)"
)


def source_files(text: str) -> Iterator[re.Match[str]]:
    return pattern(_PATH + r"{source_suffix}\b").finditer(text)


def names(text: str) -> Iterator[re.Match[str]]:
    """The `lastgroup` of each is its kind: code, quotation, file, date, year or version."""
    return pattern(_NAME).finditer(text)
