"""Which Pythons have wheels for all that vetrepo installs. As a program, it prints how well its own Python suits."""

import importlib.util
import platform
import sys
import sysconfig

OLDEST = (3, 11)


def versions_with_wheels(system: str, macos: int = 0, musl: bool = False) -> range:
    """Minor versions of Python 3, on a system as `sysconfig` names it. The tests hold this to the pins."""
    if system == "win-arm64":
        return range(12, 15)  # PyYAML starts at 3.12
    if musl:
        return range(11, 16)  # ONNX Runtime has none at all
    if system.startswith("macosx") and (system.endswith("x86_64") or macos < 14):
        return range(11, 14)  # ONNX Runtime's last release for them
    return range(11, 15)


def suitability() -> str:
    """`full`, `partial` if some package may have no wheel, or `none`."""
    if sys.version_info < OLDEST or not all(map(importlib.util.find_spec, ("_ssl", "venv"))):
        return "none"
    system = sysconfig.get_platform().replace("universal2", platform.machine())
    macos = int(platform.mac_ver()[0].partition(".")[0] or 0)
    musl = "musl" in (sysconfig.get_config_var("HOST_GNU_TYPE") or "")
    is_usual = sys.implementation.name == "cpython" and sys.maxsize > 2**32
    is_usual &= not sysconfig.get_config_var("Py_GIL_DISABLED")
    return "full" if is_usual and sys.version_info.minor in versions_with_wheels(system, macos, musl) else "partial"


if __name__ == "__main__":
    print(suitability(), sys.executable, sep="\n")
