"""XML that a target wrote: a manifest or a test report."""

import re
from xml.etree import ElementTree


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
