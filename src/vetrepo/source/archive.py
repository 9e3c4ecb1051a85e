"""Unpack a zip or a tar archive, known by its content."""

import bz2
import gzip
import io
import lzma
import os
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any

from vetrepo.errors import InputError
from vetrepo.records.source import Omission
from vetrepo.source import limits
from vetrepo.source.discovery import is_folder, is_regular
from vetrepo.source.environments import LITTER
from vetrepo.source.unpacking import LINK_BYTES, Unpacker, safe_path

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08")
_DECOMPRESSORS: dict[bytes, Callable[[Path], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ\0": lzma.open,
}
_TAR_MARK = slice(257, 262)
_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)
_ZIP_ENCRYPTED, _ZIP_UTF8 = 0x1, 0x800
# Reproducible builds stamp every file alike: Cargo, Flit and Poetry, Hatch. The epoch, zip's 1980 and npm's 1985 too.
_FAKE_DAYS = frozenset({date(2000, 1, 1), date(2006, 7, 24), date(2016, 1, 1), date(2020, 2, 2)})
_FIRST_REAL_YEAR = 1990


@dataclass(frozen=True)
class Unpacked:
    root: Path
    top_folder: str | None  # the single folder that held everything
    newest: datetime | None
    omitted: list[Omission]


def is_archive(file: Path) -> bool:
    head = _head(file)
    return head.startswith((*_ZIP_MARKS, *_DECOMPRESSORS)) or head[_TAR_MARK] == b"ustar"


def unpack_archive(file: Path, destination: Path) -> Unpacked:
    byte_limit = min(max(file.stat().st_size * limits.RATIO, limits.RATIO_FREE_BYTES), limits.UNPACKED_BYTES)
    unpacker = Unpacker(destination, file.name, byte_limit)
    unpack = _unpack_zip if _head(file).startswith(_ZIP_MARKS) else _unpack_tar
    try:
        newest = max(filter(None, map(_real_time, set(unpack(file, unpacker)))), default=None)
    except NotImplementedError as error:
        raise InputError(f"{file.name} cannot be unpacked here ({error}). Unpack it and name the folder.") from None
    except (*_DAMAGE, RecursionError) as error:
        raise InputError(
            f"{file.name} is damaged, or is not a zip or tar archive ({error}). Get a fresh copy of it."
        ) from None
    _cut_outside_references(destination)
    unpacker.finish()
    tops = [path for path in destination.iterdir() if path.name == ".git" or path.name not in LITTER]
    if len(tops) != 1 or not is_folder(tops[0]) or tops[0].name == ".git":
        return Unpacked(destination, None, newest, unpacker.omitted)
    top = tops[0].name
    omitted = [replace(each, path=each.path.removeprefix(f"{top}/")) for each in unpacker.omitted]
    return Unpacked(tops[0], top, newest, omitted)


def _unpack_zip(file: Path, unpacker: Unpacker) -> Iterator[float]:
    """Yields the time of each file that it writes."""
    with zipfile.ZipFile(file) as archive:
        members = archive.infolist()
        if any(member.flag_bits & _ZIP_ENCRYPTED for member in members):
            raise InputError(f"{file.name} is encrypted. Unpack it with its password and name the folder.")
        # `zipfile` bounds its memory only for these two methods, which are all that common tools use.
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise NotImplementedError("an uncommon compression method")
        unpacker.count(members=len(members), size=sum(member.file_size for member in members))
        for member in members:
            name, mode = _zip_name(member), member.external_attr >> 16
            if (path := _admit(name, unpacker)) is None:
                continue
            if name.endswith("/") or stat.S_ISDIR(mode):
                unpacker.folder(path)
                continue
            with archive.open(member) as content:
                if stat.S_ISLNK(mode):
                    _link(path, os.fsdecode(content.read(LINK_BYTES)), unpacker)
                else:
                    unpacker.file(path, content, member.file_size, executable=bool(mode & stat.S_IXUSR))
            with suppress(ValueError):
                yield datetime(*member.date_time, tzinfo=UTC).timestamp()


def _zip_name(member: zipfile.ZipInfo) -> str:
    name = member.filename.replace("\\", "/")  # as Windows PowerShell writes them
    if not member.flag_bits & _ZIP_UTF8:  # macOS writes UTF-8 without saying so
        with suppress(UnicodeError):
            return name.encode("cp437").decode()
    return name


class _BoundedReader(io.BufferedReader):
    """`tarfile` reads a header of any declared length into memory at once."""

    def read(self, size: int | None = -1) -> bytes:
        if size is None or not 0 <= size <= limits.MIB:
            raise tarfile.ReadError("a header is too long")
        return super().read(size)


def _unpack_tar(file: Path, unpacker: Unpacker) -> Iterator[float]:
    """Yields the time of each file that it writes."""
    head = _head(file)
    opener = next((opener for mark, opener in _DECOMPRESSORS.items() if head.startswith(mark)), io.FileIO)
    with _BoundedReader(opener(file)) as stream, tarfile.open(fileobj=stream, mode="r:") as archive:
        for member in archive:
            unpacker.count(members=1, size=member.size + member.offset_data - member.offset)
            if path := _admit(member.name, unpacker):
                _write_tar_member(archive, member, path, unpacker)
                if member.isfile():
                    yield member.mtime
        if stream.tell() < archive.offset + tarfile.BLOCKSIZE:
            raise tarfile.ReadError("it ends early")
        # `tarfile` takes a broken header for the end, and a checksum is tested only after the last byte.
        while padding := stream.read(limits.MIB):
            unpacker.count(size=len(padding))
            if padding.strip(b"\0"):
                raise tarfile.ReadError("a header is broken")


def _write_tar_member(archive: tarfile.TarFile, member: tarfile.TarInfo, path: str, unpacker: Unpacker) -> None:
    executable = bool(member.mode & stat.S_IXUSR)
    if member.isdir():
        unpacker.folder(path)
    elif member.issym():
        _link(path, member.linkname, unpacker)
    elif member.isfile() and (content := archive.extractfile(member)):
        unpacker.file(path, content, member.size, executable=executable)
    elif not member.islnk():
        unpacker.omitted.append(Omission(path, "not a regular file"))
    elif (twin := safe_path(member.linkname)) and twin != path and is_regular(unpacker.root / twin):
        size = (unpacker.root / twin).stat().st_size
        unpacker.count(size=size)
        with (unpacker.root / twin).open("rb") as original:
            unpacker.file(path, original, size, executable=executable)
    else:
        unpacker.omitted.append(Omission(path, "a link that points outside the target"))


def _admit(name: str, unpacker: Unpacker) -> str | None:
    parts = name.split("/")
    return None if "__MACOSX" in parts or parts[-1].startswith("._") else unpacker.admit(name)


def _link(path: str, destination: str, unpacker: Unpacker) -> None:
    if ".git" not in path.lower().split("/"):
        unpacker.link(path, destination)


def _cut_outside_references(root: Path) -> None:
    """Remove the files with which a repository in the archive could name another on this machine."""
    for parent, _, files in os.walk(root):
        for name in files:
            path = Path(parent, name)
            borrows = name.lower() == "alternates" and path.parent.name.lower() == "info"
            if borrows or name.lower() == ".git":
                path.unlink()


def _real_time(timestamp: float) -> datetime | None:
    try:
        moment = datetime.fromtimestamp(timestamp, UTC)
    except (ValueError, OverflowError, OSError):
        return None
    if moment.year < _FIRST_REAL_YEAR or moment.date() in _FAKE_DAYS:
        return None
    return moment if moment < datetime.now(UTC) + timedelta(days=1) else None


def _head(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(tarfile.BLOCKSIZE)
