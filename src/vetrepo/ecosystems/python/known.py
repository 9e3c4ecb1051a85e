"""What we know about packages, from `knowledge/packages/python.yaml`."""

from functools import cached_property

from packaging.utils import canonicalize_name

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.symptoms import prescribed
from vetrepo.knowledge import Schema, Words, load


class Known(Schema):
    imported_by_their_own_name: Words
    imported_by_another_name: dict[str, str]
    conda_names: dict[str, str]
    loaded_by_others: Globs
    not_for_tests: Globs
    too_large: Globs
    lists_for_tests: Globs
    lists_for_development: Globs
    dropped_with_a_value: Globs
    dropped: Globs
    settings_of_ci: Globs
    republished: Words
    other_systems: Globs
    used_without_an_import: Words
    often_indirect: Words
    never_chosen: Words
    also_provided_by: dict[str, Words]

    @cached_property
    def package_of_module(self) -> dict[str, str]:
        plain = {module: str(canonicalize_name(module)) for module in self.imported_by_their_own_name}
        return plain | self.imported_by_another_name

    @cached_property
    def well_known(self) -> frozenset[str]:
        return frozenset([*self.package_of_module.values(), *prescribed(Option.WITH)])


def known() -> Known:
    return load(Known, "packages/python.yaml")
