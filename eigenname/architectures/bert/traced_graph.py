"""The ONNX graph of an encoder that PyTorch has traced, with its linear layers in int8."""

from pathlib import Path

import onnx

from eigenname.runtime import int8
from eigenname.runtime.graph import Graph
from eigenname.store.tensors import Tensors

STRUCTURE = "structure.pb"
# The name of each linear layer's matrix begins with this.
LINEAR = "traced.layer."


def traced_graph(folder: Path, tensors: Tensors) -> Graph:
    graph = Graph()
    for node in onnx.GraphProto.FromString((folder / STRUCTURE).read_bytes()).node:
        if node.op_type == "MatMul" and node.input[1].startswith(LINEAR):
            states, name = node.input
            tokens = graph.op("Reshape", states, [-1, tensors[name].shape[1]])
            shape = graph.op("Concat", graph.op("Shape", states, end=-1), [-1], axis=0)
            # ALBERT uses one matrix in several layers, so it must stay in `tensors`.
            product = int8.matmul(graph, tokens, tensors.copy(), name)
            graph.op("Reshape", product, shape, output=node.output[0])
        elif node.op_type == "Gather" and node.input[0] + int8.SCALES in tensors:
            rows = int8.lookup(graph, node.input[1], tensors, node.input[0])
            graph.op("Identity", rows, output=node.output[0])
        else:
            graph.nodes.append(node)
            graph.constants |= {name: tensors[name] for name in node.input if name in tensors}
    return graph
