"""Stubs, and the authors' own notes of what is missing."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from vetrepo.code.outline import Module, Routine, statements_of
from vetrepo.inspector.review_code.codebase import WORD
from vetrepo.inspector.review_code.reachability import stem_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, in_text
from vetrepo.text import one_line

_NOTE = re.compile(r"\b(?:TODO|FIXME|HACK|XXX|BUG|WIP)\b")
_ADMISSION = re.compile(
    r"(?i)\bnot (?:yet )?(?:implemented|wired|hooked up|finished|ported|migrated)\b|\bplaceholder\b|\bstub(?:bed)?\b"
    r"|\bcoming soon\b|\bunfinished\b|\bfor now\b|\bnever (?:finished|got)\b|\btemporar(?:y"
    r"|ily) (?:hack|fix|disabled|until)"
)
_GIVES_UP = re.compile(
    r"(?i)NotImplemented(?:Error|Exception)|not (?:yet )?implemented|\b501\b|coming soon|[\"']todo\b"
)
_DOES_NOTHING = re.compile(
    r"pass|\.\.\.|return(?: (?:None|null|undefined|[Tt]rue|[Ff]alse|\[\]|\{\}|0(?:\.0)?|\"\"|''|\w+))?;?"
)
_ONLY_SAYS_SO = re.compile(r"(?:print|console\.\w+|log(?:ger|ging)?\.\w+|click\.echo)\(")
_ABSTRACT = re.compile(r"abstract|overload|Protocol|ABC|Interface|\bBase|Mixin")
_SWITCHED_OFF = re.compile(
    r"(?:#|//) ?((?:app|router|api|server|parser|cli|\w+_router)\.(?:use|register_blueprint"
    r"|include_router|add_\w+|get|post)\(.*"
    r"|@(?:\w+\.)*\w*(?:login|auth|route|limit|require)\w*(?:\(.*)?$|from \.[\w.]* import \w.*|(?:const"
    r"|import) .*['\"]\./[\w/.-]+['\"]\)?;?)"
)
_UP_TO_ITS_SUBJECT = re.compile(r"""@?[\w.]+\((?:[\w.]+|["'][^"']*["'])|(?:const|import) \w+ """)
_DIRECTIVE = re.compile(r"eslint|prettier|noqa|type:|pylint|pragma|istanbul")
_ADDS_A_ROUTE = re.compile(r"""@?[\w.]+\(\s*["'](/[^"']*)""")
_LONGEST_STUB = 600  # characters
_NOTE_IN_ANY_FILE = re.compile(r"(?:#|//|--) ?((?:TODO|FIXME|HACK)\b.{12,})")
_A_FIXED_VALUE = re.compile(r"(?:return )?(?:(?:jsonify|res\.json)\()?[\[{\"'\d][^()]*\)?;?")


def stub(code: Review) -> Iterator[Seen]:
    for routine, how in code_stubs(code):
        request = code.request_of(routine)
        route = f", which serves `{request}`," if routine.name and request != routine.label else ""
        yield at(routine.module, routine.start, f"`{code.name_of(routine)}`{route}", how)


def code_stubs(code: Review) -> Iterator[tuple[Routine, str]]:
    """Each, with how it fails to do its work."""
    for routine in code.routines:
        if len(routine.code) >= _LONGEST_STUB or not (how := _how_it_stubs(routine)):
            continue
        is_admitted = _NOTE.search(_text_of(routine))
        if (is_admitted or (code.is_self_contained and not _is_abstract(routine))) and not _is_replaced(code, routine):
            yield routine, how


def _is_abstract(routine: Routine) -> bool:
    heading = routine.module.code_of(routine.owner)[:120].partition("\n")[0] + " ".join(routine.decorators)
    return bool(_ABSTRACT.search(heading.partition(":")[0])) and "(Base" not in heading


def _is_replaced(code: Review, routine: Routine) -> bool:
    """By a later definition in its file, or in a subclass."""
    module = routine.module
    if not routine.owner:
        later = (it for it in module.routines if it.start > routine.start)
        return module.is_python and any(it.label == routine.name for it in later)
    extends = rf"(?:\(|extends )(?:\w+\.)*{module.field(routine.owner, 'name')}\b(?!\()"
    has_a_namesake = any(it.owner and it.name == routine.name and it is not routine for it in code.routines)
    return has_a_namesake and bool(re.search(extends, code.everything))


def _how_it_stubs(routine: Routine) -> str:
    module = routine.module
    if (
        routine.body.type not in ("block", "statement_block")
        or routine.name.startswith("__")
        or routine.name == "constructor"
    ):
        return ""
    steps = [module.code_of(each).strip() for each in statements_of(routine.body)]
    text = _text_of(routine)
    admits = _NOTE.search(text) or _ADMISSION.search(text)
    if len(steps) <= 2 and any(_GIVES_UP.search(step) and not re.match(r"if|try|for|switch", step) for step in steps):
        return "" if re.search(r"(?i)subclass|overrid|support", text) else "it only reports that it is not implemented"
    if admits and all(_DOES_NOTHING.fullmatch(step) or _ONLY_SAYS_SO.match(step) for step in steps):
        return "it does none of its work"
    if admits and len(steps) == 1 and _A_FIXED_VALUE.fullmatch(steps[0]):
        return "it returns a fixed value"
    is_plain = module.is_python and not routine.owner and not routine.decorators and routine.node.parent == module.root
    return "its body is empty" if is_plain and steps in (["pass"], []) else ""


def _text_of(routine: Routine) -> str:
    return routine.module.text[routine.start : routine.end]


def unfinished_note(code: Review) -> Iterator[Seen]:
    for module in code.modules:
        for node in module.nodes("comment") + module.nodes("docstring")[:1]:
            text = module.text_of(node)
            if not (mark := _NOTE.search(text) or (node.type == "comment" and _ADMISSION.search(text))):
                continue
            words = text[text.rfind("\n", 0, mark.start()) + 1 :].partition("\n")[0] + _continuation(module, node)
            only_names_a_thing = not _NOTE.search(words) and re.search("(?i)placeholder|stub", words)
            if len(WORD.findall(words)) > 2 and not only_names_a_thing:
                yield at(module, node.start_byte + mark.start(), one_line(words.strip("#/*\"' \t"), 160))
    for path, text in code.others.items() if code.is_self_contained else ():
        for note in _NOTE_IN_ANY_FILE.finditer(text) if path not in code.by_path else ():
            yield in_text(path, text, note.start(), one_line(note[1], 160))


def _continuation(module: Module, comment: Node) -> str:
    """The comment on the next line, if it goes on with the sentence."""
    following = comment.next_named_sibling
    if not following or following.type != "comment" or following.start_point[0] != comment.end_point[0] + 1:
        return ""
    more = module.text_of(following).lstrip("#/ ")
    return f" {more}" if more[:1].islower() and not _DIRECTIVE.match(more) else ""


def commented_out_wiring(code: Review) -> Iterator[Seen]:
    for module in code.modules if code.reachability.is_program else ():
        for node in module.nodes("comment"):
            if (match := _SWITCHED_OFF.match(module.text_of(node))) and not _has_a_successor(code, module, match[1]):
                yield at(module, node.start_byte, one_line(match[1], 100))


def _has_a_successor(code: Review, module: Module, line: str) -> bool:
    """The same middleware, route or import is still there, perhaps with other arguments."""
    if (route := _ADDS_A_ROUTE.match(line)) and route[1] in code.routed_text:
        return True
    if imported := re.search(r"""(?:require\(|from )['"]\.[\w./-]*/([\w.-]+)['"]""", line):
        holders = (path for path in code.by_path if stem_of(path) == imported[1].removesuffix(".js"))
        if any(code.importers[path] for path in holders):  # it is wired in somewhere else
            return True
    start = _UP_TO_ITS_SUBJECT.match(line)
    return (start[0] if start else line.strip()).replace('"', "'") in module.code.replace('"', "'")
