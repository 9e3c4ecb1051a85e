"""More things that cannot be in a project without leaving a trace, in the form of `check_readme.traces`."""

CAPABILITIES: dict[str, tuple[str, str]] = {
    "PDF": (r"PDFs?", "pdf"),
    "CSV": (r"CSV", "csv"),
    "XML": (r"XML", "xml etree"),
    "YAML": (r"YAML", "yaml yml"),
    "TOML": (r"TOML", "toml"),
    "Excel": (r"(?-i:Excel)|XLSX", "excel xls openpyxl csv"),
    "Markdown": (r"Markdown", "markdown marked .md mistune remark"),
    "Parquet": (r"Parquet", "parquet"),
    "RSS": (r"RSS|(?-i:Atom) feeds?", "rss atom feed"),
    "iCalendar": (r"iCal(?:endar)?|\.ics", "ical .ics"),
    "QR codes": (r"QR", "qr"),
    "Slack": (r"(?-i:Slack)", "slack"),
    "Discord": (r"(?-i:Discord) (?:notif|alert|integr|webhook)\w*", "discord"),
    "Telegram": (r"(?-i:Telegram)", "telegram"),
    "SMS": (r"SMS", "sms twilio"),
    "S3": (r"S3", "s3 boto"),
    "email": (
        r"(?:sends?|by|via) (?:an? )?e-?mails?|e-?mail (?:reminder|digest|report)s?",
        "smtp sendmail send_mail send_email sendemail mailer sendgrid mailgun resend mailto",
    ),
    "webhooks": (r"webhooks?", "hook"),
    "retries": (r"retr(?:y|ies|ied)", "retry retries attempt"),
    "backoff": (r"back-?off", "backoff ** pow("),
    "pagination": (r"paginat\w+", "pagina page offset cursor"),
    "plug-ins": (r"plug-?ins?(?! for)", "plugin entry_points extension"),
    "search": (r"(?:full[- ]text|fuzzy) search", "search fts fuzz"),
    "undo": (r"undo", "undo"),
    "recurrence": (r"recurring", "recur repeat rrule interval"),
    "reminders": (r"reminders?", "remind"),
    "notifications": (r"notifications?", "notif alert mail toast"),
    "scheduling": (r"schedul(?:ed|ing|er)", "schedul cron interval timer"),
    "compression": (
        r"compress(?:ion|ed|es)|gzip",
        "compress zip gz bz2 lzma :xz zlib deflate zstd brotli _archive(",
    ),
    "a dry run": (r"dry[- ]run", "dry"),
    "watching": (r"watch mode|(?:live|hot|auto)[- ]reload(?:ing)?|file watch\w+", "watch reload nodemon vite"),
    "expiry": (r"expir(?:y|es?|ation|ing)|TTL", "expir ttl max_age maxage"),
    "eviction": (r"LRU|evict\w+", "lru evict popitem"),
    "thread safety": (r"thread[- ]safe(?:ty)?", "lock mutex queue threading.local"),
    "parallel work": (
        r"in parallel|parallel \w+|multi-?threaded|concurrently",
        "thread pool async concurren multiprocess promise.all worker",
    ),
    "backups": (r"backups?", "backup .bak dump"),
    "export": (r"exports? (?:to|as)|(?:data|JSON) export", "export download dump write"),
    "tags": (r"tagging|tags", "tag label"),
    "a dark mode": (r"dark (?:mode|theme)", "dark theme"),
    "password reset": (
        r"password reset|reset (?:your |their )?password",
        "reset forgot auth0 clerk firebase supabase cognito keycloak",
    ),
    "password hashing": (r"bcrypt|argon2", "bcrypt argon"),
    "API keys": (r"API[- ]key auth\w*", "api_key apikey api-key"),
    "signatures": (r"HMAC", "hmac"),
    "checksums": (r"checksums?|SHA-?256", "checksum sha256 hash crc"),
    "rotation": (r"(?:log|file) rotation|rotates? (?:log|file)s?", "rotat rollover"),
    "analytics": (r"analytics", "analytic stat track count"),
    "deduplication": (r"de-?dup\w+", "dup seen unique set("),
    "persistence": (r"persist(?:s|ed|ent|ence)", "open( write sql mongo redis storage persist prisma save"),
    "atomic writes": (r"atomic(?:ally| writes?)", "atomic rename replace( transaction"),
    "time zones": (r"time ?zones?", "timezone tz zoneinfo utc"),
    "currencies": (r"multi-?currency|multiple currencies", "currenc"),
    "streaming": (r"streaming", "stream yield chunk"),
    "thumbnails": (r"thumbnails?", "thumb resize"),
    "a progress bar": (r"progress bars?", "progress tqdm"),
    "graceful shutdown": (r"graceful(?:ly)? shut\w*", "sigterm sigint shutdown"),
    "health checks": (r"health[- ]?checks?", "health"),
}

# Words that praise or frame a feature, and that its code need not hold.
EVERYDAY_WORDS = """
    about access across add advanced after all allow also amazing another anywhere application automatic automatically
    available based basic beautiful before best better between blazing both browse browser build built change choose
    clean clear code command compatible complete comprehensive configurable configuration control create custom
    customizable data dependency dependencies design designed desktop detailed developer device different display
    documentation does each easily easy edit efficient elegant enable every everything experience extensible fast
    feature flexible focus free friendly from full fully functionality generate great handle handling have help high
    include including information install instant integration interactive interface into intuitive just keep large
    layout library lightweight like line little look made maintain make manage management many minimal mobile modern
    modular more most much multiple need nice only open optimized option other over performance platform plain
    powerful production project provide pure python quick quickly ready real reliable remove responsive rich robust
    runs safe same scalable seamless secure security self setup several show simple single small smart smooth some
    source standard store such support system that their them then there these they this through time tiny tool track
    type under update used user using various very view well what when where which while with within without work
    written your zero
""".split()
