"""A real Dask scheduler and worker processes on loopback. `benchmarks/batch_scale.py` uses this too."""

import json
import re
import subprocess
import sys

import psutil

from tests.portfolio.processes import is_running, wait_until

# No dashboard, and the small HTTP server that Dask always starts stays on loopback too.
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    def __init__(self, folder):
        self._folder, self._processes, self._workers = folder, [], []

    def __enter__(self):
        log = self._folder / "scheduler.log"
        self.scheduler = self._start("distributed.cli.dask_scheduler", "--port", "0", *LOOPBACK, log=log)
        wait_until(lambda: "Scheduler at:" in log.read_text() and "dashboard at:" in log.read_text())
        self.address = re.search(r"Scheduler at: +(\S+)", log.read_text())[1]
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.kill()
            process.wait()

    def add_workers(self, count):
        logs = [self._folder / f"worker-{len(self._processes)}-{number}.log" for number in range(count)]
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", str(self._folder / "dask"), *LOOPBACK]
        self._workers += [self._start("distributed.cli.dask_worker", self.address, *options, log=log) for log in logs]
        wait_until(lambda: all("Registered to:" in log.read_text() for log in logs))

    def kill_worker(self):
        """Outright, as a power cut would. Gives the processes that it had started."""
        worker = self._workers.pop()
        started = psutil.Process(worker.pid).children(recursive=True)
        worker.kill()
        worker.wait()
        return started

    def batch(self, *arguments):
        command = [sys.executable, "-m", "vetrepo", "batch", *map(str, arguments), "--scheduler", self.address]
        client = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        self._processes.append(client)
        return client

    def _start(self, module, *arguments, log):
        with log.open("w") as output:
            process = subprocess.Popen([sys.executable, "-m", module, *arguments], stderr=output, cwd=self._folder)
        self._processes.append(process)
        return process


def finished(client):
    """The names that it reported, once it has ended well."""
    said = client.stderr.read()
    assert client.wait() == 0, said
    return re.findall(r"^\[\d+/\d+\] (\S+):", said, re.MULTILINE)


def survive_kills(cluster, arguments, out, count):
    """Kill one of two workers, then the client, and rerun. Gives how many results were kept, and how many were new."""
    client = cluster.batch(*arguments, "--out", out)
    results = (line for line in client.stderr if line.startswith("["))
    for _ in range(max(2, count // 4)):
        next(results)
    orphans = cluster.kill_worker()
    assert orphans, "the worker was idle"
    for _ in range(max(1, count // 4)):
        next(results)
    client.kill()
    client.wait()
    kept = {path: path.stat().st_mtime_ns for path in out.glob("reports/*/entry.json")}
    assert 0 < len(kept) < count, "the kills came too late to prove anything"

    wait_until(lambda: not any(map(is_running, orphans)))
    cluster.add_workers(1)
    redone = finished(cluster.batch(*arguments, "--out", out))
    earlier = [json.loads(path.read_text())["name"] for path in kept]
    rows = json.loads((out / "ranking.json").read_text())["entries"]
    assert sorted(earlier + redone) == sorted({row["name"] for row in rows}) and len(rows) == count
    assert all(row["score"] and (out / row["report"]).is_file() for row in rows)
    assert {path: path.stat().st_mtime_ns for path in kept} == kept
    return len(kept), len(redone)
