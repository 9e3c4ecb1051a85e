"""Measures the metrics of knowledge/metrics.yaml in raw evidence, and compares a stated value with that."""

from collections.abc import Callable, Sequence
from functools import cache
from math import floor, isclose
from typing import Any

from jinja2 import Environment, UndefinedError, meta

from vetrepo import knowledge
from vetrepo.english.vocabulary import Term
from vetrepo.judge.verifier import measures
from vetrepo.judge.verifier.measures import Data
from vetrepo.records.assessment import Value
from vetrepo.records.evidence import Evidence
from vetrepo.records.running import Project

_JINJA = Environment()
_JINJA.filters |= {"figure": "{:,}".format}


class Metric(Term, knowledge.Schema):
    tools: knowledge.Words
    means: str = ""
    measure: str = ""
    found: str = ""
    why_unknown: bool = False  # `found` also tells why there is no answer
    adds_up: bool = True  # over several sub-projects
    rounds_down: bool = False  # 99.6 may be given as 99

    @property
    def label(self) -> str:
        return self.means or self.metric.replace("_", " ")

    def sources(self, cited: Sequence[Evidence]) -> list[Evidence]:
        tool = next((tool for tool in self.tools if any(item.tool == tool for item in cited)), None)
        return [item for item in cited if item.tool == tool]

    def value(self, data: Data) -> Any:
        """None if it was not measured."""
        try:
            return _evaluated(self.measure or self.metric, data, self) if data else None
        except UndefinedError:
            return None

    def values(self, cited: Sequence[Evidence]) -> list[float]:
        """The figures that it may fairly be given."""
        values = [value for item in self.sources(cited) if (value := self.value(item.data)) is not None]
        values += [floor(value) for value in values if self.rounds_down]
        return [sum(values)] if self.adds_up and values else values

    def objection(self, says: str, stated: Value, cited: Sequence[Evidence]) -> str | None:
        """Anything but a figure must hold of each sub-project cited."""
        if not (sources := self.sources(cited)):
            return f"{says}, and cites no {self.tools[0]} evidence."
        for item in sources:
            value = self.value(item.data)
            comparable = bool(value) if isinstance(stated, bool) and value is not None else value
            if comparable != (list(stated) if isinstance(stated, tuple) else stated):
                return f"{says}, but {self._found(item.data, value)}."
        return None

    def _found(self, data: Data, value: Any) -> str:
        if not data:
            return "that was not measured"
        if value is None and not self.why_unknown:
            return "no tool measured that"
        template = self.found or f"the evidence has {{{{ value }}}} for {self.label}"
        return _JINJA.from_string(template).render(_context(template, data, self), value=value)


@cache
def metrics() -> dict[str, Metric]:
    return {each.metric: each for each in knowledge.load_all(Metric, "metrics.yaml")}


def narrowed(item: Evidence, project: str | None, rule: str | None = None) -> Evidence:
    """Evidence cut down to the sub-project with this label, or to what one check saw."""
    if rule and "sightings" in item.data:
        return item.model_copy(
            update={"data": {"sightings": [it for it in item.data["sightings"] if it["kind"] == rule]}}
        )
    named = [it for it in item.data.get("parts", ()) if Project.model_validate(it["project"]).label == project]
    return item.model_copy(update={"data": item.data | {"parts": named}}) if named else item


def figure_objection(written: str, label: str, values: Sequence[float], fair: Callable[[float], bool]) -> str | None:
    if not values:
        return f"It gives {written} for {label}, which was not measured."
    if any(map(fair, values)):
        return None
    return f"It gives {written} for {label}; the evidence has {round(values[0], 1):,.10g}."


def disagreement(name: str, stated: Value, cited: Sequence[Evidence]) -> str | None:
    """Why the evidence does not bear out a typed statement, or None if it does."""
    if not (metric := metrics().get(name)):
        return f"It states {name}, which is no metric."
    if isinstance(stated, int | float) and not isinstance(stated, bool):
        return figure_objection(f"{stated:,.10g}", metric.label, metric.values(cited), lambda it: isclose(it, stated))
    written = " and ".join(stated) if isinstance(stated, tuple) else stated
    answer = {True: "yes", False: "no", None: "no answer"}.get(written, written)  # type: ignore[arg-type]
    return metric.objection(f"It gives {answer} for “{metric.label}”", stated, cited)


def _evaluated(expression: str, data: Data, metric: Metric) -> Any:
    return _compiled(expression)(_context(f"{{{{ {expression} }}}}", data, metric))


def _context(template: str, data: Data, asking: Metric) -> Data:
    """A name is a field of the data, or else another metric. What was not measured stays undefined."""
    others = {name: metrics()[name] for name in _names_in(template) & metrics().keys() - {asking.metric, *data}}
    known = {name: metric.value(data) for name, metric in others.items()} | data
    return {name: value for name, value in known.items() if value is not None} | measures.FUNCTIONS | {"data": data}


_compiled = cache(_JINJA.compile_expression)


@cache
def _names_in(template: str) -> set[str]:
    return meta.find_undeclared_variables(_JINJA.parse(template))
