"""The changelog, the version numbers and the licence, against each other and the code."""

import re
from collections.abc import Iterator

from vetrepo.inspector.check_readme.passages import Passage, passages_of
from vetrepo.inspector.review_code.claims import KNOWN_CLAIMS, SMALL_PROJECT, Traces
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, ticked
from vetrepo.text import one_line

_VERSION = re.compile(r"""(?m)(?:"version":|^[ \t]*(?:__)?version(?:__)? ?=) ?["'](\d+\.\d+[\w.]*)["']""")
_RELEASE = re.compile(r"(?i)(?:#+ ?)?\[?(?:version |release |v)?(\d{1,3}\.\d+(?:\.\d+)?)\b")


def changelog_of(code: Review) -> tuple[str, list[Passage]] | None:
    path = next(
        (path for path in code.documents if re.fullmatch(r"(?i)(?:change(?:log|s)|history|releases?)(?:\.\w+)?", path)),
        None,
    )
    return (path, passages_of(path, code.documents[path][:20_000])) if path else None


def version_mismatch(code: Review) -> Iterator[Seen]:
    texts = {
        path: text
        for path, text in code.others.items()
        if path in ("package.json", "pyproject.toml", "setup.py", "setup.cfg")
    }
    texts |= {
        module.path: module.code
        for module in code.modules
        if "__version__ =" in module.code and module.path.count("/") < 3
    }
    stated = {
        path: (match[1], text.count("\n", 0, match.start(1)) + 1)
        for path, text in texts.items()
        if (match := _VERSION.search(text))
    }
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
        yield Seen(
            path, stated[path][1], ", ".join(f"{version} in `{place}`" for place, (version, _) in stated.items())
        )


def changelog_overstates(code: Review) -> Iterator[Seen]:
    changelog = changelog_of(code)
    if not changelog or not code.is_whole or code.product_lines > SMALL_PROJECT:
        return
    path, passages = changelog
    traces, later = Traces(code), ""
    for passage in (
        each
        for each in passages
        if each.listed
        and each.paragraph.startswith(each.text)
        and not re.search("plan|todo|next|upcoming", " ".join(each.headings))
    ):
        text, verb = passage.text, f"{passage.headings[-1] if passage.headings else ''} {passage.text[:20]}".lower()
        if re.search(r"remov|drop|delet", verb):
            gone = [it for it in passage.spans if re.fullmatch(r"[\w./-]{4,}", it)][:1]
            kept = [
                it
                for it in gone
                if code.contents.find(it)
                or any(route.path == it for route in code.routes)
                or any(each.name == it for each in code.routines)
                or (it.startswith("--") and it in code.everything)
            ]
            if kept and not re.search(r" from | in ", text):
                yield Seen(path, passage.line, one_line(text, 110), f"{ticked(kept)} is still there")
        elif not re.search(r"(?i)\bnot?\b|\bwip\b|start|began|begin|fix", f"{verb} {text}"):
            claimed = (
                re.split(r"(?i)\b(?:to|with)\b", text)[-1] if re.search(r"(?i)from|replac|instead", text) else text
            )
            for name, said, words in KNOWN_CLAIMS:
                if said.search(claimed) and not said.search(later) and (why := traces.lack(words)):
                    yield Seen(path, passage.line, one_line(text, 110), f"{why} {name}")
                    break
        later += f"\n{text}" if re.search(r"(?i)remov|drop|replac|revert|switch|migrat", f"{verb} {text}") else ""


def license_mismatch(code: Review) -> Iterator[Seen]:
    families = {
        "MIT": r"\bMIT\b",
        "Apache": r"\bApache\b",
        "GPL": r"GPL|GNU (?:AFFERO |LESSER )?GENERAL",
        "BSD": r"\bBSD\b",
    }
    said = [it for it in code.readme.passages if "licen" in " ".join(it.headings)] if code.readme else []
    given = [str(package.get("license", "")) for package in code.contents.packages[:1]] + [
        text[:200] for path, text in code.documents.items() if re.fullmatch(r"LICEN[CS]E(?:\.\w+)?", path)
    ]
    told, real = (
        {name for name, sign in families.items() if re.search(sign, " ".join(texts))}
        for texts in ([it.text for it in said], given)
    )
    if code.readme and told and real and not told & real:
        yield Seen(code.readme.path, said[0].line, " or ".join(sorted(told)), " or ".join(sorted(real)))
