import tarfile
from datetime import datetime
from pathlib import Path


def create(source: Path, destination: Path) -> Path:
    destination.mkdir(parents=True, exist_ok=True)
    target = destination / f"{datetime.now():%Y%m%d-%H%M%S}-{source.name}.tar.gz"
    with tarfile.open(target, "w:gz") as tar:
        tar.add(source, arcname=source.name)
    return target


def existing(destination: Path) -> list[Path]:
    return sorted(destination.glob("*.tar.gz"), reverse=True)


def prune(destination: Path, keep: int) -> list[Path]:
    old = existing(destination)[keep:]
    for path in old:
        path.unlink()
    return old
