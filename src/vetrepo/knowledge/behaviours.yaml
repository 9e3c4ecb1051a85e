# What a text can say that a function does, and how that looks in code. Polygraph holds the one against the other.
#
#   said        the wordings, as in english/vocabulary.yaml
#   shown_by    words of code, any of which makes it believable. `a+b` needs both on one line.
#   done_by     words that prove it, and so contradict a text that denies it
#   refuted_by  words that prove the opposite, where nothing shows it
#   if_tested   it is shown too by an `if` that tests something which the statement names
behaviours:
  # --- Effects
  - name: sending mail
    said:
      - (?<!their )(?<!the )(?<!an )(?<!of )(?<!duplicate )e-?mail(?:s|ing) (?:the|a|an|them|it|each|every\w*|all|its|their|that|out|support|\w+s)
      - (?:is|are|gets?|be) (?:also |then )?e-?mailed|mails
      - (?:send\w*|sent|gets?|receives?|triggers?|queues?|fires?(?:\soff)?|dispatch\w+) (?:(?!by |with )[\w'-]+ ){0,5}e-?mails?(?! address)
      - (?:e-?mails?) (?:is|are|goes|go) (?:\w+ )?(?:sent|out|to)
    shown_by: send+mail send+email mailer smtp sendmail sendgrid mailgun resend notify notification deliver mail email+service email+message email+task email+queue send+link send+invite send+report
    done_by: send+mail send+email mailer+send sendmail
  - name: sending a text message
    said: texts (?:the|a|them|each|\w+s)|texting|texted|sms|text messages?|whatsapp
    shown_by: sms twilio whatsapp send+text phone+send
    done_by: sms+send
  - name: notifying anyone
    said:
      - notifications?|notified|(?:notif(?:y|ies|ying)|alert(?:s|ing)|inform(?:s|ing)|pages the|pings)\s(?!(?:the )?(?:user|them|caller|visitor) (?:that|if|when))\w+
      - lets?\s(?!the user|them)(?:\w+ ){1,3}know
      - (?:send\w*|sent|posts?|raises?|triggers?) (?:[\w'-]+ ){0,4}(?:alert|reminder|receipt|summary|welcome|invitation)s?
      - (?:gets?|receives?|is sent) an? (?:\w+ )?(?:alert|reminder|notice|message about)
    shown_by: notify notification mail mailer send+email sms send alert emit publish broadcast push webhook slack signal dispatch remind
    done_by: notify
  - name: calling another service
    said: slack|webhooks?|(?:monitoring|analytics|external|third-party|outside|accounting|tracking) (?:service|system|provider|platform|tool|team)s?
    shown_by: slack webhook hook sentry analytics http fetch axios requests client api track capture url stripe
  - name: logging
    said:
      - audit(?:ing|ed)?|(?<!their )(?<!the )log(?:s|ging|ged)(?! (?:[\w']+ ){0,3}(?:in|out|on|off|into)\b|-)
      - (?:to|in) (?:the|an?) (?:\w+ )?log|log (?:entry|line|file)|(?:activity|change) history
    shown_by: log logger logging audit console print println printf history activity warn trace event journal
    done_by: logger audit console+log log+info log+error
  - name: taking payment
    said:
      - (?:charg(?:es|ing)|bills|billing|debits) (?:the|their|a|them|it|each)|(?:is|are) (?:charged|billed)
      - (?:takes?|taking|collects?|collecting|captures?|processes) (?:\w+ ){0,2}(?:payment|deposit)s?|(?:from|to) (?:[\w']+ ){1,2}card
    shown_by: charge payment pay stripe capture card bill billing debit invoice checkout fee balance price cost
    done_by: charge payment+capture
  - name: refunding
    said: refund\w*|reimburs\w+|money back
    shown_by: refund reimburse
  - name: moving money
    said: bank account|general ledger|ledger|pays? out|transfers? (?:\w+ ){0,2}(?:money|funds)
    shown_by: bank ledger journal transfer payout balance debit credit pay+send refund transaction
  - name: issuing an invoice
    said: (?:generat|issu|creat|rais|produc|print)\w+ (?:\w+ ){0,2}(?:invoice|receipt)s?
    shown_by: invoice receipt bill
  - name: changing stock
    said: (?:re)?stock(?:s|ing)?|inventory
    shown_by: stock restock inventory quantity qty
  - name: giving a reward
    said: loyalty points|reward\w*|reputation|vouchers?|coupons?|discount\w*
    shown_by: loyalty points reward reputation voucher coupon discount promo bonus minus
  - name: deleting
    said: delet(?:es|ing)|(?:is|are) (?:\w+ )?(?:deleted|erased|purged|wiped)|eras(?:es|ing)|purg(?:es|ing)|wip(?:es|ing)
    shown_by: delete del remove destroy purge drop unlink clear erase rm rmtree pop splice pull truncate clean cleanup
    done_by: delete destroy
  - name: removing
    said: ^(?:it )?removes (?:an?|the) (?:\w+ ){1,2}from
    shown_by: delete del remove destroy purge drop unlink clear pop splice pull filter strip replace minus exclude null none trim
  - name: saving
    said:
      - (?:sav(?:es|ing)|stor(?:es|ing)|persist(?:s|ing)) (?:the|a|an|it|them|each|every|that|this|their|its)
      - (?:is|are) (?:\w+ )?(?:saved|persisted)|(?:copy|it|them) in the database
    shown_by: save store persist commit insert create update add put set write upsert exec execute flush record upload append push register mutate
    done_by: save commit insert upsert persist
  - name: recording
    said: record(?:s|ing) (?:the|a|an|it|them|each|every|that|this|their|its|when|who|how)
    shown_by: save store persist commit insert create update add put set write upsert exec execute record log logger append push track post
  - name: sending a message
    said: send(?:s|ing) (?:[\w'-]+ ){1,3}(?:code|link|confirmation|copy|report|invoice)\b(?! back)
    shown_by: send mail mailer sms post fetch emit notify publish deliver dispatch
  - name: plain text
    said: (?:in|as) (?:plain|clear) ?text|unencrypted|unhashed
    shown_by: plain raw print log
    refuted_by: hash bcrypt encrypt argon set+password
  - name: changing stored data
    said: (?:mark|flag)(?:s|ging|ing) (?:[\w']+ ){0,4}as|(?:updat|deactivat|disabl|increment|bump)(?:e?s|ing) (?:the|its|their|an?|each)
    shown_by: set update save put patch commit store insert create write mark exec execute increment add upsert edit change plus
  - name: using the database
    said: (?:in|to|into) the database
    shown_by: db database sql query save commit insert repository repo objects prisma session store model find create update delete table knex supabase dao service collection entity
  - name: keeping a copy
    said: backups?|back(?:s|ing|ed) (?:\w+ )?up|archiv(?:es|ing)|recycle bin|(?:keeps?|keeping|saves?) (?:a copy|the (?:previous|earlier|old) (?:version|value)s?)|soft[- ]delet\w+|(?:can|could) be (?:restored|recovered)
    shown_by: backup archive trash copy snapshot soft deleted+at deleted+is restore dump revision history previous old
  - name: caching
    said: cach(?:e|es|ed|ing)
    shown_by: cache redis memo memoize lru revalidate invalidate
  - name: writing a file
    said: (?:to|into|as) an? (?:\w+ )?(?:file|spreadsheet|pdf)|csv|pdf|on disk
    shown_by: file csv pdf write disk path export xlsx excel open fs storage
  - name: changing an image
    said: resiz\w+|thumbnails?|crops?|compress\w*|watermark\w*
    shown_by: resize thumbnail thumb crop compress sharp gzip zip scale watermark preview
  - name: updating a search index
    said: search index\w*|re-?index\w*
    shown_by: search reindex elastic solr meili
  - name: ending sessions
    said:
      - (?:signs?|logs?|signing|logging|signed|logged) (?:[\w']+ ){0,3}out
      - (?:end|revok|invalidat|terminat|clos)\w* (?:[\w']+ ){0,5}(?:sessions|tokens)|revoked|blacklist\w*|blocklist\w*
    shown_by: logout signout log+out sign+out revoke invalidate+session blacklist blocklist session+delete session+destroy session+clear token+delete token+remove cookie flush
  - name: issuing a token
    said: (?:issu|generat|creat)\w+ (?:[\w-]+ ){0,3}tokens?
    shown_by: token jwt session
  - name: counting uses
    said: (?:view|read|visit|click|download|usage|hit) count\w*|counter
    shown_by: count counter increment incr inc views visit plus
  - name: noting the time
    said: (?:records?|updates?|stamps?|notes?|saves?|stores?) (?:[\w']+ ){0,3}(?:time of|timestamp|last[- ](?:login|visit|seen|active))
    shown_by: now time timestamp date last today
  - name: converting currency
    said: exchange rates?|currency conversion|convert\w* (?:\w+ ){0,3}currenc\w+
    shown_by: exchange currency fx convert
  - name: scheduling work
    said: in the background|background (?:job|task)|queues (?:an?|the|it)
    shown_by: background queue enqueue task job delay async schedule thread go later worker celery timeout

  # --- Safeguards
  - name: a check for a repeat
    said:
      - already|duplicat\w+|idempoten\w+|only once|more than once|a second time|double[- ](?:book|charg|pay|count)\w*|uniqu\w+
      - (?:not|never|cannot|n't|from) (?:\w+ ){1,4}twice
    shown_by: already exist duplicate dup unique idempotent seen used distinct once conflict taken upsert integrity overlap contains includes dedupe if+status if+find if+count get+create if+found
    if_tested: true
  - name: a retry
    said: retr(?:y|ies|ied|ying)|tr(?:y|ies|ying) (?:\w+ )?again|(?:tries|trying|attempts?) (?:\w+ ){0,3}(?:\w+ times)|back-?off
    shown_by: retry retries attempt tries backoff again while
  - name: a rate limit
    said:
      - rate[- ]limit\w*|throttl\w+|too many (?:\w+ )?(?:requests|attempts|tries)|brute[- ]force|cool-?down|(?:daily|hourly) (?:\w+ )?(?:limit|cap)
      - (?:limit|cap)\w* (?:\w+ ){0,8}(?:per|an?|each) (?:minute|hour|day)|limits? how (?:often|many times)
    shown_by: rate+limit ratelimit limiter throttle cooldown attempt bucket quota daily many 429
    done_by: rate+limit ratelimit throttle limiter
  - name: a lockout
    said: lock(?:s|ed|ing)? (?:[\w']+ ){0,2}(?:accounts?|out)|account (?:is|gets) (?:\w+ )?locked|lockout|(?:failed|wrong|bad|incorrect) (?:\w+ )?(?:attempts|tries|logins)
    shown_by: lock lockout attempt tries throttle limit bucket
  - name: a transaction
    said:
      - (?:single|one|database|same) transaction|atomic\w*|roll(?:s|ed|ing)? (?:\w+ ){0,2}back|rollback|all[- ]or[- ]nothing|undoes|undone
      - locks? the (?:\w+ )?(?:row|record)s?
    shown_by: transaction transactional atomic rollback tx begin commit lock trx
    done_by: transaction atomic transactional
  - name: a check of ownership
    said:
      - owner(?:ship)?|owns|belongs? to (?:the |that )?(?:\w+[- ]?\w* )?(?:caller|user|person|customer|requester|them)
      - only (?:\w+ ){0,2}their own|(?:caller|user|person|requester) is the (?:[\w']+ )?(?:author|host|creator|sender)
    shown_by: owner own author creator belong permission access authorize forbidden 403 user+id request+user req+user current+user user+filter user+where if+user member+id
    done_by: if+owner if+author if+user+id+differs if+request+user+differs
  - name: a check of role
    said: admin(?:istrator)?s?|moderators?|superusers?|staff only|permissions?|privileges?
    shown_by: admin role permission staff superuser moderator authorize privilege access forbidden 403 401 can owner manager policy scope unauthorized perm
    done_by: if+admin if+role if+superuser permission+required require+admin
  - name: a check of sign-in
    said:
      - (?:must|has to|have to|needs? to) be (?:signed|logged)[- ]in|(?:is|are) (?:not )?(?:signed|logged)[- ]in|requires? (?:\w+ ){0,2}(?:login|sign-in|authentication)
      - authentication|unauthenticated
    shown_by: login auth authenticate authentication session token user unauthorized 401 jwt principal
    done_by: login+required if+authenticated require+auth
  - name: a check of the password
    said: (?:current|old|existing) password|re-?enter\w*|(?:check|verif|confirm)\w+ (?:[\w']+ ){0,3}password
    shown_by: password+check password+verify password+compare password+match password+old password+current password+valid password+if authenticate bcrypt credential
    done_by: password+check password+verify password+compare
  - name: a second factor
    said: two-factor|2fa|second factor|one-time (?:code|password)|multi-factor
    shown_by: totp otp mfa factor code
  - name: a check for bots
    said: (?:re)?captcha|bots?|spam\w*
    shown_by: captcha recaptcha bot spam honeypot turnstile akismet
  - name: screening content
    said: virus\w*|malware|malicious|profan\w+|offensive|abusive|banned words|moderation
    shown_by: virus malware clam scan profanity offensive moderate moderation banned denylist blacklist sanitize spam
  - name: a check for fraud
    said: fraud\w*|sanctions?|money laundering
    shown_by: fraud sanction aml kyc suspicious risk
  - name: sanitising
    said: saniti[sz]\w+|escap(?:es|ing|ed)|(?:dangerous|unsafe|harmful) (?:html|scripts?|markup|content|characters)
    shown_by: sanitize sanitise escape clean bleach purify secure safe strip xss quote encode
    done_by: sanitize escape bleach purify
  - name: encrypting
    said: encrypt\w*|hash(?:es|ed|ing)?|scrambl\w+
    shown_by: encrypt hash bcrypt argon sha digest cipher crypto crypt pbkdf hmac md set+password make+password encode create+user
    done_by: encrypt hash bcrypt argon set+password
  - name: masking data
    said: anonymi[sz]\w+|mask(?:s|ed|ing)|redact\w*
    shown_by: anonymize anonymise mask redact hash obfuscate
  - name: a check of a signature
    said: signatures?|checksums?
    shown_by: signature sign hmac checksum digest verify jwt construct+event sig
    done_by: verify+signature construct+event
  - name: a check of expiry
    said: expir\w+|time-limited|lifetime
    shown_by: expire expiry expiration exp ttl age timeout deadline jwt valid+until timedelta verify+token duration stale lifetime
    done_by: if+expire if+expiry
  - name: a time limit
    said: time-?outs?|times out
    shown_by: timeout deadline abort
  - name: a check of size
    said: (?:file|upload|image) size|size limit|too (?:large|big)|oversized?|\d+ ?[kmg]b|megabytes?
    shown_by: size length len bytes large max limit
  - name: a check of consent
    said: consent\w*|opt(?:ed|s)?[- ](?:out|in)s?|unsubscrib\w+
    shown_by: consent opt unsubscribe subscribe preference allowed enabled
  - name: an approval
    said: approv(?:al|ed)|sign-off
    shown_by: approve approval approver pending review accept moderate confirm
  - name: a confirmed address
    said:
      - (?:verified|confirmed|unverified|unconfirmed) (?:their )?(?:e-?mail|account|buyer|user|address)\w*
      - (?:e-?mail|address|account) (?:[\w']+ ){0,8}(?:been|is) (?:verified|confirmed)
    shown_by: verified verify verification confirm activate active
  - name: a check for a suspended account
    said: suspended|banned|deactivated|(?:inactive|disabled|blocked) (?:user|account|member|customer)s?|(?:has|have|been|is|are) (?:not )?blocked
    shown_by: suspend ban active inactive disable enabled block deactivate status locked frozen deleted
  - name: a check of a password's strength
    said: (?:weak|strong|common|breached) passwords?|password(?:'s)? (?:strength|policy|rules)|strong enough|breach\w*
    shown_by: strength strong weak pwned breach password+length password+len password+validate password+policy zxcvbn
  - name: a check for an internal address
    said: (?:internal|private|local) (?:network|ip|address|host)\w*|localhost|allow-?list\w*|white-?list\w*
    shown_by: private internal local localhost loopback ssrf allowlist whitelist allowed safe trusted
  - name: a check of a file's type
    said: file types?|type of file|file extensions?
    shown_by: type mime ext extension suffix format
  - name: a check of funds
    said: (?:enough|sufficient|insufficient) (?:money|funds|balance|credit)|overdra\w+
    shown_by: balance funds insufficient credit enough
  - name: a check of availability
    said: overlap\w*|clash\w*|(?:is|are) (?:still (?:available|free)|in stock)|availability
    shown_by: overlap available availability conflict stock free exist capacity count quantity
    if_tested: true
  - name: validating
    said: validat(?:es?|ing|ion)
    shown_by: validate valid validation if parse schema check assert verify clean bind require
    done_by: validate is+valid
  - name: translating
    said: translat\w+ (?:\w+ ){1,4}(?:[\w']+ )?language|locali[sz]\w+
    shown_by: translate gettext locale language lang intl
  - name: raising an error
    said: (?:raises|throws|raising|throwing) (?:an? )?(?:\w+ )?(?:error|exception)|(?:stops|fails|aborts) with an error
    shown_by: raise throw panic abort return+err return+error status reject next+error error+response bad+request

  # --- Order and direction
  - name: putting the newest first
    said: (?:newest|latest|most recent)(?:\s[\w-]+){0,2} (?:first|at the top|to oldest)|descending|reverse chronological
    shown_by: desc descending reverse reversed latest newest recent order+minus sort+minus created+minus
    refuted_by: asc ascending
  - name: putting the oldest first
    said: (?:oldest|earliest)(?:\s[\w-]+){0,2} (?:first|at the top|to (?:newest|latest))|ascending
    shown_by: asc ascending oldest earliest
    refuted_by: desc descending sort+minus order+minus
  - name: ranking by popularity
    said: most (?:popular|liked|viewed|visited)|popularity
    shown_by: popular sort+count order+count order+rating sort+rating score rank top order+views order+likes
  - name: taking the most
    said: (?:with|has) the (?:most|highest|largest|greatest)|the (?:higher|larger|greater) of|busiest|most expensive
    shown_by: max desc highest largest most top above reverse
    refuted_by: min
  - name: taking the least
    said: (?:with|has) the (?:fewest|least|lowest|smallest|lightest)|the (?:lower|smaller|lesser) of|cheapest
    shown_by: min asc lowest smallest least below sort
    refuted_by: max
  - name: upper case
    said: upper[- ]?cas\w+|capital letters|capitals
    shown_by: upper uppercase capitalize upcase title
    refuted_by: lower lowercase downcase
  - name: lower case
    said: lower[- ]?cas\w+
    shown_by: lower lowercase downcase casefold slugify slug
    refuted_by: upper uppercase upcase
  - name: rounding up
    said: round(?:s|ed|ing)? (?:\w+ ){0,2}up
    shown_by: ceil ceiling up
    refuted_by: floor trunc
  - name: rounding down
    said: round(?:s|ed|ing)? (?:\w+ ){0,2}down
    shown_by: floor trunc down int
    refuted_by: ceil ceiling
  - name: being open to anyone
    said:
      - (?:anyone|anybody|everyone|any (?:[\w-]+ ){0,2}(?:user|member|visitor|customer|participant)|either \w+) (?:can|may|is (?:able|allowed))
      - (?:lets|allows) (?:anyone|anybody|any (?:[\w-]+ )?user)|whoever (?:wrote|owns|created|sent)|(?:regardless of|no matter) who
    shown_by: allow+any public anonymous
    refuted_by: if+owner if+author if+user+id+differs if+request+user+differs if+admin if+staff if+superuser forbidden permission author+id+user

# Words of business and words of code for one thing. A word may stand in several groups.
alike:
  - user person people member customer client account visitor caller someone profile reader shopper buyer guest holder requester applicant
  - author writer owner creator sender poster
  - employee worker staff agent
  - admin administrator staff superuser role permission privilege right access authorize allowed forbidden entitled
  - login signin sign log authenticate auth credential password session token identity identify jwt pass
  - register registration signup sign create join enrol onboarding
  - save store persist commit insert record write keep database db repository storage
  - delete remove destroy purge drop erase clear discard strip clean cleanup tidy wipe housekeeping prune
  - update edit change modify amend set patch put adjust refresh revise overwrite replace rename switch mark
  - send deliver dispatch transmit push post emit forward notify notification alert message mail email remind
  - error exception fail failure err problem invalid wrong bad catch except raise throw unavailable down
  - missing unknown exist found none null nil empty absent blank undefined 404 lack
  - valid validate verify confirm genuine correct legitimate authentic match proper validation
  - sort order rank newest oldest latest recent desc asc alphabetical chronological earliest
  - page paginate pagination paging limit offset batch skip cursor next prev previous
  - filter narrow search query where keyword criteria term lookup
  - count total sum tally number aggregate many length size statistics stats figure summary
  - average mean avg
  - percent percentage share ratio rate proportion
  - price cost fee amount charge total money pay payment owe due sum surcharge penalty bill fund balance cents paid
  - wage salary pay earn payroll payslip overtime
  - debit credit increment decrement deduct subtract minus plus increase decrease reduce raise add extra balance
  - ship shipping delivery postage parcel package courier
  - booking reservation reserve stay appointment visit slot
  - cart basket checkout order purchase buy
  - product item goods catalogue catalog sku stock inventory
  - article post story entry blog content
  - comment reply review feedback rating star score
  - like favorite favourite bookmark
  - tag label topic category
  - image picture photo avatar icon thumbnail logo
  - file upload attachment document download disk storage bucket
  - url link address href slug uri path domain host website web site
  - ip address network host
  - date time day hour minute week month year period range deadline now today timestamp old stale age recent cutoff schedule due overdue later long night window
  - expire expiry expiration lapse ttl last lifetime timeout
  - active inactive enabled disabled deactivate suspend ban block live
  - private public hidden visible secret sensitive internal
  - config configuration setting option preference env default
  - form input field submit submission request body payload param data
  - render display show template html screen view page
  - redirect send return home
  - json response reply serialize output
  - csv spreadsheet import export row
  - log logger audit trail history activity console print
  - cache redis remember
  - hash digest sha encrypt scramble bcrypt secure
  - random generate token secret uuid code key
  - id identifier reference code key number pk
  - name username title
  - phone mobile sms text
  - team group organization organisation workspace company
  - invite invitation
  - follow follower subscribe subscription feed timeline
  - cancel call void abort
  - weight heavy kg
  - min max least most lowest highest fewest lightest cap limit clamp maximum minimum
  - domestic abroad international home country overseas
  - convert transform format parse normalize rewrite translate map turn
  - assign route allocate handle
  - approve accept decline reject decision decide status
  - cookie browser session
  - conflict 409 already exist
  - character char ch letter text string
  - forbidden 403 401 unauthorized allowed permitted
  - connection connect client session socket network web http
  - slice portion page subset chunk
  - forge fake tamper signature genuine
  - repeat duplicate already exist twice second
  - positive negative zero above below
  - status state flag stage
  - previous old prior former earlier original
  - bio biography about description

# How signs and keywords are read out to the entailment model. To change them, train its probe again.
spoken: {
  "=": is, "==": is, "===": is, ":=": is, "!=": is not, "!==": is not, "!": not, "&&": and, "||": or,
  ">": is over, ">=": is at least, "<": is under, "<=": is at most, "+": plus, "-": minus, "*": times, "/": divided by,
  "+=": is increased by, "-=": is reduced by, "*=": is multiplied by, "/=": is divided by,
  elif: otherwise if, else: otherwise, continue: skip it, raise: refuse with, throw: refuse with, def: function,
  self: "", this: "", const: "", let: "", var: "", await: "", async: "", new: "", export: "", public: "", static: "", void: "",
}
