import io
import os

import pytest

from vetrepo.errors import UnavailableError
from vetrepo.sandbox.agent import frames
from vetrepo.sandbox.channel import Channel


def reply_with(data):
    read_end, write_end = os.pipe()
    with os.fdopen(read_end, "rb") as from_agent, os.fdopen(write_end, "wb", buffering=0) as agent:
        channel = Channel(io.BytesIO(), from_agent)
        question = channel.question(body_limit=4)
        agent.write(data)
        return channel.wait(question, seconds=30)


def test_a_reply_reaches_its_question():
    assert reply_with(frames.encode({"id": 1}, b"four")) == ({"id": 1}, b"four")


@pytest.mark.parametrize(
    "data",
    [
        frames.encode({"id": 1}, b"too long"),
        frames.encode({"id": 2}),
        frames.encode({"id": []}),
        frames.encode([]),
        b"\xff" * 12,
    ],
)
def test_a_reply_that_was_not_asked_for_ends_the_session(data):
    with pytest.raises(UnavailableError):
        reply_with(data)
