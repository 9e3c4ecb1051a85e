"""Rules on ways in for an attacker. They are no security audit."""

from vetrepo.records.assessment import Severity
from vetrepo.rules.review.pattern import Pattern

PATTERNS = (
    Pattern(
        "sql-injection",
        Severity.HIGH,
        "In {within}, a SQL query is built by string formatting from {subject}, not with parameters.",
        reason="If a user controls that value, it is open to SQL injection.",
        fix="Pass values as bound parameters, and check column names against a list.",
    ),
    Pattern(
        "shell-injection",
        Severity.MEDIUM,
        "In {within}, a shell command is built from {subject} with no quoting.",
        reason="If a user controls that value, it is open to command injection.",
        fix="Pass the arguments as a list, with no shell.",
    ),
    Pattern(
        "path-traversal",
        Severity.HIGH,
        "In {within}, a file path from the request reaches `{subject}` unsanitised.",
        reason="Path traversal with `../` reads or writes arbitrary files.",
        fix="Reduce it to a plain file name, and check that it stays in its folder.",
    ),
    Pattern(
        "unsafe-evaluation",
        Severity.MEDIUM,
        "In {within}, `{subject}` is run on data.",
        reason="Whoever controls that input can execute arbitrary code.",
        fix="Use a parser that only reads, such as JSON or `ast.literal_eval`.",
    ),
    Pattern(
        "weak-password-storage",
        Severity.HIGH,
        "In {within}, passwords are {subject}.",
        reason="A leak of the database gives away users' passwords.",
        fix="Use a slow, salted hash: argon2, scrypt or bcrypt.",
    ),
    Pattern(
        "unguarded-admin-route",
        Severity.HIGH,
        "`{subject}` has no authentication check.",
        reason="Anyone who finds the address can use it.",
        fix="Require an administrator's credentials, or remove it.",
    ),
    Pattern(
        "hardcoded-secret",
        Severity.MEDIUM,
        "In {within}, the secret `{subject}` {detail}.",
        reason="Anyone who can read the repository has the credential.",
        fix="Read it from the environment, refuse to start without it, and rotate it.",
    ),
    Pattern(
        "no-authentication",
        Severity.LOW,
        "There is no authentication or authorization: anyone can call {subject}.",
        reason="Whoever reaches the service can read and change its data.",
        fix="Add authentication before exposing it.",
    ),
    Pattern(
        "html-injection",
        Severity.MEDIUM,
        "In {within}, {subject} is put into HTML with no escaping.",
        reason="User input can inject script (XSS).",
        fix="Escape it, or use a template engine that does.",
    ),
    Pattern(
        "forged-request",
        Severity.MEDIUM,
        "In {within}, `{subject}` fetches a URL that the client supplies, unchecked.",
        reason="It can be aimed at internal addresses (SSRF).",
        fix="Allow only known schemes and hosts.",
    ),
    Pattern(
        "unvalidated-input",
        Severity.MEDIUM,
        "In {within}, the request body is used with no input validation.",
        reason="Missing fields or wrong types crash with a 500, or are stored as they are.",
        fix="Validate it against a schema, and answer 400.",
    ),
    Pattern(
        "mass-assignment",
        Severity.MEDIUM,
        "In {within}, the whole request body is copied into the record.",
        reason="A client can set any field, its id or its role included.",
        fix="Copy only the fields that a client may set.",
    ),
    Pattern(
        "guessable-token",
        Severity.MEDIUM,
        "In {within}, `{subject}` generates a {detail}, and is not cryptographically secure.",
        reason="Its values can be predicted.",
        fix="Use `secrets` or `crypto.randomBytes`.",
    ),
    Pattern(
        "safeguard-off",
        Severity.LOW,
        "In {within}, {subject}.",
        reason="A standard safeguard is missing.",
        fix="Restore it, or write down why it is safe here.",
    ),
    Pattern(
        "unchecked-number",
        Severity.LOW,
        "In {within}, `{subject}()` converts request input with no validation.",
        reason="A value that is no number gives a 500.",
        fix="Validate it, and answer 400.",
    ),
    Pattern(
        "leaked-error-details",
        Severity.LOW,
        "In {within}, a raw exception or stack trace is returned to the client.",
        reason="It leaks internal details.",
        fix="Log it, and answer with a plain message.",
    ),
)
