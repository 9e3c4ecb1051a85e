"""The JavaScript that we run beside a project's own. Each file says what it is for."""

from importlib.resources import files

from vetrepo.sandbox import SCRATCH, Session

FOLDER = f"{SCRATCH}/probes"


def put_probes(session: Session) -> None:
    for file in files(__name__).iterdir():
        if file.name.endswith((".js", ".mjs")):
            session.put(f"{FOLDER}/{file.name}", (code := file.read_bytes()), executable=code.startswith(b"#!"))
