"""One parse per file gives its functions, their metrics, its imports and its syntax marks."""

from vetrepo.code.suffixes import language_of

__all__ = ["language_of"]
