"""Web servers on this machine's loopback, and the tiny packages that they serve."""

import base64
import hashlib
import io
import json
import ssl
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Seen(NamedTuple):
    method: str
    path: str
    authorization: str | None


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, authority=None, host="127.0.0.1"):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages, self.seen = {}, []
        self.url = f"{'https' if authority else 'http'}://{host}:{self.server_port}"
        if authority:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            authority.issue_cert(host).configure_cert(context)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def add(self, path, body=b"", status=200, **headers):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.pages[path] = (status, body, {name.replace("_", "-"): value for name, value in headers.items()})

    def paths(self):
        return [seen.path for seen in self.seen]

    def stop(self):
        self.shutdown()
        self.server_close()

    def add_python_project(self, name, releases, files_at=None):
        """`releases` maps each version to the day of its upload."""
        files_at, files = files_at or self, []
        for version, day in releases.items():
            filename = f"{name}-{version}-py3-none-any.whl"
            wheel, metadata = _wheel(name, version)
            files_at.add(f"/files/{filename}", wheel)
            files_at.add(f"/files/{filename}.metadata", metadata)
            files.append(
                {
                    "filename": filename,
                    "url": f"{files_at.url}/files/{filename}",
                    "hashes": {"sha256": hashlib.sha256(wheel).hexdigest()},
                    "core-metadata": {"sha256": hashlib.sha256(metadata).hexdigest()},
                    "upload-time": f"{day}T00:00:00Z",
                }
            )
        self.add(f"/simple/{name}/", {"files": files}, content_type="application/vnd.pypi.simple.v1+json")

    def add_npm_package(self, name, releases):
        versions = {}
        for version in releases:
            tarball, path = _tarball(name, version), f"/{name}/-/{name.rpartition('/')[2]}-{version}.tgz"
            self.add(path, tarball)
            integrity = "sha512-" + base64.b64encode(hashlib.sha512(tarball).digest()).decode()
            dist = {"tarball": self.url + path, "integrity": integrity}
            versions[version] = {"name": name, "version": version, "dist": dist}
        times = {version: f"{day}T00:00:00.000Z" for version, day in releases.items()}
        document = {"name": name, "dist-tags": {"latest": max(releases)}, "versions": versions, "time": times}
        self.add("/" + name.replace("/", "%2f"), document, content_type="application/json")


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.seen.append(Seen(self.command, self.path, self.headers.get("authorization")))
        status, body, headers = self.server.pages.get(self.path, (404, b"", {}))
        self.send_response(status)
        for name, value in {"content-length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else body)

    do_HEAD = do_POST = do_PUT = do_GET  # noqa: N815

    def log_message(self, *_):
        pass


def _wheel(name, version):
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    info, data = f"{name}-{version}.dist-info", io.BytesIO()
    with zipfile.ZipFile(data, "w") as wheel:
        wheel.writestr(f"{name}.py", f"print({version!r})")
        wheel.writestr(f"{info}/METADATA", metadata)
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")
    return data.getvalue(), metadata.encode()


def _tarball(name, version):
    content, data = json.dumps({"name": name, "version": version}).encode(), io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as tarball:
        member = tarfile.TarInfo("package/package.json")
        member.size = len(content)
        tarball.addfile(member, io.BytesIO(content))
    return data.getvalue()
