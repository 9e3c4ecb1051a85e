"""What an investigator is told, whether it is our own loop's model or the user's coding agent."""

from pathlib import Path

from vetrepo.investigation.proofs import PROOFS


def guide() -> str:
    opening = Path(__file__).with_suffix(".md").read_text(encoding="utf-8")
    return opening + "\n".join(f"- {' '.join(str(proof.__doc__).split())}" for proof in PROOFS)
