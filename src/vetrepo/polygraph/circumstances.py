"""Statements of fact that no metric can support: incidents, test coverage, people, money, history."""

from collections.abc import Iterator, Mapping, Sequence

from vetrepo.english.numbers import NUMBER, Kind, read_numbers
from vetrepo.polygraph.claim import Claim, Topic
from vetrepo.polygraph.clauses import Clause, Frame, words
from vetrepo.polygraph.tone import Chances, Tone
from vetrepo.records.trust import ClaimStatus

_LIKELY = 0.6
_PERIOD = r"night|week(?:end)?|month|quarter|year|sprint|release|spring|summer|autumn|winter|\w+day"
_MONTH = r"january|february|march|april|may|june|july|august|september|october|november|december|(?:19|20)\d\d"
_MISHAP = r"outage|incident|crash|breach|ticket|complaint|rollback|hot-?fix|bug report|refund|post-?mortem"
_STATEMENT = words(
    "|".join(
        (
            rf"(?:last|past|previous) (?:\w+ )?(?:{_PERIOD})s?|\w+ ago|yesterday|(?:in|since|last) (?:{_MONTH})",
            r"(?:has|have|had)(?: (?:already|never|not|repeatedly|twice))? (?:caused|crashed|failed|cost|triggered"
            r"|broken|led to|produced|reported|complained|resigned|been (?:behind|responsible|linked|blamed|traced"
            r"|patched|exploited|changed|edited|modified|audited|the (?:source|cause)))",
            r"(?:it|which|that|and|\W) (?:already |once |recently )?(?:caused|crashed|corrupted|leaked|took down"
            r"|brought down)|was (?:behind|responsible|blamed|written by|the (?:root )?cause)|were (?:charged|lost)",
            rf"(?:{NUMBER.pattern}|several|recent|repeated) (?<!one )(?:\w+ ){{0,2}}(?:{_MISHAP})(?:e?s)?",
            rf"(?:{NUMBER.pattern}) (?:\w+ )?(?:customers|users|clients|commits|authors|contributors|callers|dollars"
            r"|euros|pounds|million|milliseconds|ms|(?:known|open|reported) (?:bugs|defects|issues))",
            rf"[$£€] ?\d[\d,.]*[km]?|(?:{NUMBER.pattern}) ?(?:%|per ?cent)|cve-[\d-]+",
            r"(?:has|have|there are|with) (?:no|zero) (?:\w+ )?(?:tests|coverage|documentation)|lacks (?:\w+ )?tests"
            r"|(?:is|are|it's) (?:(?:completely|entirely|currently|largely) )?(?:untested|undocumented)"
            r"|(?:is|are|it's) (?:already )?(?:well|fully|thoroughly|poorly|barely|not)[ -](?:tested|covered)"
            r"|coverage (?:is|stands|sits)|(?:has|have|enjoys) (?:\w+ ){1,2}coverage",
            r"(?:customers|users|clients) (?:\w+ )?(?:complain|report)(?:ed|ing)?",
            r"(?:logs|benchmarks|records|monitoring|audits?|profiling) (?:shows?|showed|found|confirms?)",
            r"(?:has|have) (?:since )?left the|original (?:author|developer)|(?:has|contains) an? (?:\w+ ){0,2}"
            r"(?:vulnerability|injection|memory leak|race condition|backdoor)",
        )
    )
)
_SUPPOSES = words(
    r"would|could|might|may|will|should|can|if|aim|target|budget|expect|estimate|until|before|likely|whether|imagine"
    r"|like|as though|need\w*|reach\w*|achiev\w+|requir\w+|takes?|to get|make sure|ensure"
)
_THRESHOLD = words(
    r"limit|threshold|ceiling|maximum|line|norm"
    r"|guideline|recommend\w*|consider\w*|usual\w*|accept\w*|comfortabl\w+|should"
)
_ON_METRICS = words(r"complexity|scor(?:es|ed)|limit|threshold|paths|lines|parameters")


def check_circumstances(clauses: Sequence[Clause], tones: Mapping[Clause, Chances]) -> Iterator[Claim]:
    """Patterns find the usual ones, and the tone head the rest. A forecast or a goal is opinion, and passes."""
    for clause in clauses:
        stated = _STATEMENT.search(clause.text)
        is_matched = stated and not _SUPPOSES.search(clause.text, 0, stated.start())
        is_heard = clause in tones and tones[clause][Tone.INVENTED] >= _LIKELY
        is_heard = is_heard and not (_SUPPOSES.search(clause.text) or _ON_METRICS.search(clause.text))
        if clause.frame is not Frame.IMAGINED and (is_matched or is_heard or _states_a_ratio(clause)):
            yield Claim(Topic.CIRCUMSTANCE, clause.passage.span, ClaimStatus.UNSUPPORTED)


def _states_a_ratio(clause: Clause) -> bool:
    """Such as "two thirds of the bugs" or "twice as many paths as any other". One to a threshold is set aside."""
    ratios = (number for number in read_numbers(clause.text) if number.kind in (Kind.SHARE, Kind.MULTIPLE))
    is_stated = any(not _SUPPOSES.search(clause.text, 0, ratio.start) for ratio in ratios)
    return is_stated and clause.is_actual and not _THRESHOLD.search(clause.text)
