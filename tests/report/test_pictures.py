from datetime import date
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from tests import evidence as e
from vetrepo.records.atlas import MappedFile, Person
from vetrepo.records.history import HistoryFacts
from vetrepo.report.pictures import timeline
from vetrepo.report.pictures.code_map import Box, draw_map, squarified
from vetrepo.report.pictures.module_graph import draw_modules
from vetrepo.report.pictures.modules import modules

PATHS = st.lists(st.sampled_from(["a", "b", "src"]), max_size=3).map(lambda folders: "/".join([*folders, "f.py"]))


def sized(sizes):
    return [MappedFile(path=path, lines=lines) for path, lines in sizes.items()]


def history(by_month):
    return HistoryFacts.model_validate(e.history().data | {"commits_by_month": by_month})


@given(st.lists(st.integers(1, 100_000), min_size=1, max_size=30))
def test_boxes_are_in_proportion_and_do_not_overlap(sizes):
    sizes.sort(reverse=True)
    boxes = squarified(sizes, Box(0, 0, 300, 200))
    assert [box.width * box.height for box in boxes] == approx([60_000 * size / sum(sizes) for size in sizes])
    assert all(box.x + box.width < 300.01 and box.y + box.height < 200.01 for box in boxes)
    for a, b in combinations(boxes, 2):
        across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
        assert min(across, min(a.y + a.height, b.y + b.height) - max(a.y, b.y)) < 0.01


@given(st.dictionaries(PATHS, st.integers(1, 50_000), min_size=1), st.booleans())
def test_each_file_lies_in_one_module(sizes, down_to_files):
    found = modules(sized(sizes), down_to_files=down_to_files)
    assert sorted(file.path for module in found for file in module.files) == sorted(sizes)
    assert draw_map(sized(sizes)).layouts["narrow"]


def test_a_file_is_filled_only_as_far_as_it_is_risky():
    drawn = draw_map([MappedFile(path="cart.py", lines=200, critical_lines=50, high_lines=20)])
    [[tile]] = [district.tiles for district in drawn.layouts["wide"]]
    assert (tile.critical / tile.box.height, tile.high / tile.box.height) == approx((0.25, 0.1))
    assert drawn.caption.startswith("70 of its 200 lines (35%)")


def test_a_map_of_many_files_stays_small():
    drawn = draw_map(sized({f"part{number % 500}/f{number}.py": 10 + number % 90 for number in range(20_000)}))
    assert sum(len(district.tiles) for district in drawn.layouts["wide"]) < 2200


def test_modules_stand_above_those_they_use_and_only_a_circle_points_up():
    files = sized({"db.py": 300, "web.py": 200, "cart.py": 100, "unused.py": 90})
    graph = {"web.py": ["cart.py", "db.py"], "cart.py": ["db.py"]}
    drawn = draw_modules(files, graph)
    assert [node.label for node in drawn.nodes] == ["web.py", "cart.py", "db.py"]
    assert not any(arc.upward for arc in drawn.arcs) and "db.py: a change to it can reach 2 others" in drawn.caption
    assert sum(arc.upward for arc in draw_modules(files, graph | {"db.py": ["cart.py"]}).arcs) == 1
    assert draw_modules(files, {}) is None


def test_the_timeline_runs_to_the_day_of_the_report_so_that_silence_shows():
    ana = Person(name="Ana", percent_of_files=80, commits_by_month={"2020-01": 4})
    drawn = timeline.draw_timeline(history({"2020-01": 4, "2020-02": 6, "2021-05": 5}), [ana], date(2025, 6, 1))
    first, last = drawn.everyone.bars
    assert (first.title, first.height / last.height) == ("10 commits in the quarter from 2020-01", 2)
    assert last.x < (timeline.LEFT + timeline.RIGHT) / 2
    assert [(lane.share, lane.bars[0].x) for lane in drawn.people] == [("80%", first.x)]
