"""From a model's name to where it is, and whether the user's settings let anything be sent there."""

import re
from dataclasses import dataclass, field
from fnmatch import fnmatch
from ipaddress import ip_address
from urllib.parse import urlsplit

from vetrepo.errors import InputError
from vetrepo.llm.providers import PROVIDERS, Provider
from vetrepo.llm.variables import Variables
from vetrepo.settings import Network, Settings

NO_MODEL = "none"
_HOSTED_SECONDS, _OWN_SERVER_SECONDS = 180, 600  # for one reply
_MODEL_NAME = re.compile(r"\w[\w.:/@+-]{0,199}", re.ASCII)
_VISIBLE_ASCII = re.compile(r"[!-~]+")
_SHORTEST_KEY = 8


@dataclass(frozen=True)
class Endpoint:
    provider: Provider
    model: str
    url: str = field(repr=False)  # it may hold a password
    key: str | None = field(repr=False)
    key_variable: str
    timeout: float

    @property
    def name(self) -> str:
        return f"{self.provider.name}:{self.model}"

    @property
    def host(self) -> str:
        """With its port, if the address gives one."""
        return urlsplit(self.url).netloc.rpartition("@")[2].lower()

    @property
    def on_this_machine(self) -> bool:
        name = urlsplit(self.url).hostname or ""
        try:
            return ip_address(name).is_loopback
        except ValueError:
            return name == "localhost"

    def without_key(self, text: str) -> str:
        """Local servers are given stand-ins such as `none`, which would blot out ordinary words."""
        return text.replace(self.key, "[key]") if self.key and len(self.key) >= _SHORTEST_KEY else text


def choose_endpoint(name: str | None, variables: Variables, settings: Settings) -> Endpoint | None:
    """The model that `name`, or else `VETREPO_MODEL`, asks for. A key alone chooses none. Raises `InputError`."""
    name = (variables.values.get("VETREPO_MODEL", NO_MODEL) if name is None else name).strip()
    if name.lower() == NO_MODEL:
        return None
    provider, model = _provider_and_model(name)
    key_variable = provider.key_variable_in(variables.values) or provider.key_variables[0]
    endpoint = Endpoint(
        provider=provider,
        model=model,
        url=_url(provider, variables),
        key=_key(provider, key_variable, variables),
        key_variable=key_variable,
        timeout=_timeout(provider, variables),
    )
    _require_permission(endpoint, settings)
    return endpoint


def _provider_and_model(name: str) -> tuple[Provider, str]:
    first, _, rest = name.partition(":")
    for provider in PROVIDERS:
        if first.lower() == provider.name or name.startswith(provider.model_prefixes):
            model = rest or provider.default_model if first.lower() == provider.name else name
            if not model or not _MODEL_NAME.fullmatch(model):
                raise InputError(f"--model {provider.name} needs the name of a model: --model {provider.name}:NAME.")
            return provider, model
    # The name is not repeated: it may be a key that was pasted in the wrong place.
    choices = ", ".join(each.name + ("" if each.default_model else ":NAME") for each in PROVIDERS)
    raise InputError(
        f"--model or VETREPO_MODEL names no provider. Give one of {choices} or {NO_MODEL}. "
        "For an OpenAI-compatible server, give local:NAME and set VETREPO_MODEL_URL to its address."
    )


def _url(provider: Provider, variables: Variables) -> str:
    variable = provider.url_variable
    if variable in variables.unheeded:  # to go on would send the code elsewhere than the user seems to mean
        raise InputError(
            f"The working folder's .env sets {variable}, and only keys are read from there. "
            f"Set it in the environment or in {variables.own_file}."
        )
    url = variables.values.get(variable, provider.url).rstrip("/")
    try:
        parts = urlsplit(url)
        usable = (
            parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and _VISIBLE_ASCII.fullmatch(url)
        )
    except ValueError:
        usable = False
    if not usable:
        raise InputError(f"{variable} is no web address. Set it to one like {provider.url}, or unset it.")
    return url if parts.path or provider.hosted else f"{url}/v1"


def _key(provider: Provider, variable: str, variables: Variables) -> str | None:
    key = variables.values.get(variable)
    if key is None and provider.hosted:
        aside = " The working folder's .env may be the target's, so it was not read." if variables.passed_over else ""
        raise InputError(
            f"--model {provider.name} needs a key. Set {variable} in the environment or in {variables.own_file}.{aside}"
        )
    if key is not None and not _VISIBLE_ASCII.fullmatch(key):
        raise InputError(
            f"{variable} holds a space, a curly quote or another character that no key has. Copy it again."
        )
    return key


def _timeout(provider: Provider, variables: Variables) -> float:
    seconds = variables.values.get("VETREPO_MODEL_TIMEOUT")
    if seconds is None:
        return _HOSTED_SECONDS if provider.hosted else _OWN_SERVER_SECONDS
    if not (re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", seconds) and float(seconds)):
        raise InputError(f"VETREPO_MODEL_TIMEOUT is {seconds!r}. Set it to a number of seconds above 0, such as 300.")
    return float(seconds)


def _require_permission(endpoint: Endpoint, settings: Settings) -> None:
    """Whatever the network setting, a model on this machine may be asked: nothing leaves."""
    if endpoint.on_this_machine or settings.network is Network.PUBLIC:
        return
    if settings.network is Network.REGISTRIES and any(fnmatch(endpoint.host, it) for it in settings.allowed_hosts):
        return
    raise InputError(
        f"{endpoint.name} is at {endpoint.host}, and the network is set to {settings.network}. Set it to public "
        f"(--network or VETREPO_NETWORK), use a model on this machine, or give --model {NO_MODEL}."
    )
