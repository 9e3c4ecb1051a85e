import re
from collections.abc import Iterator
from functools import cache

from vetrepo.checks import Codebase, Seen, names_of, ticked
from vetrepo.checks.drift._documents import Traces, is_small, promises, readme_of, speaks_of_itself, word_stem
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.unfinished._reach import WORD
from vetrepo.documents.claims import claims_in, everyday_words
from vetrepo.documents.passages import Passage
from vetrepo.records.assessment import Severity
from vetrepo.records.evidence import facts_in
from vetrepo.records.readme import ReadmeFacts, Truth
from vetrepo.text import one_line

_INSTRUCTIONS = re.compile(r"install|requi|licen|contrib|deploy|develop|test|setup|host")
_NO_CLAIM = re.compile(
    r"^\W*(?:Use|Consider|Add|Put|Make sure|Remember|Be sure|You (?:should|must|may want))\b"
    r"|(?i:\b(?:cron(?:tab| ?jobs?)?|systemd|launchd|task scheduler|logrotate|nginx|caddy|cloudflare|CDN|load balancer"
    r"|reverse proxy|heroku|vercel|netlify)\b)"
)
_LARGE = 12  # routes and pages, among which a feature may well go by another name
_ONE_HALF = re.compile(r"(?i)\b(?:front[- ]?end|client|back[- ]?end) (?:\w+ )?(?:for|of|repo)")
_A_FRONT_END = re.compile(r"(?i)\bfront[- ]?end\b")


def find(code: Codebase) -> Iterator[Seen]:
    if not (readme := code.view(readme_of)):
        return
    is_one_half = any(_ONE_HALF.search(passage.text) for passage in readme.passages[:12])
    if not speaks_of_itself(code) or (is_one_half and not code.app.routes):
        return
    yield from _denials(code, readme.path, readme.passages)
    traces, promised, small = code.view(Traces), promises(code), is_small(code)
    checked = (it for _, facts in facts_in(code.evidence, ReadmeFacts) for it in facts.statements)
    told = {statement.text for statement in checked if statement.truth is Truth.FALSE}
    for passage, sentence in readme.assertions():
        is_feature, is_opening = passage in promised, not any(passage.headings)
        describes = small and not _INSTRUCTIONS.search(" ".join(passage.headings))
        if not (is_feature or describes) or _NO_CLAIM.search(sentence):
            continue
        named = list(claims_in(sentence))
        if _A_FRONT_END.search(sentence) and _is_only_a_back_end(code):
            continue  # it speaks of another repository
        if len(code.app.routes) + len(code.app.pages) >= _LARGE and not any(it.kind == "technology" for it in named):
            continue
        lacking = {it: why for it in named if it.name not in told and (why := traces.lack(it.traces))}
        lacking = {
            it: why
            for it, why in lacking.items()
            if is_feature or it.kind != "technology" or (is_opening and "unreached" in why)
        }
        if lacking:
            told.update(it.name for it in lacking)
            truth = f"{next(iter(lacking.values()))} {' or '.join(it.name for it in lacking)}"
        elif is_feature and small and not (named or code.app.tables) and (missing := _unheard_of(sentence, traces)):
            truth = f"{traces.lack(map(word_stem, missing))} anything by the names {ticked(missing)}"
        else:
            continue
        yield Seen(
            readme.path, passage.line, one_line(sentence, 110), truth, severity=None if lacking else Severity.LOW
        )
    yield from _unread_settings(code, readme.path, readme.passages) if small else ()


def _is_only_a_back_end(code: Codebase) -> bool:
    return bool(code.app.routes or code.app.endpoints) and not code.view(Screens).files


def _denials(code: Codebase, path: str, passages: list[Passage]) -> Iterator[Seen]:
    """What it says that it does without."""
    needed = [it.name for part in list(code.declared.values())[:1] for it in part.dependencies if it.runtime]
    sent = (it for it in code.app.requests if it.method == "POST" and not it.is_internal)
    for passage in passages:
        text, names = passage.text.lower(), names_of(__name__)
        if needed and any(it.replace("_", " ") in text for it in names["stands_alone"]):
            yield Seen(path, passage.line, one_line(passage.text, 110), f"it depends on {ticked(needed)}")
        if any(it.replace("_", " ") in text for it in names["sends_nothing"]) and (request := next(sent, None)):
            truth = f"`{request.node.file.path}` posts data to `{request.url.split('/')[2]}`"
            yield Seen(path, passage.line, one_line(passage.text, 110), truth)


def _unread_settings(code: Codebase, path: str, passages: list[Passage]) -> Iterator[Seen]:
    for passage in (it for it in passages if {"config", "configuration", "settings"} & {*WORD.findall(it.paragraph)}):
        for name in (
            span.rpartition("/")[2] for span in passage.spans if span.endswith((".toml", ".yaml", ".yml", ".ini"))
        ):
            words = [f".{name.rpartition('.')[2]}", name.replace("yml", "yaml").rpartition(".")[2] + " "]
            if not code.paths(name, f"{name}.*") and code.view(Traces).lack([name.lower(), *words]):
                yield Seen(path, passage.line, one_line(passage.text, 110), f"no code reads `{name}`")


def _unheard_of(sentence: str, traces: Traces) -> list[str]:
    """The words of a feature, if the code has none of them. Only English is judged."""
    words = [it for it in WORD.findall(sentence.lower().replace("-", " ")) if it.isalpha() and len(it) > 3]
    telling = [word for word in words if word_stem(word) not in _everyday()]
    is_absent = len(telling) >= 2 and all(traces.lack([word_stem(word)]) for word in telling)
    return telling if is_absent and sentence.isascii() else []


@cache
def _everyday() -> frozenset[str]:
    return frozenset(map(word_stem, everyday_words()))
