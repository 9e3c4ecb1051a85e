"""Code that runs on installing and does what no installer needs to: npm's hooks, `setup.py` and `.pth` files."""

import posixpath
import re
from collections.abc import Iterator

from vetrepo.code.comments import without_comments
from vetrepo.markup import dig
from vetrepo.records.files import Role, SourceFile
from vetrepo.records.record import Location
from vetrepo.records.red_flags import InstallScript
from vetrepo.source import Snapshot
from vetrepo.source.manifest import parse_manifest
from vetrepo.source.roles import assign_roles
from vetrepo.text import decode, line_at

_HOOKS = ("preinstall", "install", "postinstall", "prepublish", "preprepare", "prepare", "postprepare")
_MOST_FOLLOWED = 20
_LONGEST = 500_000

_SHELL = r"(?:sudo\s(?:-\w\s)?)?(?:/(?:usr/)?bin/)?(?:(?:ba|z|da)?sh|node|python3?(?!\s-[mc])|perl|iex)\b(?![.-])"
_DECODER = r"(?:b(?:16|32|64|85)decode|decompress|marshal\.loads|fromhex|unhexlify|codecs\.decode|atob|fromCharCode)"
_EVALUATES = r"(?:(?<![.\w])(?:eval|exec|Function)|\b(?:execSync|system|popen|runIn\w{1,20}))\s?\("
_DECODED = rf"""(?:{_DECODER}\b|Buffer\.from\([^\n(]{{1,20000}}?["'](?:base64|hex)["'])"""
_BEHAVIOURS = {
    "runs code that it downloads": re.compile(
        rf"\b(?:curl|wget|iwr|irm)\s[^\n|]{{1,300}}\|\s?{_SHELL}"
        r"""|\b(?:(?:ba|z)?sh(?:\s-c)?|eval)\s["']?[$<]\((?:curl|wget)\s[^\n]{0,200}"""
        rf"|{_EVALUATES}[^\n]{{0,80}}?(?:urlopen|requests\.get|await\sfetch)\("
        r"|\b(?i:iex)\b[^\n]{0,80}DownloadString"
    ),
    "runs code that is hidden by an encoding": re.compile(
        rf"{_EVALUATES}[^\n;]{{0,60}}?{_DECODED}|\bbase64\s(?:-d|-D|--decode)\s?\|\s?{_SHELL}"
        r"|(?i:powershell)[^\n]{0,60}\s-(?i:e|enc|encodedcommand)\s[A-Za-z0-9+/]{20}"
    ),
    "opens a shell to another machine": re.compile(
        r">&\s?/dev/tcp/|\b(?:nc|ncat)\s[^\n]{0,60}-e\s/bin/|\bdup2\(\w{1,20}\.fileno\(\),\s?0\)[\s\S]{0,300}/bin/(?:ba)?sh"
    ),
}
_DECODED_INTO = re.compile(rf"\b(\w{{1,40}})\s?=[^\n=;]{{0,60}}?{_DECODED}")
_OBFUSCATED_NAME = re.compile(r"\b_0x[0-9a-f]{4,6}\b")
_PRIVATE = re.compile(
    r"""\.ssh\b(?!\w)[/"']|\bid_(?:rsa|ed25519)|\.aws[/"']|/etc/(?:passwd|shadow)|\.git-credentials|Login Data"""
    r"|(?:stringify|dumps|str|urlencode|json|data)[(=](?:dict\()?(?:process\.env|os\.environ)[,)]"
    r"|\b(?:env|printenv)\s?\|\s?(?:curl|nc|base64)|\$\((?:env|printenv)[\s)]"
    r"|\b(?:curl|wget)\s[^\n]{0,200}(?:[@<]\s?\S{0,40}\.(?:npmrc|env)\b|[?&]\w{1,20}=\$\{?\w{0,30}(?:TOKEN|SECRET))"
)
_SENDS = re.compile(
    r"\b(?:curl|wget|nc)\s|\bfetch\(|\.request\(|\.post\(|urlopen\(|\.sendall\(|\bhttps?[\"']?\)?\.get\(|requests\.get\("
)
# Piping these to a shell is how their makers say to install them.
_TOOLCHAIN_INSTALLER = re.compile(
    r"https://(?:sh\.rustup\.rs|rustwasm\.github\.io|astral\.sh|bun\.sh|deno\.land|get\.pnpm\.io|install\.python-poetry"
    r"\.org|raw\.githubusercontent\.com/(?:nvm-sh|Homebrew))(?![\w.@:-])"
)
_ONLY_SAYS = re.compile(r"\b(?:echo|print|log|warn|error|write|raise|throw|exit)\b[^;&]*$", re.IGNORECASE)
_OTHER_SCRIPT = re.compile(r"\b(?:npm run|pnpm(?: run)?|yarn(?: run)?|bun run) ([\w:.-]{1,80})")
_SCRIPT_FILE = re.compile(r"""(?:^|[\s"'])([\w./-]{1,200}\.(?:[cm]?js|ts|sh|py|ps1))\b|\bnode ([\w./-]{1,200})""")
_REQUIRED_FILE = re.compile(r"""(?:require\(|from |import )["'](\.[\w./-]{1,200})["']""")


def find_install_scripts(snapshot: Snapshot) -> tuple[InstallScript, ...]:
    """At most one for each hook."""
    found = []
    for file in snapshot.files:
        name = file.path.rpartition("/")[2]
        if name.endswith(".pth"):
            found += _in_path_file(snapshot, file)
        elif name == "package.json" and file.role is Role.CONFIG:
            found += _in_package(snapshot, file.path)
        elif name == "setup.py" and file.role is Role.CONFIG:
            found += _in_code(file.path, snapshot.read_text(file.path), hook=name)
    return tuple(found)


def _in_path_file(snapshot: Snapshot, file: SourceFile) -> list[InstallScript]:
    """Python runs its `import` lines at every start. PyTorch names its weights so too, so a snapshot reads none."""
    as_code = f"{file.path}.py"
    if file.size > _LONGEST or assign_roles([as_code, "main.py"])[as_code] is not Role.PRODUCT:
        return []
    lines = decode(snapshot.read_bytes(file.path, file.size)).split("\n")
    code = "\n".join(line if line.startswith("import") else "" for line in lines)
    return _in_code(file.path, code, hook=posixpath.basename(file.path))


def _in_package(snapshot: Snapshot, manifest: str) -> Iterator[InstallScript]:
    text = snapshot.read_text(manifest)
    written = dig(parse_manifest(manifest, text).fields, "scripts", expect=dict)  # also those that we would not run
    scripts = {name: line for name, line in written.items() if isinstance(line, str)}
    for name in filter(scripts.__contains__, _HOOKS):
        hook, commands = f"the {name} script", _with_called_scripts(name, scripts)
        if seen := _behaviour(commands):
            place = Location(path=manifest, line=line_at(text, max(0, text.find(f'"{name}"'))))
            yield InstallScript(hook=hook, behaviour=seen[0], location=place)
        else:
            files = _files_run(snapshot, posixpath.dirname(manifest), commands)
            yield from [script for path in files for script in _in_code(path, snapshot.read_text(path), hook)][:1]


def _with_called_scripts(hook: str, scripts: dict[str, str]) -> str:
    names = [hook]
    for name in names:
        called = dict.fromkeys(_OTHER_SCRIPT.findall(scripts[name]))
        names += [other for other in called if other in scripts and other not in names][: _MOST_FOLLOWED - len(names)]
    return "\n".join(scripts[name] for name in names)[:_LONGEST]


def _files_run(snapshot: Snapshot, folder: str, commands: str) -> list[str]:
    """Those that the commands name, and those that these load."""
    named = [_resolve(snapshot, folder, one or other) for one, other in _SCRIPT_FILE.findall(commands)]
    files = [path for path in dict.fromkeys(named) if path][:_MOST_FOLLOWED]
    for path in files[:]:
        loaded = _REQUIRED_FILE.findall(snapshot.read_text(path)[:_LONGEST])
        files += filter(None, (_resolve(snapshot, posixpath.dirname(path), name) for name in loaded))
    return list(dict.fromkeys(files))[:_MOST_FOLLOWED]


def _resolve(snapshot: Snapshot, folder: str, name: str) -> str | None:
    path = posixpath.normpath(posixpath.join(folder, name))
    return next(filter(snapshot.has, (path, f"{path}.js", f"{path}/index.js")), None)


def _in_code(path: str, text: str, hook: str) -> list[InstallScript]:
    code = without_comments(path, text[:_LONGEST])
    if seen := _behaviour(code):
        return [InstallScript(hook=hook, behaviour=seen[0], location=Location(path=path, line=line_at(code, seen[1])))]
    return []


def _behaviour(code: str) -> tuple[str, int] | None:
    """The worst thing that the code does, and where."""
    if (private := _PRIVATE.search(code)) and _SENDS.search(code, max(0, private.start() - 1500), private.end() + 1500):
        return "reads credentials and sends data away", private.start()
    for behaviour, pattern in _BEHAVIOURS.items():
        for match in pattern.finditer(code):
            before = code[max(0, match.start() - 200) : match.start()].rpartition("\n")[2]
            is_advice = match[0].startswith(("curl", "wget")) and _ONLY_SAYS.search(before)
            if not is_advice and not _TOOLCHAIN_INSTALLER.search(match[0]):
                return behaviour, match.start()
    decoded = {match[1] for match in _DECODED_INTO.finditer(code)}
    for match in re.finditer(rf"{_EVALUATES}(\w{{1,40}})[).]", code):
        if match[1] in decoded:
            return "runs code that is hidden by an encoding", match.start()
    if len(names := list(_OBFUSCATED_NAME.finditer(code))) >= 10:
        return "runs code that was made unreadable on purpose", names[0].start()
    return None
