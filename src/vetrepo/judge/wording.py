"""A typed claim in words, from knowledge/rubric_sentences.yaml. This comes last: no score depends on it."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from vetrepo import knowledge
from vetrepo.records.assessment import Claim, Judgement
from vetrepo.rules.phrases import ago, agreeing, listed
from vetrepo.rules.results import Part
from vetrepo.text import counted, one_line

if TYPE_CHECKING:
    from jinja2 import Environment


class _Words(knowledge.Schema):
    sentences: dict[str, str]


def worded(judgement: Judgement, parts: Sequence[Part]) -> Judgement:
    def in_words(claim: Claim) -> Claim:
        values = {each.metric: each.value for each in claim.statements}
        text = _sentences().get_template(str(claim.kind)).render(values, stated=list(values), rule=claim.rule)
        part = next((part for part in parts if part.project.label == claim.project), None)
        return claim.model_copy(update={"text": part.says(text) if part else text})

    dimensions = (it.model_copy(update={"claims": tuple(map(in_words, it.claims))}) for it in judgement.dimensions)
    return judgement.model_copy(update={"dimensions": tuple(dimensions)})


@cache
def _sentences() -> "Environment":
    from jinja2 import DictLoader, Environment, StrictUndefined  # a scan does without it

    loader = DictLoader(knowledge.load(_Words, "rubric_sentences.yaml").sentences)
    jinja = Environment(loader=loader, undefined=StrictUndefined)  # plain text: each report escapes it
    jinja.filters |= {each.__name__: each for each in (ago, agreeing, counted, listed, one_line)}
    jinja.filters |= {"figure": "{:,}".format, "percent": "{:.0f}%".format}
    return jinja
