import json
from pathlib import Path

CHEERS = Path("cheers.json")


def read_all():
    return json.loads(CHEERS.read_text()) if CHEERS.exists() else {}


def add(bib, message):
    cheers = read_all()
    cheers.setdefault(str(bib), []).append(message)
    CHEERS.write_text(json.dumps(cheers))
