"""Converts a BiLSTM of format version 1, whose only weights are an OpenVINO graph's constants.

This reads them with numpy, in memory, and leaves the folder as it is.
"""

from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from eigenname.architectures.bilstm.weights import EMBEDDINGS, Weights
from eigenname.core.errors import EigennameError
from eigenname.runtime.int8 import SCALES
from eigenname.store.tensors import Tensors, reading_weights
from eigenname.store.tokenizer import read_vocabulary

SUBFOLDER = "openvino"
_TYPES = {"i8": np.int8, "f16": np.float16, "f32": np.float32}
# OpenVINO keeps an LSTM's gates in the order f, i, c, o, and PyTorch in the order i, f, c, o.
_GATES = [1, 0, 2, 3]


def migrate(folder: Path) -> Weights:
    folder = folder / SUBFOLDER
    try:
        graph = _Graph(folder)
    except (OSError, ElementTree.ParseError) as error:
        raise EigennameError(f"{folder} is incomplete or damaged: {error}.") from error
    with reading_weights(folder / "network.bin"):
        return Weights(_tensors(graph), read_vocabulary(folder))


def _tensors(graph: "_Graph") -> Tensors:
    [projection] = graph.of_type("MatMul")
    [biased] = (layer for layer in graph.of_type("Add") if graph.source(layer, 0) is projection)
    tensors = {
        EMBEDDINGS: graph.named("embeddings.steps"),
        EMBEDDINGS + SCALES: graph.named("embeddings.scales").ravel(),
        "classifier.weight": graph.constant(graph.source(projection, 1)),
        "classifier.bias": graph.constant(graph.source(biased, 1)).ravel(),
    }
    for number, lstm in enumerate(graph.of_type("LSTMSequence")):
        for port, kind in ((4, "weight_ih"), (5, "weight_hh"), (6, "bias_ih")):
            both = graph.constant(graph.source(lstm, port))
            for suffix, array in zip(("", "_reverse"), both, strict=True):
                gates = np.split(array, 4)
                reordered = np.concatenate([gates[gate] for gate in _GATES])
                tensors[f"lstm.{kind}_l{number}{suffix}"] = reordered
                if kind == "bias_ih":
                    # OpenVINO holds the sum of PyTorch's two biases.
                    tensors[f"lstm.bias_hh_l{number}{suffix}"] = np.zeros_like(array)
    return tensors


class _Graph:
    def __init__(self, folder: Path) -> None:
        root = ElementTree.parse(folder / "network.xml").getroot()
        self._bytes = (folder / "network.bin").read_bytes()
        self._layers = {layer.get("id"): layer for layer in root.iterfind("layers/layer")}
        self._sources = {
            (edge.get("to-layer"), edge.get("to-port")): edge.get("from-layer")
            for edge in root.iterfind("edges/edge")
        }

    def of_type(self, kind: str) -> list[ElementTree.Element]:
        return [layer for layer in self._layers.values() if layer.get("type") == kind]

    def source(self, layer: ElementTree.Element, port: int) -> ElementTree.Element:
        return self._layers[self._sources[layer.get("id"), str(port)]]

    def named(self, name: str) -> NDArray[Any]:
        [layer] = (layer for layer in self.of_type("Const") if name in layer.attrib["name"])
        return self.constant(layer)

    def constant(self, layer: ElementTree.Element) -> NDArray[Any]:
        if layer.get("type") == "Convert":
            layer = self.source(layer, 0)
        [data] = (element.attrib for element in layer.iterfind("data"))
        start = int(data["offset"])
        content = self._bytes[start : start + int(data["size"])]
        shape = [int(size) for size in data["shape"].split(",")]
        return np.frombuffer(content, _TYPES[data["element_type"]]).reshape(shape)
