"""Real Chromium, for every test of a page. `conftest.py` offers the fixtures; import only `accessibility_faults`.

def test_the_page(tab):
    tab.goto(address)
    assert accessibility_faults(tab) == []
"""

import shutil
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from filelock import FileLock

from vetrepo.settings import read_settings
from vetrepo.store.atomic import write_whole

_AXE_VERSION = "4.14.1"
# No name resolves, so that neither a page nor the browser itself can reach another host.
_NO_NAMES = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


@pytest.fixture(scope="module")  # not the session's: Playwright keeps an event loop running in the test's thread
def browser():
    from playwright.sync_api import sync_playwright

    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not chromium:
        pytest.skip("Chromium is not on PATH, and installing it needs root")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[_NO_NAMES])


@pytest.fixture
def tab(browser):
    """A page that fails its test on a console error, an uncaught exception, a dialog or an outside request.

    `tab.complaints` lists them so far. A test that provokes one, such as a 403, takes it out of the list.
    """
    context = browser.new_context()
    context.set_default_timeout(120_000)  # for a loaded machine
    page, complaints = context.new_page(), []
    page.complaints = complaints
    context.on("request", lambda request: _is_outside(request.url) and complaints.append(f"request: {request.url}"))
    context.on("console", lambda said: said.type in ("error", "warning") and complaints.append(f"console: {said.text}"))
    context.on("weberror", lambda failure: complaints.append(f"exception: {failure.error}"))
    context.on("dialog", lambda dialog: (complaints.append(f"dialog: {dialog.message}"), dialog.dismiss()))
    yield page
    context.close()
    assert complaints == []


def accessibility_faults(page):
    """axe-core's serious and critical violations on the page as it stands, each with its first elements."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())  # unlike a script element, this passes the page's policy
    results = page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then(all => all.violations)")
    return [
        f"{each['id']}: {each['help']}: {[node['html'][:160] for node in each['nodes'][:3]]}"
        for each in results
        if each["impact"] in ("serious", "critical")
    ]


def _is_outside(url):
    parts = urlsplit(url)
    return parts.scheme not in ("file", "data", "blob", "about") and parts.hostname not in ("127.0.0.1", "localhost")


@cache
def _axe():
    """Fetched once into the user's cache, by the user's own npm. Nothing of the package is run outside the page."""
    path = read_settings().cache_dir / "test-tools" / f"axe-{_AXE_VERSION}.min.js"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            if not (npm := shutil.which("npm")):
                pytest.skip("npm is not on PATH, and axe-core comes through it")
            with tempfile.TemporaryDirectory() as folder:
                subprocess.run([npm, "pack", "--silent", f"axe-core@{_AXE_VERSION}"], cwd=folder, check=True)
                with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
                    write_whole(path, package.extractfile("package/axe.min.js").read().decode())
    return path.read_text(encoding="utf-8")
