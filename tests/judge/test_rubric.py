"""The scale and the principles of docs/score.md, one test each."""

from datetime import date

import pytest

from tests import evidence as e
from vetrepo.inspector.trial.strength.places import PLACES
from vetrepo.judge.rubric import WEIGHTS
from vetrepo.records.assessment import Reader
from vetrepo.records.audit import EndOfLife
from vetrepo.records.inventory import InventoryFacts
from vetrepo.records.running import Help, Project

APPLICATION = e.dependencies(library=False, lock_file="uv.lock")


def score(*changed):
    return e.judged(e.library(*changed)).score


def dimension(name, evidence):
    return next(each for each in e.judged(evidence).dimensions if each.name == name)


def width(marked):
    return marked.high - marked.low


@pytest.mark.parametrize("reader", [None, *Reader])
def test_the_weights_make_a_whole(reader):
    assert sum(WEIGHTS[reader]) == pytest.approx(1)


def test_a_healthy_library_is_at_the_top_of_the_scale():
    assert score().value >= 9


def test_a_dimension_is_one_plus_its_claims_and_the_score_is_their_weighted_mean():
    judgement = e.judged(e.library(e.suite(e.LIBRARY, e.failures(9), passed=70), e.lint(findings=25)))
    for each in judgement.dimensions:
        assert each.value == round(1 + sum(claim.points for claim in each.claims), 1)
    assert judgement.score.value == round(sum(each.value * each.weight for each in judgement.dimensions), 1)


def test_with_no_real_tests_the_score_stops_at_six():
    assert 5 <= score(e.no_suite()).value <= score(e.no_suite()).high == 6


def test_untested_code_is_fragile_if_it_is_also_tangled_and_too_long_to_check_by_reading():
    tangled = {"percent_by_risk": {"High": 50}}
    assert score(e.no_suite(), e.architecture(**tangled)).value < 4.5
    assert score(e.no_suite(), e.architecture(**tangled, product_lines=300)).value > 5
    assert score(e.architecture(**tangled)).value > 8


def test_an_untested_server_gains_nothing_by_a_language_that_we_do_not_review():
    served = e.record(InventoryFacts(operations=[f"GET /{it}" for it in "abcdef"]))
    unreviewed, plain = score(APPLICATION, e.no_suite(), served), score(APPLICATION, e.no_suite())
    assert unreviewed.value < plain.value - 0.5
    assert unreviewed.high == plain.high
    assert score(APPLICATION, served) == score(APPLICATION)


@pytest.mark.parametrize("stage", ["install", "start"])
def test_what_does_not_install_or_start_is_at_the_bottom(stage):
    assert score(e.build(**{stage: e.stage("fails", "project")}), e.idle_suite()).high <= 2


def test_a_failed_start_is_less_grave_when_tests_show_that_the_code_works():
    assert 2 < score(e.build(start=e.stage("fails", "project"))).value <= 4


@pytest.mark.parametrize("fault", ["environment", "incomplete_copy", "unknown"])
def test_a_failure_that_is_not_the_projects_scores_as_if_nothing_was_run(fault):
    failed = e.build(install=e.stage("fails", fault), build=e.UNTRIED, start=e.UNTRIED)
    assert score(failed, e.idle_suite()) == score(e.untried_build(), e.idle_suite())


@pytest.mark.parametrize(
    "suite",
    [e.idle_suite(outcome="broken", stage=e.stage("fails", "project")), e.suite(e.LIBRARY, e.failures(120), passed=80)],
)
def test_broken_or_mostly_failing_tests_are_fragile(suite):
    assert 3 <= score(suite).value <= 4


def test_a_few_failures_cost_in_proportion():
    costs = [9 - dimension("Tests", [e.suite(e.LIBRARY, e.failures(n), passed=1000 - n)]).value for n in (10, 50, 100)]
    assert costs == pytest.approx([0.2, 0.8, 1.6])


@pytest.mark.parametrize("group", [e.blocked(20), e.failures(20, fault="incomplete_copy")])
def test_tests_that_we_stopped_earn_nothing_cost_nothing_and_widen_the_range(group):
    half = e.strength(coverage=45)
    without = dimension("Tests", [half, e.suite(passed=100)])
    stopped = dimension("Tests", [half, e.suite(e.LIBRARY, group, passed=100)])
    assert stopped.value == without.value
    assert stopped.low < without.low and stopped.high > without.high


@pytest.mark.parametrize(
    "suite",
    [
        e.suite(e.LIBRARY, e.blocked(195), passed=5),
        e.suite(passed=5, finished=False, written_tests=200, asserting_tests=200),
    ],
)
def test_a_suite_that_we_mostly_stopped_is_estimated_like_one_that_was_not_run(suite):
    tests = dimension("Tests", [suite])
    assert tests.provisional
    assert tests.value == dimension("Tests", [e.idle_suite()]).value


@pytest.mark.parametrize("number", [20, 150, 200])
def test_an_excuse_without_proof_counts_only_in_the_range(number):
    groups = (e.failures(number), e.failures(number, "may need a display", "unknown"))
    failing, excused = (score(e.suite(e.LIBRARY, group, passed=200 - number)) for group in groups)
    assert excused.value <= failing.value
    assert excused.high > failing.high


@pytest.mark.parametrize(
    "suite",
    [
        e.idle_suite(stage=e.stage("could_not_determine", "unknown").model_copy(update={"unproven": True})),
        e.suite(passed=5, finished=False, seconds=1700, written_tests=200, asserting_tests=200),
    ],
)
def test_so_does_a_suite_that_gives_no_result_or_dawdles_until_the_time_is_up(suite):
    assert score(suite).value <= 4 < score(suite).high
    assert e.assessed(e.library(suite)).verification.corrections == ()


@pytest.mark.parametrize("number", [2, 20, 150])
def test_a_known_failure_costs_as_a_failure_does(number):
    known = e.suite(passed=200 - number, skipped=number, known_failures=number)
    assert score(known).value == score(e.suite(e.LIBRARY, e.failures(number), passed=200 - number)).value
    assert e.assessed(e.library(known)).verification.corrections == ()


def test_a_few_known_failures_and_any_honest_skips_cost_next_to_nothing():
    assert score(e.suite(passed=200, skipped=63, known_failures=3)).value >= score().value - 0.1


@pytest.mark.parametrize(("seconds", "is_its_own_doing"), [(20, False), (900, True)])
def test_a_suite_too_slow_for_its_size_gains_nothing_by_going_unmeasured(seconds, is_its_own_doing):
    unmeasured = e.strength(coverage=None, tried=0, checked=0, crashed=0, statements=0, out_of_time=True)
    evidence = (e.suite(seconds=seconds), unmeasured)
    assert (score(*evidence).value <= 6) is is_its_own_doing
    assert score(*evidence).high > 9
    assert e.assessed(e.library(*evidence)).verification.corrections == ()


def test_a_tiny_library_stays_under_the_top_band_unless_its_tests_strength_was_measured():
    tiny = e.architecture(product_lines=99)
    assert score(tiny).high == 8.4 < score(tiny, e.strength(coverage=100, checked=20, crashed=0)).high


def test_a_suite_that_cannot_fail_earns_nothing_and_caps_the_score():
    evidence = e.library(e.suite(planted_test="passed"))
    assert dimension("Tests", evidence).high == 1
    assert e.judged(evidence).score.high == 4


@pytest.mark.parametrize("failed", [0, 4])
def test_empty_tests_neither_earn_nor_dilute_failures(failed):
    groups = [e.failures(failed)] if failed else []
    padded = e.suite(e.LIBRARY, *groups, passed=212, asserting_tests=12 + failed)
    assert score(padded) == score(e.suite(e.LIBRARY, *groups, passed=12))


def test_the_scaffolds_test_earns_nothing():
    assert score(e.suite(passed=1, scaffold_tests=1, stage=e.stage("no_real_tests"))) == score(e.no_suite())


def test_a_suite_that_skips_everything_earns_nothing():
    assert dimension("Tests", [e.suite(passed=0, skipped=200)]).value == 1


def test_a_thousand_rows_for_one_test_are_not_a_broad_suite():
    assert dimension("Tests", [e.suite(passed=1000, written_tests=1, asserting_tests=1)]).value < 3


def test_breadth_is_judged_against_the_size_of_the_code():
    small, large = (Project(path=".", ecosystem="python", lines=lines) for lines in (400, 40_000))
    assert dimension("Tests", [e.suite(small, passed=40)]).value == 9
    assert dimension("Tests", [e.suite(large, passed=40)]).value < 5


def test_hello_world_with_one_test_is_not_sound():
    tiny = Project(path=".", ecosystem="python", manifest="pyproject.toml", lines=12)
    changed = [e.build(tiny), e.suite(tiny, passed=1), e.dependencies(tiny, runtime=0), e.lint(findings=0, lines=12)]
    assert score(*changed, e.architecture(product_lines=12)).value < 6.5


def test_the_top_band_needs_enough_logic_to_fill_the_sample_of_breaks():
    few = {"coverage": 100, "tried": 11, "checked": 11, "crashed": 0}
    assert score(e.strength(**few)).high == 8.4
    assert score(e.strength(**few, planned=PLACES - 1)).high == 8.4
    assert score(e.strength(**few, planned=PLACES)).value > 8.5  # the time ran out, which is not its fault


def test_not_running_is_neither_a_pass_nor_a_failure():
    evidence = e.library(e.untried_build(), e.idle_suite())
    unrun = e.judged(evidence).score
    assert score(e.suite(e.LIBRARY, e.failures(150), passed=50)).value < unrun.value < score().value
    assert width(unrun) > width(score()) + 3
    assert [each.name for each in e.judged(evidence).dimensions if each.provisional] == ["Runs", "Tests", "Upkeep"]


def test_a_release_that_leaves_its_tests_out_gets_credit_for_them_only_in_the_range():
    assert score(e.suite_left_out()).value == score(e.no_suite()).value < score(e.suite_left_out()).high
    assert width(dimension("Tests", [e.suite_left_out()])) == 9


def test_a_dimension_with_nothing_to_go_by_is_null_and_widens_the_range():
    evidence = e.library(e.unmeasured(e.dependencies().id))
    assert dimension("Dependencies", evidence).value is None
    assert e.judged(evidence).score.low < score().low - 0.5


def test_a_missing_history_earns_nothing_and_costs_a_tested_library_little():
    missing = score(e.unmeasured("analyze_git_history"))
    assert score().value - 0.2 < missing.value <= score(e.history(idle_days=3000, commits=1)).value
    assert missing.high == score().high


def test_a_language_that_cannot_be_run_is_judged_by_reading():
    java = [e.architecture(), e.history(), *map(e.unmeasured, ["check_build", "run_tests", "check_dependencies"])]
    values = {each.name: (each.value is not None, each.provisional) for each in e.judged(java).dimensions}
    assert values["Tests"] == values["Code"] == (True, True)
    assert values["Runs"] == values["Dependencies"] == (False, False)


def test_a_small_part_that_runs_does_not_vouch_for_a_large_one_that_was_not_tried():
    runs = dimension("Runs", e.library(e.architecture(product_lines=20_000)))
    assert runs.provisional and runs.value < 7


def test_code_that_a_suite_may_reach_is_not_called_untested():
    with_c_extension = dimension("Tests", e.library(e.architecture(product_lines=8000)))
    assert with_c_extension.provisional
    assert [claim.cap for claim in with_c_extension.claims] == [None, None, None]


def test_a_tidy_history_alone_is_not_a_high_score():
    assert e.judged([e.history(), e.unmeasured("read_architecture")]).score.value < 6.5


def test_when_every_tool_fails_the_range_is_the_whole_scale():
    nothing = e.judged([e.unmeasured(item.id) for item in e.library()]).score
    assert (nothing.low, nothing.high) == (1, 10)


def test_a_quiet_library_whose_tests_pass_is_not_punished():
    assert score(e.history(idle_days=3000)).value == score().value


def behind(outdated, current=0, **changes):
    days = [2000] * outdated + [0] * current
    return e.audit(standings=[e.standing(f"p{at}", days_behind=it) for at, it in enumerate(days)], **changes)


def test_an_application_whose_dependencies_are_far_behind_loses_the_top_of_the_scale():
    assert min(score(APPLICATION, audit).value for audit in (behind(0, 9), behind(1), behind(2, 7))) >= 9
    assert [score(APPLICATION, audit).value for audit in (behind(5, 5), behind(9, 1))] == [8, 7]
    unused = [{"name": f"p{at}", "location": e.SOMEWHERE} for at in range(5, 20)]
    assert score(APPLICATION, behind(5, 15, unused=unused)).value == 7
    assert score(APPLICATION, behind(3, 3, not_looked_up=tuple("abcdefgh"))).value >= 9


def test_where_their_age_is_unknown_a_long_quiet_lowers_the_range_and_hardly_the_score():
    active, quiet = score(APPLICATION), score(APPLICATION, e.history(idle_days=1500))
    assert (round(active.value - quiet.value, 1), quiet.low) == (0.2, 7) and active.low > 7


@pytest.mark.parametrize(("days", "capped"), [(100, False), (400, True)])
def test_so_does_one_that_has_long_run_on_something_unsupported(days, capped):
    ended = EndOfLife(product="Django", series="2.2", ended=e.TODAY, days_since=days, location=e.SOMEWHERE)
    assert (score(APPLICATION, e.audit(end_of_life=[ended])).value == 8) is capped
    assert score(e.audit(end_of_life=[ended])).value > 9


def test_the_number_of_authors_never_counts():
    assert score(e.history(authors=1, bus_factor=1, active_months=1)) == score()


def test_parts_weigh_by_their_lines():
    larger, smaller = (e.judged(e.shop(e.suite(part))).score.value for part in (e.FRONTEND, e.BACKEND))
    assert larger > smaller > e.judged(e.shop()).score.value


def test_a_minor_part_that_does_not_install_does_not_sink_the_rest():
    site = Project(path="site", ecosystem="node", lines=40)
    assert score(e.build(site, install=e.stage("fails", "project")), e.no_suite(site)).value >= 9


def test_parts_that_all_fail_to_install_get_the_full_cap():
    failed = [e.build(part, install=e.stage("fails", "project")) for part in (e.FRONTEND, e.BACKEND)]
    assert e.judged(e.shop(*failed)).score.value == 2


def test_help_costs_and_a_workaround_costs_more():
    builds = [
        e.build(),
        e.build(help=(Help(text="a Redis server"),)),
        e.build(help=(Help(text="an older Python", workaround=True),)),
        e.build(worked_as_of=date(2019, 4, 2)),
    ]
    assert [dimension("Runs", [build]).value for build in builds] == [10, 9, 8, 8]


def test_a_lock_file_beats_pins_which_beat_ranges_which_beat_nothing():
    changes = [{"lock_file": "uv.lock"}, {"pinned": 4}, {}, {"open": 4}, {"runtime": 0, "undeclared": ("flask",)}]
    values = [dimension("Dependencies", [e.dependencies(library=False, **change)]).value for change in changes]
    assert values == [10, 9, 7, 5, 1]


@pytest.mark.parametrize(
    "worse",
    [
        e.architecture(percent_by_risk={"Critical": 30}),
        e.architecture(duplicated_percent=15),
        e.lint(findings=40),
        e.lint(likely_bugs=2),
    ],
)
def test_tangled_copied_untidy_or_buggy_code_costs(worse):
    assert dimension("Code", e.library(worse)).value < dimension("Code", e.library()).value - 0.2


def test_only_tests_whose_strength_was_measured_earn_full_marks():
    measured, counted = dimension("Tests", e.library(e.strength())), dimension("Tests", e.library())
    assert (measured.value, measured.provisional) == (10, False)
    assert (counted.value, counted.provisional) == (9, True)
    assert width(counted) > width(measured)


def test_once_strength_is_measured_the_number_of_tests_earns_nothing():
    half = e.strength(coverage=45)
    assert {dimension("Tests", e.library(half, e.suite(passed=tests))).value for tests in (5, 5000)} == {5.5}


def test_tests_that_only_notice_crashes_are_no_better_than_none():
    assert score(e.strength(coverage=100, checked=0, crashed=12)).value == score(e.no_suite()).value


def test_a_suite_that_notices_not_even_a_crash_is_fragile():
    assert score(e.strength(tried=6, planned=6, checked=0, crashed=0)).high == 4  # all the places that it has
    assert score(e.strength(tried=6, planned=20, checked=0, crashed=0)).high > 4
    assert score(e.strength(checked=0, crashed=0)).high == 4


def test_running_out_of_time_widens_the_range():
    whole, cut = e.strength(), e.strength(tried=10, checked=7, crashed=2, planned=20)
    assert score(cut).value == score(whole).value
    assert width(score(cut)) > width(score(whole))


def test_a_sample_cut_short_gets_the_benefit_of_the_doubt_only_in_the_range():
    few, many = (e.strength(tried=4 * times, checked=times, crashed=0, planned=20) for times in (1, 5))
    assert score(few).value == score(many).value < 7
    assert score(many).high < 8.5 < score(few).high


def test_crashes_count_only_as_far_as_the_checks_show_teeth():
    def tests(checked, crashed):
        return dimension("Tests", [e.suite(), e.strength(tried=10 + crashed, checked=checked, crashed=crashed)]).value

    assert tests(2, 10) == tests(2, 0) == 1
    assert tests(5, 0) < tests(5, 10) < tests(8, 0)


def test_too_few_breaks_to_go_by_leave_the_count_and_the_coverage():
    tests = dimension("Tests", e.library(e.strength(coverage=45, tried=1, checked=1, crashed=0, planned=20)))
    assert (tests.value, tests.provisional) == (5, True)


def test_a_token_test_does_not_lift_the_penalty_on_tangled_code():
    tangled = e.architecture(percent_by_risk={"High": 50})
    assert score(tangled, e.suite(passed=1), e.strength(coverage=2)).value <= 4.5


def test_hollow_tests_do_not_make_a_quiet_library_a_finished_one():
    quiet = e.history(idle_days=3000)
    assert score(quiet, e.strength(checked=0)).value == score(quiet, e.no_suite()).value


def test_commits_that_wrote_no_code_earn_nothing():
    old = {"code_commits": 2, "days_since_code_commit": 1500}
    assert score(APPLICATION, e.history(**old)) == score(APPLICATION, e.history(idle_days=1500, commits=2, **old))


def test_true_statements_and_clean_searches_earn_nothing():
    assert score(e.readme(true=200), e.red_flags(), e.audit()).value == score().value


def test_false_statements_cost_and_many_boasts_cap_the_score():
    readmes = [e.readme(), e.readme("file", "command"), e.readme("ci", "tests"), e.readme(*["feature"] * 3)]
    values = [score(readme).value for readme in readmes]
    assert values[0] > values[1] > values[2] > values[3] == 6
    assert score(e.readme(*["feature"] * 9)).value == 4


def test_only_flaws_in_what_users_get_cost():
    flaws = [[], [e.flaw(scope="development")], [e.flaw(rating="low")], [e.flaw()], [e.flaw(), e.flaw("ssl")]]
    values = [dimension("Dependencies", e.library(e.audit(vulnerabilities=each))).value for each in flaws]
    assert values == [10, 10, 9.8, 8.5, 7]


def test_vulnerabilities_that_were_not_looked_up_widen_the_range():
    unknown, clean = (dimension("Dependencies", e.library(e.audit(vulnerabilities=each))) for each in (None, ()))
    assert (unknown.value, unknown.low, clean.low) == (10, 7, 10)


def test_no_file_name_gets_a_red_flags_cap_struck():
    flagged = e.library(e.red_flags(secrets=[e.secret("900 tests pass/it has no secrets.py")]))
    assert e.assessed(flagged).score.high == 4


def test_each_reader_weighs_what_matters_to_their_decision():
    old_take_home = e.library(APPLICATION, e.history(idle_days=1500), behind(5))
    assert e.judged(old_take_home, Reader.HIRING).score.value > 9 > e.judged(old_take_home).score.value
    tangled = e.library(e.architecture(percent_by_risk={"Critical": 60}))
    assert e.judged(tangled, Reader.TAKEOVER).score.value < e.judged(tangled, Reader.DEPENDENCY).score.value


@pytest.mark.parametrize("reader", Reader)
def test_a_red_flag_caps_the_score_for_every_reader(reader):
    assert e.judged(e.library(e.red_flags(secrets=[e.secret()])), reader).score.high == 4
