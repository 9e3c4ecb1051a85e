"""How each kind of project is found, installed and tested."""

from vetrepo.ecosystems import go, java, node, other, python, rust
from vetrepo.ecosystems.ecosystem import Ecosystem

ECOSYSTEMS: dict[str, Ecosystem] = {
    python.NAME: python,
    node.NAME: node,
    java.NAME: java,
    go.NAME: go,
    rust.NAME: rust,
    **other.READ_ONLY,
    other.NAME: other,
}
