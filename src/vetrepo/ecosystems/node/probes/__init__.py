"""The JavaScript that we run beside a project's own. Each file says what it is for."""

from importlib.resources import files

from vetrepo.ecosystems.workbench import Workbench
from vetrepo.sandbox import SCRATCH, Session

FOLDER = f"{SCRATCH}/probes"


def put_probes(session: Session) -> None:
    for file in files(__name__).iterdir():
        if file.name.endswith((".js", ".mjs")):
            session.put(f"{FOLDER}/{file.name}", (code := file.read_bytes()), executable=code.startswith(b"#!"))


def preload(bench: Workbench, name: str) -> None:
    """Into every Node process, for the rest of the attempt."""
    bench.env["NODE_OPTIONS"] = f"{bench.env.get('NODE_OPTIONS', '')} --require={FOLDER}/{name}".strip()
