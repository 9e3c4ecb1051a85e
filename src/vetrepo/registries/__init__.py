"""Where the user's own package clients download from. No registry's address is written in this project."""

from vetrepo.registries.index import Index, Route, default_route
from vetrepo.registries.npm import NpmRegistries, npm_registries
from vetrepo.registries.python import python_indexes

__all__ = ["Index", "NpmRegistries", "Route", "default_route", "npm_registries", "python_indexes"]
