from collections.abc import Sequence

from vetrepo.checks.evidence import Hit
from vetrepo.records.assessment import Severity
from vetrepo.records.red_flags import Secret, WebApp


def kinds(secrets: Sequence[Secret]) -> list[str]:
    return list(dict.fromkeys(f"{secret.kind} in {secret.location.path}" for secret in secrets))


def routes_hit(app: WebApp, severity: Severity | None = None, variant: str = "") -> Hit:
    name = "The app" if app.folder == "." else f"The app in {app.folder}"
    names = [f"{it.method} {it.path}" for it in app.open_routes]
    places = (it.location for it in app.open_routes)
    return Hit(places, severity, variant, app=name, names=names, open=len(names), total=app.changing_routes)
