"""The ONNX graph of a BERT, built straight from its tensors.

RoBERTa, XLM-R, CamemBERT, Electra and DistilBERT are the same network under other names.
"""

from typing import Any

import numpy as np

from eigenname.architectures.bert.weights import ROBERTAS
from eigenname.runtime import int8
from eigenname.runtime.graph import IDS, LOGITS, MASK, ROWS, Graph
from eigenname.store.tensors import Tensors

_DISTILBERT_NAMES = {
    "transformer.layer": "encoder.layer",
    "attention.q_lin": "attention.self.query",
    "attention.k_lin": "attention.self.key",
    "attention.v_lin": "attention.self.value",
    "attention.out_lin": "attention.output.dense",
    "sa_layer_norm": "attention.output.LayerNorm",
    "ffn.lin1": "intermediate.dense",
    "ffn.lin2": "output.dense",
    "output_layer_norm": "output.LayerNorm",
}
# Added to the attention scores of padding.
_MASKED = -1e9


def bert_graph(config: dict[str, Any], tensors: Tensors) -> Graph:
    """This empties `tensors`."""
    return _Builder(config, {_bert_name(name): tensors.pop(name) for name in list(tensors)}).build()


def _bert_name(name: str) -> str:
    for distilbert, bert in _DISTILBERT_NAMES.items():
        name = name.replace(distilbert, bert)
    return name if name.startswith("classifier.") else name.partition(".")[2]


class _Builder:
    """Tokens lie end to end, without padding. Only attention sees them as padded windows."""

    def __init__(self, config: dict[str, Any], tensors: Tensors) -> None:
        self._config = config
        self._tensors = tensors
        self._epsilon = float(config.get("layer_norm_eps", 1e-12))
        self._graph = graph = Graph()
        flat_mask = graph.op("Reshape", MASK, [-1])
        # Each token's flat position in the padded batch, and each position's token.
        self._positions = graph.op("Reshape", graph.op("NonZero", flat_mask), [-1])
        self._tokens = graph.op("Sub", graph.op("CumSum", flat_mask, 0), 1)
        self._heads = config.get("num_attention_heads") or config["n_heads"]
        # A token's projection is a row for each head's query, key and value. These are the rows
        # of the queries, the keys and the values, each by window, head and position.
        padded = graph.op(
            "Unsqueeze", graph.op("Reshape", self._tokens, graph.op("Shape", MASK)), [1]
        )
        first_rows = graph.op("Mul", padded, 3 * self._heads)
        offsets = np.arange(3 * self._heads).reshape(3, -1, 1)
        self._head_rows = [graph.op("Add", first_rows, offset) for offset in offsets]
        is_padding = graph.op("Sub", 1.0, graph.cast(MASK, np.float32))
        self._key_mask = graph.op("Unsqueeze", graph.op("Mul", is_padding, _MASKED), [1, 2])

    def build(self) -> Graph:
        graph = self._graph
        states = self._embed()
        layers = self._config.get("num_hidden_layers") or self._config["n_layers"]
        for number in range(layers):
            states = self._layer(states, f"encoder.layer.{number}", is_last=number == layers - 1)
        graph.op("Identity", self._linear(states, "classifier"), output=LOGITS)
        return graph

    def _embed(self) -> str:
        graph, tensors = self._graph, self._tensors
        ids = graph.op("Gather", graph.op("Reshape", IDS, [-1]), self._positions)
        words = int8.lookup(graph, ids, tensors, "embeddings.word_embeddings.weight")
        table = tensors["embeddings.position_embeddings.weight"]
        if self._config["model_type"] in ROBERTAS:
            table = table[self._config.get("pad_token_id", 1) + 1 :]
        if (types := tensors.get("embeddings.token_type_embeddings.weight")) is not None:
            table = table + types[0]
        columns = graph.op("Mod", self._positions, graph.op("Shape", IDS, start=1))
        states = self._add_and_norm(words, graph.op("Gather", table, columns), "embeddings")
        # A small Electra has narrower embeddings than layers.
        if "embeddings_project.weight" in tensors:
            states = self._linear(states, "embeddings_project")
        return states

    def _layer(self, states: str, name: str, *, is_last: bool) -> str:
        graph = self._graph
        attended = self._attend(states, f"{name}.attention.self")
        if is_last:
            # Nothing reads the other tokens any more.
            states = graph.op("Gather", states, graph.op("Gather", self._tokens, ROWS))
        attended = graph.op("Gather", attended, ROWS if is_last else self._positions)
        states = self._output(attended, states, f"{name}.attention.output")
        wide = graph.op("Gelu", self._linear(states, f"{name}.intermediate.dense"))
        return self._output(wide, states, f"{name}.output")

    def _attend(self, states: str, name: str) -> str:
        """A row for each position of the padded batch.

        On windows of a sentence's length, this is twice as fast as `MultiHeadAttention`.
        """
        graph = self._graph
        size = len(self._tensors[f"{name}.query.bias"]) // self._heads
        joined = self._linear(states, f"{name}.query", f"{name}.key", f"{name}.value")
        by_head = graph.op("Reshape", joined, [-1, size])
        queries, keys, values = (graph.op("Gather", by_head, rows) for rows in self._head_rows)
        scores = graph.op("FusedMatMul", queries, keys, transB=1, alpha=size**-0.5)
        weights = graph.op("Softmax", graph.op("Add", scores, self._key_mask))
        attended = graph.op("Transpose", graph.op("MatMul", weights, values), perm=[0, 2, 1, 3])
        return graph.op("Reshape", attended, [-1, self._heads * size])

    def _linear(self, states: str, *names: str) -> str:
        """The layers `names`, side by side."""
        weights = (f"{name}.weight" for name in names)
        bias = np.concatenate([self._tensors[f"{name}.bias"] for name in names])
        return self._graph.op(
            "Add", int8.matmul(self._graph, states, self._tensors, *weights), bias
        )

    def _output(self, states: str, residual: str, name: str) -> str:
        return self._add_and_norm(self._linear(states, f"{name}.dense"), residual, name)

    def _add_and_norm(self, states: str, residual: str, name: str) -> str:
        """ONNX Runtime's fused `SkipLayerNormalization` is several times slower than this."""
        total = self._graph.op("Add", states, residual)
        norm = (self._tensors[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self._graph.op("LayerNormalization", total, *norm, epsilon=self._epsilon)
