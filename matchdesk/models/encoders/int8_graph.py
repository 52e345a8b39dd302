"""A BERT's layers as an ONNX graph whose matrix products are in 8-bit integers.

Each token's vector is scaled on its own, so it never depends on the rest of its batch. The graph
takes texts of one length, so nothing is padded or masked.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

_INPUT = "embeddings"  # (texts, tokens, width), before their normalisation

# Without VNNI, x86 adds two products in 16 bits, which weights of a full 8 bits would overflow.
_LARGEST_WEIGHT = 64
_LARGEST_INPUT, _INPUT_ZERO = np.float32(127), np.uint8(128)
_RUNTIME_OPERATORS = {"MatMulIntegerToFloat", "MultiHeadAttention", "BiasGelu"}
_RUNTIME = "com.microsoft"


def int8_graph(config: Mapping[str, Any], weights: Any) -> bytes:
    """`weights` is an open safetensors file. The output is (texts × tokens, width)."""
    graph = _Graph(config, weights)
    states = graph.norm(graph.flat(_INPUT), "embeddings.LayerNorm")
    for layer in range(config["num_hidden_layers"]):
        states = graph.layer(states, f"encoder.layer.{layer}")
    return graph.serialised(states)


class _Graph:
    """Each method adds operators, and returns the name of their result."""

    def __init__(self, config: Mapping[str, Any], weights: Any) -> None:
        self._config, self._weights = config, weights
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._shape = self._add("Shape", _INPUT)

    def layer(self, states: str, name: str) -> str:
        rounded = self._round(states)
        parts = (
            self._add(
                "Reshape", self._linear(rounded, f"{name}.attention.self.{part}"), self._shape
            )
            for part in ("query", "key", "value")
        )
        heads = self._config["num_attention_heads"]
        attended = self.flat(self._add("MultiHeadAttention", *parts, num_heads=heads))
        states = self._residual(states, attended, f"{name}.attention.output")
        wide = self._product(self._round(states), f"{name}.intermediate.dense")
        wide = self._add("BiasGelu", wide, self._weight(f"{name}.intermediate.dense.bias"))
        return self._residual(states, wide, f"{name}.output")

    def flat(self, states: str) -> str:
        return self._add("Flatten", states, axis=2)

    def norm(self, states: str, name: str) -> str:
        scale, shift = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        epsilon = self._config["layer_norm_eps"]
        return self._add("LayerNormalization", states, scale, shift, epsilon=epsilon)

    def serialised(self, output: str) -> bytes:
        ends = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None)]
            for name in (_INPUT, output)
        )
        graph = helper.make_graph(self._nodes, "bert", next(ends), next(ends), self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        model = helper.make_model(graph, ir_version=8, opset_imports=operators)
        return bytes(model.SerializeToString())

    def _residual(self, states: str, found: str, name: str) -> str:
        change = self._linear(self._round(found), f"{name}.dense")
        return self.norm(self._add("Add", states, change), f"{name}.LayerNorm")

    def _round(self, states: str) -> tuple[str, str]:
        """Each token's vector as integers, and its largest magnitude."""
        highest, lowest = (self._add(end, states, axes=[1]) for end in ("ReduceMax", "ReduceMin"))
        largest = self._add("Max", highest, self._add("Neg", lowest), np.float32(1e-12))
        within_one = self._add("Mul", states, self._add("Reciprocal", largest))
        return self._add("QuantizeLinear", within_one, 1 / _LARGEST_INPUT, _INPUT_ZERO), largest

    def _product(self, rounded: tuple[str, str], name: str) -> str:
        (integers, largest), matrix = rounded, self._weight(f"{name}.weight").T
        steps = np.abs(matrix).max(axis=0).clip(min=1e-12) / _LARGEST_WEIGHT
        matrix = np.rint(matrix / steps).astype(np.int8)
        inputs = integers, matrix, 1 / _LARGEST_INPUT, steps, _INPUT_ZERO
        return self._add("Mul", self._add("MatMulIntegerToFloat", *inputs), largest)

    def _linear(self, rounded: tuple[str, str], name: str) -> str:
        return self._add("Add", self._product(rounded, name), self._weight(f"{name}.bias"))

    def _weight(self, name: str) -> NDArray[Any]:
        return np.asarray(self._weights.get_tensor(name), np.float32)

    def _add(self, operator: str, *inputs: object, **attributes: Any) -> str:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        output = f"result{len(self._nodes)}"
        domain = _RUNTIME if operator in _RUNTIME_OPERATORS else None
        self._nodes.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output

    def _constant(self, value: object) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name
