"""What the files on frameworks, ORMs and services may say.

A name is a qualified one of the code facts, in which `*` is any text.
A place is where a value stands: `0` and `-1` are arguments, `*` is all of them, `.` is the thing itself, `receiver` is
what it is called on, another word is an option, key or field, and `options.auth` goes deeper.
"""

from enum import StrEnum
from functools import cache
from typing import Literal

from vetrepo.knowledge import Schema, Words, load, load_all
from vetrepo.knowledge.routing import Routing


class Kind(StrEnum):
    READ = "read"
    CREATE = "create"
    UPDATE = "update"
    DELETE = "delete"


class Place(StrEnum):
    PATH = "path"
    QUERY = "query"
    BODY = "body"
    HEADER = "header"
    COOKIE = "cookie"
    FILE = "file"


class Example(Schema):
    """Some files, and lines that the model must give for them. `tests/application/test_knowledge.py` spells them."""

    files: dict[str, str]
    gives: dict[str, tuple[str, ...]]


class Library(Schema):
    name: str
    packages: Words = ()  # as declared or imported
    markers: Words = ()  # files that give it away
    examples: tuple[Example, ...] = ()


class Rule(Schema):
    """One way to register something. What a call decorates is its handler, or its router if that is a class."""

    does: Literal["app", "router", "mount", "route", "page", "prefix", "everywhere"]

    calls: Words = ()  # it is a call or a JSX element with one of these names
    methods: Words = ()  # or a call of one of these on an app or a router
    variable: str = ""  # or a variable at the top of a file
    key: str = ""  # or an object with this key, whose value is `holding` if that is given
    holding: Words = ()
    is_listed: bool = False  # or an object among another's children
    folders: Words = ()  # or a file under one of these, whose own path tells the URL's
    files: Words = ("*",)  # its name without the suffix. A name that is written out is no part of the URL
    exports: dict[str, str] = {}  # the handlers in such a file, with their methods
    when: dict[str, bool] = {}  # options that must be so

    path: Words = ()  # places, as are the next six
    method: Words = ()
    handler: Words = ()
    middleware: Words = ()
    children: Words = ()  # routers, routes, or the names of their modules
    parent: Words = ()  # the app or router that it is made for
    only: Words = ()  # the paths and classes to which an `everywhere` is limited

    prefix: str = ""
    default_method: str = ""  # where neither a place nor the call's name tells
    replaces_prefix: bool = False  # its path stands for the child's own
    adopts: bool = False  # an app that serves every router without being told of it
    in_view: bool = False  # it adds a route to a view class, named after the method unless it has a path
    reaches: Words = ()  # an `everywhere` only for views with one of these bases or decorators
    is_default: bool = False  # a route may opt out of its middleware
    replaced_by: Words = ()  # a member of a view that takes the place of its middleware
    needs_handler: bool = False  # it is no route unless it is given the project's own code
    may_guard: bool = False  # something outside the code decides who gets through


class View(Schema):
    """A class whose methods answer requests."""

    extends: Words
    actions: dict[str, str]  # a method's name, and the HTTP method with any more of the path
    inherited: dict[str, Words] = {}  # the actions that a library's class brings
    writes: dict[str, Kind] = {}  # what a library's class with this name does when it is sent data
    middleware: Words = ()  # fields
    allowed: str = ""  # the field that limits the methods


class Framework(Library):
    kind: Literal["server", "front_end", "documentation", "built_in"]
    language: Literal["python", "javascript", ""] = ""  # none if we cannot read its code
    part_of: str = ""  # a framework that is built on it, and is read in its place
    routing: Routing | None = None  # for a language that has no code facts
    rules: tuple[Rule, ...] = ()
    views: tuple[View, ...] = ()
    router_types: Words = ()
    through: Words = ()  # members that stand for the router or view itself
    loaders: Words = ()  # plugins that mount whatever lies in a folder
    is_ordered: bool = False  # middleware covers only what is added after it
    has_plugins: bool = False  # a function that is mounted takes a router
    method_decorators: dict[str, Words] = {}  # with the methods that they let in, or the place that lists them
    dependencies: Words = ()  # calls by which a parameter asks for something to be run first

    parameters: Words = ()  # what a handler's parameters are called below
    roles: dict[str, str] = {}  # other names for those
    inputs: dict[Place, Words] = {}  # `request.body`, or what marks a parameter
    action_directive: str = ""
    """Each function that a file with it exports can be called from the browser."""
    procedures: dict[str, str] = {}  # calls that make a function callable, each with the method that it stands for
    resolver_maps: dict[str, str] = {}  # the same for keys that hold such functions
    action_input: str = ""  # the place of what these are sent. A server action is sent all its parameters
    other_parameters: Place | None = None  # where a handler's other parameters come from
    sinks: dict[str, Words] = {}

    guards: Words = ()
    write_guards: Words = ()  # they let anyone read
    holders: Words = ()  # calls that are given guards
    harmless: Words = ()
    caller: Words = ()  # what tells who is calling
    firewalls: Words = ()  # packages that keep strangers from every route that no rule opens
    filters: Words = ()  # bases and annotations of a class that runs before routes, wherever it is registered

    @property
    def is_read(self) -> bool:
        """Whether we can tell what it serves."""
        return bool(self.rules or self.views)


class Declaration(Schema):
    """One way to declare a table: a class with one of these bases or decorators, or a call."""

    extends: Words = ()
    calls: Words = ()
    tags: Words = ()  # or a struct that has a field with one of these
    needs: Words = ()  # places, one of which must be filled
    unless: Words = ()
    name: Words = ()
    columns: Words = ()  # of a call. A class's are its fields


class Orm(Library):
    language: Literal["python", "javascript", "java", "go"]
    tables: tuple[Declaration, ...] = ()
    columns: Words = ()  # what makes a field a column
    annotated_fields: bool = False  # so does a type alone
    relations: Words = ()  # what makes it point to another table
    flags: dict[Literal["is_primary", "is_unique", "is_indexed"], Words] = {}  # an option, a method or a type
    verbs: dict[Kind, Words] = {}  # one may end in `*`
    clients: Words = ()  # a query on one of these counts though its table is not known
    anywhere: Words = ()  # verbs that count on a value of which nothing is known
    table_calls: Words = ()  # calls that are given a table's name
    tables_are_members: bool = False  # `client.user.findMany()`
    tables_are_keys: bool = False  # of its client, and declared nowhere
    column_calls: Words = ()  # calls whose first text names columns
    column_keys: Words = ()  # options that hold columns
    sql: Words = ()  # calls that run SQL


class Recognised(Library):
    """Something that any one of its signs gives away, in a project of any language."""

    hosts: Words = ()  # addresses in the code or its settings
    variables: Words = ()  # settings that the code reads
    spelled: Words = ()  # pieces of the code, in lower case and without spaces and quotes
    said: tuple[str, ...] = ()  # words of the README


class Service(Recognised):
    kind: str  # one of `holds` in `inventory.yaml`
    is_generic: bool = False  # it is named only if no other of its kind is
    holds: str = ""  # in place of its kind's
    lock_in: str = ""


class Vocabulary(Schema):
    """What holds for every framework. Words are compared in lower case, without `_` and `-`."""

    guards: Words
    optional: dict[str, bool]
    harmless: Words
    opens: Words
    guard_words: Words
    not_guard_words: Words
    caller: Words
    outgoing: Words
    plain_headers: Words
    caller_fields: Words
    request_words: Words
    verdict_methods: Words
    signs: dict[Literal["caller", "hint", "denies", "refuses", "excepts", "optional"], Words]
    signs_in: Words
    open_by_design: Words
    accounts: Words
    writes: dict[Kind, Words]
    validators: Words
    numbers: Words
    http_clients: Words
    showcase_folders: Words
    tooling_folders: Words


def frameworks() -> tuple[Framework, ...]:
    return load_all(Framework, "frameworks/*.yaml")


@cache
def packages_of(kind: str) -> frozenset[str]:
    """Those of every framework of this kind."""
    return frozenset(name for it in frameworks() if it.kind == kind for name in it.packages)


def orms() -> tuple[Orm, ...]:
    return load_all(Orm, "orms/*.yaml")


def services() -> tuple[Service, ...]:
    return load_all(Service, "services/*.yaml")


def vocabulary() -> Vocabulary:
    return load(Vocabulary, "vocabulary.yaml")
