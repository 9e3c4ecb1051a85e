"""The real `vetrepo serve`, in a process of its own."""

import os
import subprocess
import sys
from urllib.parse import urlsplit

import httpx2

from vetrepo.llm.providers import PROVIDERS


class App:
    def __init__(self, data, *options, **variables):
        self.data = data
        keys = {name for provider in PROVIDERS for name in provider.key_variables}
        environment = {name: value for name, value in os.environ.items() if name not in keys}
        environment |= {"VETREPO_DATA_DIR": str(data), "XDG_CONFIG_HOME": str(data / "settings"), **variables}
        command = [sys.executable, "-m", "vetrepo", "serve", "--port", "0", "--no-browser", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment, cwd=data)
        self.link = self.process.stdout.readline().strip()
        self.url, _, self.token = self.link.partition("/?token=")
        self.port = urlsplit(self.url).port
        self.stranger = httpx2.Client(base_url=self.url, timeout=120, trust_env=False)
        self.user = httpx2.Client(
            base_url=self.url, timeout=120, trust_env=False, headers={"Authorization": f"Bearer {self.token}"}
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
