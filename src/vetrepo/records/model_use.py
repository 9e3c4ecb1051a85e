"""What was asked of a chat model, and what came of it."""

from vetrepo.records.record import Record


class ModelCall(Record):
    """One request, or one reply from the cache, as the trajectory keeps it."""

    purpose: str
    instructions: str
    """Our own words. They hold nothing of the target's."""
    prompt: str
    """The quoted data."""
    reply: str = ""
    input_tokens: int = 0
    output_tokens: int = 0
    """Thinking included."""
    seconds: float = 0
    cached: bool = False
    """Nothing was sent. The tokens are those of the request that was."""
    error: str | None = None
    """Why the reply, if there was one, was not used."""


class ModelUse(Record):
    name: str
    """As `--model` takes it."""
    host: str
    requests: int
    """Those that failed too. Neither this nor the tokens count replies from the cache."""
    cached_replies: int
    input_tokens: int
    output_tokens: int
    notes: tuple[str, ...] = ()
    """What the model could not do, why, and what to do about it."""
