from coldroom.alarms import is_safe


def test_the_safe_range_includes_its_ends():
    assert [is_safe(celsius) for celsius in (1.9, 2, 8, 8.1)] == [False, True, True, False]
