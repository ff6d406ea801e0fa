"""The ONNX graph of a BiLSTM, in int8.

ONNX Runtime's int8 LSTM scales its input by the lowest and highest value in the whole batch, so a
text's neighbours would change its result. Here the input and each hidden state get two more
features, which always hold the lowest and the highest value that there can be. The scale is then
the same for every batch.
"""

from itertools import count, takewhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from eigenname.architectures.bilstm.features import SUBWORDS
from eigenname.architectures.bilstm.weights import CLASS_VECTORS, EMBEDDINGS, SHAPE_VECTORS
from eigenname.runtime import int8
from eigenname.runtime.graph import IDS, LOGITS, ROWS, Graph
from eigenname.store.tensors import Tensors

# PyTorch keeps the gates in the order i, f, c, o, and ONNX in the order i, o, f, c.
_GATES = [0, 3, 1, 2]
_EXTREMES = np.array([-1, 1], np.float32)
# Far enough out for a sigmoid or a tanh to give 1.
_SATURATED = 20


def bilstm_graph(tensors: Tensors) -> Graph:
    graph = Graph()
    # ONNX's LSTM takes the position first, and the window second.
    states = _embed(graph, graph.op("Transpose", IDS), tensors)
    for layer in takewhile(lambda n: f"lstm.weight_ih_l{n}" in tensors, count()):
        states = _lstm(graph, states, tensors, layer)
    by_window = graph.op("Transpose", states, perm=[1, 0, 2])
    wanted = graph.op("Gather", graph.op("Flatten", by_window, axis=2), ROWS)
    logits = graph.op("MatMul", wanted, _widened(tensors["classifier.weight"], 2).T)
    graph.op("Add", logits, tensors["classifier.bias"], output=LOGITS)
    return graph


def _embed(graph: Graph, ids: str, tensors: Tensors) -> str:
    # A row for each pair of a word class and a shape.
    pairs = np.zeros((1, tensors[EMBEDDINGS].shape[1]), np.float32)
    if SHAPE_VECTORS in tensors:
        pairs = np.concatenate(pairs + tensors[CLASS_VECTORS][:, None] + tensors[SHAPE_VECTORS])
    scales = tensors[EMBEDDINGS + int8.SCALES]
    limit = float(scales.max()) * int8.FULL_RANGE + np.abs(pairs).max()
    pairs = np.hstack([pairs, np.tile(1.01 * limit * _EXTREMES, (len(pairs), 1))])
    table = {EMBEDDINGS: _widened(tensors[EMBEDDINGS], 1), EMBEDDINGS + int8.SCALES: scales}
    vectors = int8.lookup(graph, graph.op("Mod", ids, SUBWORDS), table, EMBEDDINGS)
    return graph.op("Add", vectors, graph.op("Gather", pairs, graph.op("Div", ids, SUBWORDS)))


def _lstm(graph: Graph, states: str, tensors: Tensors, layer: int) -> str:
    def by_gate(kind: str) -> NDArray[np.float32]:
        """By direction, gate and unit. The two extra units have no weights."""
        both = np.stack([tensors[f"lstm.{kind}_l{layer}{end}"] for end in ("", "_reverse")])
        gates = both.reshape(2, 4, both.shape[1] // 4, -1)[:, _GATES].astype(np.float32)
        return np.pad(gates, [(0, 0), (0, 0), (0, 2), (0, 0)])

    inward, *inward_scale = _quantised(_widened(by_gate("weight_ih"), 2 if layer else 1))
    recurrent, *recurrent_scale = _quantised(_widened(by_gate("weight_hh"), 1))
    bias = (by_gate("bias_ih") + by_gate("bias_hh"))[..., 0]
    # The extra units' gates stand open, and their cells are saturated from the start.
    bias[:, :3, -2:], bias[:, 3, -2:] = _SATURATED, _SATURATED * _EXTREMES
    first = np.append(np.zeros(bias.shape[2] - 2), _EXTREMES)
    shape = graph.op("Concat", [2], graph.op("Shape", IDS, end=1), [len(first)], axis=0)
    hidden, cell = (graph.op("Expand", state, shape) for state in (first, _SATURATED * first))
    biases = np.pad(bias.reshape(2, -1), [(0, 0), (0, bias[0].size)])
    # An empty name leaves out an optional input.
    inputs: list[Any] = [states, inward, recurrent, biases, "", hidden, cell, ""]
    states = graph.op(
        "DynamicQuantizeLSTM",
        *inputs,
        *inward_scale,
        *recurrent_scale,
        direction="bidirectional",
        hidden_size=len(first),
    )
    return graph.op("Reshape", graph.op("Transpose", states, perm=[0, 2, 1, 3]), [0, 0, -1])


def _widened(matrix: NDArray[Any], directions: int) -> NDArray[Any]:
    """With zeros in the columns for the two extra features of each direction."""
    size = matrix.shape[-1] // directions
    return np.insert(matrix, np.repeat(size * np.arange(1, directions + 1), 2), 0, axis=-1)


def _quantised(weights: NDArray[np.float32]) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """The matrices, scales and zero points, as the operator takes them."""
    steps, scales = int8.quantise("", weights.reshape(-1, weights.shape[-1])).values()
    matrices = steps.reshape(2, -1, weights.shape[-1]).transpose(0, 2, 1)
    return matrices, scales.reshape(2, -1), np.zeros((2, len(scales) // 2), np.int8)
