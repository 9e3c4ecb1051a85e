"""What a name tells of the data under it, from `knowledge/columns.yaml`."""

from vetrepo.application.names import has_word
from vetrepo.knowledge import Schema, Words, load


class ColumnWords(Schema):
    personal: Words
    personal_in_people: Words
    names: Words
    secret: Words
    not_a_value: Words
    people: Words


def column_words() -> ColumnWords:
    return load(ColumnWords, "columns.yaml")


def is_personal(name: str, table: str = "") -> bool:
    """A way to reach a person, or a private fact about one. A person's name alone is not."""
    words = column_words()
    in_people = has_word(table, words.people) and has_word(name, words.personal_in_people)
    return in_people or (has_word(name, words.personal) and not has_word(name, words.not_a_value))


def is_secret(name: str) -> bool:
    """A password, its hash, a token or a key."""
    words = column_words()
    return has_word(name, words.secret) and not has_word(name, words.not_a_value)
