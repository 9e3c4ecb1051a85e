"""Settings that nothing documents, that do nothing, or that disagree."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator

from vetrepo.code.outline import Module, around
from vetrepo.inspector.review_code.codebase import WORD
from vetrepo.inspector.review_code.reachability import CONFIGURES_A_TOOL, stem_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, in_text, ticked

OF_THE_SYSTEM = re.compile(
    r"PATH|HOME|USER|USERNAME|PWD|OLDPWD|SHELL|TERM|LANG|TZ|CI|TMP|TEMP|TMPDIR|EDITOR|VISUAL|PAGER|BROWSER|APPDATA"
    r"|LOCALAPPDATA|USERPROFILE|NO_COLOR|NODE_ENV|HOSTNAME|COLUMNS|DJANGO_SETTINGS_MODULE|PUBLIC_URL"
    r"|(?:XDG|PYTHON|GITHUB|GITLAB|ACTIONS|NPM|LC|WERKZEUG|VERCEL|HTTP|REQUEST)\w*|\w+_PROXY"
)
_LITERAL = re.compile(r"""-?[\d._]+(?: ?\* ?[\d._]+)*|["'][^"'\n]*["']|[Tt]rue|[Ff]alse""")
_A_LIMIT = re.compile(r"(?i)max|limit(?!_)|timeout|ttl|retr|interval|default(?!_(?:sender|locale))|^enable|_days$")
_FLAG = re.compile(r"(?i)^(?:use|enable|feature)_|_enabled$|^use[A-Z]")
_FRAMEWORKS_OWN = re.compile(
    r"SECRET_KEY|SERVER_NAME|APPLICATION_ROOT|DEBUG|TESTING|ENV|VERSION|MAX_CONTENT_LENGTH"
    r"|(?:SQLALCHEMY|MAIL|SESSION|JWT|CELERY|CACHE|WTF|BABEL|CORS|JSON|PERMANENT|REMEMBER|FLASK|PREFERRED|PROPAGATE"
    r"|TEMPLATES|SEND_FILE|RATELIMIT|SECURITY|BOOTSTRAP)\w*"
)
_A_SECRET = re.compile("KEY|SECRET|PASS|TOKEN")
_EACH_MODULES_OWN = re.compile(r"TTL|TIMEOUT|INTERVAL|DELAY|RETR|ATTEMPTS|(?:BATCH|CHUNK|PAGE)_SIZE|DEFAULT_|_ID$|_MS$")
_READS_ANY_VARIABLE = (
    r"basesettings|env_prefix|envvar_prefix|from_prefixed_env|environ\.items|(?:getenv|environ\.get|env)[(\[][f`a-z]"
)
_DOCUMENTS_A_VARIABLE = re.compile(r"(?m)^(?:export |\| ?`?|[-*] `)?([A-Z][A-Z0-9]+(?:_[A-Z0-9]+)+)(?:=|`| +\|)")
_SAMPLES = (".env.example", ".env.sample", ".env.template")
_READ_BY_A_TOOL = ("FLASK_", "POSTGRES_", "AWS_", "NEXTAUTH_", "OPENAI_", "NODE_", "DOCKER_", "MYSQL_", "GOOGLE_APP")
_READ_AS_A_WHOLE = re.compile(r"INSTALLED_APPS|import \*|BOT_NAME")


def undocumented_setting(code: Review) -> Iterator[Seen]:
    samples = " ".join(
        text for path, text in code.others.items() if re.search(r"env|compose|app\.json", posixpath.basename(path))
    )
    known = code.document_words | set(WORD.findall(samples))
    missing = [each for each in code.variables if each.name not in known and not OF_THE_SYSTEM.fullmatch(each.name)]
    if missing and code.is_self_contained and not code.contents.is_partial:
        yield at(missing[0].module, missing[0].position, ticked((each.name for each in missing), 8))


def unused_setting(code: Review) -> Iterator[Seen]:
    """Django's settings, and any others that are loaded as a whole, are read by the framework."""
    for module in code.modules if code.is_whole and code.is_self_contained and "django" not in code.packages else ():
        is_for_others = CONFIGURES_A_TOOL.match(module.path) or _READ_AS_A_WHOLE.search(module.code)
        if is_for_others or module in code.dead or module.is_page:
            continue
        # A library's constants are for its users, and Flask hands a whole configuration to its extensions.
        is_all_its_own = code.reachability.is_program and not (code.mentions["from_object"] and "class " in module.code)
        unread = {
            position: name
            for position, name in _settings(module)
            if (is_all_its_own or _A_LIMIT.search(name))
            and code.mentions[name] == _own_mentions(module, position, name)
            and not _FRAMEWORKS_OWN.fullmatch(name)
            and not _is_handed_on(code, module, position)
        }
        if unread:
            yield at(module, next(iter(unread)), ticked(unread.values(), 6), module.path)


def _settings(module: Module) -> Iterator[tuple[int, str]]:
    for name, value in module.variables.items():
        if (
            name.isupper()
            and len(name) > 3
            and not re.search(r"require\(|^\w*Path\(|compile\(", module.code_of(value)[:80])
        ):
            yield value.start_byte, name
    if re.search(r"(?:config|settings|defaults)\.\w+$", module.path) and "BaseSettings" not in module.code:
        keys = re.finditer(r"^ {2,4}[\"']?(\w{4,})[\"']?(?:: \w+)? ?[:=] (?![{(\[\n])", module.code, re.MULTILINE)
        yield from ((match.start(1), match[1]) for match in keys if module.routine_at(match.start(1)) is None)


def _is_handed_on(code: Review, module: Module, position: int) -> bool:
    """An object that holds the setting is given whole to something else, as in `new Pool(config.database)`."""
    holders, node = [], module.node_at(position)
    if not around(node, "object", "dictionary", "class_definition"):
        return False
    while holder := around(node, "pair", "assignment", "variable_declarator", "class_definition"):
        holders.append(module.field(holder, "key") or module.field(holder, "left") or module.field(holder, "name"))
        node = holder
    own_name = module.code_of(module.node_at(position))
    names = {name.strip("\"'") for name in (*holders, stem_of(module.path))} - {own_name}
    whole = rf"""(?:[\w.]+[.\[]["']?)?(?:{"|".join(map(re.escape, names))})(?:["']\])?"""
    passed = re.compile(rf"(?:\.\.\.|\*\*){whole}\s*[,)}}]|(?:\(|, |: |\w=){whole}\s*[,)]")
    outside = (call for user in code.modules for call in user.calls if not code.find(user, call.callee))
    return any(passed.search(call.code) for call in outside if call.callee not in ("print", "console.log"))


def _own_mentions(module: Module, position: int, name: str) -> int:
    """In its own line: `PORT = os.getenv("PORT")`."""
    line = module.code[module.code.rfind("\n", 0, position) + 1 :].partition("\n")[0]
    return WORD.findall(line).count(name) or 1


def unread_variable(code: Review) -> Iterator[Seen]:
    """Only among variables with the project's own kind of name, since libraries read others by themselves."""
    if not code.lacks(_READS_ANY_VARIABLE):
        return
    places = {path: text for path, text in code.others.items() if path.endswith(_SAMPLES)}
    places |= {code.readme.path: code.readme_text} if code.readme else {}
    used = {word for module in code.modules for word in WORD.findall(module.code)}
    used |= {word for path, text in code.others.items() if ".env" not in path for word in WORD.findall(text)}
    foreign = (*_READ_BY_A_TOOL, *(f"{package.lstrip('@').upper()}_" for package in code.packages))
    for path, text in places.items():
        documented = (it for it in _DOCUMENTS_A_VARIABLE.finditer(text) if not OF_THE_SYSTEM.fullmatch(it[1]))
        if unread := [it for it in documented if it[1] not in used and not it[1].startswith(foreign)]:
            yield in_text(path, text, unread[0].start(), ticked((it[1] for it in unread), 6), path)


def switched_off_feature(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.reachability.is_program and "django" not in code.packages else ():
        for name, value in module.variables.items():
            is_off = _FLAG.search(name) and module.code_of(value) in ("False", "false") and code.mentions[name] > 1
            if is_off and len(re.findall(rf"\b{re.escape(name)} ?= ?[^=]", code.everything)) == 1:
                yield at(module, value.start_byte, name)


def conflicting_constant(code: Review) -> Iterator[Seen]:
    values: dict[str, dict[str, tuple[Module, int]]] = defaultdict(dict)
    for module in code.modules:
        for name, node in module.variables.items():
            value = module.code_of(node)
            if _is_a_shared_fact(name, value) and not re.search(r"settings|config/|seed", module.path):
                values[name].setdefault(value.replace('"', "'"), (module, node.start_byte))
    for variable in code.variables:
        default = variable.default.strip("\"'") if _LITERAL.fullmatch(variable.default) else ""
        if default not in ("", "0", "False") and not _A_SECRET.search(variable.name) and "PORT" not in variable.name:
            values[f"${variable.name}"].setdefault(default, (variable.module, variable.position))
    for name, given in values.items():
        if len({module for module, _ in given.values()}) > 1:
            told = " but ".join(f"`{value}` in `{module.path}`" for value, (module, _) in list(given.items())[:3])
            yield at(*next(iter(given.values())), name.lstrip("$"), told)


def _is_a_shared_fact(name: str, value: str) -> bool:
    """A rate, a limit or the place of the data, which should be the same everywhere. A timeout need not be."""
    if not (name.isupper() and "_" in name.strip("_") and _LITERAL.fullmatch(value)):
        return False
    is_text = value[0] in "\"'" and not re.search("DB|DATA", name)
    return not (is_text or _A_SECRET.search(name) or _EACH_MODULES_OWN.search(name))
