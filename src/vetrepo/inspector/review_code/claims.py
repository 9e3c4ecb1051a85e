"""The features that the README and the comments claim, against the code that runs."""

import re
from collections.abc import Iterator
from functools import cache

from vetrepo.documents.passages import Passage
from vetrepo.documents.readme import is_hedged
from vetrepo.inspector.check_readme.traces import FEATURES, TECHNOLOGIES
from vetrepo.inspector.review_code.capabilities import CAPABILITIES, EVERYDAY_WORDS
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked
from vetrepo.inspector.review_code.stubs import code_stubs
from vetrepo.records.evidence import facts_in
from vetrepo.records.readme import ReadmeFacts, Truth
from vetrepo.text import one_line

_FEATURE_HEADING = re.compile(r"feature|highlight|capabilit|what it does|what you get|overview|about|^$")
_KNOWN_CLAIMS = [
    (name, re.compile(rf"(?<![\w/.-])(?:{said})(?![\w/])", re.IGNORECASE), traces.split())
    for name, (said, traces) in (TECHNOLOGIES | FEATURES | CAPABILITIES).items()
]
_GUARANTEES = ("thread safety", "backoff", "retries", "expiry", "rotation", "atomic writes", "compression")
_INSTRUCTIONS = re.compile(r"install|requi|licen|contrib|deploy|develop|test|setup|host")
_ADVICE = re.compile(r"\W*(?:Use|Consider|Add|Put|Make sure|Remember|Be sure|You (?:should|must|may want))\b")
_ONE_HALF = re.compile(r"(?i)\b(?:front[- ]?end|client|back[- ]?end) (?:\w+ )?(?:for|of|repo)")
_DONE_OUTSIDE = re.compile(
    r"(?i)\b(?:cron(?:tab| ?jobs?)?|systemd|launchd|task scheduler|logrotate|nginx|caddy|cloudflare|CDN|load balancer"
    r"|reverse proxy|heroku|vercel|netlify)\b"
)
_TABLE_ROW = re.compile(r"\s*\||.* \| ")
SMALL_PROJECT = 3000  # lines, in which the lack of a word says that a feature is absent
_SETTINGS_FILE = re.compile(r"[~\w./-]+\.(?:toml|ya?ml|ini|cfg)")
_BLURB = re.compile(r'(?m)^[ \t]*(?:#|"?description|"?keywords).*')


class Traces:
    """Where the code holds a word: in what runs, or only in stubs, comments and modules that nothing reaches."""

    def __init__(self, code: Review) -> None:
        texts = {module.path: module.code for module in code.modules if module not in code.dead}
        self.idle = {module.path: f"{module.path}\n{module.code}".lower() for module in code.reachability.unreached}
        for stub, _ in code_stubs(code):
            path, start, end = stub.module.path, stub.start, stub.end
            if (text := texts.get(path)) is not None:
                texts[path] = text[:start] + " " * (end - start) + text[end:]
                self.idle[path] = self.idle.get(path, "") + text[start:end].lower()
        others = {path: _BLURB.sub("", text) for path, text in code.others.items()}
        self.live = "\n".join(f"{path}\n{text}" for path, text in (texts | others).items()).lower()

    def lack(self, words: list[str]) -> str:
        """Empty if code that runs bears out the words. Otherwise a sentence that lacks only its object."""
        if any(word in self.live for word in words):
            return ""
        idle = next((path for path, text in self.idle.items() if any(word in text for word in words)), None)
        return f"only a stub or unreached code, in `{idle}`, implements" if idle else "no code implements"


def unbuilt_feature(code: Review) -> Iterator[Seen]:
    readme = code.readme
    if not readme or not code.is_whole or code.contents.is_partial:
        return
    if any(_ONE_HALF.search(passage.text) for passage in readme.passages[:12]) and not code.handlers:
        return  # the features lie in its other half
    traces, promised, is_small = Traces(code), promises(code), code.product_lines < SMALL_PROJECT
    checked = (it for _, facts in facts_in(code.inspection.evidence, ReadmeFacts) for it in facts.statements)
    told = {statement.text for statement in checked if statement.truth is Truth.FALSE}
    for passage, sentence in readme.assertions():
        is_feature = passage in promised
        describes = not (_INSTRUCTIONS.search(" ".join(passage.headings)) or _ADVICE.match(sentence))
        if not (is_feature or (is_small and describes)) or _DONE_OUTSIDE.search(sentence):
            continue
        named = {name: words for name, words in claims_in(sentence) if is_feature or name not in TECHNOLOGIES}
        lacking = {name: why for name, words in named.items() if name not in told and (why := traces.lack(words))}
        if lacking and (is_small or code.reachability.is_program):
            told.update(lacking)
            truth = f"{next(iter(lacking.values()))} {' or '.join(lacking)}"
        elif is_small and (files := _unread_files(code, passage)):
            truth = f"no code reads {ticked(files)}"
        elif is_feature and is_small and not named and (missing := _unheard_of(sentence, traces)):
            truth = f"{traces.lack([word_stem(it) for it in missing])} anything by the names {ticked(missing)}"
        else:
            continue
        yield Seen(readme.path, passage.line, one_line(sentence, 110), truth)


def claims_in(sentence: str) -> Iterator[tuple[str, list[str]]]:
    """Each known feature or technology that it names, with the words of which the code must then hold one."""
    return ((name, traces) for name, said, traces in _KNOWN_CLAIMS if said.search(sentence))


def _unread_files(code: Review, passage: Passage) -> list[str]:
    if not code.is_self_contained or not re.search(r"(?i)config|settings", passage.paragraph):
        return []
    names = [span.rpartition("/")[2] for span in passage.spans if _SETTINGS_FILE.fullmatch(span)]
    absent = (name for name in names if not code.contents.find(name))
    return [name for name in absent if code.lacks(rf"{name.rpartition('.')[2]}[\"']|configparser|yaml")]


def promises(code: Review) -> list[Passage]:
    """The items of the README's lists of features. A table's cell is no promise: alone, it says next to nothing."""
    if not code.readme:
        return []
    lines = code.readme_text.split("\n")
    rows = {number for number, line in enumerate(lines, 1) if _TABLE_ROW.match(line)}
    return [it for it in code.readme.passages if _is_a_listed_feature(it) and it.line not in rows]


def _is_a_listed_feature(passage: Passage) -> bool:
    heading = passage.headings[-1] if passage.headings else ""
    is_announced = bool(_FEATURE_HEADING.search(heading)) or "feature" in passage.lead.lower()[-30:]
    return passage.listed and is_announced and not passage.links


def _unheard_of(sentence: str, traces: Traces) -> list[str]:
    """The words of a feature, if the code has next to none of them. Only English is judged."""
    words = [word for word in re.findall(r"[a-z]{4,}", sentence.lower()) if word_stem(word) not in _everyday()]
    missing = [word for word in words if traces.lack([word_stem(word)])]
    return missing if sentence.isascii() and len(missing) >= 2 and len(missing) == len(words) else []


@cache
def _everyday() -> frozenset[str]:
    return frozenset(map(word_stem, EVERYDAY_WORDS))


def word_stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ations?|ions?|ings?|ies|ed|es|ly|e|s|y)$", "", word)[:6]


def comment_overstates(code: Review) -> Iterator[Seen]:
    """What the opening words of a file or a class promise of the code beneath them."""
    for module in code.modules if code.is_self_contained else ():
        own = "\n".join(
            code.by_path[path].code for path in (module.path, *code.graph.get(module.path, ())) if path in code.by_path
        ).lower()
        for node in module.nodes("docstring") + module.nodes("comment")[:1]:
            sentence = module.text_of(node).strip("#/*\"' \n").partition("\n")[0]
            if module.routine_at(node.start_byte) or is_hedged(sentence) or not module.routines:
                continue
            for name, words in claims_in(sentence):
                if name in _GUARANTEES and not any(word in own for word in words):
                    yield at(module, node.start_byte, one_line(sentence, 110), name)
