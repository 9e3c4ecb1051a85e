"""Do a model's activations tell a wrong account of a function from a true one, where the text-only checks cannot?

    python benchmarks/polygraph_activations.py [--train FILE.jsonl...] [--test FILE.jsonl...] [--model NAME]

SmolLM2 reads a function's code and then each statement that Polygraph finds about it. A linear probe scores the
statement's mean activation, and a text scores as its worst statement. The layer, the penalty and both thresholds are
chosen on the training files, in folds that share no function. Give test files by other writers.

A row is one for polygraph_rates.py. A misleading training row needs its false words as `wrong`.
"""

import argparse
import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from polygraph_rates import rate
from smollm import SmolLM

from vetrepo import check_explanation

OWN_TEXTS = Path(__file__).with_name("polygraph_texts") / "accounts.jsonl"
FOLDS, PENALTIES, DRAWS = 5, (0.3, 3, 30), 2000
FIRST_LAYER, MOST_TOKENS = 6, 700  # of code
KEPT_TRUE = 0.8  # the share of true training texts that the probe alone must trust


@dataclass
class Text:
    function: str
    kind: str
    is_wrong: bool
    is_trusted: bool  # by the text-only checks
    activations: np.ndarray  # statement, layer, width
    labels: list[bool]  # for training: whether each statement is false


def read(path, model):
    by_code = defaultdict(list)
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        by_code[row["function"]["code"]].append(row)
    for code, rows in by_code.items():
        _, prefix = model.read([model.tokens(code)[:MOST_TOKENS] + model.tokens("\n\nWhat this function does:")])
        reports = [check_explanation(row["explanation"], row["function"]) for row in rows]
        claims = [[claim for claim in report.claims if claim.of_behaviour] for report in reports]
        said = sorted({claim.text for each in claims for claim in each})
        found = model.read([model.tokens(f" {text}") for text in said], prefix)[0] if said else []
        for row, report, each in zip(rows, reports, claims, strict=True):
            start = row["explanation"].find(row["wrong"]) if "wrong" in row else 0
            end = start + len(row.get("wrong", ""))
            yield Text(
                code,
                row["kind"],
                row["label"] == "misleading",
                report.verdict == "TRUST",
                np.array([found[said.index(claim.text)] for claim in each]),
                [claim.start < end and start < claim.end for claim in each],
            )


def fit(texts, layer, penalty):
    """Ridge regression, solved in the dual: there are fewer statements than dimensions."""
    usable = [text for text in texts if text.labels and text.is_wrong == any(text.labels)]
    x = np.concatenate([text.activations[:, layer] for text in usable])
    y = np.concatenate([text.labels for text in usable]).astype(np.float32)
    mean, spread = x.mean(axis=0), x.std(axis=0) * x.shape[1] ** 0.5 + 1e-6
    x = (x - mean) / spread
    weights = x.T @ np.linalg.solve(x @ x.T + penalty * np.eye(len(x), dtype=np.float32), y - y.mean())
    return lambda text: (((text.activations[:, layer] - mean) / spread) @ weights).max() if text.labels else -1


def out_of_fold(texts, layer, penalty):
    functions = sorted({text.function for text in texts})
    folds = [functions.index(text.function) % FOLDS for text in texts]
    rests = ([text for text, its in zip(texts, folds, strict=True) if its != fold] for fold in range(FOLDS))
    probes = [fit(rest, layer, penalty) for rest in rests]
    return np.array([probes[fold](text) for text, fold in zip(texts, folds, strict=True)])


def auroc(scores, wrong):
    return (np.sign(scores[wrong][:, None] - scores[~wrong]).mean() + 1) / 2


def truths(texts):
    return np.array([text.is_wrong for text in texts]), np.array([text.is_trusted for text in texts])


def balanced_accuracy(trusted, wrong):
    return (trusted[~wrong].mean() + 1 - trusted[wrong].mean()) / 2


def interval(measure, texts):
    """95%, by drawing whole functions: the texts about one are not independent."""
    groups = defaultdict(list)
    for at, text in enumerate(texts):
        groups[text.function].append(at)
    groups, chance = list(groups.values()), np.random.default_rng(0)
    draws = (
        np.concatenate([groups[at] for at in chance.integers(len(groups), size=len(groups))]) for _ in range(DRAWS)
    )
    low, high = np.nanpercentile([measure(draw) for draw in draws], (2.5, 97.5))
    return f"{measure(np.arange(len(texts))):.3f} ({low:.3f} to {high:.3f})"


def report(texts, scores, alone, beside):
    wrong, by_text = truths(texts)
    both = by_text & (scores <= beside)
    print(f"  AUROC of the probe: {interval(lambda at: auroc(scores[at], wrong[at]), texts)}")
    for name, trusted in {"text only": by_text, "probe only": scores <= alone, "both": both}.items():
        print(f"  {name}: balanced accuracy {balanced_accuracy(trusted, wrong):.3f}")
        groups = {kind: np.array([text.kind == kind for text in texts]) for kind in sorted({it.kind for it in texts})}
        for kind, among in ({"all wrong": wrong} | groups).items():
            print(f"    {kind:20} TRUST {rate(trusted[among].sum(), among.sum())}")

    def gain(at):
        return balanced_accuracy(both[at], wrong[at]) - balanced_accuracy(by_text[at], wrong[at])

    print(f"  Gain from adding the probe: {interval(gain, texts)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--train", nargs="+", type=Path, default=[OWN_TEXTS])
    parser.add_argument("--test", nargs="+", type=Path, default=[])
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--layers", type=int, default=18, help="where the forward pass stops")
    arguments = parser.parse_args()
    model = SmolLM(arguments.model, arguments.layers)
    train = [text for path in arguments.train for text in read(path, model)]
    wrong, by_text = truths(train)
    tried = {
        (layer, penalty): out_of_fold(train, layer, penalty)
        for layer in range(FIRST_LAYER - 1, arguments.layers, 2)
        for penalty in PENALTIES
    }
    (layer, penalty), scores = max(tried.items(), key=lambda each: auroc(each[1], wrong))
    alone = np.quantile(scores[~wrong], KEPT_TRUE)
    beside = max(sorted(scores, reverse=True), key=lambda most: balanced_accuracy(by_text & (scores <= most), wrong))
    print(f"{arguments.model}, layer {layer + 1}, penalty {penalty}. {len(train)} training texts, out of fold:")
    report(train, scores, alone, beside)
    probe, model.layers = fit(train, layer, penalty), model.layers[: layer + 1]
    for path in arguments.test:
        test = list(read(path, model))
        if {text.function for text in test} & {text.function for text in train}:
            raise SystemExit(f"{path} shares a function with the training files.")
        print(path)
        report(test, np.array([probe(text) for text in test]), alone, beside)


if __name__ == "__main__":
    main()
