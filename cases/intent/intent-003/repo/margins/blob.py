import json
from pathlib import Path

FILE = Path("beta.json")


def append(kind, item):
    data = json.loads(FILE.read_text()) if FILE.exists() else {}
    data.setdefault(kind, []).append(item)
    FILE.write_text(json.dumps(data))
