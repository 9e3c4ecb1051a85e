"""What tells an application from the other things that a repository holds."""

from vetrepo.knowledge.schema import vocabulary


def is_a_showcase(folder: str) -> bool:
    """Whether a library's own site or playground would have this name."""
    return any(name in vocabulary().showcase_folders for name in folder.lower().split("/"))


def is_tooling(folder: str) -> bool:
    return any(name in vocabulary().tooling_folders for name in folder.lower().split("/"))
