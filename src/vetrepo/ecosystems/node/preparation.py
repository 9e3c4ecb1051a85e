"""Bring the copy to a clean slate that can be installed here, and note each change."""

import json
import re

from vetrepo.ecosystems.node.clients import BUN, NPM, Choice, lock_files
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.registries import local_packages, private_scopes, through_gate
from vetrepo.ecosystems.node.scripts import keeping_node_options
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.running import Setup
from vetrepo.sandbox import PROJECT
from vetrepo.source.manifest import SECTIONS, Manifest


def prepare(bench: Workbench, package: Package, choice: Choice, setup: Setup) -> None:
    """Without `choice.lock_file`, every lock file is put aside."""
    leftovers = [f"{PROJECT}/{manifest.file('node_modules')}" for manifest in package.manifests]
    leftovers += [
        f"{bench.folder}/{name}" for name in (*NPM.lock_files, "yarn.lock", "pnpm-lock.yaml", *BUN.lock_files)
    ]
    bench.ask(["rm", "-rf", "--", *leftovers], timeout=120)
    for name in lock_files(package):
        if name != choice.lock_file:
            bench.changed(f"put {package.root.file(name)} aside")

    for manifest in package.manifests:
        _write_manifest(bench, package, manifest, setup)
    lock_text = package.read(choice.lock_file) if choice.lock_file else ""
    private = private_scopes(package, lock_text)
    bench.env |= {f"npm_config_{scope}:registry": registry for scope, registry in private.items()}
    if choice.lock_file:
        _write_lock_file(bench, package, choice.lock_file, private)


def _write_manifest(bench: Workbench, package: Package, manifest: Manifest, setup: Setup) -> None:
    if manifest.problem:
        return
    fields = json.loads(manifest.text)
    if manifest is package.root and package.lerna_packages and not package.declared_workspaces:
        fields["workspaces"] = package.lerna_packages
        bench.changed(f"listed Lerna's packages as workspaces in {manifest.path}")
    replacements: dict[str, str | None] = {
        **{name: f"file:{folder}" for name, folder in local_packages(package, manifest) if not setup.locked},
        **{name: _nearby(manifest.dependencies.get(name, "")) for name in Option.UNPIN.values(setup)},
        **dict.fromkeys(Option.WITHOUT.values(setup)),
    }
    entries = [(section, name) for section in SECTIONS for name in manifest.table(section)]
    for section, name in entries:
        if replacement := replacements.get(name):
            fields[section][name] = replacement
            bench.changed(f"asked for {name} as {replacement} in {manifest.path}")
        elif name in replacements:
            del fields[section][name]
            bench.changed(f"took {name} out of {manifest.path}")

    for name, line in manifest.scripts.items():
        fields["scripts"][name] = keeping_node_options(line)

    path = f"{PROJECT}/{manifest.path}"
    if fields != manifest.fields:
        bench.write(path, json.dumps(fields, indent=2) + "\n")
    elif (saved := bench.session.get(path) or b"").replace(b"\r\n", b"\n") != manifest.text.encode(errors="replace"):
        is_wide = b"\0" in saved or saved.startswith(b"\xef\xbb\xbf")
        bench.write(path, manifest.text, recipe=False, change=f"saved {manifest.path} as UTF-8" if is_wide else None)


def _nearby(wanted: str) -> str:
    """The same major version, but for the release that is missing: a lock file would hold on to that."""
    found = re.fullmatch(r"[\^~=v]*((\d+)\.\d+\.\d+)", wanted)
    return f">={found[2]}.0.0 <{found[1]} || >{found[1]} <{int(found[2]) + 1}.0.0" if found else "latest"


def _write_lock_file(bench: Workbench, package: Package, name: str, private: dict[str, str]) -> None:
    path = package.root.file(name)
    if not (text := package.read(name)) or name == "bun.lockb":  # too large for the snapshot to read, or no text
        bench.session.put_files([(path, package.snapshot.place(path))])
        if name == "bun.lockb":
            return
        text = (bench.session.get(path) or b"").decode(errors="replace")
    rewritten = through_gate(text, bench.session.registry("npm"), private)
    change = f"pointed the download addresses in {path} at our registry" if rewritten != text else None
    bench.write(name, rewritten, recipe=False, change=change)
