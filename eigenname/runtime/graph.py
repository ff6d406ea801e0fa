"""Builds an ONNX graph in memory, node by node, with its weights kept beside it."""

from itertools import count
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike, NDArray
from onnx import TensorProto, helper, numpy_helper

# Every network takes a padded batch, and the flat positions in it whose logits are wanted.
IDS, MASK, ROWS, LOGITS = "ids", "mask", "rows", "logits"
OPSET = 17
_IR_VERSION = 8
# ONNX Runtime's fused operators.
_CONTRIB_DOMAIN = "com.microsoft"
_CONTRIB = ("DynamicQuantizeLSTM", "FusedMatMul", "Gelu", "MatMulIntegerToFloat")
# Smaller constants lie in the graph, where ONNX can read shapes and axes from them.
_INLINE_SIZE = 256


class Graph:
    """Values are known by their names. Any other input of a node becomes a constant."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: dict[str, NDArray[Any]] = {}
        self._numbers = count()

    def op(self, kind: str, *inputs: str | ArrayLike, output: str = "", **attributes: Any) -> str:
        output = output or self.new_name()
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        domain = _CONTRIB_DOMAIN if kind in _CONTRIB else ""
        self.nodes.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def cast(self, value: str, dtype: type[np.generic]) -> str:
        return self.op("Cast", value, to=helper.np_dtype_to_tensor_dtype(np.dtype(dtype)))

    def constant(self, value: ArrayLike) -> str:
        array = np.asarray(value)
        dtype = np.float32 if array.dtype.kind == "f" else array.dtype
        self.constants[name := self.new_name()] = np.asarray(array, dtype, order="C")
        return name

    def new_name(self) -> str:
        return f"value{next(self._numbers)}"

    def serialise(self) -> tuple[bytes, dict[str, NDArray[Any]]]:
        """The model, and the weights that it only names. A protobuf could not hold over 2 GB."""
        weights = {name: a for name, a in self.constants.items() if a.size > _INLINE_SIZE}
        initialisers = [
            _external(name, array) if name in weights else numpy_helper.from_array(array, name)
            for name, array in self.constants.items()
        ]
        shapes = {IDS: ["windows", "length"], MASK: ["windows", "length"], ROWS: ["words"]}
        inputs = [helper.make_tensor_value_info(n, TensorProto.INT64, s) for n, s in shapes.items()]
        outputs = [helper.make_tensor_value_info(LOGITS, TensorProto.FLOAT, None)]
        model = helper.make_model(
            helper.make_graph(self.nodes, "tagger", inputs, outputs, initialisers),
            ir_version=_IR_VERSION,
            opset_imports=[helper.make_opsetid("", OPSET), helper.make_opsetid(_CONTRIB_DOMAIN, 1)],
        )
        return model.SerializeToString(), weights


def _external(name: str, array: NDArray[Any]) -> TensorProto:
    data_type = helper.np_dtype_to_tensor_dtype(array.dtype)
    tensor = TensorProto(name=name, dims=array.shape, data_type=data_type)
    tensor.data_location = TensorProto.EXTERNAL
    tensor.external_data.add(key="location", value="memory")
    return tensor
