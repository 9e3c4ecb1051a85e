import stock


def setup_function():
    stock.STOCK.clear()


def test_delivery():
    stock.move("tea", 5, "in")
    assert stock.STOCK["tea"] == 5


def test_sale():
    stock.move("tea", 5, "in")
    stock.move("tea", 2, "out")
    assert stock.STOCK["tea"] == 3


def test_sell_the_last_one():
    stock.move("tea", 1, "in")
    assert stock.move("tea", 1, "out")


def test_return():
    stock.move("tea", 1, "in")
    stock.move("tea", 1, "return")
    assert stock.STOCK["tea"] == 2


def test_count():
    stock.move("tea", 5, "in")
    stock.move("tea", 4, "count", user="sam")
    assert stock.STOCK["tea"] == 4


def test_reorder():
    stock.move("tea", 2, "in")
    assert stock.reorder(5) == [("tea", 8)]
