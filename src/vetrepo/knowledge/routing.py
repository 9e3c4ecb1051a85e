"""How a framework in Java, Kotlin, Go, Rust, PHP, Ruby or C# declares its routes. Names are of calls or annotations."""

from typing import Literal

from vetrepo.knowledge import Schema, Words


class Example(Schema):
    """Some files, and their routes as `tests/application/test_endpoints.py` spells them."""

    files: dict[str, str]
    gives: tuple[str, ...]


class Routing(Schema):
    languages: Words
    files: dict[str, str] = {}  # if only some files declare routes by calls: each pattern, with its routes' prefix
    prefix: str = ""  # of every path
    prefix_settings: Words = ()  # keys of `application.properties` that prefix every path
    prefix_annotations: Words = ()  # that do the same
    needs_slash: bool = False  # its verbs are such common words that only a path like `/items` shows a route

    verbs: dict[str, Words] = {}  # by HTTP method, or `ANY`. With no path, the route is at its router's own
    path_pieces: int = 1  # how many arguments make the path
    handler_is_first: bool = False  # before the middleware
    groups: Words = ()  # they give a router below their receiver. As annotations, they give a path
    mounts: Words = ()  # they put the routers among their arguments below their receiver, and give the receiver
    handlers: Words = ()  # they give a route its handler
    methods: Words = ()  # they give a route its methods
    resources: dict[str, dict[str, str]] = {}  # each declares these actions, such as `show: GET {id}`
    within_resources: dict[str, str] = {}  # blocks in a resource's own, with what they add to its path
    convention: str = ""  # the path of a controller's action where no annotation gives one
    clients: Words = ()  # annotations of a class that calls routes, and serves none

    uses: Words = ()  # they add middleware to their receiver, or to a controller
    covers: Literal["all", "later", "earlier"] = "all"  # of the receiver's routes
    guards: Words = ()  # calls, annotations and parameters' types that let in only who has signed in
    opens: Words = ()  # those that let in anyone again
    matchers: Words = ()  # they choose paths, on which a call in `guards` or `opens` then decides

    body: Words = ()  # annotations and types that make a parameter the body
    form: Words = ()  # the same for a form
    query: Words = ()
    query_is_required: bool = False  # unless its annotation says otherwise
    plain_parameter: Literal["body", "form", ""] = ""  # what one of the project's own types is, with no annotation
    binders: Words = ()  # calls that read the body into a variable
    examples: tuple[Example, ...] = ()


class Outline(Schema):
    """A tree-sitter query whose captures are the kinds of `code/outline.py`."""

    language: str
    query: str
    annotations_precede: bool = False  # they stand before what they annotate, and not within it


class Conventions(Schema):
    """What holds in all these languages. Words are compared in lower case, without `_` and `-`."""

    path_options: Words
    method_options: Words
    middleware_options: Words
    guard_words: Words
    not_guard_words: Words
    injected: Words
    renames: Words
    ignores: Words
    lists: Words
    wrappers: Words
    scalars: dict[str, Words]
