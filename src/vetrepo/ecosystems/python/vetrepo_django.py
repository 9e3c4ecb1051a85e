"""Runs in a Django site's shell. It must suit Python 3.6 and Django 1.10."""

import json
import os
from typing import Any


def _unmigrated(own: list[Any]) -> list[str]:
    """The apps whose models need a table or a column that no migration makes."""
    from django.apps import apps
    from django.db.migrations.autodetector import MigrationAutodetector
    from django.db.migrations.loader import MigrationLoader
    from django.db.migrations.state import ProjectState

    loader = MigrationLoader(None, ignore_no_migrations=True)
    labels = [app.label for app in own if any(model._meta.managed for model in app.get_models())]
    if any(not loader.graph.leaf_nodes(label) for label in labels):
        return [label for label in labels if not loader.graph.leaf_nodes(label)]
    changes = MigrationAutodetector(loader.project_state(), ProjectState.from_apps(apps))._detect_changes()
    steps = ((label, step) for label in labels for each in changes.get(label, ()) for step in each.operations)
    return sorted({label for label, step in steps if type(step).__name__ in ("CreateModel", "AddField")})


def describe() -> None:
    """Print what its settings come to."""
    from django.apps import apps
    from django.conf import settings
    from django.core.management import get_commands

    own = [app for app in apps.get_app_configs() if "site-packages" not in app.path]
    storages = [getattr(settings, name, "") for name in ("STORAGES", "STATICFILES_STORAGE")]
    hosts = set(settings.ALLOWED_HOSTS or ["localhost"])
    https_only = (settings.SECURE_SSL_REDIRECT, settings.SESSION_COOKIE_SECURE, settings.CSRF_COOKIE_SECURE)
    site: dict[str, object] = {
        "settings": "" if "DJANGO_CONFIGURATION" in os.environ else settings.SETTINGS_MODULE,
        "commands": sorted(name for name, app in get_commands().items() if app in [each.name for each in own]),
        "hashes_static_files": "Manifest" in str(storages),
        "serves_static_files": apps.is_installed("django.contrib.staticfiles"),
        "has_accounts": apps.is_installed("django.contrib.auth"),
        "has_social_log_in": apps.is_installed("allauth.socialaccount"),
        "caches_in_a_table": "DatabaseCache" in str(settings.CACHES),
        "refuses_localhost": any(https_only) or hosts.isdisjoint(["*", "localhost", ".localhost", "127.0.0.1"]),
    }
    try:
        site["unmigrated"] = _unmigrated(own)
    except Exception:  # `migrate` will say what is wrong with them
        site["unmigrated"] = []
    print("\nvetrepo: " + json.dumps(site))


def make_administrator() -> None:
    from django.apps import apps
    from django.conf import settings
    from django.contrib.auth import get_user_model

    settings.EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"  # nothing listens for its welcome yet
    model, address = get_user_model(), os.environ["VETREPO_ACCOUNT"]
    columns = {field.name: field for field in model._meta.fields}
    usual = {"CharField": "Sample", "TextField": "Sample", "DateField": "1990-05-17", "IntegerField": 1}
    values = {name: usual.get(columns[name].get_internal_type()) for name in model.REQUIRED_FIELDS}
    values.update(dict.fromkeys({model.USERNAME_FIELD, "email"} & set(columns), address))
    user = model._default_manager.create_superuser(password=os.environ["VETREPO_ACCOUNT_PASSWORD"], **values)
    if apps.is_installed("allauth.account"):
        apps.get_model("account.EmailAddress").objects.create(user=user, email=address, verified=True, primary=True)


def register_providers() -> None:
    """A page with a button for an outside log-in fails until the site has a key for that provider."""
    from django.apps import apps
    from django.conf import settings

    model, in_settings = apps.get_model("socialaccount.SocialApp"), getattr(settings, "SOCIALACCOUNT_PROVIDERS", {})
    installed = (app.name for app in apps.get_app_configs() if app.name.startswith("allauth.socialaccount.providers."))
    for name in (it.rpartition(".")[2] for it in installed):
        if not {"APP", "APPS"} & set(in_settings.get(name, ())) and not model.objects.filter(provider=name).exists():
            made = model.objects.create(provider=name, name=name, client_id="stand-in", secret="stand-in")
            if hasattr(made, "sites"):
                made.sites.set(apps.get_model("sites.Site").objects.all())
