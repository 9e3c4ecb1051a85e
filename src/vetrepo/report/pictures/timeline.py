"""Activity and ownership over time: everyone's commits up to the day of the assessment, and a lane for each person."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from vetrepo.records.atlas import Person
from vetrepo.records.history import HistoryFacts
from vetrepo.rules.phrases import ago
from vetrepo.text import counted, one_line

WIDTH, LEFT, RIGHT = 460, 120, 420  # pixels; names stand left of the bars, and shares right
_TOP, _TALL, _LANE, _AXIS = 18, 110, 30, 30
_MOST_BARS, _FEWEST_BARS, _MOST_YEARS = 44, 12, 6
_PERIODS = {1: "month", 3: "quarter", 6: "half-year", 12: "year", 60: "five years"}


@dataclass(frozen=True)
class Bar:
    x: float
    height: float
    title: str


@dataclass(frozen=True)
class Lane:
    label: str
    share: str
    """Of today's files."""
    baseline: int
    bars: tuple[Bar, ...]


@dataclass(frozen=True)
class Timeline:
    caption: str
    scale: str
    height: int
    bar_width: float
    everyone: Lane
    people: tuple[Lane, ...]
    years: tuple[tuple[float, int], ...]
    """Where each labelled year begins."""


def draw_timeline(history: HistoryFacts, people: Sequence[Person], today: date) -> Timeline | None:
    if not history.commits_by_month:
        return None
    months = [*map(_number, history.commits_by_month), 12 * today.year + today.month - 1]
    step = next((step for step in _PERIODS if (max(months) - min(months)) // step < _MOST_BARS), max(_PERIODS))
    last = max(months) // step
    first = min(min(months) // step, last - _FEWEST_BARS + 1)
    slot = (RIGHT - LEFT) / (last - first + 1)

    def bars(counts: Counter[int], room: float, most: int) -> tuple[Bar, ...]:
        return tuple(
            Bar(LEFT + slot * (at - first), max(2, room * count / most), _title(at * step, step, count))
            for at, count in sorted(counts.items())
        )

    totals, own = _gathered(history.commits_by_month, step), [_gathered(it.commits_by_month, step) for it in people]
    peak, own_peak = max(totals.values()), max((count for counts in own for count in counts.values()), default=1)
    lanes_begin = _TOP + _TALL + _AXIS
    years = [year for year in range(first * step // 12, last * step // 12 + 1) if 12 * year >= first * step]
    return Timeline(
        caption=_caption(history, people),
        scale=f"commits in each {_PERIODS[step]}, at most {peak:,}",
        height=lanes_begin + _LANE * len(people) + 4,
        bar_width=0.8 * slot,
        everyone=Lane("Everyone", "", _TOP + _TALL, bars(totals, _TALL, peak)),
        people=tuple(
            Lane(
                label=one_line(person.name, 15),
                share=f"{person.percent_of_files:.0f}%",
                baseline=lanes_begin + _LANE * row,
                bars=bars(counts, _LANE - 7, own_peak),
            )
            for row, (person, counts) in enumerate(zip(people, own, strict=True), 1)
        ),
        years=tuple(
            (LEFT + slot * (12 * year / step - first), year) for year in years[:: -(1 + len(years) // _MOST_YEARS)]
        ),
    )


def _number(month: str) -> int:
    year, _, number = month.partition("-")
    return 12 * int(year) + int(number) - 1


def _gathered(by_month: Mapping[str, int], step: int) -> Counter[int]:
    counts: Counter[int] = Counter()
    for month, commits in by_month.items():
        counts[_number(month) // step] += commits
    return counts


def _title(month: int, step: int, commits: int) -> str:
    return f"{counted(commits, 'commit')} in the {_PERIODS[step]} from {month // 12}-{month % 12 + 1:02}"


def _caption(history: HistoryFacts, people: Sequence[Person]) -> str:
    makers = {
        counted(history.authors, "person", "people"): history.authors,
        counted(len(history.bots), "bot"): history.bots,
    }
    work = f"{' and '.join(text for text, some in makers.items() if some)} made {counted(history.commits, 'commit')}"
    text = f"{work} since {history.first_commit.year}, the last {ago(history.days_since_last_commit)}."
    if history.authors + len(history.bots) > 1 and people and (main := people[0]).percent_of_files:
        text += f" {main.name} is a main author of {main.percent_of_files:.0f}% of today's files."
    return text
