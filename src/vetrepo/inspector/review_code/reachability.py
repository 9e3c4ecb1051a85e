"""Which modules anything leads to. A doubt counts for the module: whatever might load it is taken to load it."""

import posixpath
import re
from functools import cached_property

from vetrepo.code.outline import Module, parts_of
from vetrepo.ecosystems import ECOSYSTEMS
from vetrepo.inspector.review_code.routes import STARTS_A_SERVER
from vetrepo.inspector.review_code.serving import Serving
from vetrepo.records.files import Role

CONFIGURES_A_TOOL = re.compile(r"^[\w.-]+[.-]config\.[cm]?[jt]s$")
FOUND_BY_NAME = re.compile(
    r"(?:^|/)(?:__main__|wsgi|asgi|gunicorn\w*|conftest|sitecustomize|setupTests|setupProxy|service-?[wW]orker|sw"
    r"|knexfile|lambda_function|streamlit_app)\.\w+$|\.d\.ts$"
    rf"|{CONFIGURES_A_TOOL.pattern}"
    r"|(?:^|/)(?:migrations?|alembic|seeds?|seeders|scripts?|bin|tools|static|public|assets|management|templatetags)/"
)
_FOUND_BY_FRAMEWORK = {
    "django": r"(?:^|/)(?:models|admin|apps|urls|tasks|settings\w*|signals|translation|search_indexes)(?:\.py$|/)",
    "next": r"(?:^|/)(?:pages|app)/|(?:^|/)(?:middleware|instrumentation|proxy)\.",
    "streamlit": r"(?:^|/)pages/",
    "scrapy": r"",
    "nuxt": r"",
    "#imports": r"",
    "@sveltejs": r"(?:^|/)\+|hooks\.",
    "@remix-run": r"(?:^|/)(?:routes/|root\.|entry\.)",
    "expo-router": r"(?:^|/)app/",
    "@tanstack": r"(?:^|/)routes/",
    "@adonisjs": r"",
    "@strapi": r"",
    "gatsby": r"",
    "astro": r"",
}
_STARTS_BY_NAME = re.compile(r"(?:[^/]+/)?(?:src/)?(?:main|app|server|index|cli|run|bot|worker)\.\w+")
_LOADS_BY_PATTERN = re.compile(
    r"import_module\((?![\"'][\w.]+[\"']\))|__import__\(|pkgutil\.|spec_from_file_location"
    r"|autodiscover|import\.meta\.glob"
    r"|require\.context|\b(?:require|import)\((?:[\w`]|[\"'][^\"'\n]*[\"'] ?\+)|[aA]uto[lL]oad"
)
_DEFINES = re.compile(r"^(?:async def|def|class) |\bexports?\b", re.MULTILINE)
_LARGEST_COMMAND = 25  # files; a larger package is likely to have plug-ins and other callers too
_RUNS = ("expression_statement", "for_statement", "while_statement", "with_statement", "try_statement", "if_statement")
_RUNS_A_FILE = re.compile(r"\b(?:python3?|node|tsx|streamlit run) (?:-m )?[\w./-]+")
_MAY_NAME_A_MODULE = re.compile(
    r"(?<![\w-])[\w.-]{1,100}(?=\.(?:py|[cm]?[jt]sx?)\b)|(?<=[\w.]/)[\w-]+|(?<=\w\.)\w+|\b\w+(?=:\w)"
    r"|(?<=import )\w+|(?<=from )\w+"
)
_ACTS = re.compile(
    r"(?:await )?[\w.]*\(|for |while |with |if (?![^\n]*(?:TYPE_CHECKING|sys\.|module|exports))"
    r"|try(?![^\n]*\n\s*(?:import|from) )"
)


def stem_of(path: str) -> str:
    """The name by which it is imported."""
    folder, name = posixpath.split(path)
    stem = name.rpartition(".")[0]
    return posixpath.basename(folder) or stem if stem in ("__init__", "index") else stem


class Reachability:
    def __init__(self, code: Serving) -> None:
        self._code = code

    @cached_property
    def starts(self) -> list[str]:
        """The modules at which a run begins."""
        code = self._code
        named = [
            entry
            for project in code.inspection.projects
            for entry in ECOSYSTEMS[project.ecosystem].entry_points(code.snapshot, project)
        ]
        commands = set(re.findall(r"""= ?["']?([\w.]+):\w+["']?$""", "\n".join(code.others.values()), re.MULTILINE))
        return [
            module.path
            for module in code.modules
            if code.product[module.path].is_entry_point
            or (module.path in named and not code.is_packaged)
            or module.path.endswith(("__main__.py", *(f"{each.replace('.', '/')}.py" for each in commands)))
            or (code.routes and (STARTS_A_SERVER.search(module.code) or "urlpatterns" in module.variables))
            or (not code.importers[module.path] and not code.is_packaged and _is_a_script(module))
        ]

    @cached_property
    def is_program(self) -> bool:
        """It is there to be run, so that what it does not use itself, nobody does."""
        code = self._code
        if code.routes or not code.is_packaged:
            return bool(code.routes or self.starts)
        own = {code.snapshot.name, *(part for path in code.product for part in path.split("/")[:2])}
        shown = re.compile(rf"(?:from |import |require\()[\"']?(?:{'|'.join(map(re.escape, own))})\b")
        return (
            bool(self.starts)
            and len(code.readable) <= _LARGEST_COMMAND
            and not any(map(shown.search, code.documents.values()))
        )

    @cached_property
    def unreached(self) -> list[Module]:
        code = self._code
        if not code.is_whole:
            return []
        live = {module.path for module in code.modules if self._may_be_loaded(module)} | set(self.starts)
        live |= code.product.keys() - code.by_path.keys()
        edge = list(live)
        while edge:
            path = edge.pop()
            parents = (f"{path[: slash.start()]}/__init__.py" for slash in re.finditer("/", path))
            for other in (
                *code.graph.get(path, ()),
                *filter(code.product.__contains__, parents),
                *self._named_in(path),
            ):
                if other not in live:
                    live.add(other)
                    edge.append(other)
        dead = [module for module in code.modules if module.path not in live and module.code.strip()]
        homes = [posixpath.dirname(path) for path in code.contents.named(["package.json"])]
        unopened = tuple(f"{home}/" for home in homes if home and not any(path.startswith(f"{home}/") for path in live))
        dead = [module for module in dead if not module.path.startswith(unopened)]  # some tool runs that package
        is_plausible = len(dead) < min(3 * len(live), 12 + len(live) / 4)  # or we have not understood how it starts
        return dead if is_plausible else []

    def _may_be_loaded(self, module: Module) -> bool:
        code, path, stem = self._code, module.path, stem_of(module.path)
        if path.endswith((".html", ".htm")) or FOUND_BY_NAME.search(path) or self._conventions.search(path):
            return True
        if re.search(r"(?:^|/)(?:config|commands|plugins)/", path) and "export default" in module.code:
            return True
        if not self.is_program:
            is_front = bool(re.search(r"(?:__init__|index)\.\w+$", path)) or len(code.modules) < 3
            return is_front or stem in code.document_words or stem in code.test_words
        folder = posixpath.dirname(path)
        in_loaded_folder = any(
            (folder and posixpath.basename(folder) in loader.code) or posixpath.dirname(loader.path) == folder
            for loader in self._loaders
        )
        return in_loaded_folder or bool(_STARTS_BY_NAME.fullmatch(path))

    def _named_in(self, path: str) -> list[str]:
        """The modules that a string there may name: `"shop.tasks"`, `"./worker.js"`, an alias that is not followed."""
        module = self._code.by_path.get(path)
        if module is None:
            return []
        strings = [module.code_of(node)[:200] for node in module.nodes("string")]
        strings += [each.module for each in self._code.product[path].imports if not each.module.startswith(".")]
        known = set(self._code.graph.get(path, ()))
        resolved = {stem_of(other) for other in known}
        texts = [text for text in strings if " " not in text and not re.match(r"f?[\"'`](?:/|http)", text)]
        words = {word for text in texts if re.search(r"\w[./:]\w", text) for word in re.findall(r"[\w-]+", text)}
        taken = {name for each in self._code.product[path].imports if module.is_python for name in each.names}
        return [
            other
            for word in (words | taken) - resolved
            for other in self._by_stem.get(word, ())
            if self._alike(path, other, texts)
        ]

    def _alike(self, path: str, other: str, texts: list[str]) -> bool:
        """A module of another language is only named with its suffix."""
        same = path.endswith(".py") == other.endswith(".py")
        is_data = any(
            re.search(rf"\b{re.escape(stem_of(other))}\.(?:json|db|csv|txt|log|html|sqlite3?)\b", it) for it in texts
        )
        return any(posixpath.basename(other) in text for text in texts) or (same and not is_data)

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for module in self._code.modules:
            found.setdefault(stem_of(module.path).partition(".")[0], []).append(module.path)
        return found

    @cached_property
    def _conventions(self) -> re.Pattern[str]:
        """The paths that a framework finds by itself, and those that configuration, a page or a command names."""
        code = self._code
        patterns = [pattern for package, pattern in _FOUND_BY_FRAMEWORK.items() if package in code.packages]
        commands = _RUNS_A_FILE.findall("\n".join(code.documents.values()))
        generated = (it.path for it in code.snapshot.files if it.role is Role.GENERATED and ".gen" in it.path)
        text = "\n".join([*code.others.values(), *map(code.snapshot.read_text, generated), *commands])
        tokens = set(_MAY_NAME_A_MODULE.findall(text))
        named = [module.path for module in code.modules if stem_of(module.path) in tokens]
        return re.compile("|".join([*patterns, *(f"^{re.escape(path)}$" for path in named), "^$"]))

    @cached_property
    def _loaders(self) -> list[Module]:
        return [module for module in self._code.modules if _LOADS_BY_PATTERN.search(module.code)]


def _is_a_script(module: Module) -> bool:
    """It acts when it is loaded, and offers nothing or acts last."""
    statements = parts_of(module.root)
    acts = [each for each in statements if each.type in _RUNS and _ACTS.match(module.code_of(each))]
    return bool(acts) and (not _DEFINES.search(module.code) or (module.is_python and acts[-1] == statements[-1]))
