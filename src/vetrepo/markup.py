"""XML, YAML, TOML and `.env` files that a target wrote. In most, a few lines can cost time or memory without end."""

import io
import re
import tomllib
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, TypeVar
from xml.etree import ElementTree

import yaml
from dotenv.parser import parse_stream

T = TypeVar("T")

_MOST_EXPANDED = 1_000_000  # values and characters, counting an alias each time that it is used
_DEEPEST = 20
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]{0,200}"|'[^'\n]{0,200}')[ \t]*+){100}""")


class ShallowLoader(yaml.SafeLoader):
    def fetch_flow_collection_start(self, token: type[yaml.Token]) -> None:
        if self.flow_level > _DEEPEST:  # each open bracket slows every token after it
            raise RecursionError
        super().fetch_flow_collection_start(token)


class _TextLoader(ShallowLoader):
    """Keeps each scalar as it is written: `3.10` is no number, and `on` no truth value."""


for _kind in ("int", "float", "bool", "timestamp"):
    _TextLoader.add_constructor(f"tag:yaml.org,2002:{_kind}", lambda _, node: node.value)


def parse_xml(text: str) -> ElementTree.Element | None:
    """Its root, with no namespaces in the tags. None if it is malformed, or declares entities, which could explode."""
    if "<!ENTITY" in text:
        return None
    try:
        root = ElementTree.fromstring(re.sub(r"\A\s*<\?xml[^>]*>", "", text))  # it is decoded already
    except (ElementTree.ParseError, ValueError):
        return None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def parse_toml(text: str) -> dict[str, Any]:
    """Raises `ValueError`. A dotted key costs the parser its length squared."""
    if _ENDLESS_KEY.search(text):
        raise ValueError("a key is too long")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def parse_yaml(text: str, *, as_written: bool = False) -> object:
    """Raises `ValueError` if it is malformed, or larger than any manifest once its aliases are written out."""
    try:
        if len(text) <= _MOST_EXPANDED:
            root = yaml.compose(text, ShallowLoader)
            if root is None or not expands_too_far(root):
                return root and (_TextLoader if as_written else ShallowLoader)("").construct_document(root)
    except (yaml.YAMLError, KeyError, AttributeError, RecursionError) as error:  # a tag such as !!bool raises its own
        raise ValueError("it is not YAML") from error
    raise ValueError("it is too large")


def dig(data: object, *keys: str, expect: type[T]) -> T:
    """The value under the keys, or an empty one when it is missing or of another type than a manifest should have."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, expect) else expect()


def expands_too_far(root: yaml.Node) -> bool:
    return any(total > _MOST_EXPANDED for total in accumulate(_sizes(root)))


def _sizes(root: yaml.Node) -> Iterator[int]:
    """Of each node as the document would expand. Without end, if an alias holds itself."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield 10 + len(node.value)
        if isinstance(node, yaml.MappingNode):
            waiting.extend(part for pair in node.value for part in pair)
        elif isinstance(node, yaml.SequenceNode):
            waiting.extend(node.value)


def parse_env(text: str) -> dict[str, str | None]:
    """A line that cannot be read is passed over, where `dotenv_values` would warn of it on the terminal."""
    return {it.key: it.value for it in parse_stream(io.StringIO(text)) if it.key is not None}
