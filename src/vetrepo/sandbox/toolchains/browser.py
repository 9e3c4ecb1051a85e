"""Firefox from conda-forge, with all that it links to, so that it needs nothing of the machine but glibc."""

from dataclasses import dataclass

from vetrepo.sandbox.session import Session

# Its package names none of these. GTK brings X and the fonts; NSS comes with Firefox itself.
_LINKED = ("gtk3", "alsa-lib", "dbus", "xorg-libxtst")
_VERSIONS = ">=140"  # WebDriver BiDi is still growing


@dataclass(frozen=True)
class Firefox:
    program: str
    version: str
    env: dict[str, str]  # what it needs in order to start


def firefox(session: Session) -> Firefox:
    """About 150 MB, fetched once. Raises `UnavailableError`."""
    found = session.toolchain("firefox", _VERSIONS, _LINKED)
    env = {
        "LD_LIBRARY_PATH": f"{found.prefix}/lib",
        "FONTCONFIG_PATH": f"{found.prefix}/etc/fonts",
        "MOZ_HEADLESS": "1",
        "MOZ_CRASHREPORTER_DISABLE": "1",
    }
    return Firefox(f"{found.bin}/FirefoxApp/firefox", found.version, env)
