"""The tuned peer: all of a BERT on ONNX Runtime, with dynamic int8 and every usual fusion.

The graph is written out here because ONNX Runtime's optimiser does not recognise the attention that
transformers 5 exports. It has the operators that the optimiser gives where it does.
"""

from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic
from safetensors.numpy import load_file

PEER = "peer.onnx"
_FUSED = ("Attention", "BiasGelu", "EmbedLayerNormalization", "SkipLayerNormalization")


def write_peer(folder: Path, layers: int = 12, heads: int = 12) -> None:
    """`folder` is an exported `bert`."""
    weights = load_file(folder / "model.safetensors")
    nodes, constants = [], []

    def op(kind: str, *inputs: str | np.ndarray, outputs: int = 1, **attributes: float) -> str:
        names = []
        for value in inputs:
            if not isinstance(value, str):
                constants.append(numpy_helper.from_array(value, f"c{len(constants)}"))
            names.append(value if isinstance(value, str) else constants[-1].name)
        results = [f"n{len(nodes)}" + "_" * number for number in range(outputs)]
        domain = "com.microsoft" if kind in _FUSED else ""
        nodes.append(
            helper.make_node(kind, names, results, results[0], domain=domain, **attributes)
        )
        return results[0]

    def norm(name: str) -> list[np.ndarray]:
        return [weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")]

    def output(states: str, residual: str, name: str) -> str:
        product = op("MatMul", states, weights[f"{name}.dense.weight"].T)
        bias = weights[f"{name}.dense.bias"]
        return op("SkipLayerNormalization", product, residual, *norm(name), bias, epsilon=1e-12)

    ids, mask = (op("Cast", name, to=TensorProto.INT32) for name in ("ids", "mask"))
    tables = (
        f"bert.embeddings.{kind}_embeddings.weight" for kind in ("word", "position", "token_type")
    )
    parts = *map(weights.get, tables), *norm("bert.embeddings"), mask
    states = op("EmbedLayerNormalization", ids, op("Sub", ids, ids), *parts, outputs=2)
    lengths = f"{states}_"
    for name in (f"bert.encoder.layer.{number}" for number in range(layers)):
        three = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        matrix, bias = (
            np.concatenate([weights[f"{n}.{p}"] for n in three]) for p in ("weight", "bias")
        )
        attended = op("Attention", states, matrix.T, bias, lengths, num_heads=heads)
        states = output(attended, states, f"{name}.attention.output")
        wide = op("MatMul", states, weights[f"{name}.intermediate.dense.weight"].T)
        wide = op("BiasGelu", wide, weights[f"{name}.intermediate.dense.bias"])
        states = output(wide, states, f"{name}.output")
    logits = op(
        "Add", op("MatMul", states, weights["classifier.weight"].T), weights["classifier.bias"]
    )

    inputs = [
        helper.make_tensor_value_info(n, TensorProto.INT64, ["b", "l"]) for n in ("ids", "mask")
    ]
    outputs = [helper.make_tensor_value_info(logits, TensorProto.FLOAT, None)]
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    graph = helper.make_graph(nodes, "peer", inputs, outputs, constants)
    model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
    floats = {"DefaultTensorType": TensorProto.FLOAT}
    quantize_dynamic(
        model, folder / PEER, per_channel=True, reduce_range=True, extra_options=floats
    )
    operators = [node.op_type for node in onnx.load(folder / PEER).graph.node]
    assert operators.count("QAttention") == layers, "the peer's attention must be fused, in int8"
