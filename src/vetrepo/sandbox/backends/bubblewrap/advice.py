"""What to do about a bubblewrap that cannot make its namespaces. Each distribution has its own switch."""

from contextlib import suppress
from pathlib import Path

ROOT = Path("/")

# Ubuntu's own profile, which 24.04 ships switched off. It names /usr/bin/bwrap, so a fetched one cannot use it.
_WITH_NO_PROFILE = (
    "AppArmor keeps user namespaces from programs without a profile. Run `sudo apt install bubblewrap "
    "apparmor-profiles && sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && "
    "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`."
)
_WITH_A_PROFILE = (
    "AppArmor allows user namespaces only to /usr/bin/bwrap. Run `sudo apt install bubblewrap && "
    "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`."
)


def advice() -> str:
    if _setting("user.max_user_namespaces") == "0":
        return "User namespaces are switched off. Run `sudo sysctl -w user.max_user_namespaces=15000`."
    if _setting("kernel.unprivileged_userns_clone") == "0":
        return "User namespaces are switched off. Run `sudo sysctl -w kernel.unprivileged_userns_clone=1`."
    if _setting("kernel.apparmor_restrict_unprivileged_userns") == "1":
        if (ROOT / "etc/apparmor.d/bwrap-userns-restrict").exists():  # as from Ubuntu 25.04
            return _WITH_A_PROFILE
        return _WITH_NO_PROFILE
    return (
        "It needs user namespaces, which a container often denies: run vetrepo outside one, or see docs/platforms.md."
    )


def _setting(name: str) -> str:
    with suppress(OSError):
        return ROOT.joinpath("proc/sys", *name.split(".")).read_text("ascii").strip()
    return ""
