"""Keys and certificates that each developer makes on their own machine, and so no repository has."""

import json
import posixpath
from collections.abc import Sequence

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat, load_pem_private_key

from vetrepo.ecosystems.plan import Plan, Write
from vetrepo.ecosystems.stand_ins import certificate
from vetrepo.ecosystems.symptoms import symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.running import Help, HelpKind
from vetrepo.sandbox import PROJECT

_SERVICE_ACCOUNT = {
    "type": "service_account",
    "project_id": "stand-in",
    "client_email": "nobody@stand-in.invalid",
    "token_uri": "https://stand-in.invalid/token",
}


def missing_in(trouble: str, bench: Workbench) -> list[str]:
    """Those within the project, by their paths in the sandbox."""
    named = symptom("missing_key_file").named_in(trouble)
    importers = [posixpath.dirname(it) for it in symptom("required_by").named_in(trouble)[:1]]
    for name in symptom("missing_service_account").named_in(trouble):
        folder = importers[0] if importers and name.startswith(".") else ""
        named.append(posixpath.join(folder, name.removeprefix("@/")))
    return bench.within_the_copy(named)


def plan(bench: Workbench, paths: Sequence[str]) -> Plan:
    """All are of one new key."""
    code = (it.path for it in bench.snapshot.files if paths and it.path.endswith((".py", ".md")))
    reads_ssh_keys = any("load_ssh_" in (text := bench.snapshot.read_text(it)) or "ssh-keygen" in text for it in code)
    return Plan.of(*(_write(path, reads_ssh_keys) for path in paths))


def _write(path: str, reads_ssh_keys: bool) -> Write:
    name, made = posixpath.basename(path).lower(), certificate()
    text = made.private_key_pem.bytes()
    if name.endswith(".json"):
        text = json.dumps(_SERVICE_ACCOUNT | {"private_key": text.decode()}).encode()
    elif "pub" in name:
        is_ssh = reads_ssh_keys and name.endswith(".pub")
        form = (Encoding.OpenSSH, PublicFormat.OpenSSH) if is_ssh else (Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
        text = load_pem_private_key(text, None).public_key().public_bytes(*form)
    elif "key" not in name and "priv" not in name:
        text = made.cert_chain_pems[0].bytes()
    own = path.removeprefix(f"{PROJECT}/")
    given = Help(text="keys of its own", stage="start", kind=HelpKind.SETTINGS)
    return Write(path=path, text=text.decode(), change=f"made {own} from a new key", in_recipe=False, help=given)
