"""One small, sound specimen of each kind of manifest, lock file and settings file that vetrepo reads."""

import json

PYTHON = {
    "pyproject.toml": """[project]
name = "shop"
version = "1.0"
requires-python = ">=3.9"
license = { text = "MIT" }
dependencies = ["flask[async]>=2; python_version > '3'"]
optional-dependencies = { test = ["pytest"] }
scripts = { shop = "shop:total" }
[dependency-groups]
dev = ["pytest", { include-group = "lint" }]
[tool.poetry.dependencies]
six = { version = "^1.0", extras = ["a"] }
[tool.hatch.envs.test]
dependencies = ["pytest"]
""",
    "setup.cfg": "[metadata]\nname = shop\n[options]\ninstall_requires =\n  attrs>=20\n",
    "setup.py": "from setuptools import setup\nsetup(name='shop', install_requires=['click'])\n",
    "requirements.txt": "-r requirements-dev.txt\nrequests==2.0 \\\n  --hash=sha256:00\n-e .[dev]\n",
    "tox.ini": "[tox]\nenvlist = py{39,311}\n[testenv]\ndeps =\n  py39: mock\ncommands = pytest {posargs}\n",
    "Pipfile": '[packages]\nidna = "*"\n[dev-packages]\na = { version = "7" }\n[requires]\npython_version = "3.11"\n',
    "environment.yml": "name: shop\ndependencies:\n  - python=3.11\n  - numpy>=1\n  - pip:\n      - rich==13.0\n",
    "uv.lock": '[[package]]\nname = "flask"\nversion = "3.0.0"\ndependencies = [{ name = "click" }]\n',
    ".github/workflows/ci.yml": "env: {A: b}\njobs:\n  test:\n    steps:\n      - run: pip install . && pytest\n",
    ".env.example": "DATABASE_URL=postgres://user:secret@db:5432/shop\n",
    "README.md": "# Shop\n\nIt has 12 tests.\n\n```sh\npip install .\npython shop.py\n```\n\n[More](docs/more.md)\n",
    "shop.py": "import os\n\nimport flask\n\n\ndef total(prices):\n    return sum(prices) + int(os.environ['TAX'])\n",
}
_PACKAGE = {
    "name": "web",
    "license": "MIT",
    "main": "index.js",
    "bin": {"web": "index.js"},
    "workspaces": ["packages/*"],
    "engines": {"node": ">=18"},
    "scripts": {"test": "jest", "postinstall": "node index.js"},
    "dependencies": {"ms": "^2.0.0"},
}
NODE = {
    "package.json": json.dumps(_PACKAGE, indent=1),
    "package-lock.json": json.dumps({"packages": {"node_modules/ms": {"version": "2.1.3", "dev": False}}}, indent=1),
    "pnpm-workspace.yaml": "packages:\n  - 'packages/*'\ncatalog:\n  ms: ^2.0.0\n",
    "tsconfig.json": '{"compilerOptions": {"baseUrl": ".", "paths": {"@/*": ["src/*"]}}}',
    "index.js": "const ms = require('ms');\nmodule.exports = (a) => ms(a);\n",
}
COMPILED = {
    "go/go.mod": "module example.org/shop\n\ngo 1.21\n\nrequire (\n\texample.org/tax v1.0.0 // indirect\n)\n",
    "go/shop.go": "package shop\n\nfunc Total() int { return 1 }\n",
    "rust/Cargo.toml": '[package]\nname = "shop"\n[dependencies]\nitoa = { version = "1" }\n[workspace]\n',
    "rust/Cargo.lock": '[[package]]\nname = "itoa"\nversion = "1.0.0"\ndependencies = ["a 1.0"]\n',
    "rust/src/lib.rs": "pub fn total() -> u8 { 1 }\n",
    "maven/pom.xml": "<project><properties><v>4.13</v></properties><dependencies><dependency><groupId>junit</groupId>"
    "<artifactId>junit</artifactId><version>${v}</version></dependency></dependencies></project>",
    "maven/src/main/java/Shop.java": "class Shop { int total() { return 1; } }\n",
    "gradle/build.gradle": "plugins { id 'java' }\ndependencies {\n    implementation 'junit:junit:4.13'\n}\n",
    "gradle/src/main/java/Till.java": "class Till { int total() { return 2; } }\n",
}
EVERY_KIND = PYTHON | NODE | COMPILED
