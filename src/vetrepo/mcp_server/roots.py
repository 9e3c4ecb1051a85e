"""The folders and addresses that the user named. An agent may ask for nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from vetrepo.errors import InputError


@dataclass(frozen=True)
class Roots:
    folders: tuple[Path, ...]
    addresses: tuple[str, ...]

    @classmethod
    def of(cls, named: Sequence[str]) -> "Roots":
        addresses = [it for it in named if _is_an_address(it)]
        folders = [Path(it).expanduser().resolve() for it in named or ["."] if it not in addresses]
        for missing in (it for it in folders if not it.exists()):
            raise InputError(f"{missing} does not exist. Name the folders or git addresses that may be assessed.")
        return cls(tuple(folders), tuple(it.rstrip("/").removesuffix(".git") for it in addresses))

    def admit(self, target: str) -> str:
        """The target as it is to be opened. Raises `InputError`."""
        if _is_an_address(target):
            plain = unquote(target).rstrip("/").removesuffix(".git")
            if ".." not in plain and any(f"{plain}/".startswith(f"{it}/") for it in self.addresses):
                return target
        else:
            places = ((folder / target).resolve() for folder in self.folders)
            if place := next((it for it in places if it.exists() and any(map(it.is_relative_to, self.folders))), None):
                return str(place)
        served = ", ".join(map(str, (*self.folders, *self.addresses)))
        raise InputError(f"{target} is not under {served}. The user names those when starting `vetrepo mcp`.")


def _is_an_address(text: str) -> bool:
    return text.startswith(("https://", "http://", "ssh://", "git://", "git@"))
