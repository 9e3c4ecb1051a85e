"""The common kinds of fault, each with the ways in which people word it."""

import re

_NO = r"\b(?:no|not|never|nothing|none|nobody|neither|without|lacks?|lacking|missing|zero)\b"
_WORDINGS = {
    "untested": rf"untested|{_NO}(?: \S+){{0,2}}(?<!runs) (?:tests?|tested|coverage)\b"
    r"|tests?\b.{0,60}\b(?:none|missing)\b"
    r"|\b(?:add|write)(?: \w+)? tests\b",
    "unreached": rf"unused|unreach|dead code|orphan|(?:imported|called|reached|used) (?:by no|nowhere)"
    rf"|{_NO}(?: \S+){{0,3}} (?:import|call|reach|wire|mount|register|invok)",
    "stub": r"\bstub|placeholder|not ?implemented|unimplemented|\btodo\b|only (?:throws?|raises?)|\b501\b",
    "swallowed": r"swallow|bare except|empty (?:catch|except)|except:? pass|(?:error|exception|failure)s? (?:is |are )?"
    r"(?:silently )?(?:ignored|hidden|discarded|dropped)"
    r"|(?:ignores?|hides?|discards?) (?:\w+ ){0,2}(?:error|exception)",
    "leak": rf"\bleak|unclosed|left open|{_NO}(?: \S+)? (?:clos|releas)",
    "retry": r"\bretr(?:y|ies|ied)|backoff|back-off|tries again",
    "race": r"race condition|\bracy\b|\ba race\b|\braces\b|check-then|toctou|checke?[ds]\b.{0,40}\bthen\b|not atomic",
    "injection": r"injection|\bsql\b.{0,50}(?:strings?\b|concatenat|interpolat|format)|parameteri[sz]ed"
    r"|(?:builds?|built|concatenat|interpolat|f-string).{0,30}\bsql\b",
    "validation": rf"unvalidated|unchecked|{_NO}(?: \S+){{0,2}} (?:validat|saniti)|\bvalidate\b",
    "unawaited": rf"unawaited|{_NO}(?: \S+)? (?:await|wait)",
    "timeout": r"time-?outs?\b|time limit",
    "authentication": rf"unauthenticated|{_NO}(?: \S+){{0,3}} (?:auth|log-?in|sign-?in|access control)",
    "undocumented": rf"undocumented|documented nowhere|{_NO}(?: \S+){{0,4}} (?:document|mention)",
    "duplication": r"duplicat|\bcop(?:ies|ied|y-past)|more than once|(?:two|three) implementations",
    "two mechanisms": r"coexist|side by side|same job|one job|\b(?:two|three) (?:\S+ ){0,2}"
    r"(?:mechanisms|layers|systems|ways|implementations|libraries|frameworks|clients|stores|loaders)",
    "polling": r"\bpoll(?:s|ed|ing)?\b",
    "cycle": r"circular|cyclic|\bcycle|import (?:each|one an)",
    "abandoned": r"abandon|left unfinished|half-(?:finished|done|migrated)"
    r"|(?:rewrite|migration|port)\b.{0,60}(?:stopped|stalled|unfinished)",
    "pivot": r"\bpivot|chang\w+ (?:of )?(?:direction|course)|turn(?:s|ed) (?:back|from|to)\b",
    "memory": r"in[- ]memory|process(?:'s)? memory|module-level (?:dict|list|map|array|state|variable)|global state",
    "file store": r"(?:json|csv|flat|text|pickle) files?\b|files? (?:\w+ )?as (?:a|the|its) (?:database|store)"
    r"|file-based|rewrit\w+ (?:\w+ )?whole",
    "connection": r"\bpool|new (?:\w+ )?connection|connection (?:per|for each|on each|for every|on every)",
    "query loop": r"n ?\+ ?1|quer\w+ .{0,30}(?:loop|for each|for every|per (?:row|item))|loop.{0,40}quer",
    "slow request": r"(?:inside|within|during|in) (?:the|a|each) request|blocks? the|blocking|synchronous|background"
    r"|job queue|task queue",
    "paging": r"pagina|\bpaging|unpaged",
    "rate limit": r"rate[- ]?limit|throttl",
    "index": rf"{_NO}(?: \S+)? ind(?:ex|ices)|unindexed|add an index",
    "cache": r"\bcach(?:e|es|ed|ing)\b",
    "ci": r"\bci\b|continuous integration|github actions",
    "container": r"docker|container",
    "health": r"health ?-?(?:check|endpoint|route)|/health|liveness|readiness",
    "logging": r"\blogging|console\.log|print\(|print statements|\blogs? (?:with|by|through|go)|structured logs",
    "monitoring": r"monitor(?:ing|s|ed)|metrics|alerting|no alert|observab|error tracking",
    "migrations": r"migrations\b|migration (?:tool|system|script)|alembic",
    "hard-coded": r"hard-? ?coded|(?:secret|password|credential|key)s?\b.{0,40}(?:committed|in the (?:code|source))",
    "deployment": r"deploy\w*\b.{0,60}(?:manual|by hand|ssh|scp|rsync)|(?:manual|by hand).{0,30}deploy",
    "backup": rf"{_NO}(?: \S+){{0,2}} back(?:s | |-)?ups?\b",
}
# These are worded as the good thing, so a text names the fault only where it misses the thing or asks for it.
PRACTICES = frozenset("timeout,paging,rate limit,cache,ci,container,health,monitoring,migrations".split(","))
# A project may have several of each of these, so it matters which one a text means.
LOCAL = frozenset({"stub", "unreached", "swallowed", "duplication", "two mechanisms", "undocumented"})
KINDS = frozenset(_WORDINGS)
_PATTERNS = {kind: re.compile(wording) for kind, wording in _WORDINGS.items()}


def faults_in(text: str) -> frozenset[str]:
    plain = re.sub(r"n['’]t\b", " not", text.lower())
    return frozenset(kind for kind, pattern in _PATTERNS.items() if pattern.search(plain))
