"""What we know about packages and tools, from `knowledge/packages/node.yaml`."""

from vetrepo.ecosystems.globs import Globs
from vetrepo.knowledge import Schema, Words, load


class Scaffold(Schema):
    id: str
    holds: str


class Known(Schema):
    built_in: Words
    tool_words: Words
    used_without_an_import: Globs
    provided_by_the_host: Globs
    side_programs: Globs
    quiet: dict[str, str]
    npm_settings: dict[str, str]
    pnpm_settings: dict[str, str]
    scaffolds: tuple[Scaffold, ...]


def known() -> Known:
    return load(Known, "packages/node.yaml")
