from concurrent.futures import ThreadPoolExecutor

from vetrepo.code.facts import CodeFacts, Function


def test_two_threads_may_parse_one_language_at_once():
    text = "".join(f"def total_{number}(cart):\n    return sum(cart)\n" for number in range(1500))
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda _: len(list(CodeFacts({"cart.py": text}).all(Function))), range(8))
    assert set(found) == {1500}
