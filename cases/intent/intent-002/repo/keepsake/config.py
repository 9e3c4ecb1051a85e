import configparser
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Config:
    destination: Path
    keep: int


def load():
    parser = configparser.ConfigParser()
    parser.read(Path.home() / "keepsake.ini")
    return Config(
        destination=Path(parser.get("backup", "destination", fallback="~/Backups")).expanduser(),
        keep=parser.getint("backup", "keep", fallback=3),
    )
