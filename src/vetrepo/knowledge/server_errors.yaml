# What a server's errors and refusals mean. Each line is a regular expression, in any case, and one is enough.

causes:  # of a crash, after those in symptoms.yaml. The first that fits is the one
  set-up: |
    secret\w*.{0,40}(?:must|required|missing|not set|undefined|unavailable)|no secret|key must|expiresIn
    not (?:properly )?configured|staticfiles manifest|or with staticfiles|ViteManifest|webpack-stats
    EACCES|EROFS|Permission denied|read-?only (?:file|database)|database is locked|too many connections
    buffering timed out|replica set|Access denied for user|authentication failed for|did not initialize yet
    Cannot find module|No module named|\.node\b|GLIBC|Site matching query|SocialApp\.DoesNotExist
    \bCORS\b|\borigin\b|secret option
    password cannot be longer than 72
  code: |
    ReferenceError|NameError|UnboundLocalError|is not a constructor|is not callable|before initialization
    \b(?!(?:map|forEach|filter|reduce|split|trim|join|toLowerCase|toFixed) )\w+ is not a function
    AttributeError: (?!'(?:NoneType|AnonymousUser\w*|str|int|list)')|constant variable|ZeroDivisionError|RecursionError
    SQLITE_ERROR|syntax error|SQL syntax|no such (?:column|table)|has no column|Unknown column|column \S+ .{0,60}does not exist
    TemplateNotFound|TemplateDoesNotExist|TemplateSyntaxError|UndefinedError|NoReverseMatch|BuildError|Failed to lookup view
    FieldError|not JSON serializable|circular structure|did not return a valid response|didn't return an HttpResponse
    Undefined validation function|sql: expected \d+ (?:destination )?arguments|got \d+ parameters but the statement requires
  input: |
    valid(?:ation|ator)|is required|\bCast(?:Error| to)|ZodError|BadRequest|Illegal arguments|arguments required
    not.null|(?:cannot|must not) be null|doesn't have a default|foreign key|check constraint|Data truncated|too long|out of range
    invalid (?:input|literal|date|time|value|uuid|id)|could not convert|does not match format|isoformat|Incorrect \w+ value
    KeyError|Cannot destructure|Undefined binding|required positional|in JSON|JSONDecode|JSON parse|Unexpected field
    Content-Type was not|not a multipart request
    is not a function|not iterable|indices must be|not subscriptable
    DoesNotExist|not.?found|No record|no rows|already
    authori[sz]|authenticat|forbidden|permission|not allowed|denied|\btoken|\bjwt|valid session|\badmins?\b(?!/)

# A page or a reply that says no, whatever its status.
failure: |
  \b(?:error|invalid|incorrect|failed|denied|unauthori[sz]ed|forbidden|not (?:allowed|found|authori[sz]ed)|is required)\b
  \b(?:cannot|can't|could not|must be|already|please (?:log|sign) ?in)\b

# A 400 that means 401.
denied: |
  (?:missing|malformed|no|invalid)(?: or malformed)? (?:jwt|auth\w* (?:header|token)|(?:access |bearer )?token)\b

# The group names the fields that a request lacked.
missing: |
  (?:required property|missing field|missing key|KeyError:|destructure property|Argument|Path) \W{1,2}(\w+)
  (?:null value in column|Column|Field|validation for) ['"`](\w+)
  (?:NULL constraint failed|notNull Violation): \w+\.(\w+)
  (?:missing|provide)(?: required)?(?: (?:fields?|parameters?|positional arguments?))?:? ([\w,' ]{1,120})
  ([\w,.'"` ]{1,120}?) (?:(?:(?:is|are) )?(?:a )?(?:required|missing)|(?:should|must|can) ?not be (?:empty|blank)|must be an? )(?! property)
missing_template: 'Template(?:DoesNotExist|NotFound): \W?([\w/.-]+)'
not_names: >-
  a an the all and or both is are in of to your valid field fields required body request data input value values missing please
  this path query parameter parameters some any one error undefined

remedies:  # for a complaint about a field. The first that changes it is taken
  - {sign: "should not exist|not allowed|extra.{0,20}not permitted|unknown (?:field|arg)|unrecognized key|read.only", drops: true}
  - {sign: "(?:one of|expected|should be|allowed|options|valid values)[^'\"\\[:]{0,30}[:\\s\\[]+\\\\?['\"]([^'\"\\\\]+)\\\\?['\"]\\s*(?:[,|]|or)", sets: choices}
  - {sign: "one of(?: the following)?(?: values)?:? \\[?([\\w-]+)", sets: choices}
  - {sign: "(?:at least|min(?:imum)?(?: length)?(?: of| is)?|(?:greater|longer) than or equal to|not be less than|between|>=) \\(?(\\d+)", sets: minimum}
  - {sign: "(?:at most|max(?:imum)?(?: length)?(?: of| is)?|(?:less|shorter) than or equal to|no more than|exceed|not be greater than|<=) \\(?(\\d+)", sets: maximum}
  - {sign: "(?:be an?|be|valid|expected\\W*a?) ?(?:array|list)|(?:map|forEach) is not a function|not iterable", type: array}
  - {sign: "(?:be an?|be|valid|expected\\W*) ?int", type: integer}
  - {sign: "(?:be a|be|valid|expected\\W*|cast to) ?(?:positive )?(?:number|numeric|float|decimal)", type: number}
  - {sign: "(?:be a|be|valid|expected\\W*|cast to) ?bool", type: boolean}
  - {sign: "(?:be a|be|valid|expected\\W*) ?string", type: string}
  - {sign: "(?<!DD )\\bHH:MM|\\btime format", type: time}
  - {sign: "date.?time|ISO.?8601", type: datetime}
  - {sign: "\\bdate\\b|YYYY", type: date}
  - {sign: "(?:valid|an) (?:e-?mail)", type: email}
  - {sign: "(?:valid|an?) ur[li]", type: url}
  - {sign: "alphanumeric|only (?:contain )?letters|no spaces", type: slug}
  - {sign: "no file|not a file|upload", type: file}

password_hash: \$2[aby]\$\d\d\$|\$argon2|pbkdf2[_:]sha\d+|scrypt:\d+
