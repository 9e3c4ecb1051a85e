"""How each kind of project is found, installed and tested."""

from vetrepo.ecosystems import node, python
from vetrepo.ecosystems.ecosystem import Ecosystem

ECOSYSTEMS: dict[str, Ecosystem] = {python.NAME: python, node.NAME: node}
