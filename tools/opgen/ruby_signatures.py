"""Writes the RBS signatures of the Ruby methods that stand for ops. The library itself checks their arguments."""

import re

from .table import Op

OWNERS = {
    "": "Functions",
    "Tensor": "TensorOps",
    "Generator": "GeneratorOps",
    "Hook": "HookOps",
    "Plan": "PlanOps",
    "autograd": "AutogradFunctions",
    "fft": "FFTFunctions",
    "linalg": "LinalgFunctions",
    "sparse": "SparseFunctions",
    "special": "SpecialFunctions",
    "nn.functional": "NNFunctions",
    "nn.init": "InitFunctions",
    "nn.utils": "UtilsFunctions",
}
RESULTS = {
    **{name: name for name in ("Tensor", "Generator", "Hook", "Plan", "bool")},
    **dict.fromkeys(
        ("Tensors", "ValuesIndices", "VarMean", "LU", "QR", "SVD", "Eig", "Slogdet", "Lstsq"), "Array[Tensor]"
    ),
    **{"int": "Integer", "Seed": "Integer", "float": "Float", "str": "String", "MaybeStr": "String?", "None": "nil"},
}


def method(name: str, ops: list[Op]) -> str:
    spelled = re.sub(r"^is_(.*)", r"\1?", re.sub("_$", "!", name))
    results = sorted({RESULTS.get(op.returns, "untyped") for op in ops})
    return f"    def {spelled}: (*untyped, **untyped) ?{{ (*Tensor) -> untyped }} -> ({' | '.join(results)})"


def write(named: dict[str, list[Op]]) -> str:
    members = [(*name.rpartition(".")[::2], ops) for name, ops in named.items()]
    lines = ["module Corten"]
    for namespace, owner in OWNERS.items():
        own = [method(name, ops) for at, name, ops in members if at == namespace and re.match(r"[a-z]|.$", name)]
        lines += [f"  module Native::{owner}", *own, "  end"]
    return "\n".join([*lines, "end", ""])
