"""What the tone head learns from. All of it is model-written and model-labelled.

tone/ holds a file for each tone, with one sentence to a line. tone_words.toml holds words, and frames to put them in.
"""

import re
import tomllib
from pathlib import Path

from vetrepo.polygraph.stance import wording
from vetrepo.polygraph.tone import Tone

FOLDER = Path(__file__).parent
WORDS = tomllib.loads((FOLDER / "tone_words.toml").read_text(encoding="utf-8"))


def written():
    for tone in Tone:
        for line in (FOLDER / "tone" / f"{tone}.txt").read_text(encoding="utf-8").splitlines():
            yield wording(line), tone


def examples(chance):
    """The written sentences, and each word in a frame drawn afresh: once affirmed and, half of the time, denied."""
    found = list(written())
    for tone, by_part in WORDS["words"].items():
        for part, words in by_part.items():
            frames = WORDS["frames"][part]
            for word in words:
                found.append((chance.choice(frames["affirmed"]).format(word), Tone(tone)))
                if chance.random() < 0.5:
                    found.append((chance.choice(frames["denied"]).format(word), Tone(WORDS["denied"][tone])))
    return found


def varied(labelled, chance):
    """The same sentences as clauses come in a paragraph: after a link word, beside the facts, or two in one."""
    by_tone = {tone: [text for text, each in labelled if each is tone] for tone in Tone}
    settings = WORDS["settings"]
    for text, tone in labelled:
        draw = chance.random()
        if text.startswith("It ") and draw < 0.35:
            text = f"{chance.choice(settings['subjects'])} {text[3:]}"
        elif text[0].isupper() and draw > 0.8:
            text = f"{chance.choice(settings['openings'])} {text}"
        elif 0.72 < draw <= 0.8:
            text = f"{text.rstrip('.')} and {chance.choice(by_tone[tone]).removeprefix('and ')}"
        elif chance.random() < 0.2:
            text = re.sub(r"\bit\b", "this function", text, count=1)
        yield text.rstrip(".") if chance.random() < 0.3 else text, tone
