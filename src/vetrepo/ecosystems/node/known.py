"""What we know about packages and tools, from `knowledge/packages/node.yaml`."""

from vetrepo.ecosystems.globs import Globs
from vetrepo.knowledge import Schema, Words, load


class Scaffold(Schema):
    id: str
    holds: str


class Starting(Schema):
    scripts: Words
    back_end_scripts: Words
    worker_scripts: Words
    files: Words
    page_servers: Words
    compile_again: Words
    whole_previews: tuple[str, ...]
    serve_a_build: Words
    code_runners: Words
    often_global: Words
    build_folders: Globs
    proxies: Globs
    render_while_building: Globs
    need_a_screen: Globs


class DatabaseTool(Schema):
    package: str
    sign: Globs  # the files that show it is in use
    command: Words
    pushes: bool = False  # it makes the tables from the models, with no migrations


class Preparation(Schema):
    """How a database gets its tables, or its first rows."""

    tools: tuple[DatabaseTool, ...]
    script_names: str  # a pattern


class Variables(Schema):
    public_prefixes: Words
    of_the_api: Globs
    of_the_site: Globs
    hosting_domains: Words
    left_unset: Globs
    for_a_package: dict[str, dict[str, str]]


class Prisma(Schema):
    engines: Words
    adapters: dict[str, str]  # by provider


class Known(Schema):
    prisma: Prisma
    starting: Starting
    other_subcommands: Globs
    tables: Preparation
    seeds: Preparation
    variables: Variables
    built_in: Words
    tool_words: Words
    used_without_an_import: Globs
    provided_by_the_host: Globs
    side_programs: Globs
    global_programs: dict[str, Words]
    whole_releases: dict[str, Words]
    code_generators: Globs
    have_a_test_database: Globs
    quiet: dict[str, str]
    npm_settings: dict[str, str]
    pnpm_settings: dict[str, str]
    last_node_without: dict[str, int]
    scaffolds: tuple[Scaffold, ...]


def known() -> Known:
    return load(Known, "packages/node.yaml")
