from tuition.money import show


def test_amounts_are_rounded_to_five_cents():
    assert [show(1202), show(1203)] == ["12.00", "12.05"]
