"""What a clause says of a function, or advises: a sentence embedding, and a small trained head on top."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path

HEAD = Path(__file__).with_name("head.npz")  # written by training/train_tone.py


class Tone(StrEnum):
    """Each has a file of examples in training/tone/."""

    # What the function is like, from worst to best
    DIRE = "dire"
    HARD = "hard"
    MIDDLING = "middling"
    TOLERABLE = "tolerable"
    EASY = "easy"
    # What to do about it, from most to least
    NOW = "now"
    SOON = "soon"
    LATER = "later"
    LEAVE = "leave"
    RECKLESS = "reckless"
    # Neither
    NEUTRAL = "neutral"
    ELSEWHERE = "elsewhere"
    FUTURE = "future"
    INVENTED = "invented"  # a statement of fact that no metric shows


Chances = Mapping[Tone, float]
