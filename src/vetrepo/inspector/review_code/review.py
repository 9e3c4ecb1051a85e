"""The codebase, with the views of it that several checks share."""

import posixpath
import re
from functools import cached_property

from vetrepo.code.outline import Module
from vetrepo.errors import UnavailableError
from vetrepo.inspector.check_readme.readme import Readme, find_readme
from vetrepo.inspector.review_code.reachability import Reachability
from vetrepo.inspector.review_code.serving import Serving
from vetrepo.inspector.review_code.variables import Variable, variables_read
from vetrepo.records.evidence import facts_in
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.red_flags import RedFlagFacts
from vetrepo.records.source import Commit

_SMALL_LIBRARY = 12  # files
_CRON_LINE = r"(?m)^[ \t`]*[\d*/,-]+ [\d*/,-]+ [\d*/,-]+ \* [\d*/,-]+ .*"
_RUNS_FOR_EVER = re.compile(
    r"^[ \t]*while (?:True|1|(?:self\.)?_?running|not \S*stop\S*):[\s\S]{0,1500}?\bsleep\(|\.run_forever\("
    r"|\.run_polling\(|\.start_consuming\(|BlockingScheduler\("
    r"|\bcron\.schedule\(|^setInterval\(|^(?:bot|client)\.(?:run|login|launch)\("
    r"|\.serve_forever\(|\b(?:server|app)\.listen\(",
    re.MULTILINE,
)
_MAKES_THE_APP = re.compile(r"\b(?:Flask|FastAPI|express|Koa|https?\.createServer)\(")
_HIDES_ROUTES = (
    r"add_(?:resource|namespace|url_rule|routes?)\(|viewset|\.resource\(|methodview|proxy_?middleware|graphql"
)
_MOUNT_POINT = re.compile(
    r"""(?:\.use\(|prefix ?[=:] ?|\bpath ?[:(] ?|\.(?:mount|register|route|add_\w+|all)\((?:\w+, ?)?"""
    r"""|Controller\(|(?:STR|PREFIX|PATH)(?:: str)? = |== ?)r?["'`]([^"'`\n]*)"""
)


class Review(Serving):
    @cached_property
    def reachability(self) -> Reachability:
        return Reachability(self)

    @cached_property
    def dead(self) -> frozenset[Module]:
        return frozenset(self.reachability.unreached)

    @cached_property
    def is_self_contained(self) -> bool:
        """A program, or a small library. A large one leaves much to its callers, and does odd things by design."""
        return self.reachability.is_program or len(self.readable) < _SMALL_LIBRARY

    @cached_property
    def service(self) -> Module | None:
        """Where it starts, if it is a program that stays up: a web service, a worker, a bot or a scheduled job."""
        starts = [self.by_path[path] for path in self.reachability.starts]
        if self.is_packaged and any("bin" in package for package in self.contents.packages[:1]):
            return None  # a tool that people run on their own machines, though it may serve pages
        if self.handlers:
            return next((it for it in self.modules if _MAKES_THE_APP.search(it.code)), self.handlers[0].module)
        if not self.reachability.is_program or (self.is_packaged and not self.lacks(r"argparse|click|commander|yargs")):
            return None
        schedule = "\n".join(re.findall(_CRON_LINE, "\n".join([*self.others.values(), *self.documents.values()])))
        scheduled = [module for module in starts if posixpath.basename(module.path) in schedule]
        return next(iter(self.daemons + scheduled), None)

    @cached_property
    def daemons(self) -> list[Module]:
        """The modules that start a run with no end."""
        starts = (self.by_path[path] for path in self.reachability.starts)
        return [
            it for it in starts if it in self.back_end and _RUNS_FOR_EVER.search(it.code) and "input(" not in it.code
        ]

    @cached_property
    def knows_every_route(self) -> bool:
        """None is made by a class or a library, in a way that is not followed."""
        return bool(self.routes) and self.lacks(_HIDES_ROUTES)

    @cached_property
    def routed_text(self) -> str:
        """The routes' paths, and whatever else may be a prefix or a route that was not understood."""
        return " ".join([*(route.path for route in self.routes), *_MOUNT_POINT.findall(self.everything)])

    @cached_property
    def readme(self) -> Readme | None:
        return find_readme(self.contents, "")

    @cached_property
    def readme_text(self) -> str:
        return self.snapshot.read_text(self.readme.path) if self.readme else ""

    @cached_property
    def variables(self) -> list[Variable]:
        """The environment variables that it reads."""
        return [variable for module in self.modules for variable in variables_read(module)]

    @cached_property
    def imported_by_tests(self) -> set[str]:
        """Each word of the tests' import statements."""
        imports = (each for file in self.inspection.index.files if file.role is Role.TEST for each in file.imports)
        return {word for each in imports for word in (*re.split(r"[./]", each.module), *each.names)}

    @cached_property
    def commits(self) -> list[Commit]:
        """By people, the newest first."""
        try:
            history = self.inspection.history
        except UnavailableError:  # the history's own tool reports that
            return []
        return [each for each in history.commits if not (each.is_bot or each.is_merge)] if history else []

    @cached_property
    def planted_notes(self) -> list[Location]:
        """Where the search for red flags found text aimed at automated reviewers."""
        found = facts_in(self.inspection.evidence, RedFlagFacts)
        return [note.location for _, facts in found for note in facts.reviewer_notes]

    @cached_property
    def files_with_open_routes(self) -> set[str]:
        """Those that the search for red flags has already reported."""
        found = facts_in(self.inspection.evidence, RedFlagFacts)
        return {each.location.path for _, facts in found for app in facts.web_apps for each in app.open_routes}
