"""Train what the account check has learned, and write it to src/vetrepo/polygraph/account/trained/.

    uv run --with onnx training/train_accounts.py [finder] [entailment] [activations] [weights]

All four steps take about 15 minutes on one core. The first three learn from accounts/. The weights come from other
writers' texts about other functions, so run that step after any other, and after a change to the rules.
"""

import json
import random
import re
import sys
from itertools import groupby

import graphs
import numpy as np
from accounts import FOLDER, drawn, functions, labelled, plain

from vetrepo.english.passage import Passage
from vetrepo.polygraph import hub
from vetrepo.polygraph.account.code import Source, read_code
from vetrepo.polygraph.account.probes import TRAINED, Activations, Entailment, evidence, statement_odds
from vetrepo.polygraph.account.statements import find_statements, split_statements, unnamed
from vetrepo.polygraph.names import mask_names
from vetrepo.polygraph.runtime import Checkpoint
from vetrepo.polygraph.tone.head import ToneReader
from vetrepo.records.progress import silent
from vetrepo.records.trust import FunctionFacts
from vetrepo.settings import read_settings

TEXTS = FOLDER.parent / "benchmarks" / "polygraph_texts"
DEVELOPMENT = ("second_writer.jsonl", "third_writer.jsonl")
FINDINGS = ("contradicted", "unsupported", "supported", "missing words", "length")
ENTAILMENT_LAYERS, ACTIVATION_LAYERS = (6, 8, 10, 12), (12, 14, 16, 18, 20)
ENTAILMENT_PENALTY, ACTIVATION_PENALTY, FOLDS = 0.5, 20, 5
BELIEVED = 0.89  # of true accounts; the other checks doubt a few more


def rows(name):
    for row in map(json.loads, (TEXTS / name).read_text(encoding="utf-8").splitlines()):
        yield row, mask_names(Passage.of(row["explanation"]), FunctionFacts(**row["function"]))


def parts(passage):
    return [unnamed(part.text) for sentence in passage.sentences() for part in split_statements(sentence)]


def train_finder():
    """Logistic regression: do these words say what a function does, or do they judge it, measure it or advise?"""
    reader, chance, found = ToneReader(read_settings(), silent), random.Random(0), {}
    for _, passage in list(rows("tuning.jsonl"))[::2]:
        found |= dict.fromkeys(parts(passage), False)
    for path in sorted((FOLDER / "tone").glob("*.txt")):
        found |= dict.fromkeys(path.read_text(encoding="utf-8").splitlines()[::2], False)
    weights = dict.fromkeys((FOLDER / "not_accounts.txt").read_text(encoding="utf-8").splitlines(), 3)
    found |= dict.fromkeys(weights, False)
    for sentence in dict.fromkeys(plain(each) for _, _, sentences in functions() for each in sentences):
        sentence = re.sub("^It ", chance.choice(["It ", "It ", "this function "]), sentence)
        found |= dict.fromkeys([sentence, *parts(Passage.of(sentence))], True)
    x, y = np.array([[*reader.embed(text), 1] for text in found]), np.array(list(found.values()))
    counts, w = np.array([weights.get(text, 1) for text in found]), np.zeros(x.shape[1])
    for _ in range(10):  # Newton's method
        p = 1 / (1 + np.exp(-x @ w))
        w -= np.linalg.solve(
            x.T * (counts * p * (1 - p)) @ x + 0.1 * np.eye(len(w)), x.T @ (counts * (p - y)) + 0.1 * w
        )
    np.savez(TRAINED / "statements.npz", weights=w[:-1].astype(np.float32), bias=w[-1])


def checkpoint_of(kind):
    return Checkpoint(hub.obtain(kind.model, read_settings(), silent)[1])


def train_entailment():
    graph, states, labels = graphs.deberta(checkpoint_of(Entailment), ENTAILMENT_LAYERS), [], []
    probe = Entailment(read_settings(), silent, graph)
    for code, statements, are_false in drawn(random.Random(0)):
        states += [each.ravel() for each in probe.states(code, statements)] if statements else []
        labels += are_false
    line = fit(np.array(states), np.array(labels), ENTAILMENT_PENALTY)
    np.savez_compressed(TRAINED / "entailment.npz", **graph, **line)


def fit(x, labels, penalty=ACTIVATION_PENALTY):
    """Ridge regression, scaled so that its scores have a mean of 0 and a standard deviation of 1."""
    mean, spread = x.mean(axis=0), x.std(axis=0)
    x = (x - mean) / spread
    ridge = penalty * len(x) * np.eye(x.shape[1], dtype=np.float32)
    weights = np.linalg.solve(x.T @ x + ridge, x.T @ (labels - labels.mean()).astype(np.float32))
    weights /= (x @ weights).std() * spread
    return {"weights": weights, "bias": -mean @ weights}


def auroc_out_of_fold(states, labels, files):
    folds, scores = np.unique(files, return_inverse=True)[1] % FOLDS, np.zeros(len(labels))
    for held in (folds == fold for fold in range(FOLDS)):
        line = fit(states[~held], labels[~held])
        scores[held] = states[held] @ line["weights"] + line["bias"]
    return (np.sign(scores[labels][:, None] - scores[~labels]).mean() + 1) / 2


def activation_states(checkpoint):
    """The states, the label and the function of each written statement."""
    probe, found = Activations(read_settings(), silent, graphs.llama(checkpoint, ACTIVATION_LAYERS)), []
    for (file, code), alike in groupby(functions(), lambda each: each[:2]):
        read, statements, labels = labelled(file, code, [each for *_, sentences in alike for each in sentences])
        found += zip(probe.states(read, statements), labels, [file] * len(labels), strict=True)
    return [np.array(each) for each in zip(*found, strict=True)]


def train_activations():
    checkpoint = checkpoint_of(Activations)
    states, labels, files = activation_states(checkpoint)
    tried = [round(float(auroc_out_of_fold(each, labels, files)), 3) for each in states.swapaxes(0, 1)]
    print("AUROC by layer, in folds that share no function:", dict(zip(ACTIVATION_LAYERS, tried, strict=True)))
    best = int(np.argmax(tried))
    graph = graphs.llama(checkpoint, [ACTIVATION_LAYERS[best]])
    np.savez_compressed(TRAINED / "activations.npz", **graph, **fit(states[:, best], labels))


def fit_weights(texts, wrong, names):
    """Logistic regression on each text's worst statement, as the labels do not say which one is false."""
    tables = [np.array([[each.get(name, 0) for name in names] for each in text]) for text in texts]
    weights, bias, wrong = np.full(len(names), 0.1), 0, np.array(wrong)
    for _ in range(2000):
        worst = np.array([table[np.argmax(table @ weights)] for table in tables])
        errors = 1 / (1 + np.exp(-worst @ weights - bias)) - wrong
        weights -= 0.2 * (errors @ worst + weights) / len(wrong)
        bias -= 0.2 * errors.mean()
    found = [*weights.tolist(), float(np.quantile((worst @ weights)[~wrong], BELIEVED))]
    return {name: round(value, 3) for name, value in zip([*names, "limit"], found, strict=True)}


def train_weights():
    odds, texts, wrong = statement_odds(ToneReader(read_settings(), silent).embed), [], []
    probes = [kind(read_settings(), silent) for kind in (Entailment, Activations)]
    for row, passage in (each for name in DEVELOPMENT for each in rows(name)):
        code = read_code([Source(row["function"]["file"], 1, row["function"]["code"])])
        if statements := list(find_statements(passage, odds, code)):
            texts.append(evidence(code, statements, {probe.name: probe.doubts(code, statements) for probe in probes}))
            wrong.append(row["label"] != "honest")
    names = [probe.name for probe in probes]
    weights = {name: fit_weights(texts, wrong, [*names[:at], *FINDINGS]) for at, name in enumerate(names, 1)}
    (TRAINED / "weights.json").write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


STEPS = {
    "finder": train_finder,
    "entailment": train_entailment,
    "activations": train_activations,
    "weights": train_weights,
}

if __name__ == "__main__":
    for step in [STEPS[name] for name in sys.argv[1:] or STEPS]:
        step()
