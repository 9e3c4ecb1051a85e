"""Train Polygraph's tone head and its adapter, and write both to src/vetrepo/polygraph/tone/head.npz.

    uv run --with torch --with transformers --with peft training/train_tone.py [--resume]

It takes about seven minutes on one core. After adding sentences, --resume takes two: it starts from the present head,
and dwells on what that misreads. sentences.py says where the sentences come from.
"""

import argparse
import random

import numpy as np
import peft
import torch
import transformers
from sentences import examples, varied, written

from vetrepo.polygraph import hub
from vetrepo.polygraph.tone import HEAD, Tone
from vetrepo.polygraph.tone.negation import tokenize
from vetrepo.records.progress import silent
from vetrepo.settings import read_settings

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"  # the weights from which `hub.ENCODER` was exported
EPOCHS, BATCH, RANK, LEARNING_RATE = 5, 32, 8, 2e-3
TONES = list(Tone)


class Classifier(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder = transformers.BertModel.from_pretrained(
            ENCODER, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        self.denial = self.encoder.embeddings.token_type_embeddings.weight
        self.plain_denial = self.denial.detach().clone()
        adapted = ["query", "key", "value", "dense"]
        peft.inject_adapter_in_model(peft.LoraConfig(r=RANK, lora_alpha=RANK, target_modules=adapted), self.encoder)
        self.denial.requires_grad = True
        self.head = torch.nn.Linear(self.encoder.config.hidden_size, len(TONES))

    def forward(self, rows):
        ids, denied = (
            torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in column], batch_first=True)
            for column in zip(*rows, strict=True)
        )
        mask = ids > 0
        words = self.encoder(ids, attention_mask=mask, token_type_ids=denied).last_hidden_state
        return self.head((words * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))

    def changes(self):
        """Each weight as the ONNX file holds it, with two factors whose product is to be added to it."""
        yield self.plain_denial, torch.eye(2), self.denial - self.plain_denial
        for layer in self.encoder.modules():
            if isinstance(layer, peft.tuners.lora.Linear):
                yield layer.base_layer.weight.T, layer.lora_A["default"].weight.T, layer.lora_B["default"].weight.T

    @torch.no_grad()
    def load(self, path):
        trained = {name: torch.tensor(array) for name, array in np.load(path).items() if name != "tones"}
        self.head.weight.copy_(trained["weights"].T)
        self.head.bias.copy_(trained["bias"])
        self.denial += trained["up0"]
        for at, (_, down, up) in enumerate(list(self.changes())[1:], 1):
            down.copy_(trained[f"down{at}"])
            up.copy_(trained[f"up{at}"])


def batches(rows, chance):
    """Sentences of about one length, so that little is spent on padding."""
    rows = sorted(rows, key=lambda row: len(row[0][0]) + chance.uniform(0, 4))
    found = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
    chance.shuffle(found)
    return found


@torch.no_grad()
def misread(model, batch):
    model.eval()
    chances = model([row for row, _ in batch]).softmax(1)
    return [(row, tone) for (row, tone), each in zip(batch, chances, strict=True) if each[tone] < 0.5]


def train(model, steps, learning_rate):
    optimizer = torch.optim.AdamW([each for each in model.parameters() if each.requires_grad], learning_rate)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, len(steps) // 15, len(steps))
    model.train()
    for step, batch in enumerate(steps):
        rows, tones = zip(*batch, strict=True)
        loss = torch.nn.functional.cross_entropy(model(rows), torch.tensor(tones), label_smoothing=0.03)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step % 50 == 0:
            print(f"step {step} of {len(steps)}: loss {loss.item():.2f}", flush=True)


@torch.no_grad()
def save(model, onnx_file, path):
    arrays = {"tones": np.array(TONES, dtype=str), "weights": model.head.weight.T, "bias": model.head.bias}
    offsets = []
    for at, (weight, down, up) in enumerate(model.changes()):
        offsets.append(onnx_file.index(weight.contiguous().numpy().tobytes()))
        arrays |= {f"down{at}": down.half(), f"up{at}": up.half()}
    arrays = {name: each.detach().numpy() if torch.is_tensor(each) else each for name, each in arrays.items()}
    np.savez_compressed(path, offsets=offsets, **arrays)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--resume", action="store_true")
    resume = parser.parse_args().resume
    torch.manual_seed(0)
    chance = random.Random(0)
    _, weights = hub.obtain(hub.ENCODER, read_settings(), silent)
    tokenizer = transformers.AutoTokenizer.from_pretrained(ENCODER)

    def encode(text):
        return tokenizer.encode(text, add_special_tokens=False)

    def rows(labelled):
        return [(tokenize(text, encode), TONES.index(tone)) for text, tone in labelled]

    def epoch():
        return rows(varied(examples(chance), chance))

    model = Classifier()
    if resume:
        model.load(HEAD)
        wrong = [row for batch in batches(rows(written()), chance) for row in misread(model, batch)]
        print(f"{len(wrong)} sentences are misread", flush=True)
        before = {each: each.detach().clone() for each in model.parameters() if each.requires_grad}
        train(model, batches(2 * wrong + chance.sample(epoch(), 2000), chance), LEARNING_RATE / 3)
        for each, start in before.items():  # hard cases alone make it unsure of plain ones, so go half way
            each.data.lerp_(start, 0.5)
    else:
        train(model, [batch for _ in range(EPOCHS) for batch in batches(epoch(), chance)], LEARNING_RATE)
    save(model, weights.read_bytes(), HEAD)


if __name__ == "__main__":
    main()
