"""Loopback registries for Go, Cargo and Maven, each laid out as its client's documentation says."""

import hashlib
import io
import json
import re
import tarfile
import zipfile
from pathlib import Path

from tests.sandbox.servers import Server

DEBIAN = Path("/usr/share/maven-repo")


def add_go_module(server, name, version, files, day="2020-01-01"):
    manifest, data = f"module {name}\n\ngo 1.20\n", io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path, text in {"go.mod": manifest, **files}.items():
            archive.writestr(f"{name}@{version}/{path}", text)
    server.add(f"/{name}/@v/list", version.encode())
    server.add(f"/{name}/@v/{version}.info", {"Version": version, "Time": f"{day}T00:00:00Z"})
    server.add(f"/{name}/@v/{version}.mod", manifest.encode())
    server.add(f"/{name}/@v/{version}.zip", data.getvalue())


def add_crate(server, name, version, source):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for path, text in {
            "Cargo.toml": f'[package]\nname="{name}"\nversion="{version}"\nlicense="MIT/Apache-2.0"',
            "src/lib.rs": source,
        }.items():
            member = tarfile.TarInfo(f"{name}-{version}/{path}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    entry = {"name": name, "vers": version, "deps": [], "features": {}, "yanked": False}
    entry["cksum"] = hashlib.sha256(data.getvalue()).hexdigest()
    server.add("/index/config.json", {"dl": f"{server.url}/crates"})
    server.add(f"/index/{name[:2]}/{name[2:4]}/{name}", json.dumps(entry).encode())
    server.add(f"/crates/{name}/{version}/download", data.getvalue())


def cargo_settings(server):
    return f'[source.crates-io]\nreplace-with = "ours"\n[source.ours]\nregistry = "sparse+{server.url}/index/"\n'


class DebianPages:
    """Debian keeps one version of each artifact, which is served here under whichever is asked for."""

    def get(self, path, missing):
        if path.endswith(".sha1"):
            status, body, _ = self.get(path.removesuffix(".sha1"), missing)
            return status, hashlib.sha1(body).hexdigest().encode(), {}
        group, artifact, version, name = ["", "", "", *path.rsplit("/", 3)][-4:]
        folder, ending = DEBIAN / group.strip("/") / artifact, name.removeprefix(f"{artifact}-{version}")
        if (exact := folder / version / name).is_file():
            return 200, exact.read_bytes(), {}
        files = [each / f"{artifact}-{each.name}{ending}" for each in folder.glob("[0-9]*")]
        files = [file for file in files if file.is_file() and b"<relocation>" not in _pom_beside(file)]
        if not files:
            return missing
        newest = max(files, key=lambda file: [*map(int, re.findall(r"\d+", file.parent.name))])
        body = newest.read_bytes()
        if ending == ".pom":
            own = rf"(<artifactId>{artifact}</artifactId>\s*<version>)[^<]+"
            body = re.sub(own.encode(), rf"\g<1>{version}".encode(), body, count=1)
        elif artifact.endswith("-plugin"):
            body = _plugin_as(version, body)
        return 200, body, {}


def _pom_beside(file):
    return b"".join(pom.read_bytes() for pom in file.parent.glob("*.pom"))


def _plugin_as(version, jar):
    """Maven refuses a plugin whose descriptor names another version."""
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(jar)) as old, zipfile.ZipFile(data, "w") as new:
        for member in old.infolist():
            content = old.read(member)
            if member.filename == "META-INF/maven/plugin.xml":
                content = re.sub(rb"<version>[^<]+", f"<version>{version}".encode(), content, count=1)
            new.writestr(member, content)
    return data.getvalue()


def maven_repository():
    server = Server()
    server.pages = DebianPages()
    return server


def maven_settings(server):
    mirror = f"<id>ours</id><mirrorOf>*</mirrorOf><url>{server.url}</url>"
    login = "<id>ours</id><username>ana</username><password>open-sesame</password>"
    return (
        f"<settings><mirrors><mirror>{mirror}</mirror></mirrors><servers><server>{login}</server></servers></settings>"
    )
