"""What the README and the changelog say, against the code that runs. `check_readme` has the files and commands."""

import re
from collections.abc import Iterator
from functools import cache

from vetrepo.inspector.check_readme.passages import Passage, passages_of
from vetrepo.inspector.check_readme.readme import is_hedged
from vetrepo.inspector.check_readme.traces import FEATURES, TECHNOLOGIES
from vetrepo.inspector.review_code.capabilities import CAPABILITIES, EVERYDAY_WORDS
from vetrepo.inspector.review_code.codebase import WORD
from vetrepo.inspector.review_code.mismatches import is_routed
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked
from vetrepo.inspector.review_code.unfinished import code_stubs
from vetrepo.records.evidence import facts_in
from vetrepo.records.readme import ReadmeFacts, Truth
from vetrepo.text import one_line

_FEATURE_HEADING = re.compile(r"feature|highlight|capabilit|what it does|what you get|overview|about|^$")
_KNOWN = [
    (name, re.compile(rf"(?<![\w/.-])(?:{said})(?![\w/])", re.IGNORECASE), traces.split())
    for name, (said, traces) in (TECHNOLOGIES | FEATURES | CAPABILITIES).items()
]
_ENDPOINT = re.compile(r"\b(GET|POST|PUT|PATCH|DELETE)\b[ `|*]+(?:https?://[\w.:]+)?(/[\w/:<>{}.-]*)")
_VERSION = re.compile(r"""(?m)(?:"version":|^\s*(?:__)?version(?:__)? ?=) ?["'](\d+\.\d+[\w.]*)["']""")
_RELEASE = re.compile(r"(?i)(?:#+ ?)?\[?(?:version |release |v)?(\d{1,3}\.\d+(?:\.\d+)?)\b")
_GUARANTEES = ("thread safety", "backoff", "retries", "expiry", "rotation", "atomic writes", "compression")
_ONE_HALF = re.compile(r"(?i)\b(?:front[- ]?end|client|back[- ]?end) (?:\w+ )?(?:for|of|repo)")
_SMALL = 3000  # lines, in which the lack of a word says that a feature is absent
_OTHER_TOOLS = re.compile(r"\b(?:pip3?|npm|npx|yarn|pnpm|git|docker|docker-compose|curl|uvicorn|gunicorn|pytest|poetry|uv|flask|brew|apt|manage\.py|pipx|celery|alembic)\b")


class _Traces:
    """Where the code holds a word: in what runs, or only in stubs, comments and modules that nothing reaches."""

    def __init__(self, code: Review) -> None:
        dead = set(code.reachability.unreached)
        texts = {module.path: module.code for module in code.modules if module not in dead}
        self.idle = {module.path: f"{module.path}\n{module.code}".lower() for module in dead}
        for routine, _ in code_stubs(code):
            if (text := texts.get(routine.module.path)) is not None:
                texts[routine.module.path] = text[: routine.start] + " " * (routine.end - routine.start) + text[routine.end :]
                self.idle[f"{routine.module.path}"] = self.idle.get(routine.module.path, "") + text[routine.start : routine.end].lower()
        others = {path: re.sub(r'(?m)^\s*(?:#|"?description|"?keywords).*', "", text) for path, text in code.others.items()}
        self.live = "\n".join(f"{path}\n{text}" for path, text in (texts | others).items()).lower()

    def lack(self, words: list[str]) -> str:
        """Why nothing that runs bears out the words, or nothing."""
        if any(word in self.live for word in words):
            return ""
        idle = next((path for path, text in self.idle.items() if any(word in text for word in words)), None)
        return f"it is only in a stub or in unreached code, in `{idle}`" if idle else "no code implements it"


def unbuilt_feature(code: Review) -> Iterator[Seen]:
    readme = code.readme
    if not readme or not code.is_whole or code.contents.is_partial:
        return
    if any(_ONE_HALF.search(passage.text) for passage in readme.passages[:12]) and not code.handlers:
        return  # the features lie in its other half
    traces = _Traces(code)
    told = {it.text for _, facts in facts_in(code.inspection.evidence, ReadmeFacts) for it in facts.statements if it.truth is Truth.FALSE}
    is_small = sum(file.nloc for file in code.product.values()) < _SMALL
    for passage, sentence in readme.assertions():
        is_feature = is_promise(passage)
        if not (is_feature or (is_small and not re.search(r"install|requi|licen|contrib|deploy|develop|test|setup|host", " ".join(passage.headings)))):
            continue
        named = [(name, words) for name, said, words in _KNOWN if said.search(sentence) and (is_feature or name not in TECHNOLOGIES)]
        lacking = [(name, why) for name, words in named if name not in told and (why := traces.lack(words))]
        if lacking and (is_small or code.reachability.is_program):
            told.update(name for name, _ in lacking)
            yield Seen(readme.path, passage.line, one_line(sentence, 110), f"{' and '.join(name for name, _ in lacking)}: {lacking[0][1]}")
        elif is_small and (files := _unread_files(code, passage)):
            yield Seen(readme.path, passage.line, one_line(sentence, 110), f"{ticked(files)}: no code reads that file")
        elif is_feature and is_small and not named and (missing := _unheard_of(sentence, traces)):
            yield Seen(readme.path, passage.line, one_line(sentence, 110), f"{ticked(missing)}: {traces.lack([_stem(it) for it in missing])}")


def _unread_files(code: Review, passage: Passage) -> list[str]:
    is_about_settings = re.search(r"(?i)config|settings", passage.paragraph) and code.is_self_contained
    names = [span.rpartition("/")[2] for span in passage.spans if re.fullmatch(r"[~\w./-]+\.(?:toml|ya?ml|ini|cfg)", span)]
    return [name for name in names if is_about_settings and not code.contents.find(name) and code.lacks(rf"{name.rpartition('.')[2]}[\"']|configparser|yaml")]


def is_promise(passage: Passage) -> bool:
    return passage.listed and not passage.links and bool(_FEATURE_HEADING.search(passage.headings[-1] if passage.headings else "") or "feature" in passage.lead.lower()[-30:])


def _unheard_of(sentence: str, traces: _Traces) -> list[str]:
    """The words of a feature, if the code has next to none of them. Only English is judged."""
    words = [word for word in re.findall(r"[a-z]{4,}", sentence.lower()) if _stem(word) not in _everyday()]
    missing = [word for word in words if traces.lack([_stem(word)])]
    return missing if sentence.isascii() and len(missing) >= 2 and len(missing) == len(words) else []


@cache
def _everyday() -> frozenset[str]:
    return frozenset(map(_stem, EVERYDAY_WORDS))


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ations?|ions?|ings?|ies|ed|es|ly|e|s|y)$", "", word)[:6]


def documented_endpoint_missing(code: Review) -> Iterator[Seen]:
    for path, text in _manuals(code) if code.routes and code.is_whole else ():
        present = {passage.line for passage in code.readme.passages} if code.readme and path == code.readme.path else None
        missing = {}
        for number, line in enumerate(text.split("\n"), 1):
            match = _ENDPOINT.search(line) if present is None or number in present else None
            if match and not re.search(r"(?i)planned|todo|soon|not yet|removed|deprecated|https://", line) and not _is_served(code, match[1], match[2]):
                missing[f"{match[1]} {match[2]}"] = number
        if missing:
            yield Seen(path, min(missing.values()), ticked(missing, 6), path)


def _is_served(code: Review, method: str, path: str) -> bool:
    def shape(written: str) -> str:
        return re.sub(r"[<:{][^/]*|\b\d+\b", "*", written).rstrip("/")

    same = {route.method for route in code.routes if shape(route.path) == shape(path)}
    could_be = {route.method for route in code.routes if shape(path).endswith(shape(route.path))}
    return is_routed(code, path) and (not same or bool({method, "ANY"} & could_be)) and any(it.method in (method, "ANY") for it in code.routes)


def _manuals(code: Review) -> list[tuple[str, str]]:
    return [(path, text) for path, text in code.documents.items() if re.fullmatch(r"(?i)(?:docs?/)?(?:readme|api|usage|cli|guide|manual)\.\w+", path)]


def undocumented_interface(code: Review) -> Iterator[Seen]:
    """Only where the README sets out to list them."""
    if not code.reachability.is_program:
        return
    text = "\n".join(code.documents.values())
    dead = set(code.reachability.unreached)
    if len(_ENDPOINT.findall(text)) > 1:
        fixed = [(route, re.findall(r"/([a-z][\w-]+)", route.path)) for route in code.routes if route.module not in dead]
        if unlisted := [route for route, parts in fixed if parts and f"/{parts[-1]}" not in text and route.method != "ANY"]:
            yield at(unlisted[0].module, unlisted[0].position, ticked((route.label for route in unlisted), 6))
    offered = [(call, name[1]) for call in code.calls("add_argument", "add_parser", "option", "command") if (name := re.search(r"""["'](?:-\w, )?(--[\w-]+)""", call.code) or (call.name == "add_parser" and re.match(r"""["']([\w-]+)""", call.first)))]
    unlisted_options = [(call, name) for call, name in offered if not re.search(rf"(?<![\w-]){name}\b", text) and name != "--version"]
    if unlisted_options and len(unlisted_options) < len(offered) and len(code.modules) < 20:
        yield at(unlisted_options[0][0].module, unlisted_options[0][0].start, ticked((name for _, name in unlisted_options), 6))


def documented_option_missing(code: Review) -> Iterator[Seen]:
    readme = code.readme
    if not readme or code.lacks(r"argparse|click|typer|commander|yargs|argv|minimist|parseargs") or not code.is_whole or code.handlers:
        return
    known = code.everything.lower().replace("_", "-")
    names = "|".join(re.escape(name) for name in _command_names(code))
    missing: dict[str, int] = {}
    for passage in readme.passages:
        for text in [passage.text] if passage.language is not None else passage.spans:
            command = re.match(rf"(?:\$ )?(?:python3? (?:-m )?|node |npx |\./)?(?:[\w./]*/)?(?:{names})(?:\.\w+)?(?: ([a-z][\w-]*))?(?= |$)", text.strip())
            if command or (text.strip().startswith("--") and not _OTHER_TOOLS.search(passage.paragraph)):
                for flag in re.findall(r"(?<!\S)--([a-z][\w-]+)", text.partition(" | ")[0].partition(" #")[0]):
                    spellings = (flag.removeprefix("no-"), flag.replace("-", ""))
                    declared = f"--{flag}" in known or ("add-argument" not in known and any(re.search(rf"\b{it}\b", known) for it in spellings))
                    if not declared and flag not in ("help", "version"):
                        missing.setdefault(f"--{flag}", passage.line)
            if command and command[1] and re.search(r"add-parser|\.command\(|case [\"']|(?:cmd|command) ==", known) and not re.search(rf"""["' -]{command[1]}["'( -]""", known):
                missing.setdefault(command[1], passage.line)
    if missing:
        yield Seen(readme.path, min(missing.values()), ticked(missing, 7))


def _command_names(code: Review) -> set[str]:
    stems = {re.sub(r"\.\w+$", "", part) for path in code.reachability.starts for part in path.split("/")[-2:]}
    scripts = re.findall(r"""(?m)^\s*"?([\w-]+)"? ?[=:] ?["'](?:[\w.]+:\w+|[\w./]*(?:cli|bin)[\w./]*\.js)["']|prog=["']([\w-]+)""", code.everything)
    return (stems | {name for pair in scripts for name in pair} | {code.snapshot.name}) - {"", "src", "bin"}


def documented_name_missing(code: Review) -> Iterator[Seen]:
    """What the README's examples import from the project, or call on what they imported."""
    readme = code.readme
    if not readme or not code.is_whole or code.contents.is_partial or not code.lacks(r"__getattr__|new proxy"):
        return
    own = {re.sub(r"\.\w+$", "", part) for path in code.product for part in path.split("/")[:2]} - {"src", "lib"}
    own |= {str(package.get("name")) for package in code.contents.packages}
    holders: set[str] = set()
    missing: dict[str, int] = {}
    for passage in (each for each in readme.passages if each.language is not None):
        text = passage.text.removeprefix(">>> ").strip()
        taken = re.match(r"from (?P<a>\w+)[\w.]* import (?P<b>[\w, ]+)$|(?:import|const) \{?(?P<d>[\w, ]+)\}? (?:from |= require\()[\"'](?P<c>[\w@./-]+)|import (?P<e>\w+)$", text)
        if taken and ((source := taken["a"] or taken["c"] or taken["e"]) in own or source.startswith("./")):
            names = WORD.findall((taken["b"] or taken["d"] or source).partition(" as ")[0])
            holders.update(names)
            missing |= {name: passage.line for name in names if (taken["b"] or "{" in text) and not code.mentions[name] and name not in own}
        if (made := re.match(r"(?:const |let )?(\w+) = (?:new )?(?:\w+\.)?([A-Z]\w+|create\w*)\(", text)) and code.mentions[made[2]] and any(it.name in (made[2], "__init__", "constructor") for it in code.routines) and not re.search(rf"class {made[2]}(?:\(| extends)", code.everything) and (made[2] in holders or text.split("= ")[1].partition(".")[0] in holders):
            holders.add(made[1])
        for holder, name in re.findall(r"(?<![\w.])(\w+)\.(\w+)\(", text):
            if holder in holders and not code.mentions[name] and len(code.modules) < 15:
                missing.setdefault(f"{holder}.{name}()", passage.line)
        if any(re.search(rf"\b{holder}[.(]", text) for holder in holders) and len(code.modules) < 15 and "**" not in code.everything:
            missing |= {f"{name}=": passage.line for name in re.findall(r"[(,] ?(\w+)=", text) if not code.mentions[name]}
    if missing:
        yield Seen(readme.path, min(missing.values()), ticked(missing, 7))


def documented_value_differs(code: Review) -> Iterator[Seen]:
    readme = code.readme
    if not readme or not code.is_whole:
        return
    lines = code.documents.get(readme.path, "").split("\n")
    defaults = list(_numeric_defaults(code))
    for number in sorted({passage.line for passage in readme.passages}):
        line = lines[number - 1] if number <= len(lines) else ""
        said = [it.replace(",", "") for it in re.findall(r"(?<![\w.=/-])\d[\d,]*(?:\.\d+)?(?![\w.]\w)", re.sub(r"^\s*\d+\.", "", line))]
        for name, value, path in defaults if len(said) == 1 else ():
            words = [_stem(word) for word in re.findall(r"[a-z]{3,}", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()) if word not in ("default", "max", "min", "seconds", "num")]
            is_named = re.search(rf"(?<![\w-]){re.escape(name)}\b", line) and re.search(r"(?i)default|\|", line)
            is_meant = words and all(word in line.lower() for word in words) and name.isupper() and name != "PORT" and not re.search(rf"(?<![\d.]){said[0]}\b", code.everything)
            ratio = float(value) / (float(said[0].rstrip(",")) or 1)
            if (is_named or is_meant) and value != said[0] and ratio not in (1, 60, 100, 0.01, 1000, 1024, 3600, 60_000, 86_400, 1024**2, 3_600_000, 86_400_000):
                yield Seen(readme.path, number, one_line(line.strip("-*| "), 100), f"`{name}` is {value} in `{path}`")
                break
    port = next((it for it in defaults if it[0].upper().endswith("PORT")), None)
    for passage in readme.passages if port and code.handlers and not {"react", "vue", "next"} & code.packages.keys() else ():
        if port and (match := re.search(r"(?:localhost:|127\.0\.0\.1:|\bport )(\d{4})\b", passage.text)) and match[1] not in code.everything and match[1] not in ("5432", "6379", "3306"):
            yield Seen(readme.path, passage.line, f"port {match[1]}", f"it listens on {port[1]} in `{port[2]}`")
            return


def _numeric_defaults(code: Review) -> Iterator[tuple[str, str, str]]:
    found = [(variable.name, variable.default.strip("\"'"), variable.module.path) for variable in code.variables]
    for module in code.modules:
        found += [(name, module.code_of(value), module.path) for name, value in module.variables.items()]
        for pattern in (r"""["'](--[\w-]+)["'][^\n]*default=([\d.]+)""", r"""(?m)^ {2,4}["']?(\w{4,})["']?: ([\d_.]+),?$""", r"(?:\.run\([^\n]*(port)=|\.listen\(())(\d+)"):
            found += [(each[0] or "port", each[-1], module.path) for each in re.findall(pattern, module.code)]
        options = (each for routine in module.routines if routine.name in ("__init__", "constructor") for each in routine.parameters)
        found += [(it[1], it[2], module.path) for each in options if (it := re.fullmatch(r"(\w{3,})(?:: \w+)? ?= ?([\d.]+)", each))]
    return ((name, value.replace("_", ""), path) for name, value, path in found if re.fullmatch(r"\d[\d_]*(?:\.\d+)?", value))


def changelog_of(code: Review) -> tuple[str, list[Passage]] | None:
    path = next((path for path in code.documents if re.fullmatch(r"(?i)(?:change(?:log|s)|history|releases?)(?:\.\w+)?", path)), None)
    return (path, passages_of(path, code.documents[path][:20_000])) if path else None


def version_mismatch(code: Review) -> Iterator[Seen]:
    texts = {path: text for path, text in code.others.items() if path in ("package.json", "pyproject.toml", "setup.py", "setup.cfg")}
    texts |= {module.path: module.code for module in code.modules if "__version__ =" in module.code and module.path.count("/") < 3}
    stated = {path: (match[1], text.count("\n", 0, match.start(1)) + 1) for path, text in texts.items() if (match := _VERSION.search(text))}
    if "pyproject.toml" in stated or "setup.py" in stated:
        stated.pop("package.json", None)
    if changelog := changelog_of(code):
        lines = enumerate(code.documents[changelog[0]].split("\n"), 1)
        released = [(match[1], number) for number, line in lines if (match := _RELEASE.match(line))]
        if released:
            stated[changelog[0]] = max(released, key=lambda each: [int(part) for part in each[0].split(".")])
    numbers = {re.sub(r"(?:\.0)+$", "", re.sub(r"\.?[a-z].*", "", version)) for version, _ in stated.values()}
    if len(numbers) > 1:
        path = list(stated)[-1]
        yield Seen(path, stated[path][1], ", ".join(f"{version} in `{place}`" for place, (version, _) in stated.items()))


def changelog_overstates(code: Review) -> Iterator[Seen]:
    changelog = changelog_of(code)
    if not changelog or not code.is_whole or sum(file.nloc for file in code.product.values()) > _SMALL:
        return
    path, passages = changelog
    traces, later = _Traces(code), ""
    for passage in (each for each in passages if each.listed and each.paragraph.startswith(each.text) and not re.search("plan|todo|next|upcoming", " ".join(each.headings))):
        text, verb = passage.text, f"{passage.headings[-1] if passage.headings else ''} {passage.text[:20]}".lower()
        if re.search(r"remov|drop|delet", verb):
            gone = [it for it in passage.spans if re.fullmatch(r"[\w./-]{4,}", it)][:1]
            kept = [it for it in gone if code.contents.find(it) or any(route.path == it for route in code.routes) or any(each.name == it for each in code.routines) or (it.startswith("--") and it in code.everything)]
            if kept and not re.search(r" from | in ", text):
                yield Seen(path, passage.line, one_line(text, 110), f"{ticked(kept)} is still there")
        elif not re.search(r"(?i)\bnot?\b|\bwip\b|start|began|begin|fix", f"{verb} {text}"):
            claimed = re.split(r"(?i)\b(?:to|with)\b", text)[-1] if re.search(r"(?i)from|replac|instead", text) else text
            for name, said, words in _KNOWN:
                if said.search(claimed) and not said.search(later) and (why := traces.lack(words)):
                    yield Seen(path, passage.line, one_line(text, 110), f"{name}: {why}")
                    break
        later += f"\n{text}" if re.search(r"(?i)remov|drop|replac|revert|switch|migrat", f"{verb} {text}") else ""


def license_mismatch(code: Review) -> Iterator[Seen]:
    families = {"MIT": r"\bMIT\b", "Apache": r"\bApache\b", "GPL": r"GPL|GNU (?:AFFERO |LESSER )?GENERAL", "BSD": r"\bBSD\b"}
    said = [it for it in code.readme.passages if "licen" in " ".join(it.headings)] if code.readme else []
    given = [str(package.get("license", "")) for package in code.contents.packages[:1]] + [text[:200] for path, text in code.documents.items() if re.fullmatch(r"LICEN[CS]E(?:\.\w+)?", path)]
    told, real = ({name for name, sign in families.items() if re.search(sign, " ".join(texts))} for texts in ([it.text for it in said], given))
    if code.readme and told and real and not told & real:
        yield Seen(code.readme.path, said[0].line, " or ".join(sorted(told)), " or ".join(sorted(real)))


def comment_overstates(code: Review) -> Iterator[Seen]:
    """What the opening words of a file or a class promise of the code beneath them."""
    for module in code.modules if code.is_self_contained else ():
        own = "\n".join(code.by_path[path].code for path in (module.path, *code.graph.get(module.path, ())) if path in code.by_path).lower()
        for node in module.nodes("docstring") + module.nodes("comment")[:1]:
            sentence = module.text_of(node).strip("#/*\"' \n").partition("\n")[0]
            if module.routine_at(node.start_byte) or is_hedged(sentence) or not module.routines:
                continue
            for name, said, words in _KNOWN:
                if name in _GUARANTEES and said.search(sentence) and not any(word in own for word in words):
                    yield at(module, node.start_byte, one_line(sentence, 110), name)
