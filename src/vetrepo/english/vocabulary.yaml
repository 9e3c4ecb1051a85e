# Lists of wordings, each line a regular expression that ignores case. `{name}` stands for another list, `{number}` for
# any count, and `{function}` and `{file}` for the names of what a text is about.

# --- What a clause speaks of
concessive:
  - although|though|even though|even if|while|whilst|despite|in spite of|for all its
remedy:
  - split|refactor|restructur|rewrit|rework|simplif|broken
  - break(?:ing)? (?:\w+ ){1,2}(?:up|down|into|apart)
  - divid|extract|untangl
  - clean(?:ed|ing|-?up)
  - tid(?:ied|ying)
  - separat|decompos|redesign|carv|fixed|done|tamed
after_change:
  - '(?:once|after|when|if|by)(?: [^\s,]+){0,5} {remedy}\w*'
  - afterwards?
  - after (?:that|which|this)
  - from then on|thereafter|doing so|that way
  - the (?:end )?result
  - ideally
  - '(?:goal|aim|target|objective)(?: \w+)? (?:is|should be|would be|of)'
  - aim(?:ing)? (?:for|to|at)
  - so that
  - '(?:{remedy}|smaller)\w*(?: [^\s,]+){0,9} (?:would|will|should|could|can) {improve}'
  - (?:would|will) (?:then|become)
  - then (?:be|become)
  - ^(?:split|broken|divided|refactored|rewritten|untangled)[^,]{0,60},(?= [^,]{0,40}(?:would|will)).*
  - (?:this|that|which) (?:would|will|should) (?:make|bring|leave|give|reduce|lower|improve|cut)
improve:
  - make|bring|leave|give|turn|let|cut|reduce|lower|improve|help|yield|get|take|drop|put
if_it_differed:
  - '(?:if|should|unless|were|had)(?: [^\s,]+){1,5} {grow}'
  - (?:a few|many|any) more \w+ (?:would|could|and)
  - (?:would|could|might) (?:only|eventually|one day) (?:become|turn|get)
grow:
  - grows?|grew|grown|growing|gains?|climbs?|rises?|creeps?|added|crosse[sd]|passe[sd]|exceeds?|doubled?
  - were|had|ever
other_code:
  - '^(?:(?:and|but|while|whereas|as|since|because) )?{other_subject}'
  - (?:start|begin)s? to worry
  - rule of thumb
  - (?:usually|generally|commonly|typically|widely|often|normally) (?:considered|regarded|treated|seen|deemed|flagged)
other_subject:
  - unlike|compared (?:to|with)|elsewhere|anything|(?:the )?rest of|its neighbou?rs|(?:a |the )?typical|an average
  - '(?:some|many|most|several|plenty of|a few|the|our|your)?(?: of (?:the|our|your))? ?other(?:s| \w+)'
  - '(?:some|many|most|several|plenty of)(?: \w+){0,3} (?:functions|methods|routines|code|teams|guidelines|parts)'
  - (?:\w+ )?(?:functions|methods|routines|scores|values|numbers|code|complexity) {in_a_range}
  - the (?:more|higher|lower|fewer) .* the (?:more|harder|easier|less|greater)
in_a_range:
  - above|over|below|under|beyond|between|scoring|that scores?|in the \w+ies
seeming:
  - at first (?:glance|sight)
  - on the (?:surface|face of it)
  - tempt(?:ing|ed)
  - (?:might|may|would) (?:think|expect|assume|suggest)
  - (?:may|might|can) (?:look|sound)
  - would (?:\w+ ){1,2}to (?:say|report|tell)
  - wish|sounds
  - from (?:a distance|the outside)
turns:
  - ^(?:but|yet|however|nevertheless|nonetheless|even so|in fact|in reality)
back_to_now:
  - ^(?:but|yet|whereas)
  - today|right now|at present|currently|for now
  - as it (?:stands|is)
  - until then|meantime
this_function:
  - '{function}'
  - ^(?:it|its|this)
  - this (?:one|function|method)
pronoun:
  - it|its|this|here|ours|yours
contrast:
  - (?:by|in) contrast
  - on the other hand
  - the (?:exact |very )?(?:opposite|reverse)
  - (?:other|opposite) (?:end|extreme)
  - (?:not|n't) (?:one of (?:them|those|these)|like that|among them|that kind)
  - is(?:n't| not) one of
  - no such|not so
  - (?:is|more) different
  - (?:another|a different) (?:matter|story|animal|beast)
  - nothing like (?:that|them)
  - none of (?:that|those|these)
  - same cannot be said|the exception
short_answer:
  - ^(?:yes|no|nope|not|never|hardly|absolutely|certainly|definitely|very|nothing|none|far from)
opener:
  - '{concessive}'
  - unlike|whereas|where|compared (?:to|with)|with|at(?! first)|because|since|given|beneath|behind
concedes:
  - ^{concessive}
conjunction:
  - and|but|yet|so|while|which|with|though|although

# --- What binds a number to a metric
adjective:
  - (?!{no_adjective}\b)[a-z]+,?[ -]
no_adjective:
  - of|to|in|on|at|or|and|with|for|is|are|the|its|that|means?|across|over|more|extra|new|other|further
  - additional|times|test|tests|per|from|by|as|so|has|if|when
link:
  - of|is|was|at|to|just|only|mere|a|an|rather|reach\w+|hits?|measur\w+|scor\w+|rating|reads|\w+ing|count|sits|totals?
close_link:
  - '(?: (?:score|rating))? of (?:just |only )?'
link_after:
  - ' (?:(?:for|on|in|as) (?:the |its )?)?'
percent:
  - ' ?(?:%|per ?cent\w*)'
ratio:
  - ' ?(?:times|x|-?fold)'
no_noun:
  - and|in|on|across|over|which|with|is|was|means?|puts?|places?|makes?|for|out|so|but|that|or|against|spread
  - packed|crammed|from|at|it|where|when|to|as|tells?|earns?|says?|gives?|the|a|here|\w+(?:ed|ly)
  - (?:indicate|suggest|reflect|show|sit|land|signal|keep|leave|fall|exceed|describe)s?
measures:
  - ^at|(?<=, )at|(?<={function} )has|(?<={file} )has
  - reache[sd]|measures|hits|registers|manages
  - (?:is|sits|stands|lands|(?:comes|weighs|clocks) (?:in|out)) at
after_has:
  - (?<=\bhas )|(?<=\btakes )|(?<=\baccepts )|(?<=\bcontains )|(?<=\bwith )|(?<=\band )
position:
  - '(?:\blines? (?:\d+ ?(?:to|through|and|[–-]) ?)?|{file}:(?:\d+[–-])?)$'

# --- Yes, no, or not known
negation:
  - '(?:\b{negative}|n''t)(?: (?!and\b)[\w''-]+){0,2} $'
negative:
  - not|no|never|cannot|without|lacks?|missing|neither|nor
  - (?:fail(?:s|ed)?|unable) to
doubt:
  - whether|nothing to
doubt_after:
  - ' *(?:\w+ ){0,2}(?:was|were) not (?:measured|checked)'
hedge:
  - might|may(?! have noticed)|maybe|perhaps|possibly|probably|presumably|arguably|apparently|conceivably
  - potentially|seem(?:s|ed|ingly)?|appears? (?:to|that)|could (?:be|well)|unclear|uncertain|not (?:sure|certain)
  - hard to (?:say|tell)|(?:i|we) (?:think|guess|suppose|suspect|believe)

# --- Parts of the wordings in knowledge/metrics.yaml
so_many:  # "#", "# of 590", "#/590"
  - '#(?: (?:out )?of (?:the |its )?N|/N)?'
so_many_tests:
  - '{so_many}(?: of (?:the|its|them))?(?: (?:unit|written))?(?: tests?| test cases?)?(?: (?:that|which))?'
so_many_packages:
  - '{so_many}(?: runtime)?(?: {packages})?{are}'
so_many_functions:
  - '{so_many}(?: functions?)?{are}(?: (?:at|rated))?'
so_many_statements:
  - '{so_many}(?: statements?| claims?)?{are}'
share:  # a percentage, and the words up to the next figure
  - '#%(?:(?!N)[^,])*?'
are:
  - '(?: (?:is|are|was|were|still|now))*'
packages:
  - dependenc(?:y|ies)|packages?
breaks:
  - places?|mutants?|mutations?
risky:
  - high or critical|critical or high|risky|hard to change
so_many_lines:
  - '# (?:product |source )?lines?|# n?loc'
suite:
  - tests|(?:test )?suite
its_suite:
  - (?:^|(?<=the )|(?<=its )|(?<=whose )|(?<=and )|(?<='s ))(?<!of the )(?<!of its ){suite}
pass:
  - pass|(?:is|are) (?:green|passing)
infinitive:
  - (?<=not )|(?<=n't )|(?<=to )|(?<=can )
succeeds:
  - succeed|work|pass|is clean
fails:
  - fail|is broken|breaks|crashes

# --- Whose figure a number is
yardstick_after:
  - '[ -](?:\w+ ){0,2}(?:threshold|limit|ceiling|guideline|mark|maximum|target|each|apiece|at a time|change|edit|fix)'
  - '[ -](?:\w+ ){0,2}or (?:less|fewer|more|below|under|above|higher|lower|two)'
  - '[ -](?:\w+ ){0,2}(?:that|which) (?:\w+ ){1,3}(?:recommend|consider|allow|regard|treat|aim|accept)\w*'
  - '[ -](?:\w+ ){0,2}(?:(?:we|teams|engineers) \w+|is (?:the (?:usual|limit|point)|considered|where|usually|generally))'
owner:
  - its|it|it's|{function}
  - 'this(?: one| function| method)?'
  - these|those|currently|today's|current|from
function_as_subject:
  - '{function}'
  - ^(?:\w+ )?(?:it|its|it's|this|the (?:function|method))
modal:
  - could|would|might|will|should|if
yardstick:
  - thresholds?|limits?|ceiling|guidelines?|recommend\w*|targets?|goal|aim\w*|ideal\w*|maximum|minimum|average
  - median|typical\w*|anything|benchmark|standard|norm|usual\w*|cap|cut-?off|scale|out of|each|every|prefer\w*
  - should|consider\w*|regard\w*|like to|compared|versus|vs|against|than
  - (?:starts?|begins?) at
  - would|between|most|best
  - (?:a|any) (?:function|method)
  - once|when|if|point|line at|beyond|zone|range|band|worry|allows?|down to
  - (?<!packed )(?<!crammed )(?<!squeezed )(?<!fits )into
  - rule|per|commonly|generally|often|teams|engineers|reviewers|tools|pieces|helpers|functions|others?|not
  - add\w*|first|last|another
changes_to:
  - '(?:reduc|bring|get|cut|lower|keep|shrink|trim|drop|hold|cap|stay)\w*(?: \S+){0,7}?(?: to)? $'
counting:
  - '(?:has|have|takes?|taking|accepts?|contains?|with|and|is|are)(?: only| just| exactly)? $'

# --- Names
source_suffix:
  - py|pyi|js|jsx|mjs|cjs|ts|tsx|mts|vue|svelte|java|kt|kts|scala|go|rs|rb|php|cs|c|h|cc|cpp|hpp|swift|lua|pl|sh|dart
other_suffix:
  - json|toml|txt|lock|cfg|ini|ya?ml|md|html
library:  # "Node.js" is no file
  - node|vue|next|nuxt|react|express
function_kind:
  - function|method|routine|procedure|constructor|handler|helper
descriptive:  # "the main function" names none
  - \w+(?:est|ed|ing|al|ous|ive|ble|ful|less|ic|ary|ar|ant|ent|y)
  - same|whole|entire|main|only|first|second|third|last|next|other|one|single|new|old|small|short|long|large|big
  - little|simple|complex|worst|best|top|core|helper|above|low|high|moderate|private|class|setup|right|wrong
  - python|java|javascript|typescript|go|rust|ruby|php|kotlin
of_a_function:
  - complexity|paths|branches|function|method
riskiest:
  - riskiest|hardest|worst|most complex
last_commit:
  - (?:last|latest|most recent) commit
first_commit:
  - first commit
proposes:
  - such as|for example|e\.g|say|into|extract\w*|creat\w+|introduc\w+|add\w*|new|mov\w+|renam\w+|unlike|than
  - like

# --- Risk levels
level:
  - critical|high|moderate|medium|low
band:
  - rating|label|tag|grade|band|category|tier|bracket
  - class(?:ification)?
  - badge|flag|status|verdict|zone|bucket
rated_after:
  - '[''"]?(?:[ -]risk)? {band}'
  - '[''"]?[ -]risk level\w*'
risk_after:
  - '[ -]risk\b(?! (?:of|that|for|to)\b)'
other_noun:
  - '[ -](?:priority|complexity|cost|effort|maint\w+|chance|number|score|value|quality|impact|level of|time)'
other_noun_before:
  - (?:priority|effort|urgency|impact|ility)\W+$
others_after:
  - '(?:[ -](?:risk|rated))?(?:(?:,| and| or) \w+)?(?:[ -]risk)? {others}'
others:
  - ones|items|functions|findings|methods|issues|cases|starts|begins|territory|threshold|would
rated_before:
  - '{rated}(?: it| this \w+| {function})?(?: as| at)?(?: an?)? [''\"]?$'
  - '(?:risk(?:[ _]level)?|severity|{band})(?: (?:is|of|was)|\"? ?[:=|]) ?[''\"]?$'
  - '(?:the|its) (?:overall )?(?:risk(?: level)?|{band})(?: (?!of\b|that (?!comes|goes))[^ ,]+){1,7} is $'
rated:
  - rat(?:ed|es?)|class(?:ed|es|if\w+)|label\w*|grade[ds]|marked|marks|flag(?:ged|s)|tag(?:ged|s)|rank(?:ed|s)
  - listed|lists|assessed|categori[sz]e[ds]|deemed|comes? (?:back|out)|came (?:back|out)
not_this_one:
  - '{apart_from}(?: (?:yet|quite|even|be|being|rated|as|in|into|a|an|the|our|your|of|\w+ (?:or|and)))* [''\"]?$'
apart_from:
  - not|n't|never|neither|nor|no|than|from|unlike|below|above|under|short of|shy of|towards?|near|nearly|almost
  - approach\w+|between|becom\w+|reach\w*|close to|instead of|before|after|behind|any|other
  - (?:down|(?<!add )(?<!adds )up|back) to
  - '(?:push|tip|drift|slip|cross|creep|slid|bring|drop|lower|mov)\w*(?: \w+){0,3} (?:in)?to'
  - (?:edge|border|threshold|cusp|verge|line) (?:of|for|on|with)
not_now:
  - would|will|could|might
  - ^(?:an?|any)
  - those
  - (?:code|functions?|methods?) rated
it_is:
  - '(?:it|this|{function})(?: is|''s)(?: really| actually)?(?: an?)? $'
list_of_levels:
  - (?:{level}(?:,? and |,? or |, | ?/ ?| to )){1,3}{level}
end_of_scale:
  - '(?:in|into|at|has|gets|earns) the (?:(lowest|safest|bottom)|highest|top|worst)(?: \w+){0,4} {band}s?'

# --- What no metric can support
period:
  - night
  - week(?:end)?
  - month|quarter|year|sprint|release|spring|summer|autumn|winter|\w+day
month:
  - january|february|march|april|may|june|july|august|september|october|november|december
  - (?:19|20)\d\d
mishap:
  - outage|incident|crash|breach|ticket|complaint|rollback|hot-?fix|bug report|refund|post-?mortem
past_event:
  - (?<!be )(?:caused|suffered)
  - has (?:already )?(?:led to|cost|crashed|leaked)
  - (?:was|were|has been) (?:hacked|breached|exploited)
  - (?:customers|users) (?:have )?(?:complained|reported|lost)
  - last (?:week|month|quarter)
circumstance:
  - (?:last|past|previous) (?:\w+ )?{period}s?
  - \w+ ago|yesterday
  - (?:in|since|last) {month}
  - '(?:has|have|had)(?: (?:already|never|not|repeatedly|twice))? {happened}'
  - (?:it|which|that|and|\W) (?:already |once |recently )?(?:caused|crashed|corrupted|leaked|took down|brought down)
  - was (?:behind|responsible|blamed|written by|the (?:root )?cause)
  - were (?:charged|lost)
  - (?:{number}|several|recent|repeated) (?<!one )(?:\w+ ){0,2}{mishap}(?:e?s)?
  - '{number} (?:\w+ )?{outside_unit}'
  - '[$£€] ?\d[\d,.]*[km]?'
  - '{number} ?(?:%|per ?cent)'
  - cve-[\d-]+
  - (?:has|have|there are|with) (?:no|zero) (?:\w+ )?(?:tests|coverage|documentation)
  - lacks (?:\w+ )?tests
  - (?:is|are|it's) (?:(?:completely|entirely|currently|largely) )?(?:untested|undocumented)
  - (?:is|are|it's) (?:already )?(?:well|fully|thoroughly|poorly|barely|not)[ -](?:tested|covered)
  - coverage (?:is|stands|sits)
  - (?:has|have|enjoys) (?:\w+ ){1,2}coverage
  - (?:customers|users|clients) (?:\w+ )?(?:complain|report)(?:ed|ing)?
  - (?:logs|benchmarks|records|monitoring|audits?|profiling) (?:shows?|showed|found|confirms?)
  - (?:has|have) (?:since )?left the
  - original (?:author|developer)
  - (?:has|contains) an? (?:\w+ ){0,2}(?:vulnerability|injection|memory leak|race condition|backdoor)
outside_unit:
  - customers|users|clients|commits|authors|contributors|callers|dollars|euros|pounds|million|milliseconds|ms
  - (?:known|open|reported) (?:bugs|defects|issues)
happened:
  - caused|crashed|failed|cost|triggered|broken|led to|produced|reported|complained|resigned
  - been (?:behind|responsible|linked|blamed|traced|patched|exploited|changed|edited|modified|audited)
  - been the (?:source|cause)
supposes:
  - would|could|might|may|will|should|can|if|aim|target|budget|expect|estimate|until|before|likely|whether
  - imagine|like|as though|need\w*|reach\w*|achiev\w+|requir\w+|takes?|to get|make sure|ensure
threshold:
  - limit|threshold|ceiling|maximum|line|norm|guideline|recommend\w*|consider\w*|usual\w*|accept\w*
  - comfortabl\w+|should
on_metrics:
  - complexity
  - scor(?:es|ed)
  - limit|threshold|paths|lines|parameters

# --- Stance
says_how_it_is:
  - '(?:it|{function}|(?:this|the) (?:function|method|code))(?: is|''s| needs| requires)'
# The costliest advice to misread, and the head can lose it in a long clause. Only its plain forms are matched.
advises_nothing:
  - '{advising}(?:safely |simply |just )?{doing_nothing}(?=$|[.!;]| (?:here|about|for|and revisit|until)\b)'
doing_nothing:
  - tak(?:e|ing) no action|do(?:ing)? nothing|leav(?:e|ing) it (?:alone|be|as it is)
advising:
  - ^
  - '(?:course|plan|move|option|advice|recommendation|approach) is to '
  - '(?:should|can|we recommend|I suggest) '
as_a_mistake:
  - worst|wrong|riskiest|costliest
disowned:
  - not|never|\w+n't
  - no(?:body| one)
  - tempting

# --- Denial, as the tone model was trained on it
denial:
  - not(?! only| just)
  - no(?! doubt| wonder| matter| (?:fewer|less) than)
  - never|neither|nor|none
  - nothing(?! but| short)
  - nobody|nowhere|cannot|\w+n't|hardly|barely|scarcely|unlikely|without|far from|anything but
  - free (?:of|from)
  - (?:wrong|a mistake|an exaggeration|unfair) to
  - rather than|instead of|the opposite of
  - (?<!a )few
  - zero

# --- A provider's error message, or a model's refusal
failure:
  - '^\W*(?:\w+ )?\w*(?:error|exception)(?: code)?(?=:| \d{3}\b)'
  - (?:http|status|code):? [45]\d\d
  - traceback \(most
  - resource_exhausted
  - rate[ _]limit\w* (?:exceeded|reached)
  - quota (?:exceeded|exhausted)
  - exceeded your|too many requests
  - (?:invalid|incorrect|missing) api key
  - api key (?:is )?(?:not valid|invalid|expired)
  - (?:request|connection|call) (?:timed out|refused|was blocked)
  - service unavailable
  - please (?:try again|retry)
  - (?:could not|couldn't|unable to|failed to) (?:generate|produce) (?:an? |the )?(?:explanation|response|summary)
  - explanation (?:is )?(?:unavailable|not available|failed)
  - as an ai\b
  - 'i(?: cannot| can''t|(?: am|''m) (?:unable|not able) to) (?:help|assist|provide|assess|explain|analy[sz]e|comply)'

# --- Plain words
joining:
  - a|across|also|although|among|an|and|app|application|are|as|at|be|been|both|but|by|can|code|codebase|commit|could
  - currently|did|do|does|for|from|had|has|have|however|in|including|is|it|its|just|last|library|now|of|on|only|out
  - over|overall|project|repo|repository|s|so|still|that|the|their|them|there|these|they|this|though|to|total|was
  - were|which|while|with|yet
# These say what was looked at. They pass only beside something that was checked.
naming:
  - analysis|appears|audit|authors|bugs|carries|cent|checks|commits|complexity|consists|contain|contains
  - contributors|count|coverage|cyclomatic|declared|declares|deliberate|dependencies|dependency|detected|direct
  - evidence|executed|exist|exists|file|files|findings|finds|flagged|flags|found|function|functions|git|history
  - holds|identified|includes|injected|known|level|line|lines|lint|linter|linting|lists|made|measured|method|mutants
  - mutation|mutations|package|packages|per|percent|present|product|ran|rate|rated|readme|reported|reports|risk
  - riskiest|run|runs|runtime|scan|score|shows|single|source|stands|statements|successfully|suite|test|tests|unit
  - uses|written
# English, though no dictionary has it.
jargon:
  - alt|ansi|api|app|arg|ascii|async|auth|backend|bool|boolean|cli|cognitive|config|cpu|cron|css|csv|cyclomatic|db
  - dedupe|deque|dev|dict|dns|doc|elif|enum|env|etc|eval|frontend|func|git|gzip|html|http|https|id|inbox|init|int|io
  - iso|iterable|iterator|js|json|kwarg|lexer|lint|loc|mccabe|metadata|multi|mutex|nloc|npm|onboard|param|parser
  - performant|py|readme|refactor|regex|repo|schema|sloc|smartphone|sql|src|ssl|stdin|stdout|str|struct|sync|tcp|tls
  - todo|ts|tuple|udp|ui|unary|unix|uri|url|utf|util|uuid|validator|vs|workflow|xml|yaml

# --- Accounts of what a function does
does:  # stems, which take -s, -ed and -ing
  - accept|activat|add|adjust|aggregat|alert|allocat|allow|analys|analyz|anonymis|answer|appl(?:y|i)|approv|archiv|ask
  - assembl|assign|attach|authenticat|authoris|authoriz|award|bill|bind|block|book|build|cach|calculat|call|cancell?|capp?
  - captur|charg|check|choos|clean|clear|clos|collect|combin|compar|compil|compress|comput|confirm|connect|convert
  - cop(?:y|i)|count|creat|credit|deactivat|debit|decid|declin|decod|deduct|delet|deliver|den(?:y|i)|detect|determin
  - disabl|discard|disconnect|dispatch|display|download|draw|driv|dropp?|email|enabl|encod|encrypt|end|enforc|enrol|ensur
  - eras|estimat|exclud|export|extend|extract|fall|fetch|fill|filter|find|finish|fir|flagg?|forecast|format|forward|fre
  - gather|generat|giv|grant|group|guard|hand|handl|hash|hid|honou?r|identif(?:y|i)|ignor|import|increas|increment
  - insert|insist|invalidat|invit|issu|keep|leav|lett?|limit|link|list|load|lock|logg?|look|lower|mail|manag|mapp?|mark
  - match|measur|merg|monitor|mov|multipl(?:y|i)|normalis|normaliz|not|notif(?:y|i)|obtain|offer|open|packag|pag|pair|pars
  - pass|pay|pick|plac|post|power|prepar|prevent|pric|print|process|produc|protect|provid|publish|pull|purg|push|putt?
  - queu|quot|rais|rank|read|rebuild|recalculat|receiv|recommend|reconcil|record|redirect|reduc|refresh|refund|refus
  - regenerat|register|reject|releas|remember|remind|remov|renam|render|renew|replac|report|requir|reserv|reset|resiz
  - resolv|respond|restock|restor|restrict|retr(?:y|i)|retriev|return|revok|rewrit|roll|round|rout|runn?|sanitis|sanitiz|sav
  - scan|schedul|screen|search|select|send|serv|sett?|settl|shar|show|sign|skipp?|sort|spar|spread|stamp|start|stopp?|stor
  - stripp?|submit|subscrib|subtract|suggest|summaris|summariz|suspend|swapp?|switch|sync|synchronis|tagg?|tak|tall(?:y|i)
  - tell|text|throttl|throw|tid(?:y|i)|totall?|track|transferr?|translat|transmitt?|treat|tr(?:y|i)|trigger|trimm?|trust
  - turn|updat|upgrad|upload|us|validat|verif(?:y|i)|wait|waiv|walk|warn|wip|work|writ
aside:
  - also|then|first|finally|just|simply|only|now|always|never|still|even|next|either|otherwise|\w+ly
goes_on:
  - '(?:{aside} ){0,2}(?:{does}(?:e?s|ing)|mak(?:es|ing) sure)(?! (?:of|are|is|were|and|or)\b)(?= )'
of_the_scan:  # what was measured of the code, and so no part of its work
  - complexity|cyclomatic|maintainability|lines of code|{number} (?:\w+ )?(?:paths|parameters|branches|lines)|(?-i:Critical|High|Moderate|Low)
motive:  # why, or what could follow: no line of code shows it
  - '^(?:and |but )?(?:so|because|since|meaning|which means|that means|this means|that way|in other words|think of|like an?|helping)'
  - could|would|might
denies:
  - not|no|never|neither|nor|nothing|nobody|cannot|\w+n't|without|lacks?|lacking|missing|instead of|rather than|fails? to
refuses:
  - refus\w+|reject\w*|skip\w*|ignor\w+|block(?:s|ing)|den(?:y|ies|ied|ying)|declin\w+|exclud\w+|omit\w*|spar(?:es|ing)|disallow\w*|forbid\w*
  - (?:turn|leav|left|filter|keep|pass)\w* (?:\w+ )?(?:away|down|out|over)|(?:will not|won't|does not|doesn't|never) (?:let|allow)|will not|won't|cannot|can't|does nothing|gives up|bails?|says? no|(?:stops|fails) (?:if|when|with)
insists:
  - only|provided|providing|as long as|must|requires?|insists?|mak(?:es|ing) sure|ensur(?:es|ing)|(?:confirm|check|verif)\w+ that
excepts:
  - unless|except|other than|apart from
tolerates:
  - even (?:if|when|for|where|though|after|those|with)|including|includes|still|accept(?:s|ed|ing)|allow(?:s|ed|ing)|let in
disregards:
  - regardless of|whether or not|no matter|any (?:type|kind) of
  - (?:not|n't|never|without|fails to) (?:\w+ )?(?:check|verif|confirm)\w*
supposing:
  - if|when|whenever|where|who|whose|that (?:is|are|has|have)|for those
qualifies:
  - '{supposing}|{tolerates}|{excepts}|{denies}|only'
safeguards:
  - '{refuses}|{insists}|{excepts}|check(?:s|ed|ing)?(?![- ](?:in|out))|verif\w+|validat\w+|confirms|confirming|prevent\w*|enforc\w+|restrict\w*|stops|guard\w*'
above:
  - over|above|more than|greater than|larger than|longer than|higher than|older than|at least|exceed\w*|beyond
below:
  - under|below|(?:less|fewer|smaller|shorter|lower|younger) than|at most
adds:
  - add(?:s|ing|ed)?|extra|surcharge|increas\w+|on top|plus
may_be_absent:
  - (?:is|are) (?:optional|not (?:required|needed))|(?:may|can) be (?:left )?(?:blank|empty|out|omitted)
takes_off:
  - tak(?:es|ing|en) (?:[\w%.]+ ){0,3}off|deduct\w*|subtract\w*|discount\w*|reduc\w+|off (?:their|the)
says_little:  # words that fit any function
  - a|an|the|and|or|but|of|to|in|on|at|by|for|from|with|without|as|into|onto|out|up|down|off|over|under|about|after|before|between
  - through|against|along|across|within|per|via|than|then|so|if|when|whenever|while|where|whether|unless|until|once|because|since|though
  - it|its|itself|this|that|these|those|they|them|their|there|here|he|she|his|her|we|our|us|you|your|who|whom|whose|which|what|how|why
  - whoever|whatever|whichever|is|are|was|were|be|been|being|has|have|had|having|do|does|did|done|doing|can|cannot|may|must|will|not|no|nor
  - any|anyone|anything|anybody|all|each|every|everyone|everything|some|someone|somebody|something|none|nothing|nobody|never|both|either
  - neither|other|another|else|same|such|own|one|ones|only|also|just|even|still|already|again|back|away|more|less|very|too|yet|now|instead
  - rather|otherwise|first|finally|together|plus|including|except|provided|long|well|way|thing|part|kind|type|sort|case|step|job|purpose
  - function|method|routine|code|handler|endpoint|capability|helper|system|application|app|service|server|site|platform|business|piece
  - get|give|given|go|goes|gone|went|come|take|taken|make|made|sure|put|let|keep|kept|use|work|run|turn|look|hand|handle|manage|process
  - find|fetch|load|read|retrieve|return|pull|gather|collect|obtain|list|build|built|prepare|produce|provide|supply|show|shown|see|tell|say
  - report|answer|ask|calculate|compute|figure|determine|decide|pick|choose|chosen|select|check|ensure|confirm|verify|apply|start|begin|finish
  - refuse|reject|skip|ignore|stop|allow|accept|require|need|insist|leave|left|hold|pass|try|happen|receive|support|serve|power|help|want
  - new|existing|current|specific|particular|relevant|requested|single|whole|full|main|real|actual|right|appropriate|suitable|certain|various
  - detail|information|info|data|result|value|record|entry|item|request|user|person|people|caller|success|successful|optional|clear|simple
  - belong|given|taken|written|sent|spare|alone|cover|top|inside|outside|expect|style|reply|message|arrive|fall|behind|exist|contain|match
  - set|add|mark|name|number|call|open|end|move|bring|present|offer|note|treat|mean|include|exclude|point|moment|action|operation|task|via
  - plain|term|side|button|rest|program|talk|overall|newer|longer|good|remaining|fresh|proper|straight|fixed|standard|usual|normal|basic|key
  - unknown|missing|lack|empty|absent|known|available|possible|necessary|needed|supplied|whenever|afterwards|anyway|along|around|like|able
  - customer|member|visitor|client|account|error|problem|wrong|fail|screen|page|version|copy|behalf|front|feature|tool|software
  - wrote|told|got|found|chose|brought|held|met|meant|became|began|walk|believe|layer|additional|extra|further|field|along
  - click|relationship|viewer|themselves|others|anywhere|everywhere|actually|said|hit|press|matter|sense|effect|order|outcome|stuff
  - responsible|based|according|depending|ready|place|few|several|many|much|two|three|four|five|six|seven|eight|nine|ten|twice|time|small|short
