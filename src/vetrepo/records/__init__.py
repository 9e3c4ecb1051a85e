"""Typed data that the stages pass on. No I/O, and nothing imported here: `scan` must not pay for pydantic."""
