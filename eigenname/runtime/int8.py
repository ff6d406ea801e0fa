"""The quantiser: int8 weights with a scale for each row, and the graph nodes that use them.

Activations are quantised as the network runs, with a scale for each token. That needs no
calibration, and no token's result depends on the others in its batch.
"""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from eigenname.store.tensors import Tensors

if TYPE_CHECKING:
    from eigenname.runtime.graph import Graph

# The int8 matrix `name` has its rows' scales under `name + SCALES`.
SCALES = ".scales"
# Without VNNI, x86 adds two products in 16 bits. Weights of 7 bits cannot overflow that.
LINEAR_RANGE = 63
FULL_RANGE = 127
_ZERO_POINT = np.uint8(128)
_SMALLEST_SCALE = 1e-12


def quantise(name: str, matrix: NDArray[Any], largest: int = LINEAR_RANGE) -> Tensors:
    scales = np.maximum(np.abs(matrix).max(axis=1) / largest, _SMALLEST_SCALE).astype(np.float32)
    return {name: np.rint(matrix / scales[:, None]).astype(np.int8), name + SCALES: scales}


def dequantise(tensors: Tensors, name: str) -> NDArray[np.float32]:
    matrix: NDArray[np.float32] = tensors[name] * tensors[name + SCALES].astype(np.float32)[:, None]
    return matrix


def lookup(graph: "Graph", ids: str, tensors: Tensors, name: str) -> str:
    """Rows of the embedding table `name`, whether that is int8 or float."""
    rows = graph.op("Gather", tensors[name], ids)
    if name + SCALES not in tensors:
        return rows
    scales = graph.op("Gather", tensors[name + SCALES][:, None], ids)
    return graph.op("Mul", graph.cast(rows, np.float32), scales)


def matmul(graph: "Graph", tokens: str, tensors: Tensors, *names: str) -> str:
    """`tokens`, one a row, through the linear layers `names` side by side, without their bias.

    Their matrices move from `tensors` into the graph, so that memory never holds two copies.
    """
    matrix = np.concatenate([tensors.pop(name) for name in names]).T
    if names[0] + SCALES not in tensors:
        return graph.op("MatMul", tokens, matrix)
    weight_scales = np.concatenate([tensors[name + SCALES] for name in names])
    largest = graph.op("ReduceMax", graph.op("Abs", tokens), axes=[1], keepdims=0)
    scales = graph.op("Add", graph.op("Div", largest, float(FULL_RANGE)), _SMALLEST_SCALE)
    zero_points = graph.op("Expand", _ZERO_POINT, graph.op("Shape", scales))
    steps = graph.op("QuantizeLinear", tokens, scales, zero_points, axis=0)
    product = graph.op("MatMulIntegerToFloat", steps, matrix, 1.0, weight_scales, _ZERO_POINT)
    return graph.op("Mul", product, graph.op("Unsqueeze", scales, [1]))
