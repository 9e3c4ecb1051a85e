"""Check the options once, before any repository is opened, and fix them for everyone."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.investigation import DEFAULT_REQUESTS, Inquiry
from vetrepo.judge import RUBRIC_VERSION
from vetrepo.llm import choose_endpoint, read_variables
from vetrepo.pipeline import reader_named
from vetrepo.portfolio.reviewer_tests import read_tests
from vetrepo.portfolio.starter import read_starter
from vetrepo.records.portfolio import Terms
from vetrepo.settings import read_settings


def scorer() -> str:
    return f"vetrepo {version('vetrepo')} with rubric {RUBRIC_VERSION}"


def agree_terms(
    *,
    run: bool = True,
    quick: bool = False,
    network: str | None = None,
    allow_hosts: Sequence[str] = (),
    reader: str | None = None,
    model: str | None = None,
    investigate: bool = False,
    budget: int = DEFAULT_REQUESTS,
    task: Path | None = None,
    top: int = 10,
    timeout: float = 1800,
    starter: Path | None = None,
    tests: Path | None = None,
) -> Terms:
    """Defaults are settled here, so that no worker's own variables can choose another network or model."""
    if top < 1 or not 0 < timeout < 10**6:
        raise InputError("--top and --timeout take a number above 0, and --timeout one below a million.")
    if tests and not run:
        raise InputError("--tests runs each submission's code, and --no-run forbids that. Leave out one of them.")
    settings = read_settings(network, allow_hosts)
    endpoint = choose_endpoint(model, read_variables(lambda _folder, _text: False), settings)
    inquiry = Inquiry.asked_for(investigate, budget, task)
    inquiry.require_a_model(endpoint is not None)
    return Terms(
        scorer=scorer(),
        network=settings.network,
        allow_hosts=settings.allowed_hosts,
        run=run,
        quick=quick,
        reader=reader_named(reader),
        model=endpoint.name if endpoint else "none",
        budget=budget if investigate else None,
        requirements=inquiry.requirements,
        top=top,
        timeout=timeout,
        starter=read_starter(starter, settings) if starter else None,
        reviewer_tests=read_tests(tests) if tests else {},
    )
