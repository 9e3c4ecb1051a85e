from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, ticked
from vetrepo.checks.drift._documents import is_small, manifests_of, readme_of
from vetrepo.checks.unfinished._fit import lacks_member, lacks_name, misfit
from vetrepo.code.facts import Call, CodeFacts, Import

_SUFFIXES = {"python": "py", "py": "py", "pycon": "py", "js": "js", "javascript": "js", "ts": "ts", "typescript": "ts"}


def find(code: Codebase) -> Iterator[Seen]:
    """The README's examples are read as one more file of the project, each line where it stands."""
    if not (readme := code.view(readme_of)) or not is_small(code):
        return
    examples: dict[str, dict[int, str]] = {}
    for passage in readme.passages:
        if suffix := _SUFFIXES.get(passage.language or ""):
            examples.setdefault(f"README.{suffix}", {})[passage.line] = passage.text.removeprefix(">>> ")
    if not examples:
        return
    texts = {path: "\n".join(lines.get(it + 1, "") for it in range(max(lines))) for path, lines in examples.items()}
    package = code.view(manifests_of).get("package.json", {})
    for quote in "\"'":
        own, main = f"{quote}{package.get('name')}{quote}", f"{quote}./{package.get('main', 'index.js')}{quote}"
        texts = {path: text.replace(own, main) for path, text in texts.items()}
    facts = CodeFacts({path: code.text(path) for path in code.facts.files} | texts, code.snapshot.name)
    missing: dict[str, int] = {}
    for file in filter(None, map(facts.files.get, texts)):
        missing |= {it.name: it.line for it in file.all(Import) if lacks_name(it)}
        missing |= {f"{it.name}()": it.line for it in file.all(Call) if lacks_member(it)}
        for call in (it for it in file.all(Call) if it.keywords):
            if (target := call.target) and target.file is not file and not target.decorators and misfit(call, target):
                missing |= {f"{it}=": call.line for it in call.keywords.keys() - {it.name for it in target.parameters}}
    if missing:
        yield Seen(readme.path, min(missing.values()), ticked(sorted(missing), 7))
