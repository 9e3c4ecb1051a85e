"""Every error that vetrepo raises on purpose. Each message is one line that names the cause and the fix."""


class VetrepoError(Exception):
    """The root of the tree."""


class InputError(VetrepoError):
    """The target or an option cannot be used. The command exits with 2."""


class UnavailableError(VetrepoError):
    """Our side lacks something: a sandbox, a toolchain, a registry. It is never held against the project."""


class SkippedError(UnavailableError):
    """We chose not to try. So its message quotes nothing that a program printed."""
