"""What `inventory.yaml` may say. Signs are those of `schema.Recognised`."""

from vetrepo.knowledge import Schema, Words, load
from vetrepo.knowledge.schema import Recognised


class Generator(Recognised):
    authors: Words = ()  # the names under which it commits, in lower case and with `-` for a space


class Known(Schema):
    stack: tuple[Recognised, ...]
    generators: tuple[Generator, ...]
    holds: dict[str, str]
    stock_files: Words
    stock_hosts: Words
    stock_words: tuple[str, ...]
    a_purpose: Words
    not_a_purpose: Words
    not_features: Words


def known() -> Known:
    return load(Known, "inventory.yaml")
