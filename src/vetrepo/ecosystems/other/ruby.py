"""What a `Gemfile`, a gem's specification and `Gemfile.lock` declare."""

from collections.abc import Iterator
from typing import Literal

from vetrepo.code.outline import Term, outline
from vetrepo.ecosystems.compiled.steps import folder_of, manifests_named
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.inventory import Locked, RuntimeRange
from vetrepo.ecosystems.other.read_only import Reading, ReadOnly
from vetrepo.records.dependencies import Dependency
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.registries.versions import RUBYGEMS
from vetrepo.source import Snapshot

_DECLARE = ("gem", "add_dependency", "add_runtime_dependency", "add_development_dependency")
_MOST_CHARACTERS = 100_000


def _manifests(snapshot: Snapshot) -> dict[str, str]:
    return {folder_of(path): path for path in manifests_named(snapshot, "Gemfile")}


def _read(snapshot: Snapshot, project: Project) -> Reading:
    specs = [it.path for it in snapshot.files if it.path.endswith(".gemspec") and folder_of(it.path) == project.path]
    gemfile, lock_file, pin = map(project.file, ("Gemfile", "Gemfile.lock", ".ruby-version"))
    wanted: list[Dependency] = []
    rubies = [(snapshot.read_text(pin).strip().removeprefix("ruby-"), Location(path=pin))]
    for path in (gemfile, *specs):
        terms = outline("Gemfile.rb", snapshot.read_text(path)[:_MOST_CHARACTERS]).everything()
        for call in (it for it in terms if it.kind == "call"):
            words, place = _texts(call), Location(path=path, line=call.line)
            if call.name in _DECLARE and words:
                wanted.append(_dependency(call, words[0], ", ".join(words[1:]), place))
            elif call.name == "ruby":
                rubies.append((", ".join(words), place))
    lock = list(_locked(snapshot.read_text(lock_file)))
    return Reading(
        Declared(tuple({it.name: it for it in wanted}.values()), bool(specs), lock_file if lock else None),
        lock,
        runtimes=tuple(RuntimeRange("Ruby", constraint, place) for constraint, place in rubies if constraint)[:1],
        private=frozenset(it.name for it in wanted if not lock and snapshot.read_text(gemfile).count("source") > 1),
    )


def _texts(call: Term) -> list[str]:
    return [it.name for argument in call.arguments for it in argument.find("text")]


def _dependency(call: Term, name: str, constraint: str, place: Location) -> Dependency:
    block = call.around("call")
    groups = {
        *call.listed("group"),
        *call.listed("groups"),
        *(_texts(block) if block and block.name == "group" else ()),
    }
    return Dependency(
        name=name,
        constraint=constraint,
        runtime="development" not in call.name and not (groups and groups <= {"development", "test", "doc"}),
        bound=_bound(call, constraint),
        location=place,
    )


def _bound(call: Term, constraint: str) -> Literal["pinned", "ranged", "open", "url", "local"]:
    if call.options("path", "git", "github"):
        return "local" if call.options("path") else "url"
    return "pinned" if RUBYGEMS.key(constraint.lstrip("= ")) else "ranged" if constraint else "open"


def _locked(text: str) -> Iterator[Locked]:
    """Each section lists gems four spaces in, and below each what it needs."""
    for section in text.replace("\r", "").split("\n\n"):
        head, _, specs = section.partition("  specs:\n")
        is_public = head.strip().startswith("GEM") and "//rubygems." in head
        needs: dict[str, str] = {}
        for line in reversed(specs.splitlines()):
            name, _, version = line.strip().removesuffix(")").partition(" (")
            if line.startswith(" " * 6):
                needs[name] = version
            else:
                yield Locked(name, version.partition("-")[0], needs, public=is_public)  # a platform may follow
                needs = {}


RUBY = ReadOnly("ruby", frozenset({"ruby"}), RUBYGEMS, "Ruby's registry", _manifests, _read)
