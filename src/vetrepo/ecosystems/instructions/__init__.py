"""What a project's own files say about installing, building, starting and testing it. Nothing is run."""

from functools import lru_cache

from vetrepo.ecosystems.instructions import ci, containers, platforms, readme, tasks
from vetrepo.ecosystems.instructions.guide import Command, Container, Guide, Instructions, Kind, Purpose
from vetrepo.records.running import Project
from vetrepo.source import Snapshot

__all__ = ["Command", "Container", "Guide", "Instructions", "Kind", "Purpose", "instructions_for"]

_READERS = (readme, ci, tasks, containers, platforms)


def instructions_for(snapshot: Snapshot, project: Project) -> Instructions:
    return Instructions(tuple(filter(None, (guide.about(project, snapshot) for guide in _guides(snapshot)))))


@lru_cache(maxsize=4)
def _guides(snapshot: Snapshot) -> list[Guide]:
    order = list(Kind)
    return sorted(
        (guide for reader in _READERS for guide in reader.read(snapshot)), key=lambda it: order.index(it.kind)
    )
