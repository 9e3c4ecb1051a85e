"""Train Polygraph's tone head and its adapter, and write both to src/vetrepo/polygraph/tone/head.npz.

    uv run --with torch --with transformers --with peft training/train_tone.py

It takes about ten minutes on one core. sentences.py says where the sentences come from.
"""

import random

import numpy as np
import peft
import torch
import transformers
from sentences import examples, varied

from vetrepo.polygraph.tone import HEAD, Tone, hub
from vetrepo.polygraph.tone.negation import tokenize
from vetrepo.records.progress import silent
from vetrepo.settings import read_settings

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"  # the weights from which `hub.MODEL` was exported
EPOCHS, BATCH, RANK, LEARNING_RATE = 6, 32, 8, 2e-3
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


def batches(labelled, encode, chance):
    """Sentences of about one length, so that little is spent on padding."""
    rows = [(tokenize(text, encode), TONES.index(tone)) for text, tone in labelled]
    rows.sort(key=lambda row: len(row[0][0]) + chance.uniform(0, 4))
    found = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
    chance.shuffle(found)
    return found


def train(model, steps):
    optimizer = torch.optim.AdamW([each for each in model.parameters() if each.requires_grad], LEARNING_RATE)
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
    torch.manual_seed(0)
    chance = random.Random(0)
    _, weights = hub.obtain(read_settings(), silent)
    tokenizer = transformers.AutoTokenizer.from_pretrained(ENCODER)

    def encode(text):
        return tokenizer.encode(text, add_special_tokens=False)

    steps = [batch for _ in range(EPOCHS) for batch in batches(varied(examples(chance), chance), encode, chance)]
    model = Classifier()
    train(model, steps)
    save(model, weights.read_bytes(), HEAD)


if __name__ == "__main__":
    main()
