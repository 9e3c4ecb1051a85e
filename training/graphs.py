"""The forward passes of DeBERTa-v3 and Llama as ONNX graphs that hold no weights, and give hidden states.

A graph names the tensors of the published checkpoint, and `Checkpoint.weight` supplies them as it loads. Matrices are
multiplied in whole numbers, which is twice as fast.
"""

import numpy as np
from onnx import TensorProto, helper, numpy_helper

FLOAT, MICROSOFT = TensorProto.FLOAT, "com.microsoft"


class Graph:
    def __init__(self, checkpoint, prefix):
        self._checkpoint, self._prefix = checkpoint, prefix
        self._nodes, self._constants, self._needs = [], {}, {}

    def __call__(self, kind, *inputs, **attributes):
        """One operator. An input is a name or a constant."""
        names = [each if isinstance(each, str) else self._constant(np.asarray(each)) for each in inputs]
        self._nodes.append(helper.make_node(kind, names, [output := f"n{len(self._nodes)}"], **attributes))
        return output

    def _constant(self, value):
        value = value.astype(np.float32) if value.dtype.kind == "f" else value
        new = numpy_helper.from_array(value, f"c{len(self._constants)}")
        return self._constants.setdefault((value.dtype, value.shape, value.tobytes()), new).name

    def weight(self, name):
        name, (source, _, form) = self._prefix + name, (self._prefix + name).partition(":")
        shape = self._checkpoint.rows(source).shape
        shape = {"": shape, "scale": shape[:1], "steps": shape[::-1]}[form]
        kind = TensorProto.INT8 if form == "steps" else FLOAT
        self._needs[name] = TensorProto(name=name, data_type=kind, dims=shape, data_location=TensorProto.EXTERNAL)
        self._needs[name].external_data.add(key="location", value="checkpoint")
        return name

    def times(self, rows, name):
        """Each token is scaled alone, or one with huge values would round the others to nothing."""
        most = self("ReduceMax", self("Abs", rows), axes=[1])
        matrix = (self.weight(f"{name}.weight:{form}") for form in ("steps", "scale"))
        return self("Mul", self("DynamicQuantizeMatMul", self("Div", rows, most), *matrix, domain=MICROSOFT), most)

    def heads(self, rows):
        return self("Transpose", self("Reshape", rows, [0, -1, 64]), perm=[1, 0, 2])

    def turned(self, heads):
        return self("Transpose", heads, perm=[0, 2, 1])

    def attended(self, scores, values):
        return self(
            "Reshape", self("Transpose", self("MatMul", self("Softmax", scores), values), perm=[1, 0, 2]), [0, -1]
        )

    def finished(self, inputs, states):
        output = self("Concat", *(self("Unsqueeze", each, [0]) for each in states), axis=0)
        graph = helper.make_graph(
            self._nodes,
            "states",
            [helper.make_tensor_value_info(name, *form) for name, form in inputs.items()],
            [helper.make_tensor_value_info(output, FLOAT, None)],
            [*self._constants.values(), *self._needs.values()],
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(MICROSOFT, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        return {"graph": np.frombuffer(model.SerializeToString(), np.uint8), "needs": np.array(list(self._needs))}


def deberta(checkpoint, layers):
    """nli-deberta-v3-xsmall (He et al. 2021). `layers` count from 1."""
    g = Graph(checkpoint, "deberta.")

    def dense(rows, name):
        return g("Add", g.times(rows, name), g.weight(f"{name}.bias"))

    def normed(rows, name):
        scale, bias = (g.weight(f"{name}.LayerNorm.{each}") for each in ("weight", "bias"))
        return g("LayerNormalization", rows, scale, bias, epsilon=1e-7)

    # Distances of over 128 tokens share buckets, on a logarithmic scale.
    apart = np.arange(-1023, 1024)
    far = np.sign(apart) * (128 + np.ceil(127 * np.log(np.maximum(abs(apart), 1) / 128) / np.log(511 / 128)))
    buckets = (256 + np.where(abs(apart) <= 128, apart, far)).clip(0, 511).astype(np.int64)
    places = g("Range", 0, g("Gather", g("Shape", "tokens"), 0), 1)
    bucket = g("Gather", buckets, g("Add", g("Sub", g("Unsqueeze", places, [1]), places), 1023))
    first, last = (g("Reshape", g(kind, bucket), [1]) for kind in ("ReduceMin", "ReduceMax"))
    by_query = g("Expand", g("Sub", bucket, first), [6, 1, 1])
    by_key, end = g.turned(by_query), g("Add", last, 1)
    distances = normed(g.weight("encoder.rel_embeddings.weight"), "encoder")

    def by_distance(heads, name, index):
        projected = g("Gemm", distances, g.weight(f"{name}.weight"), g.weight(f"{name}.bias"), transB=1)
        in_use = g("Slice", g.turned(g.heads(projected)), first, end, [2])
        return g("GatherElements", g("MatMul", heads, in_use), index, axis=2)

    states = [normed("tokens", "embeddings")]
    for at in range(max(layers)):
        state, layer = states[-1], f"encoder.layer.{at}"
        names = [f"{layer}.attention.self.{each}_proj" for each in ("query", "key", "value")]
        query, key, value = (g.heads(dense(state, name)) for name in names)
        scores = g("Add", by_distance(query, names[1], by_query), g.turned(by_distance(key, names[0], by_key)))
        scores = g("Mul", g("Add", g("MatMul", query, g.turned(key)), scores), (3 * 64) ** -0.5)
        attended = dense(g.attended(scores, value), f"{layer}.attention.output.dense")
        state = normed(g("Add", state, attended), f"{layer}.attention.output")
        inner = g("Gelu", dense(state, f"{layer}.intermediate.dense"), domain=MICROSOFT)
        states.append(normed(g("Add", state, dense(inner, f"{layer}.output.dense")), f"{layer}.output"))
    return g.finished({"tokens": (FLOAT, ["n", 384])}, [states[at] for at in layers])


def llama(checkpoint, layers):
    """SmolLM2-360M. `seen` says which tokens each one attends to, and their number gives its position."""
    g = Graph(checkpoint, "model.layers.")
    places = g("ReduceSum", g("Cast", "seen", to=FLOAT), [1])
    angles = g("Mul", places, np.tile(100_000 ** (-np.arange(32) / 32), 2))
    cos, sin = g("Cos", angles), g("Mul", g("Sin", angles), np.repeat([-1.0, 1.0], 32))
    mask = g("Where", "seen", 0.0, -1e9)

    def normed(rows):
        return g("Div", rows, g("Sqrt", g("Add", g("ReduceMean", g("Mul", rows, rows), axes=[1]), 1e-5)))

    def rotated(heads):
        swapped = g("Concat", g("Slice", heads, [32], [64], [2]), g("Slice", heads, [0], [32], [2]), axis=2)
        return g("Add", g("Mul", heads, cos), g("Mul", swapped, sin))

    states = ["tokens"]
    for at in range(max(layers)):
        rows = g("Mul", normed(states[-1]), g.weight(f"{at}.input_layernorm.weight"))
        query, key, value = (g.heads(g.times(rows, f"{at}.self_attn.{each}_proj")) for each in "qkv")
        key, value = (g("Gather", each, np.arange(15) // 3) for each in (rotated(key), value))  # three heads share one
        scores = g("Add", g("Mul", g("MatMul", rotated(query), g.turned(key)), 64**-0.5), mask)
        state = g("Add", states[-1], g.times(g.attended(scores, value), f"{at}.self_attn.o_proj"))
        rows = g("Mul", normed(state), g.weight(f"{at}.post_attention_layernorm.weight"))
        gate, up = (g.times(rows, f"{at}.mlp.{each}_proj") for each in ("gate", "up"))
        states.append(g("Add", state, g.times(g("Mul", g("Mul", gate, g("Sigmoid", gate)), up), f"{at}.mlp.down_proj")))
    inputs = {"tokens": (FLOAT, ["n", 960]), "seen": (TensorProto.BOOL, ["n", "n"])}
    return g.finished(inputs, [normed(states[at]) for at in layers])
