"""Write a commit's files out one by one. Unlike a checkout, this obeys no attribute and survives missing blobs."""

import os
from dataclasses import dataclass

from vetrepo.records.source import Omission
from vetrepo.source.git import read_fields
from vetrepo.source.repository import Repository
from vetrepo.source.unpacking import LINK_BYTES, Unpacker

_SUBMODULE, _LINK, _EXECUTABLE = b"160000", b"120000", b"100755"


@dataclass(frozen=True, slots=True)
class _Blob:
    path: str
    mode: bytes
    id: bytes


def export_tree(repository: Repository, tree: str, unpacker: Unpacker) -> None:
    blobs = _list_blobs(repository, tree, unpacker)
    with repository.stream("cat-file", "--batch", "--buffer", feed=b"".join(b"%s\n" % b.id for b in blobs)) as output:
        for blob in blobs:
            header = output.readline().split()
            if not header:
                raise EOFError("git stopped early")
            if header[-1] == b"missing":
                unpacker.omitted.append(Omission(blob.path, "missing from the repository", incomplete=True))
                continue
            size = int(header[-1])
            unpacker.count(size=size)
            if blob.mode == _LINK and size <= LINK_BYTES:
                unpacker.link(blob.path, os.fsdecode(output.read(size)))
            else:
                unpacker.file(blob.path, output, size, executable=blob.mode == _EXECUTABLE)
            output.read(len(b"\n"))
    unpacker.finish()


def _list_blobs(repository: Repository, tree: str, unpacker: Unpacker) -> list[_Blob]:
    blobs = []
    with repository.stream("ls-tree", "-r", "-z", "--full-tree", tree) as output:
        for entry in read_fields(output):
            unpacker.count(members=1)
            details, _, name = entry.partition(b"\t")
            mode, _, identifier = details.split()
            path = unpacker.admit(os.fsdecode(name))
            if path is None or ".git" in path.lower().split("/"):
                continue
            if mode == _SUBMODULE:
                unpacker.omitted.append(Omission(path, "a submodule that is not checked out", incomplete=True))
            else:
                blobs.append(_Blob(path, mode, identifier))
    return blobs
