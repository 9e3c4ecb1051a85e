"""What a server's refusal says is wrong with a body, and the fields with that put right."""

import re
from collections.abc import Iterator
from dataclasses import replace

from vetrepo.use.operations.fields import Fields, changed, envelope, leaves, merged, named, nested
from vetrepo.use.places import Keys, walk
from vetrepo.use.values import Field, is_named, plain, written_otherwise
from vetrepo.use.visit import Answer
from vetrepo.use.words import mentions, messages, sign, words

_PLACES = ("loc", "path", "param", "field", "property")  # keys under which an error names its field
_WRAPPERS = "* error errors message messages msg detail details data issues fielderrors nonfielderrors status code body"


def mended(fields: Fields, answer: Answer, kinds: list[str]) -> Fields:
    """`kinds` name the record, and so the envelope that the server may want."""
    complaints, given = list(_complaints(answer))[:40], fields
    for keys, message in complaints:
        lacking = [keys] if keys and re.search(r"(?i)required|missing|blank|empty|undefined", message) else []
        for missing in lacking or _missing_in(message):
            fields = _with(fields, missing, kinds)
        about = [it for _, it in leaves(fields) if plain(it.name) == plain("".join(keys[-1:]))] or [
            it for _, it in leaves(fields) if mentions(message, it.name)
        ]
        for field in about[:1]:
            fields = changed(fields, lambda it, field=field, said=message: _remedied(it, said) if it == field else it)  # type: ignore[misc]
    said = " ".join(" ".join((*keys, message)) for keys, message in complaints)
    return changed(fields, lambda it: written_otherwise(it, said)) if fields == given else fields


def _complaints(answer: Answer) -> Iterator[tuple[Keys, str]]:
    """Each message, with the keys of the field that it is filed under."""
    if answer.error:
        yield (), answer.error
    if answer.data is None and not answer.is_page:
        yield (), answer.text[:500]
    told: list[Keys] = []
    for keys, value in walk(answer.data):
        place = next((value[it] for it in _PLACES if value.get(it)), None) if isinstance(value, dict) else None
        if place and "/" not in str(place):
            told.append(keys)
            steps = place if isinstance(place, list) else str(place).split(".")
            steps = steps[1:] if steps[0] == "body" and "loc" in value else steps  # type: ignore[operator]
            said = {key: it for key, it in value.items() if key not in ("input", "value", "url", *_PLACES)}  # type: ignore[union-attr]
            yield tuple("*" if str(it).isdecimal() else str(it) for it in steps), str(said)[:500]
        elif isinstance(value, str) and "stack" not in keys and not any(keys[: len(it)] == it for it in told):
            is_filed = keys[-1:] == ("*",) and keys[-2:-1] == ("body",) and len(value.split()) < 6
            own = [it for it in keys if plain(it) not in _WRAPPERS.split() and it != "*"]
            yield tuple(own or ["body"] * is_filed), value[:500]


def _missing_in(message: str) -> Iterator[Keys]:
    for found in sign(messages().missing).finditer(message):
        for phrase in re.split(r",| and | or ", next(filter(None, found.groups()), "")):
            own = [it for it in re.findall(r"[\w.]+", phrase) if it.lower() not in messages().not_names]
            if 0 < len(own) <= 2:
                name = "_".join(own).lower() if len(own) > 1 else own[0][0].lower() + own[0][1:]
                yield tuple(filter(None, name.split(".")))


def _with(fields: Fields, keys: Keys, kinds: list[str]) -> Fields:
    if not keys or keys[-1] == "*" or keys == envelope(fields):
        return fields
    if keys[0] in kinds and len(keys) == 1 and not envelope(fields) and len(fields) != 1:
        return (Field(keys[0], "object", fields=tuple(it for it in fields if it.name != keys[0])),)
    if own := named(fields, keys[-1]):
        is_misspelt = own.name != keys[-1] and own.is_required and keys[-1].lower() != own.name.lower()
        name = keys[-1] if is_misspelt else own.name
        return changed(fields, lambda it: replace(it, name=name, is_required=True) if it == own else it)
    if is_named(keys[-1], words().fields.set_by_server) and keys[-1] != "slug":
        return fields
    outer = keys[:-1] if keys[:1] == envelope(fields) else (*envelope(fields), *keys[:-1])
    return merged(fields, nested(outer, (Field(keys[-1], is_required=True),)))


def _remedied(field: Field, message: str) -> Field | None:
    for remedy in messages().remedies:
        if found := sign(remedy.sign).search(message):
            if remedy.drops:
                return None
            better = replace(field, type=remedy.type or field.type)
            if remedy.sets == "choices":
                better = replace(field, choices=(found[1],))
            elif remedy.sets:
                better = replace(field, **{remedy.sets: float(found[1])})  # type: ignore[arg-type]
            if better != field:
                return better
    return field
