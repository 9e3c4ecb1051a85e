"""Nothing leaves the machine unannounced."""

import threading

from vetrepo.records.progress import Progress, Update


class Destinations:
    """Announces each outside host once."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._hosts: list[str] = []
        self._lock = threading.Lock()

    def announce(self, host: str, purpose: str) -> None:
        """Call before each contact. Only the first for a host is shown."""
        with self._lock:
            if host not in self._hosts:
                self._progress(Update(f"Contacting {host} for {purpose}", lasting=True, destination=host))
                self._hosts.append(host)
