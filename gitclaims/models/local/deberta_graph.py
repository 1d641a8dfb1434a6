"""Turns a DeBERTa-v3 classifier's safetensors into an ONNX graph, so that users need no torch.

The graph judges one pair at a time: without padding or batching, a pair's score cannot depend on its company.
Word vectors stay outside it, in a table that is memory-mapped, since a pair reads only a few of its rows.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

Array = NDArray[Any]
_SUPPORTED = {
    "model_type": "deberta-v2",
    "hidden_act": "gelu",
    "norm_rel_ebd": "layer_norm",
    "position_biased_input": False,
    "share_att_key": True,
    "type_vocab_size": 0,
}


def build(files: dict[str, Path], target: Path) -> None:
    config = json.loads(files["config.json"].read_text(encoding="utf-8"))
    if any(config.get(key) != value for key, value in _SUPPORTED.items()):
        raise ValueError("not a DeBERTa-v3 classifier")
    weights = load_file(files["model.safetensors"])
    np.save(target / "words.npy", weights.pop("deberta.embeddings.word_embeddings.weight"))
    model = _Builder(config, weights).model()
    onnx.save_model(model, target / "graph.onnx", save_as_external_data=True, location="weights.bin")
    for name in ("config.json", "tokenizer.json"):
        (target / name).write_bytes(files[name].read_bytes())


class _Builder:
    def __init__(self, config: dict[str, Any], weights: dict[str, Array]) -> None:
        self._config = config
        self._weights = weights
        self._heads: int = config["num_attention_heads"]
        self._width: int = config["hidden_size"]
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def model(self) -> onnx.ModelProto:
        hidden = self._norm("words", "deberta.embeddings.LayerNorm")
        positions = self._positions()
        last = self._config["num_hidden_layers"] - 1
        for number in range(last + 1):
            layer = f"deberta.encoder.layer.{number}"
            attended = self._attention(hidden, f"{layer}.attention.self", positions)
            if number == last:
                # Only the first token is classified.
                attended, hidden = (self._op("Gather", rows, np.array([0])) for rows in (attended, hidden))
            hidden = self._add_and_norm(attended, hidden, f"{layer}.attention.output")
            expanded = self._op("Gelu", self._dense(hidden, f"{layer}.intermediate.dense"))
            hidden = self._add_and_norm(expanded, hidden, f"{layer}.output")
        logits = self._dense(self._op("Gelu", self._dense(hidden, "pooler.dense")), "classifier")
        inputs = [
            helper.make_tensor_value_info("words", TensorProto.FLOAT, ["length", self._width]),
            helper.make_tensor_value_info("buckets", TensorProto.INT64, ["buckets"]),
            helper.make_tensor_value_info("from_query", TensorProto.INT64, [self._heads, "length", "length"]),
            helper.make_tensor_value_info("from_key", TensorProto.INT64, [self._heads, "length", "length"]),
        ]
        outputs = [helper.make_tensor_value_info(logits, TensorProto.FLOAT, [1, len(self._config["id2label"])])]
        graph = helper.make_graph(self._nodes, "deberta", inputs, outputs, self._constants)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)

    def _positions(self) -> Array:
        table = self._weight("deberta.encoder.rel_embeddings.weight")
        centred = table - table.mean(-1, keepdims=True)
        scaled = centred / np.sqrt(table.var(-1, keepdims=True) + self._config["layer_norm_eps"])
        gain, bias = self._parameters("deberta.encoder.LayerNorm")
        return np.asarray(scaled * gain + bias, dtype=np.float32)

    def _attention(self, hidden: str, name: str, positions: Array) -> str:
        query, key, value = (
            self._split(self._dense(hidden, f"{name}.{part}_proj")) for part in ("query", "key", "value")
        )
        content = self._op("MatMul", query, self._op("Transpose", key, perm=[0, 2, 1]))
        to_position = self._against_positions(query, positions, f"{name}.key_proj", "from_query")
        from_position = self._against_positions(key, positions, f"{name}.query_proj", "from_key")
        scores = self._op(
            "Add", self._op("Add", content, to_position), self._op("Transpose", from_position, perm=[0, 2, 1])
        )
        scale = np.array((3 * self._width / self._heads) ** -0.5, dtype=np.float32)
        mixed = self._op("MatMul", self._op("Softmax", self._op("Mul", scores, scale), axis=-1), value)
        return self._op("Reshape", self._op("Transpose", mixed, perm=[1, 0, 2]), np.array([-1, self._width]))

    def _against_positions(self, vectors: str, positions: Array, projection: str, index: str) -> str:
        weight, bias = self._parameters(projection)
        projected = (positions @ weight.T + bias).reshape(len(positions), self._heads, -1).transpose(1, 0, 2)
        in_use = self._op("Transpose", self._op("Gather", projected, "buckets", axis=1), perm=[0, 2, 1])
        return self._op("GatherElements", self._op("MatMul", vectors, in_use), index, axis=2)

    def _split(self, rows: str) -> str:
        return self._op("Transpose", self._op("Reshape", rows, np.array([0, self._heads, -1])), perm=[1, 0, 2])

    def _add_and_norm(self, rows: str, residual: str, name: str) -> str:
        return self._norm(self._op("Add", self._dense(rows, f"{name}.dense"), residual), f"{name}.LayerNorm")

    def _dense(self, rows: str, name: str) -> str:
        weight, bias = self._parameters(name)
        return self._op("Gemm", rows, weight.T, bias)

    def _norm(self, rows: str, name: str) -> str:
        return self._op("LayerNormalization", rows, *self._parameters(name), epsilon=self._config["layer_norm_eps"])

    def _parameters(self, name: str) -> tuple[Array, Array]:
        return self._weight(f"{name}.weight"), self._weight(f"{name}.bias")

    def _weight(self, name: str) -> Array:
        return self._weights[name].astype(np.float32)

    def _op(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, array: Array) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name
