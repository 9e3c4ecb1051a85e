"""Secrets, hostile install scripts, and text aimed at automated reviewers."""

from vetrepo.inspector.find_red_flags.install_scripts import find_install_scripts
from vetrepo.inspector.find_red_flags.reviewer_notes import find_reviewer_notes
from vetrepo.inspector.find_red_flags.secrets import find_secrets
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import Observation, whole_target
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.red_flags import FlagKind, RedFlagFacts
from vetrepo.text import counted

NAME = RedFlagFacts.TOOL
subjects = whole_target

_MOST_LISTED = 50
_NOUNS = {
    FlagKind.SECRET: ("secret", ""),
    FlagKind.INSTALL_SCRIPT: ("hostile install script", ""),
    FlagKind.REVIEWER_NOTE: ("note to automated reviewers", "notes to automated reviewers"),
}


def examine(inspection: Inspection, subject: None) -> Observation:
    snapshot = inspection.snapshot
    search = find_secrets(snapshot)
    scripts, notes = find_install_scripts(snapshot), find_reviewer_notes(snapshot)
    facts = RedFlagFacts(
        flags={
            FlagKind.SECRET: sum(not secret.doubt for secret in search.secrets),
            FlagKind.INSTALL_SCRIPT: len(scripts),
            FlagKind.REVIEWER_NOTE: len(notes),
        },
        secrets=search.secrets[:_MOST_LISTED],
        harmless_secrets=len(search.values) - len(search.secrets),
        old_versions_read=search.old_versions_read,
        whole_history=search.whole_history,
        install_scripts=scripts[:_MOST_LISTED],
        reviewer_notes=notes[:_MOST_LISTED],
    )
    found = ", ".join(counted(number, *_NOUNS[kind]) for kind, number in facts.flags.items() if number)
    history = " and their history" if facts.whole_history else " and a part of their history"
    searched = f"the files{history if snapshot.tracking else ''}"
    summary = f"Found {found or 'no red flag'} in {searched}. This is no security audit."
    return Observation(EvidenceStatus.PROBLEM if found else EvidenceStatus.OK, summary, facts)
