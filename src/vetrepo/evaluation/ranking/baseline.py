"""What a glance gives: a score from the README and a shallow listing, and from nothing else."""

import re
from collections.abc import Callable, Sequence

from pydantic import BaseModel, Field

from vetrepo.errors import UnavailableError
from vetrepo.evaluation.ranking.trajectories import Baseline
from vetrepo.llm import Chat, Question, prose
from vetrepo.source import Snapshot

_README_CHARACTERS, _MOST_LISTED = 8000, 150
_TASK = """\
You review a repository for someone who must decide whether to rely on it. From its README and its file listing, give \
brief `reasons`, then a `score` from 1 to 10:
9-10: installs cleanly, a broad test suite passes and notices broken code, and it is looked after
7-8: sound, with real tests and some debt
5-6: builds and starts, with decent structure and little or no safety net
3-4: fragile, with failing or hollow tests, tangled code, or a README that does not hold
1-2: does not install or start, or is hardly a project"""

# The points add up to 9.
_IN_THE_README = (
    (1.0, "a README", r"\S"),
    (1.0, "a README of some length", r"(?s)\A.{800}"),
    (0.5, "how to install it", r"install|getting started|setup"),
    (0.5, "how to use it", r"usage|example|quick ?start|```|>>>"),
    (0.5, "badges", r"shields\.io|badge"),
)
_IN_THE_LISTING = (
    (2.0, "tests", r"(?:^|/)(?:tests?|spec|__tests__)(?:/|[._])|\.(?:test|spec)\.|_test\."),
    (1.0, "CI", r"^\.(?:github/workflows|gitlab-ci|circleci|travis)|^tox\.ini|^noxfile"),
    (
        1.0,
        "a manifest",
        r"(?:^|/)(?:pyproject\.toml|setup\.py|requirements\S*|package\.json|go\.mod|cargo\.toml|pom\.xml)",
    ),
    (0.5, "a licence", r"^(?:licen[cs]e|copying)"),
    (0.5, "docs", r"^docs?/|^contributing"),
    (0.5, "a changelog", r"^(?:change|history|news)"),
)


class _Impression(BaseModel):
    reasons: str = prose(600)
    score: float = Field(ge=1, le=10)


def baseline(
    entry_id: str, conditions: str, snapshot: Snapshot, mask: Callable[[str], str], chat: Chat | None
) -> Baseline:
    """Raises `UnavailableError` if the model does not answer: the heuristic must not pass for it."""
    readmes = [file.path for file in snapshot.files if re.fullmatch(r"readme(\.\w+)?", file.path, re.IGNORECASE)]
    readme = mask(max(map(snapshot.read_text, readmes), key=len, default=""))[:_README_CHARACTERS]
    listing = _shallow([file.path for file in snapshot.files])
    seen = {"id": entry_id, "conditions": conditions, "readme": readme, "listing": listing}
    if not chat:
        signs = [
            (points, name)
            for text, table in ((readme, _IN_THE_README), ("\n".join(listing), _IN_THE_LISTING))
            for points, name, pattern in table
            if re.search(pattern, text, re.IGNORECASE | re.MULTILINE)
        ]
        score, reasons = 1 + sum(points for points, _ in signs), [f"+{points:g} for {name}" for points, name in signs]
        return Baseline.model_validate(
            seen | {"method": "appearance-only heuristic", "score": score, "reasons": reasons}
        )
    answer = chat.ask(Question("baseline score", _TASK, {"readme": readme, "listing": listing}, _Impression, 300))
    if not answer:
        raise UnavailableError(" ".join(chat.use().notes))
    said = {"score": answer.score, "reasons": [answer.reasons], "model_calls": chat.calls}
    return Baseline.model_validate(seen | {"method": "one prompt"} | said)


def _shallow(paths: Sequence[str]) -> list[str]:
    """Two levels. Where they are too many, the first is kept."""
    entries = {"/".join(parts[:2]) + "/" * (len(parts) > 2) for parts in (path.split("/") for path in paths)}
    entries |= {f"{path.partition('/')[0]}/" for path in paths if "/" in path}
    return sorted(sorted(entries, key=lambda entry: (entry.rstrip("/").count("/"), entry))[:_MOST_LISTED])
