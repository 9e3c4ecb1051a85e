"""What the account check learns from. All of it is model-written and model-labelled.

A file in accounts/ holds functions. Each has three parts, with `--` between them:

1. `== FILE`, and the code.
2. Sentences about it. Words in [brackets] are false.
3. Edits, and sentences whose bracketed words are true until the edits are made. `~ TEXT` takes out the lines that hold
   it, with their blocks, and `~ OLD ~> NEW` replaces. As the same words are then both true and false, a probe cannot
   go by their style.
"""

import re
from itertools import permutations
from pathlib import Path

from vetrepo.english.passage import Passage
from vetrepo.polygraph.account.code import Source, read_code
from vetrepo.polygraph.account.statements import find_statements

FOLDER = Path(__file__).parent
TOGETHER = 5  # sentences in an account
OPPOSITES = (
    "above/below, more than/less than, at least/at most, higher/lower, highest/lowest, larger/smaller, "
    "largest/smallest, longer/shorter, oldest/newest, older/newer, earliest/latest, maximum/minimum, adds/deducts, "
    "added to/taken off, adding/subtracting, increases/reduces, plus/minus, discount/surcharge, accepts/rejects, "
    "accepted/refused, allows/refuses, allowed/rejected, includes/skips, included/excluded, including/excluding, "
    "unless/if, except/including, active/inactive, succeeds/fails, cheapest/dearest, "
    "doubles/halves, doubled/halved, only if/even if, only when/except when"
)
OPPOSITE = {a: b for pair in OPPOSITES.split(", ") for a, b in permutations(pair.split("/"))}
OPPOSITE |= {"over": "under", "under": "over", "skipped": "included", "unpaid": "paid", "never": "always"}
FIGURES = "two three four five six seven ten twelve fourteen fifteen twenty thirty sixty ninety".split()


def functions():
    """A file, its code, and sentences with their false words in brackets: part 2, then part 3 true, then it false."""
    for path in sorted((FOLDER / "accounts").glob("*.txt")):
        for block in re.split(r"(?m)^== ", path.read_text(encoding="utf-8"))[1:]:
            head, sentences, last = block.split("\n--\n")
            file, _, code = head.partition("\n")
            paired = [line for line in last.splitlines() if not line.startswith("~")]
            yield file, code, sentences.splitlines()
            yield file, code, list(map(plain, paired))
            for edit in re.findall(r"(?m)^~ (.*)", last):
                code = edited(code, edit)
            yield file, code, paired


def edited(code, edit):
    old, arrow, new = edit.partition(" ~>")
    if arrow:
        return code.replace(old, new.strip())
    return re.sub(rf"(?m)^([ \t]*)(?=\S).*{re.escape(old)}.*\n?(?:\1[ \t].*\n)*(?:\1(?:}}|end)\n)?", "", code)


def reversals(sentence, chance):
    """False sentences that differ from a true one in one figure, or in one word for its opposite."""
    figure = rf"\d+(?:,\d{{3}})*(?![.:]\d)|{'|'.join(FIGURES)}"
    for found in re.finditer(rf"(?<![\w.:'-])(?:{'|'.join(OPPOSITE)}|{figure})(?![\w'])", sentence):
        word, before, after = found[0], sentence[: found.start()], sentence[found.end() :]
        if word in ("over", "under") and not re.match(rf" \W?(?:{figure})", after):  # "hands over"
            continue
        if word in OPPOSITE:
            other = OPPOSITE[word]
        elif word in FIGURES:
            other = chance.choice([each for each in FIGURES if each != word])
        else:
            value = int(word.replace(",", ""))
            other = f"{chance.choice([value * 2 or 1, value * 10 or 5, value // 2 or 3]):,}"
        yield f"{before}[{other}]{after}"


def drawn(chance):
    """Short accounts of each function, with sentences that were made from the written ones among them.

    Advice is never false, so that it does no harm where it is taken for a statement. Another function's sentence is.
    """
    versions = list(functions())
    advice = (FOLDER / "not_accounts.txt").read_text(encoding="utf-8").splitlines()
    for file, code, sentences in versions:
        if len(sentences) > TOGETHER:  # part 3 is left alone, so that only the code tells true from false
            made = [each for sentence in sentences if "[" not in sentence for each in reversals(sentence, chance)]
            stranger = chance.choice([each for each in versions if each[0] != file])[2]
            sentences = [*sentences, *chance.sample(made, min(len(made), 2)), *chance.sample(advice, 2)]
            sentences.append(f"[{plain(chance.choice(stranger))}]")
        left = chance.sample(sentences, len(sentences))
        while left:
            account = []
            for sentence in left:  # beside its twin, a false sentence could be found without the code
                if len(account) < TOGETHER and not any(are_twins(sentence, each) for each in account):
                    account.append(sentence)
            left = [each for each in left if each not in account]
            yield labelled(file, code, account)


def are_twins(one, other):
    return len(set(one.split()) ^ set(other.split())) <= 4


def plain(sentence):
    return sentence.replace("[", "").replace("]", "")


def labelled(file, code, sentences):
    """The code, the statements of these sentences, and whether each is false."""
    marked = "\n".join(sentences)
    before = ((len(plain(marked[: each.start()])), each[1]) for each in re.finditer(r"\[(.*?)\]", marked))
    false = {start + at for start, words in before for at in range(len(words))}
    statements = list(find_statements(Passage.of(plain(marked)), lambda _: float("inf"), None))
    labels = [not false.isdisjoint(range(*each.passage.span)) for each in statements]
    return read_code([Source(file, 1, code)]), statements, labels
