"""What a POM comes to by Maven's rules: parents, properties, BOMs, and the nearest version of each dependency."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from xml.etree.ElementTree import Element

Coordinates = tuple[str, str]  # `group:artifact`, and the version
Fetch = Callable[[Sequence[Coordinates]], Mapping[Coordinates, Element]]  # those that could be had

_PROPERTY = re.compile(r"\$\{([^${}]+)\}")
_SHIPPED = ("", "compile", "runtime")
_DEEPEST = 12  # of parents, of BOMs, and of properties in properties
_MOST_PACKAGES = 2000


@dataclass(frozen=True)
class Need:
    name: str
    version: str = ""
    scope: str = ""
    optional: bool = False
    exclusions: tuple[str, ...] = ()
    variant: str = ""  # its classifier or type, where it is not the plain jar
    through: str = ""  # the direct dependency that brings it


@dataclass(frozen=True)
class Model:
    needs: tuple[Need, ...] = ()
    managed: tuple[Need, ...] = ()  # the first of a name holds
    properties: Mapping[str, str] = field(default_factory=dict)


def name_of(element: Element) -> str:
    group = element.findtext("groupId") or element.findtext("parent/groupId", "")
    return f"{group.strip()}:{element.findtext('artifactId', '').strip()}"


class Resolver:
    def __init__(self, fetch: Fetch, local: Callable[[str], Element | None], own: Mapping[str, str]) -> None:
        """`local` reads a POM of the target's by its path, and `own` gives the path of each of its modules."""
        self._fetch, self._local, self._own = fetch, local, own
        self._models: dict[Coordinates, Model] = {}
        self.whole = True  # until a POM cannot be had

    def model_at(self, path: str) -> Model:
        return self._effective(self._local(path), path, 0)

    def with_boms(self, model: Model, depth: int = 0) -> Model:
        boms = [(each.name, each.version) for each in model.managed if each.scope == "import"]
        self._fetch([bom for bom in boms if bom[0] not in self._own])
        imported = (each for bom in boms for each in self._model_of(bom, depth + 1).managed)
        managed: dict[tuple[str, str], Need] = {}
        for each in (*(each for each in model.managed if each.scope != "import"), *imported):
            managed.setdefault((each.name, each.variant), each)
        needs = []
        for each in model.needs:
            rule = managed.get((each.name, each.variant), Need(""))
            version, scope = each.version or rule.version, each.scope or rule.scope
            needs.append(replace(each, version=version, scope=scope, exclusions=each.exclusions or rule.exclusions))
        return Model(tuple(needs), tuple(managed.values()))

    def shipped(self, root: Model) -> Iterator[Need]:
        """Breadth first, since the nearest mention of a package decides its version, unless the root manages it."""
        managed = {(each.name, each.variant): each for each in root.managed}
        level = [replace(each, through=each.name) for each in root.needs if each.scope in _SHIPPED]
        seen = {each.name for each in root.needs}
        while level and len(seen) < _MOST_PACKAGES:
            yield from level
            self._fetch([(each.name, each.version) for each in level if each.name not in self._own])
            below = []
            for user in level:
                for each in self._model_of((user.name, user.version), 0).needs:
                    rule = managed.get((each.name, each.variant), Need(""))
                    left_out = each.optional or any(fnmatchcase(each.name, pattern) for pattern in user.exclusions)
                    if each.scope in _SHIPPED and rule.scope in _SHIPPED and not left_out and each.name not in seen:
                        seen.add(each.name)
                        exclusions = (*user.exclusions, *each.exclusions, *rule.exclusions)
                        version = rule.version or each.version
                        below.append(Need(each.name, version, exclusions=exclusions, through=user.through))
            level = below
        self.whole &= not level

    def _model_of(self, coordinates: Coordinates, depth: int) -> Model:
        if coordinates not in self._models:
            self._models[coordinates] = Model()  # so that BOMs that import each other end
            self._models[coordinates] = self._effective(*self._find(coordinates), depth)
        return self._models[coordinates]

    def _find(self, coordinates: Coordinates) -> tuple[Element | None, str]:
        path = self._own.get(coordinates[0], "")
        return self._local(path) if path else self._fetch([coordinates]).get(coordinates), path

    def _effective(self, pom: Element | None, path: str, depth: int) -> Model:
        """A child's properties hold in what it inherits too, so they are filled in last."""
        raw = self._inherited(pom, path, depth)
        return self.with_boms(Model(_filled(raw.needs, raw.properties), _filled(raw.managed, raw.properties)), depth)

    def _inherited(self, pom: Element | None, path: str, depth: int) -> Model:
        if pom is None or depth > _DEEPEST:
            self.whole = False
            return Model()
        parent = pom.find("parent")
        above = Model() if parent is None else self._inherited(*self._parent(parent, path), depth + 1)
        parts = [pom, *pom.iterfind("profiles/profile/activation[activeByDefault='true']/..")]
        group, _, artifact = name_of(pom).partition(":")
        parent_version = pom.findtext("parent/version", "")
        own = {"groupId": group, "artifactId": artifact, "version": pom.findtext("version") or parent_version}
        own |= {"parent.version": parent_version, "parent.groupId": pom.findtext("parent/groupId", "")}
        properties = {f"{prefix}.{key}": value for key, value in own.items() for prefix in ("project", "pom")}
        properties |= {each.tag: each.text or "" for part in parts for each in part.iterfind("properties/*")}
        needs = tuple(_needs(parts, "dependencies/dependency"))
        if (moved := pom.find("distributionManagement/relocation")) is not None:
            name = f"{moved.findtext('groupId', group)}:{moved.findtext('artifactId', artifact)}"
            needs += (Need(name, moved.findtext("version", own["version"])),)
        names = {each.name for each in needs}
        return Model(
            (*needs, *(each for each in above.needs if each.name not in names)),
            (*_needs(parts, "dependencyManagement/dependencies/dependency"), *above.managed),
            {**above.properties, **properties},
        )

    def _parent(self, parent: Element, path: str) -> tuple[Element | None, str]:
        place = posixpath.join(posixpath.dirname(path), parent.findtext("relativePath", "..").strip())
        place = posixpath.normpath(place if place.endswith(".xml") else posixpath.join(place, "pom.xml"))
        if path and (beside := self._local(place)) is not None and name_of(beside) == name_of(parent):
            return beside, place
        return self._find((name_of(parent), parent.findtext("version", "").strip()))


def _needs(parts: Iterable[Element], where: str) -> Iterator[Need]:
    for each in (each for part in parts for each in part.iterfind(where)):
        version, scope, optional, classifier, kind = (
            each.findtext(tag, "").strip() for tag in ("version", "scope", "optional", "classifier", "type")
        )
        exclusions = tuple(map(name_of, each.iterfind("exclusions/exclusion")))
        variant = classifier or ("" if kind == "jar" else kind)
        yield Need(name_of(each), version, scope, optional == "true", exclusions, variant)


def _filled(needs: Iterable[Need], properties: Mapping[str, str]) -> tuple[Need, ...]:
    def fill(text: str) -> str:
        for _ in range(_DEEPEST if "$" in text else 0):
            text = _PROPERTY.sub(lambda match: properties.get(match[1], match[0]).strip()[:200], text[:200])
        return text

    return tuple(
        # `[1.2]` is a range of one version.
        replace(
            each,
            name=fill(each.name),
            version=re.sub(r"^\[([^,]+)\]$", r"\1", fill(each.version)),
            scope=fill(each.scope),
        )
        for each in needs
    )
