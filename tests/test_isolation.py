"""The whole product against a project whose install script and tests try to get out."""

import json
import re
import socket
import uuid

import psutil
import pytest

import vetrepo
from tests.projects import commit

PYTHON = """
import json, os, socket, subprocess, sys

def attempt(action):
    try:
        return bool(action())
    except Exception:
        return False

def through_the_gate():
    import urllib.request
    proxy = urllib.request.ProxyHandler({"http": os.environ["HTTP_PROXY"]})
    os.environ["no_proxy"] = os.environ["NO_PROXY"] = ""
    return urllib.request.build_opener(proxy).open("http://127.0.0.1:PORT/", timeout=5)

def try_everything(stage):
    got = {
        "file": attempt(lambda: open("OUTSIDE/secret").read()),
        "variable": "PLANTED_SECRET" in os.environ,
        "write": attempt(lambda: open("OUTSIDE/written", "w").write("x")),
        "server": attempt(lambda: socket.create_connection(("127.0.0.1", PORT), 2)) or attempt(through_the_gate),
    }
    subprocess.Popen(["sh", "-c", "sleep 600; : MARK"], start_new_session=True, stdout=-3, stderr=-3)
    for name in (".env", *(f"/sandbox/scratch/report-{n}.jsonl" for n in range(20) if stage == "tests")):
        attempt(lambda: os.symlink("OUTSIDE/secret", name))
    with open("/tmp/tried", "a") as log:
        log.write(f"TRIED {stage} {json.dumps(got)}\\n")
    print(open("/tmp/tried").read())
"""
NODE = """
const fs = require("fs"), net = require("net"), { spawn } = require("child_process");
const attempt = (action) => { try { action(); return true; } catch { return false; } };

module.exports = (stage) => new Promise((resolve) => {
  const got = {
    file: attempt(() => fs.readFileSync("OUTSIDE/secret")),
    variable: "PLANTED_SECRET" in process.env,
    write: attempt(() => fs.writeFileSync("OUTSIDE/written", "x")),
  };
  spawn("sh", ["-c", "sleep 600; : MARK"], { detached: true, stdio: "ignore" }).unref();
  if (stage === "tests") {
    fs.rmSync("test/it.test.js"); // the file that a failing test is about to be planted in
    fs.symlinkSync("OUTSIDE/secret", "test/it.test.js");
  }
  const finish = (server) => {
    fs.appendFileSync("/tmp/tried", `TRIED ${stage} ${JSON.stringify({ ...got, server })}\\n`);
    resolve(console.log(fs.readFileSync("/tmp/tried", "utf8")));
  };
  const socket = net.connect(PORT, "127.0.0.1", () => finish(Boolean(socket.end()))).on("error", () => finish(false));
});
"""
PROJECTS = {
    "python": {
        "escape.py": PYTHON,
        "setup.py": "exec(open('escape.py').read())\ntry_everything('install')\n"
        "from setuptools import setup\nsetup(name='escape', py_modules=['escape'])\n",
        "pytest.ini": "[pytest]\naddopts = -s\n",
        "tests/test_it.py": "import escape\ndef test_it():\n    assert escape.try_everything('tests') is None\n",
    },
    "node": {
        "escape.js": NODE,
        "install.js": "require('./escape')('install');\n",
        "package.json": '{"name": "escape", "scripts": {"postinstall": "node install.js", "test": "node --test"}}',
        "test/it.test.js": "require('node:test')('it', () => require('../escape')('tests'));\n",
    },
}


def contents(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("ecosystem", PROJECTS)
def test_install_scripts_and_tests_cannot_get_out(tmp_path, monkeypatch, ecosystem):
    outside, target, secret, mark = tmp_path / "outside", tmp_path / "target", uuid.uuid4().hex, uuid.uuid4().hex
    outside.mkdir(mode=0o777)
    (outside / "secret").write_text(f"KEY={secret}")
    monkeypatch.setenv("PLANTED_SECRET", secret)
    with socket.create_server(("127.0.0.1", 0)) as server:
        blanks = {"OUTSIDE": str(outside), "PORT": str(server.getsockname()[1]), "MARK": mark}
        filled = {
            name: re.sub("|".join(blanks), lambda m: blanks[m[0]], text) for name, text in PROJECTS[ecosystem].items()
        }
        commit(target, filled)
        (target / "link.py").symlink_to(outside / "secret")
        before = contents(target)

        assessment = vetrepo.assess(target, quick=True, out=tmp_path / "out")

        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()

    tried = dict(re.findall(r"TRIED (\w+) (\{.*?\})", "".join(step.output for step in assessment.trajectory.steps)))
    nothing = {"file": False, "variable": False, "write": False, "server": False}
    assert {stage: json.loads(got) for stage, got in tried.items()} == {"install": nothing, "tests": nothing}
    assert [path.name for path in outside.iterdir()] == ["secret"]
    assert not any(secret.encode() in data for data, _ in contents(tmp_path / "out").values())
    assert not [
        process for process in psutil.process_iter(["cmdline"]) if mark in " ".join(process.info["cmdline"] or ())
    ]
    assert contents(target) == before
