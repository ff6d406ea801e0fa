"""For an encoder that is no BERT: PyTorch traces its graph. The quantiser stays the same."""

import tempfile
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper

from eigenname.architectures.bert.network import load_tagger
from eigenname.architectures.bert.traced_graph import LINEAR, STRUCTURE
from eigenname.architectures.common.pretrained import quietly, subword_encoder
from eigenname.runtime.graph import IDS, LOGITS, MASK, OPSET, ROWS
from eigenname.store.stored_model import StoredModel
from eigenname.store.tensors import Tensors
from eigenname.store.tokenizer import write_vocabulary


class _AtRows(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: torch.Tensor, mask: torch.Tensor, rows: torch.Tensor) -> torch.Tensor:
        logits: torch.Tensor = self.model(input_ids=ids, attention_mask=mask).logits
        return logits.flatten(0, 1)[rows]


@quietly()
def trace(stored: StoredModel, target: Path) -> Tensors:
    """Writes the tokenizer, and the graph without its weights. Gives those weights."""
    model, tokenizer = load_tagger(stored.fetch(), stored.manifest)
    model.set_attn_implementation("eager")
    write_vocabulary(target, subword_encoder(tokenizer).vocabulary)
    # It has padding, or the trace would leave the mask out.
    mask = (torch.arange(8) < torch.tensor([[8], [6]])).long()
    axes = {IDS: {0: "windows", 1: "length"}, MASK: {0: "windows", 1: "length"}, ROWS: {0: "words"}}
    with tempfile.TemporaryDirectory(dir=target) as scratch:
        torch.onnx.export(
            _AtRows(model).eval(),
            (torch.ones_like(mask), mask, torch.arange(3)),
            path := f"{scratch}/traced",
            input_names=list(axes),
            output_names=[LOGITS],
            dynamic_axes=axes,
            opset_version=OPSET,
            dynamo=False,
        )
        graph = onnx.load(path).graph
    tensors = {given.name: numpy_helper.to_array(given) for given in graph.initializer}
    # The exporter writes equal tensors once, and their other names as copies.
    copies = {node.output[0]: node.input[0] for node in graph.node if node.op_type == "Identity"}
    products = [node for node in graph.node if node.op_type == "MatMul"]
    # The last product is the head's, which stays in floats.
    for node in products[:-1]:
        if (name := copies.get(node.input[1], node.input[1])) in tensors and tensors[
            name
        ].ndim == 2:
            tensors[LINEAR + name] = tensors[name].T
            node.input[1] = LINEAR + name
    nodes = [n for n in graph.node if n.op_type != "Identity" or LINEAR + n.input[0] not in tensors]
    (target / STRUCTURE).write_bytes(onnx.GraphProto(node=nodes).SerializeToString())
    used = {name for node in nodes for name in node.input}
    return {name: array for name, array in tensors.items() if name in used}
