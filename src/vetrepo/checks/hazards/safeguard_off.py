from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._shapes import stored
from vetrepo.checks.hazards._user_input import unchecked_input
from vetrepo.code.facts import Attribute, Call, Literal, Node, Object, conditions, constant, entries, string

_NO_CSRF = "the check against forged requests is switched off, though users sign in by a cookie"
_DJANGO_SESSIONS = "django.contrib.sessions.middleware.SessionMiddleware"
_JVM = ("*.java", "*.kt")
_COOKIES = ("express-session", "cookie-session", "cookie-parser")


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    facts = app.facts
    off: list[Node] = [it for it in facts.calls(*library().fetch) if constant(it.option("verify")) is False]
    off += [it for name, it in code.view(stored) if name == "rejectUnauthorized" and constant(it) is False]
    yield from (at(it, detail="TLS certificates are not verified") for it in off if not conditions(it))
    decoded = facts.calls("jwt.decode")
    unsigned = [it for it in decoded if constant(entries(it.option("options")).get("verify_signature")) is False]
    if unsigned == decoded and not facts.calls("jsonwebtoken.verify"):
        trusted = (it for it in decoded + facts.calls("jsonwebtoken.decode") if unchecked_input(app, it.argument(0)))
        yield from (
            at(it, detail="a token from the client is read, and its signature never verified") for it in trusted
        )
    for call in facts.calls("jsonwebtoken.sign"):
        claims, options = call.argument(0), call.argument(2)
        is_plain = claims and isinstance(claims.origin, Object) and not options
        if is_plain and "exp" not in entries(claims):
            yield at(call, detail="a sign-in token is issued that never expires")
    for call in facts.calls_named("super", "Strategy"):  # Passport's
        if constant(call.option("ignoreExpiration")) is True:
            yield at(call, detail="a sign-in token is accepted after it has expired")
    for stack in (it for it in facts.all(Attribute) if it.name == "stack" and isinstance(it.parent, Object)):
        if (reply := stack.around(Call)) and reply.name in ("json", "send") and not conditions(stack):
            yield at(stack, detail="every error reply shows the server's stack trace, in production too")
    for name, listed in code.view(stored):
        used = {string(it) for it in listed.find(Literal)} if name == "MIDDLEWARE" else set()
        if (
            _DJANGO_SESSIONS in used
            and not any("csrf" in it.lower() for it in used if it)
            and facts.calls_named("render")
        ):
            yield at(listed, detail=_NO_CSRF)
    names = names_of(__name__)
    if any(code.lines_with(names["cookie_sign_ins"], *_JVM)) and not any(code.lines_with(names["stateless"], *_JVM)):
        yield from (it._replace(detail=_NO_CSRF) for it in code.lines_with(names["no_csrf"], *_JVM))
    # A wildcard alone is harmless: browsers send no cookies to it, and other sites do not have the user's token.
    mirrors = [it for it in facts.calls("cors") if constant(it.option("origin")) is True]
    for call in (it for it in mirrors if constant(it.option("credentials")) is True and app.facts.calls(*_COOKIES)):
        yield at(call, detail="CORS lets any site call the service with the user's cookies")
