import socket
from concurrent.futures import ThreadPoolExecutor

from vetrepo.sandbox.gate.connections import Resolver
from vetrepo.sandbox.gate.policy import Origin


def test_a_burst_costs_one_lookup_and_a_failed_one_is_not_remembered(monkeypatch):
    asked, look_up = [], socket.getaddrinfo

    def fails_at_first(*arguments, **options):
        asked.append(arguments)
        if len(asked) == 1:
            raise socket.gaierror(socket.EAI_AGAIN)
        return look_up(*arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", fails_at_first)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(Resolver().addresses, [Origin("127.0.0.1", 80)] * 40))
    assert (sorted(answers), len(asked)) == ([[]] + [["127.0.0.1"]] * 39, 2)
