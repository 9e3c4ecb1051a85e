import time

from tests.inspector.examining import inspecting
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.sandbox import PROJECT, open_session
from vetrepo.use import commands


def followed(folder, files, toolchain, examples):
    """`examples` has each one's language and code, with its outcome."""
    readme = "# Shop\n\nIt adds prices up.\n\n" + "".join(f"```{kind}\n{code}\n```\n\n" for kind, code, _ in examples)
    with (
        inspecting(folder, files | {"README.md": readme}) as it,
        open_session(it.settings, cache_key="shop") as session,
    ):
        for path, text in files.items():
            session.put(f"{PROJECT}/{path}", text.encode())
        bench = Workbench(session, it.snapshot, it.projects[0], time.monotonic() + 300, [])
        bench.use(toolchain)
        facts = commands.use(bench, it.mask)
    assert [it.outcome for it in facts.examples] == [outcome for *_, outcome in examples if outcome]
    return [it.detail for it in facts.sightings]


def test_python(tmp_path):
    files = {
        "pyproject.toml": '[project]\nname = "shop"\nversion = "1"',
        "shop/__init__.py": "def total(prices):\n    return sum(prices)\n\ndef mean(prices):\n    return add(prices)\n",
        "shop/__main__.py": "import argparse\nargparse.ArgumentParser().parse_args()\n",
    }
    examples = [
        ("sh", "pip install shop", None),
        ("python", "import shop", "works"),
        ("pycon", ">>> shop.total([1, 2])\n3", "works"),
        ("python", "shop.total(my_prices)", "not_reached"),
        ("python", "import socket\nsocket.create_connection(('127.0.0.1', 9))", "blocked"),
        ("python", "from shop import median", "broken"),
        ("python", "shop.mode()  # raises AttributeError", "not_reached"),
        ("python", "shop.mean([1])", "broken"),
        ("console", "$ python -m shop\npython -m shop is done", "works"),
        ("sh", "python -m shop <file>", "not_reached"),
        ("sh", "python -m shop \\\n  --dry-run", "broken"),
    ]
    assert followed(tmp_path, files, "python", examples) == [
        "It uses `median`, which the project does not have.",
        "It crashes in the project's own code.",
        "It uses `dry-run`, which the project does not have.",
    ]


def test_javascript(tmp_path):
    files = {
        "package.json": '{"name": "shop", "bin": "index.js"}',
        "index.js": "exports.total = prices => prices.length;\n",
    }
    examples = [
        ("js", "import { total } from 'shop';\ntotal([1]);", "works"),
        ("js", "const shop = require('shop');\nshop.median([1]);", "broken"),
        ("js", "const shop = require('shop');\nconsole.shout(shop);", "not_reached"),
        ("sh", "npx shop", "works"),
    ]
    assert followed(tmp_path, files, "nodejs", examples) == ["It uses `median`, which the project does not have."]
