"""A real Podman service of the tests' own, reached as on a Mac: through `podman --remote`."""

import os
import re
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from tests.sandbox.inside import wait_until
from vetrepo.settings import read_settings

IMAGE = "localhost/vetrepo-tests:2"
_PROGRAMS = "sh bash cat chmod cut env git grep head ln ls "
_PROGRAMS += "mkdir mkfifo mv readlink rm rmdir seq setsid sleep stat tar touch true"
_GLIBC = "libm.so.6 libdl.so.2 librt.so.1 libpthread.so.0 libutil.so.1 libresolv.so.2"


@contextmanager
def podman_service():
    """Gives its address. Its storage is kept among the caches, so that toolchains are unpacked once."""
    storage = read_settings().cache_dir / "test-engine"
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        places = [f"--{name}={storage / name}" for name in ("root", "runroot", "tmpdir")]
        options = ["--runtime=runc", "--cgroup-manager=cgroupfs", "--events-backend=none", "--storage-driver=overlay"]
        service = ["podman", *places, *options, "system", "service", "--time=0", f"unix://{socket}"]
        with subprocess.Popen(service, stdout=subprocess.DEVNULL) as process:
            try:
                with FileLock(storage.with_suffix(".lock")):
                    wait_until(socket.exists)
                    _provide_image(["podman", "--remote", f"--url=unix://{socket}"], Path(folder, "image.tar"))
                yield f"unix://{socket}"
            finally:
                process.terminate()


def _provide_image(podman, archive):
    """A few of this machine's programs with their libraries: no registry of images need be in reach."""
    if subprocess.run([*podman, "image", "exists", IMAGE]).returncode == 0:
        return
    files = {f"usr/bin/{name}": Path(shutil.which(name)) for name in _PROGRAMS.split()}
    helpers = Path(subprocess.check_output(["git", "--exec-path"], text=True).strip())
    files[f"{helpers}/git-remote-https".lstrip("/")] = helpers / "git-remote-https"
    files["usr/share/git-core/templates"] = Path("/usr/share/git-core/templates")
    linked = set(
        re.findall(r"\s(/\S+) \(0x", subprocess.check_output(["ldd", *filter(Path.is_file, files.values())], text=True))
    )
    glibc = Path(next(path for path in linked if "/libc.so" in path)).parent
    files |= {os.fspath(path).lstrip("/"): Path(path) for path in (*linked, *(glibc / name for name in _GLIBC.split()))}
    with tarfile.open(archive, "w", dereference=True) as tar:
        for name, source in {**files, "bin/sh": files["usr/bin/sh"]}.items():
            tar.add(source, name)
    subprocess.run([*podman, "import", "--quiet", archive, IMAGE], check=True, stdout=subprocess.DEVNULL)
