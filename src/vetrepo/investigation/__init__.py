"""A model or a coding agent may look deeper. It proposes, and the sandbox proves: it can add, and never take away."""

from vetrepo.investigation.tools import TOOLS, RefusedError, Toolbox

__all__ = ["TOOLS", "RefusedError", "Toolbox"]
