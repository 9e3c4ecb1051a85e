"""Settles the roles. A name or a header only makes a claim: what the product loads or ships must prove it."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from vetrepo.code.languages import EMBEDDING, language_of, suffix_of
from vetrepo.code.screening import is_binary, is_minified
from vetrepo.records.files import Role
from vetrepo.source import conventions as names
from vetrepo.source.generators import HEADER
from vetrepo.source.listing import IGNORED, Listing, list_folder
from vetrepo.source.proofs import HEAD, Proofs
from vetrepo.source.reach import Importer, Reach, Use, may_import
from vetrepo.source.roles import layout_of
from vetrepo.source.selection import Everything
from vetrepo.source.texts import SLIGHT, Texts

_SETTINGS_LOGIC = 4 * SLIGHT  # a tool's settings have a few functions and defaults
_MANIFESTS = ("package.json", "pyproject.toml", "setup.py", "setup.cfg")


def settle_roles(root: Path, listing: Listing) -> dict[str, Role]:
    """Adds the reasons to the listing, and any ignored code that turns out to be product."""
    return _Claims(root, listing).settled()


class _Claims:
    def __init__(self, root: Path, listing: Listing) -> None:
        self._listing = listing
        self._texts = Texts(root, listing)
        self._layout = layout_of(listing.sizes)
        self._roles = self._layout.roles
        self._importers: dict[str, Importer] = {}
        self._marked: set[str] = set()  # as generated, by their content
        self._uses: dict[str, Use] = {}

    def settled(self) -> dict[str, Role]:
        roles = self._roles
        for path in [path for path, role in roles.items() if role is Role.PRODUCT]:
            self._read(path)
        ignored = self._admit_ignored()
        product = [path for path, role in roles.items() if role is Role.PRODUCT]
        claims = {path for path, role in roles.items() if role not in (Role.PRODUCT, Role.DATA) and _is_program(path)}
        self._proofs = Proofs(self._texts, product, {path for path in claims if roles[path] is Role.GENERATED})
        if claims:
            self._test(claims, ignored)
        for path in ignored:
            if roles[path] is Role.PRODUCT:
                self._listing.has_untracked_files = True
            else:
                del roles[path], self._listing.sizes[path]
        self._listing.omitted = [each for each in self._listing.omitted if each.path not in roles]
        return roles

    def _read(self, path: str) -> None:
        """What its content says that it is, and what it imports."""
        language, imports = language_of(path), may_import(path)
        if not (language or imports):
            return
        text = self._texts.read(path) if imports else self._texts.read(path, HEAD)
        if language and language not in ("html", "notebook"):
            if kind := _other_kind(path, text):
                self._roles[path], self._listing.reasons[path] = kind
                return
            if _says_generated(path, language, text):
                self._roles[path] = Role.GENERATED
                self._marked.add(path)
                return
        if imports:
            self._importers[path] = Importer(path, text)

    def _admit_ignored(self) -> set[str]:
        """Ignored code that an import may name is listed for now, as if it were generated."""
        listing, admitted = self._listing, dict[str, int]()
        if not (ignored := [each.path for each in listing.omitted if each.reason == IGNORED]):
            return set()
        words = set[str]().union(*(importer.words for importer in self._importers.values()))
        for path in ignored:
            place = self._texts.root / path
            if words.isdisjoint(_telltales(path)) or place.is_symlink():
                continue
            if place.is_dir():
                inside = list_folder(place, Everything(), lambda _: Everything()).sizes
                admitted |= {f"{path}/{name}": size for name, size in inside.items() if _is_program(name)}
            elif _is_program(path) and place.is_file():
                admitted[path] = place.stat().st_size
        listing.sizes |= admitted
        self._roles |= dict.fromkeys(admitted, Role.GENERATED)
        return set(admitted)

    def _test(self, claims: set[str], ignored: set[str]) -> None:
        """A claim that fails makes the file product, and what that file imports is then in question too."""
        roles = self._roles
        tooling = {path: self._importers.pop(path) for path in [*self._importers] if _is_tooling(path)}
        telltales = {word for path in (*claims, *tooling) for word in self._telltales(path)}
        reach = Reach(self._texts, roles)
        pending = [(path, Use.NONE) for path in sorted(claims - ignored) if self._is_shipped(path)]
        pending += self._linked_into_the_product()
        for path, role in roles.items():
            if role is Role.CONFIG and posixpath.basename(path) in _MANIFESTS:
                pending += (each for each in reach.entries(path) if each[0] not in ignored)
        for importer in self._importers.values():
            if importer.narrow(telltales):
                pending += reach.of(importer)
        while pending:
            path, use = pending.pop()
            if path in tooling:
                pending += reach.of(tooling.pop(path))
            if path not in claims or use <= self._uses.get(path, -1):
                continue
            self._uses[path] = use
            if not self._holds(path, use, is_ignored=path in ignored):
                roles[path] = Role.PRODUCT
                claims.remove(path)
                self._listing.reasons[path] = "the product loads or ships it"
            if roles[path] is Role.PRODUCT or (use and self._texts.is_slight(path)):  # it may only pass names on
                pending += reach.of(Importer(path, self._texts.read(path)))

    def _linked_into_the_product(self) -> Iterator[tuple[str, Use]]:
        root = self._texts.root
        for link in self._listing.links:
            if self._layout.outermost_aside(link) == link and not _is_tooling(link):
                target = posixpath.normpath(
                    posixpath.join(posixpath.dirname(link), (root / link).readlink().as_posix())
                )
                if _is_program(link):
                    yield target, Use.IMPORTED
                elif "/" in link:
                    yield from ((path, Use.NONE) for path in self._texts.folders.get(target, ()))

    def _telltales(self, path: str) -> Iterable[str]:
        """An import that reaches the file holds one of these words."""
        return _telltales(self._layout.outermost_aside(path))

    def _is_shipped(self, path: str) -> bool:
        return path in self._marked or self._layout.is_shipped(path)

    def _holds(self, path: str, use: Use, *, is_ignored: bool) -> bool:
        role, proofs = self._roles[path], self._proofs
        if role is Role.TEST:
            return proofs.of_tests(path, use)
        if role is Role.CONFIG or (is_ignored and "settings" in path):
            return self._texts.logic(path) <= (SLIGHT if use else _SETTINGS_LOGIC)
        if role not in (Role.GENERATED, Role.VENDORED):
            return False
        for kind, reason in self._reasons(path, use):
            if reason:
                self._roles[path], self._listing.reasons[path] = kind, reason
                return True
        return False

    def _reasons(self, path: str, use: Use) -> Iterator[tuple[Role, str | None]]:
        """A minified file may be someone else's, and a vendor folder may hold what a tool wrote."""
        kinds = [(Role.GENERATED, self._proofs.of_a_generator), (Role.VENDORED, self._proofs.of_an_upstream)]
        for kind, proof in reversed(kinds) if self._roles[path] is Role.VENDORED else kinds:
            if kind is Role.GENERATED or self._roles[path] is kind or language_of(path) == "javascript":
                yield kind, proof(path, use)


def _is_program(path: str) -> bool:
    return language_of(path) not in (None, "html", "notebook", "sql")


def _is_tooling(path: str) -> bool:
    """What runs the tests or the build may import anything. It counts once the product imports it."""
    *folders, name = path.lower().split("/")
    return bool(names.TOOLING_FILES.fullmatch(name)) or (bool(folders) and folders[0] in names.TOOLING_FOLDERS)


def _telltales(path: str) -> set[str]:
    folder, _, name = path.rpartition("/")
    stem = name.rpartition(".")[0] or name
    return {max(stem.split("."), key=len), *([posixpath.basename(folder)] if stem in ("index", "__init__") else ())}


def _other_kind(path: str, text: str) -> tuple[Role, str] | None:
    """For a file whose suffix misleads: a video or a Qt translation in `.ts`, a tile set in `.tsx`."""
    if is_binary(text):
        return Role.BINARY, "binary, under a suffix for code"
    if language_of(path) in (*EMBEDDING, "php"):
        return None
    opening = text[:200].lstrip().lower()
    if opening.startswith(("<?xml", "<!doctype", names.DATA_OPENINGS.get(suffix_of(path), "<?xml"))):
        return Role.DATA, "not code, despite its suffix"
    return None


def _says_generated(path: str, language: str, text: str) -> bool:
    head = text[:HEAD].lower()
    if ("generated" in head or "bison" in head) and re.search(HEADER, head):
        return True
    return language == "javascript" and ("__webpack_require__" in text or is_minified(text, path))
