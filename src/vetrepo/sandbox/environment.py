"""What a command finds around it: its variables, its user and its host's name. Nothing is copied from the user's."""

from collections.abc import Sequence

from vetrepo.sandbox.command import HOME, Command

USER = HOSTNAME = "sandbox"
GATE_CERTIFICATE = "/sandbox/gate-ca.pem"

_SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin", "/usr/local/sbin", "/usr/sbin", "/sbin")
_ALWAYS = {"HOME": HOME, "USER": USER, "LOGNAME": USER, "LANG": "C.UTF-8", "SHELL": "/bin/sh", "TERM": "xterm"}
_PROXY_VARIABLES = ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy", "YARN_HTTPS_PROXY")
_CERTIFICATE_VARIABLES = (
    "SSL_CERT_FILE",
    "REQUESTS_CA_BUNDLE",
    "CURL_CA_BUNDLE",
    "PIP_CERT",
    "GIT_SSL_CAINFO",
    "NODE_EXTRA_CA_CERTS",
    "CARGO_HTTP_CAINFO",
)
# Lock files often name a public repository by an address that only ssh, or git's retired protocol, could reach.
_GIT_OVER_HTTPS = {
    "ssh://git@": "https://",
    "git://": "https://",
    **{f"git@{host}:": f"https://{host}/" for host in ("github.com", "gitlab.com", "bitbucket.org", "codeberg.org")},
}


def variables(command: Command, proxy_url: str) -> dict[str, str]:
    found = {**_ALWAYS, "PATH": ":".join((*command.path, *_SYSTEM_PATH))}
    if command.downloads:  # a test suite would notice a proxy, and behave differently
        found |= dict.fromkeys(_PROXY_VARIABLES, proxy_url)
        found |= dict.fromkeys(("NO_PROXY", "no_proxy"), "localhost,127.0.0.1")
        found |= dict.fromkeys(_CERTIFICATE_VARIABLES, GATE_CERTIFICATE)
        found["GIT_CONFIG_PARAMETERS"] = " ".join(
            f"'url.{new}.insteadOf={old}'" for old, new in _GIT_OVER_HTTPS.items()
        )
    return found | dict(command.env)


def etc_files(uid: int, gid: int, loopback_names: Sequence[str]) -> dict[str, str]:
    return {
        "passwd": f"root:x:0:0::/root:/bin/sh\n{USER}:x:{uid}:{gid}::{HOME}:/bin/sh\nnobody:x:65534:65534::/:/bin/sh\n",
        "group": f"root:x:0:\n{USER}:x:{gid}:\nnogroup:x:65534:\n",
        "hosts": f"127.0.0.1 localhost {HOSTNAME}\n::1 ip6-localhost ip6-loopback\n"
        + "".join(f"127.0.0.1 {name}\n" for name in loopback_names),
        "hostname": f"{HOSTNAME}\n",
        "nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
        "resolv.conf": "nameserver 127.0.0.1\noptions timeout:1 attempts:1\n",
    }
