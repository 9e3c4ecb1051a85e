"""Does a licence file say more than the permissive licence in it?

No list could hold every way to word a restriction, so the burden is the other way round: each sentence has to be known
wording, or have the shape of a notice. Words that set terms then veto even those.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

Span = tuple[int, int]

_RUN, _LONGEST_NAME, _LONGEST_TITLE, _FEWEST_IN_A_GRANT = 4, 5, 12, 25  # in words
_NO_NAME = re.compile(r"(?i)(?:non)?comm?er|proprietary|confidential")
_ITSELF = re.compile(r"(?i)\s+(?:this|it|our|the\s+(?:software|code|work))\b")  # then it is about others' work
_FOR = re.compile(r"(?i)\bfor\b(?!\s+(?:more|details|the\s+full|full|\0))")  # for whom, or for what
_WORD = re.compile(r"[^\W_]+")
_ADDRESS = re.compile(
    r"(?<![\w./+*-])(?:https?://\S*[\w/]|[\w.+-]{1,64}@[\w.-]*\w"  # a link or a mailbox
    r"|[\w./*-]*\w\.[a-z]{1,5}\b(?![\w-])|[\w.-]*/[\w./*-]*/[\w*-]*)"  # a file or a path
    r"|</?[a-z]{1,6}\d?>|&\w+;"  # HTML
)
_STOP = re.compile(
    r"(?<![\s.]\w)[.!?][)\"'*]{0,3}\s(?!and |or )|\n[^\w\n]*\n|\n(?=[ \t]*(?:[-*#]+ |\d+\. |Copyright ))"
)
_COPYRIGHT = re.compile(r"(?i:copyrights?\W{0,3}(?:\(c\)|\d)|©|\(c\) *\d)|\b(?:Copyright:? +|COPYRIGHT +(?!HOLDER))\S")


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)\b(?:{'|'.join(words.split())})\b")


# What restrictions are about. No short permissive licence has these outside its known wording.
_TOPICS = r"""(?:non)?comm?er[cz]i\w+ nc nonprofit profit personal private internal(?:ly)? academic educational
    trial production enterprises? premium paid pay(?:s|ing|ment)? fees? buy pricing purchas\w+ subscri\w+ revenues?
    employees customers (?:re)?sell(?:ing)? sold (?:re)?sale host(?:ed|ing)? saas compet\w+ military weapons? nuclear
    surveillance evil harm prohibi\w* forbid\w+ restrict\w* proprietary confidential only solely exclusively expires?
    evaluation revo[ck]\w+ \w*(?:商用|商业|禁止|不得|仅)\w*"""
_TOPIC = _any_of(_TOPICS)
# How any term is put, whatever it is about.
_SETS_TERMS = _any_of(
    _TOPICS
    + r""" not no non never nor none neither cannot t must shall should ha(?:ve|s).to required? requires need\w* unless
    until except\w* exclud\w+ without if use users? usage purposes? rights? grant\w* permi\w+ (?:dis)?allow\w* consent
    approv\w+ authori[sz]\w+ agree\w* eula conditions? subject additional addendum rider notwithstanding however but
    limit(?:ed.to|s|ations?) free.for contact(?!:) ban(?:ned)? denied reserve[sd]? redistribut\w+ (?-i:you|your|YOU)
    previously formerly amended modified.(?:mit|apache|version) companies organi[sz]ations businesses valid void"""
)
_CREDITS = _any_of(
    r"""(?:deriv|adapt|copi|borrow|port|fork|originat|vendor)(?:ed|es)\s+from taken\s+from based\s+(?:up)?on
    derivative\s+work\s+of (?:fork|port)\s+of
    (?:inspired|written|created|developed|maintained)\s+by thanks\s+to trademarks?\s+of"""
)
_LISTS_OTHERS = _any_of(
    r"""third.party bundle[sd] vendored different.licen[cs]es
    following.(?:software|libraries|components|files)"""
)
_OPEN_NAME = _any_of(r"mit\d? expat x11 isc 0?bsd\d? apache\d? psf zlib cc0 unlicense public.domain mpl boost")
_UNDER = re.compile(
    r"(?is)\b(?:under|governed by|covered by)\b.{0,300}\b(?:licen[cs]e|terms)\b|licensed (?:under|separately)"
)
_POINTS_HERE = _any_of(r"follow\w+ below above same respective their.own")
# With names, these are all that a notice needs. They cannot say who may do what.
_NOTICE_WORDS = frozenset(
    """a above additionally affiliates all also an and applies apply are artifact as at author authors available be
    been below both by c can choice clause code complete component components contain contains contributions
    contributors copy copyright copyrights corp covered dependencies details different directories directory
    distributed documentation dual each either file files follow following follows for found from full gmbh
    has have here identifier in inc include included includes including incorporates individual information
    is it its itself libraries library licence licenced licences license licensed licenses licensing list
    listed llc located ltd made modifications more new note notice notices of on or original originally
    other others our own package packages part parts party please portions present product project projects
    provided published released reproduced respective retain revised s same see simplified software some
    source spdx style terms text that the their therefore these third this those to two under various
    version we which with work""".split()
)


def further_terms(text: str, exact: Sequence[Span], loose: Sequence[Span]) -> str | None:
    """The first sentence that may add terms. `exact` holds known licences, and `loose` those with gaps for names."""
    bare = _ADDRESS.sub(lambda match: "\0" * len(match[0]), text)
    words = list(_WORD.finditer(bare))
    unknown = list(bare)
    for start, end in (*exact, *_known_wording(words)):
        unknown[start:end] = " " * (end - start)
    for start, end in loose:
        if topic := _TOPIC.search("".join(unknown[start:end])):
            return text[max(start, start + topic.start() - 60) : start + topic.end() + 60]
        unknown[start:end] = " " * (end - start)
    rest, spans = "".join(unknown), sorted((*exact, *loose))
    is_spelt_out = bool(spans) or len(words) - len(_WORD.findall(rest)) > _FEWEST_IN_A_GRANT
    start, of_others = 0, False
    for end in (*(stop.end() for stop in _STOP.finditer(bare)), len(bare)):
        of_others |= is_spelt_out and bool(_LISTS_OTHERS.search(rest, start, end))
        # Only what leads up to a licence's text can be a title, or tell what that text is for.
        leads_up = end <= spans[-1][1] if spans else start == 0
        is_between = leads_up and bool(spans) and start >= spans[0][1]
        if not _is_a_notice(bare[start:end], rest[start:end], is_spelt_out, leads_up, of_others and is_between):
            return text[start:end]
        start = end
    return None


def _is_a_notice(sentence: str, rest: str, is_spelt_out: bool, leads_up: bool, describes_others: bool) -> bool:
    """`rest` is the sentence without its known wording. A licence that is only named leaves no room for credits."""
    words = _WORD.findall(rest)
    strange = [word for word in words if word.isalpha() and word.lower() not in _NOTICE_WORDS]
    prose = [word for word in strange if word == word.lower() or (len(word) > 1 and sentence.isupper())]
    vetoes = _SETS_TERMS.findall(rest)
    if _COPYRIGHT.search(rest):
        # One such word can be a part of a name, as in "Acme Enterprises".
        is_a_name = len(vetoes) < 2 and all(word.istitle() and not _NO_NAME.match(word) for word in vetoes)
        return is_a_name and (sentence.isupper() or len({*prose}) <= _LONGEST_NAME)
    names_one = bool(_OPEN_NAME.search(sentence))
    if _UNDER.search(rest) and not (names_one or _POINTS_HERE.search(sentence)):
        return False  # some of it is under another licence
    if describes_others:
        return not _TOPIC.search(rest) and len(vetoes) < 2
    if vetoes:
        return False
    if is_spelt_out and (credit := _CREDITS.search(sentence)) and not _ITSELF.match(sentence, credit.end()):
        return True
    if names_one or (_POINTS_HERE.search(rest) and "licen" in sentence.lower()):
        return len([word for word in prose if not _OPEN_NAME.fullmatch(word)]) <= 1 + is_spelt_out and not _FOR.search(
            rest
        )
    if len(words) < len(_WORD.findall(sentence)) / 2:  # known wording, with a name in it
        return len(strange) <= _LONGEST_NAME if sentence.isupper() else len(prose) <= 1 and not _FOR.search(rest)
    is_a_title = (
        leads_up and not sentence.rstrip(' \n\t*-=_#"').endswith((".", "!", "。")) and len(words) <= _LONGEST_TITLE
    )
    is_a_name = len(strange) <= _LONGEST_NAME and (sentence.lstrip(" \n\t").startswith(("-", "*")) or "\0" in sentence)
    return not strange or (is_a_title and len(prose) <= 3 and "see" not in words) or (is_a_name and not prose)


def _known_wording(words: Sequence[re.Match[str]]) -> Iterator[Span]:
    spelt, known = [word[0].lower() for word in words], _runs()
    for first in range(len(words)):
        for length in range(2, min(_RUN, len(words) - first) + 1):
            if tuple(spelt[first : first + length]) in known:
                yield words[first].start(), words[first + length - 1].end()


@cache
def _runs() -> frozenset[tuple[str, ...]]:
    text = files(__package__).joinpath("plain_wording.txt").read_text("utf-8").lower()
    lines = [_WORD.findall(line) for line in text.split("\n") if not line.startswith("#")]
    return frozenset(tuple(line[at : at + _RUN]) for line in lines for at in range(max(1, len(line) - _RUN + 1)))
