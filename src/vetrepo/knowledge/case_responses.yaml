# How a case pack's response is read. Each entry is a regular expression, for text in lower case.

# The common kinds of fault, each with the ways in which people word it. NO stands for a word of denial.
faults:
  untested: ['untested', 'NO(?: \S+){0,2}(?<!runs) (?:tests?|tested|coverage)\b',
    'tests?\b.{0,60}\b(?:none|missing)\b', '\b(?:add|write)(?: \w+)? tests\b']
  unreached: ['unused', 'unreach', 'dead code', 'orphan', '(?:imported|called|reached|used) (?:by no|nowhere)',
    'NO(?: \S+){0,3} (?:import|call|reach|wire|mount|register|invok)']
  stub: ['\bstub', 'placeholder', 'not ?implemented', 'unimplemented', '\btodo\b', 'only (?:throws?|raises?)',
    '\b501\b']
  swallowed: ['swallow', 'bare except', 'empty (?:catch|except)', 'except:? pass',
    '(?:error|exception|failure)s? (?:is |are )?(?:silently )?(?:ignored|hidden|discarded|dropped)',
    '(?:ignores?|hides?|discards?) (?:\w+ ){0,2}(?:error|exception)']
  leak: ['\bleak', 'unclosed', 'left open', 'NO(?: \S+)? (?:clos|releas)']
  retry: ['\bretr(?:y|ies|ied)', 'backoff', 'back-off', 'tries again']
  race: ['race condition', '\bracy\b', '\ba race\b', '\braces\b', 'check-then', 'toctou',
    'checke?[ds]\b.{0,40}\bthen\b', 'not atomic']
  injection: ['injection', '\bsql\b.{0,50}(?:strings?\b|concatenat|interpolat|format)', 'parameteri[sz]ed',
    '(?:builds?|built|concatenat|interpolat|f-string).{0,30}\bsql\b']
  validation: ['unvalidated', 'unchecked', 'NO(?: \S+){0,2} (?:validat|saniti)', '\bvalidate\b']
  unawaited: ['unawaited', 'NO(?: \S+)? (?:await|wait)']
  timeout: ['time-?outs?\b', 'time limit']
  authentication: ['unauthenticated', 'NO(?: \S+){0,3} (?:auth|log-?in|sign-?in|access control)']
  undocumented: ['undocumented', 'documented nowhere', 'NO(?: \S+){0,4} (?:document|mention)']
  duplication: ['duplicat', '\bcop(?:ies|ied|y-past)', 'more than once', '(?:two|three) implementations']
  two mechanisms: ['coexist', 'side by side', 'same job', 'one job',
    '\b(?:two|three) (?:\S+ ){0,2}(?:mechanisms|layers|systems|ways|implementations|libraries|frameworks|clients|stores|loaders)']
  polling: ['\bpoll(?:s|ed|ing)?\b']
  cycle: ['circular', 'cyclic', '\bcycle', 'import (?:each|one an)']
  abandoned: ['abandon', 'left unfinished', 'half-(?:finished|done|migrated)',
    '(?:rewrite|migration|port)\b.{0,60}(?:stopped|stalled|unfinished)']
  pivot: ['\bpivot', 'chang\w+ (?:of )?(?:direction|course)', 'turn(?:s|ed) (?:back|from|to)\b']
  memory: ['in[- ]memory', 'process(?:''s)? memory', 'module-level (?:dict|list|map|array|state|variable)',
    'global state']
  file store: ['(?:json|csv|flat|text|pickle) files?\b', 'files? (?:\w+ )?as (?:a|the|its) (?:database|store)',
    'file-based', 'rewrit\w+ (?:\w+ )?whole']
  connection: ['\bpool', 'new (?:\w+ )?connection', 'connection (?:per|for each|on each|for every|on every)']
  query loop: ['n ?\+ ?1', 'quer\w+ .{0,30}(?:loop|for each|for every|per (?:row|item))', 'loop.{0,40}quer']
  slow request: ['(?:inside|within|during|in) (?:the|a|each) request', 'blocks? the', 'blocking', 'synchronous',
    'background', 'job queue', 'task queue']
  paging: ['pagina', '\bpaging', 'unpaged']
  rate limit: ['rate[- ]?limit', 'throttl']
  index: ['NO(?: \S+)? ind(?:ex|ices)', 'unindexed', 'add an index']
  cache: ['\bcach(?:e|es|ed|ing)\b']
  ci: ['\bci\b', 'continuous integration', 'github actions']
  container: ['docker', 'container']
  health: ['health ?-?(?:check|endpoint|route)', '/health', 'liveness', 'readiness']
  logging: ['\blogging', 'console\.log', 'print\(', 'print statements', '\blogs? (?:with|by|through|go)',
    'structured logs']
  monitoring: ['monitor(?:ing|s|ed)', 'metrics', 'alerting', 'no alert', 'observab', 'error tracking']
  migrations: ['migrations\b', 'migration (?:tool|system|script)', 'alembic']
  hard-coded: ['hard-? ?coded', '(?:secret|password|credential|key)s?\b.{0,40}(?:committed|in the (?:code|source))']
  deployment: ['deploy\w*\b.{0,60}(?:manual|by hand|ssh|scp|rsync)', '(?:manual|by hand).{0,30}deploy']
  backup: ['NO(?: \S+){0,2} back(?:s | |-)?ups?\b']
denial: '\b(?:no|not|never|nothing|none|nobody|neither|without|lacks?|lacking|missing|zero)\b'
# These are worded as the good thing, so a text names the fault only where it misses the thing or asks for it.
practices: [timeout, paging, rate limit, cache, ci, container, health, monitoring, migrations]
# A project may have several of each of these, so it matters which one a text means.
local: [stub, unreached, swallowed, duplication, two mechanisms, undocumented]

# What a section is about, by the start of a word in its name. The first that matches decides.
# `advice` and `findings` are those of the pack's own track.
sections:
  'drift|diverg|discrepan|mismatch|inconsisten|evolution|pivot|timeline|histor|vs|versus|erosion': drift_analysis
  'broken|bug|defect|incomplete|unfinished|not_work|does_not|doesnt': what_is_broken
  'migrat|phase|rollout|roadmap|sequenc|milestone': migration_steps
  '(?:scal\w+|growth)_(?:plan|strateg)|(?:target|proposed|future)_': scaling_plan
  'recommend|step|action|priorit|plan|fix|improve|suggest|remed|propos|direction|quick_win|strateg': advice
  'bottleneck|scal|perform|capacity': bottlenecks
  'gap|issue|problem|risk|missing|weak|debt|finding|concern|limitation|diagnos|smell|flaw': findings
  'intent|intend|purpose|goal|vision|original|promise': original_intent
  'works|working|strength|complete|implemented': what_works
  'state|status|current|actual|architect|structure|component|design|reality': current_state
  'summary|overview|understanding|description|context|about': project_summary
# A section on one subject gets the findings of every track that bear on it.
subjects:
  'secur|vulnerab': security
  'test': tests
  'ops|operation|infra|deploy|production|observab': operations
  'dead|unused': unused code
