"""Real clients in a real sandbox, installing from a registry that the test serves."""

import json
from pathlib import Path

import pip

from tests.sandbox.inside import shell
from vetrepo.registries.index import basic
from vetrepo.sandbox import SCRATCH, Request

RELEASES = {"1.0.0": "2020-01-01", "2.0.0": "2024-01-01"}


def uv_install(session, arguments):
    install = f"uv pip install -q --no-cache --target . --default-index {session.registry('python')} {arguments}"
    path = [session.toolchain("uv").bin, session.toolchain("python").bin]
    return session.run(shell(f"{install} && python -m tiny", path=path, downloads=True))


def test_uv_installs_as_of_a_date_with_credentials_that_it_never_sees(sandbox, registry, monkeypatch):
    registry.add_python_project("tiny", RELEASES)
    monkeypatch.setenv("UV_DEFAULT_INDEX", registry.url.replace("//", "//ana:planted-value@") + "/simple")
    updates = []
    session = sandbox(progress=lambda update: updates.append((update, len(registry.seen))))
    session.toolchain("uv")
    updates.clear()  # a container fetches uv the first time
    result = uv_install(session, "--exclude-newer 2021-01-01 tiny")
    assert (result.output, result.requests) == ("1.0.0\n", (Request("127.0.0.1", 3),))
    assert "/files/tiny-1.0.0-py3-none-any.whl.metadata" in registry.paths()
    assert {seen.authorization for seen in registry.seen} == {basic("ana", "planted-value")}
    assert "planted-value" not in session.registry("python") + session.run(shell("env", downloads=True)).output
    assert [update.destination for update, _ in updates if update.destination] == ["127.0.0.1"]
    assert [(update.lasting, requests_so_far) for update, requests_so_far in updates] == [(True, 0)]


def test_pip_installs_from_an_extra_index(session, registry, serve, monkeypatch):
    extra = serve()
    extra.add_python_project("tiny", RELEASES)
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", f"file:///wheels {extra.url}/simple")
    package = Path(pip.__file__).parent
    session.put_files((f"{SCRATCH}/pip/{path.relative_to(package)}", path) for path in package.rglob("*.*"))
    install = f"python {SCRATCH}/pip -qq install --target . -i {session.registry('python')} tiny && python -m tiny"
    result = session.run(shell(install, path=[session.toolchain("python").bin], downloads=True))
    assert result.output == "2.0.0\n"
    assert [request.refused for request in result.requests] == [None]


def test_a_second_target_gets_files_from_the_shared_cache_unless_they_are_damaged(sandbox, registry, settings):
    registry.add_python_project("tiny", RELEASES)
    wheel = "/files/tiny-2.0.0-py3-none-any.whl"
    assert all(uv_install(sandbox(cache_key=key), "tiny").ok for key in ("first", "second"))
    assert registry.paths().count(wheel) == 1
    for path in (settings.cache_dir / "downloads").iterdir():
        path.write_bytes(b"damaged")
    assert uv_install(sandbox(cache_key="third"), "tiny").ok
    assert registry.paths().count(wheel) == 2


def test_npm_installs_as_of_a_date_and_sends_each_scope_its_own_token(sandbox, registry, serve, tmp_path):
    private = serve()
    registry.add_npm_package("tiny", RELEASES)
    private.add_npm_package("@acme/tiny", RELEASES)
    npmrc = f"@acme:registry={private.url}\n{private.url.removeprefix('http:')}/:_authToken=planted-value"
    (tmp_path / "npmrc").write_text(npmrc)
    session = sandbox()
    options = {"env": {"npm_config_registry": session.registry("npm")}, "path": [session.toolchain("nodejs").bin]}
    result = session.run(shell("npm install --before 2021-01-01 tiny @acme/tiny", downloads=True, **options))
    assert result.ok, result.output
    assert [request.refused for request in result.requests] == [None]
    assert json.loads(session.get("node_modules/@acme/tiny/package.json"))["version"] == "1.0.0"
    assert {seen.authorization for seen in private.seen} == {"Bearer planted-value"}
    assert {(seen.method, seen.authorization) for seen in registry.seen} == {("GET", None)}
    assert not [path for path in registry.paths() if "acme" in path]

    later = sandbox(cache_key="another")
    later.registry("npm")
    for name in ("package.json", "package-lock.json"):
        later.put(name, session.get(name))
    assert later.run(shell("npm ci && test -d node_modules/tiny", downloads=True, **options)).ok
