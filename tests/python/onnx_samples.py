"""Small ONNX models, written in ONNX's own text syntax."""

import numpy as np

import onnx
from onnx import numpy_helper

RNG = np.random.default_rng(0)


def floats(*shape):
    return RNG.standard_normal(shape).astype(np.float32)


def model_of(text, opset=21, **weights):
    sets = f'["": {opset}, "com.microsoft": 1, "own": 1]'
    model = onnx.parser.parse_model(f"<ir_version: 10, opset_import: {sets}>\n{text}")
    model.graph.initializer.extend(numpy_helper.from_array(np.asarray(x), name) for name, x in weights.items())
    return model


def one_node(op, inputs, outputs=1, opset=23, domain="", **attributes):
    """Gives a model and its feed. An input is an array, or None if it is left out."""
    feed = {f"x{i}": np.asarray(x) for i, x in enumerate(inputs) if x is not None}
    names = ["" if x is None else f"x{i}" for i, x in enumerate(inputs)]
    results = [f"y{i}" for i in range(outputs)] if isinstance(outputs, int) else outputs
    ports = [
        onnx.helper.make_tensor_value_info(name, onnx.helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
        for name, x in feed.items()
    ]
    node = onnx.helper.make_node(op, names, results, domain=domain, **attributes)
    graph = onnx.helper.make_graph([node], "one", ports, [onnx.ValueInfoProto(name=name) for name in results if name])
    sets = [onnx.helper.make_opsetid("", opset), onnx.helper.make_opsetid("com.microsoft", 1)]
    return onnx.helper.make_model(graph, opset_imports=sets, ir_version=10), feed


def ints(*values):
    return np.array(values, np.int64)


def classifier():
    text = """g (float[n, 4] x) => (float[n, 3] y) {
        h = Gemm <transB = 1> (x, "body.0.weight", "body.0.bias")
        normed = BatchNormalization (h, gain, shift, mean, variance)
        scaled = Mul (normed, half)
        active = Tanh (scaled)
        turned = Transpose (head)
        y = MatMul (active, turned)
    }"""
    norm = {"gain": floats(5), "shift": floats(5), "mean": floats(5), "variance": floats(5) ** 2 + 1}
    layers = {"body.0.weight": floats(5, 4), "body.0.bias": floats(5), "head": floats(3, 5)}
    return model_of(text, half=np.float32(0.5), **norm, **layers)


SHAPE_ARITHMETIC = """g (float[n, m] x) => (float[k] y) {
    shape = Shape (x)
    zero = Constant <value_int = 0> ()
    one = Constant <value_int = 1> ()
    count = ReduceProd <keepdims = 0> (shape)
    steps = Range (zero, count, one)
    numbers = Cast <to = 1> (steps)
    flat = Constant <value_ints = [-1]> ()
    row = Reshape (x, flat)
    y = Add (row, numbers)
}"""

LOOP = """g (float[2] x, int64 most) => (float[2] last, float[k, 2] all, float[k, 2] joined) {
    none = SequenceEmpty ()
    yes = Constant <value = bool {1}> ()
    last, kept, all = Loop (most, yes, x, none) <body = turn (int64 i, bool going, float[2] now, seq(float[2]) so_far)
        => (bool more, float[2] next, seq(float[2]) longer, float[2] shown) {
        next = Add (now, x)
        total = ReduceSum <keepdims = 0> (next)
        limit = Constant <value_float = 10.0> ()
        more = Less (total, limit)
        longer = SequenceInsert (so_far, next)
        shown = If (more) <then_branch = a () => (float[2] same) { same = Identity (next) },
                           else_branch = b () => (float[2] turned) { turned = Neg (next) }>
    }>
    joined = ConcatFromSequence <axis = 0, new_axis = 1> (kept)
}"""

FUNCTIONS = """g (float[n] x) => (float[n] y) {
    a = own.Leak <slope = 0.5> (x)
    y = own.Twice (a)
}
<domain: "own", opset_import: ["": 21]>
Leak <slope: float = 0.25> (x) => (y) { y = LeakyRelu <alpha: float = @slope> (x) }
<domain: "own", opset_import: ["": 21, "own": 1]>
Twice (x) => (y) {
    once = own.Leak (x)
    y = own.Leak (once)
}"""

IMAGE = floats(2, 4, 7, 6)
CODES = RNG.integers(0, 256, (3, 700)).astype(np.uint8)

# Beyond what the commonest models use. Each is (operator, inputs, keywords of one_node).
NODES = [
    ("Conv", [IMAGE, floats(6, 2, 3, 2), floats(6)], {"group": 2, "pads": [0, 1, 2, 0], "strides": [2, 1]}),
    ("Conv", [IMAGE, floats(3, 4, 2, 2)], {"auto_pad": "SAME_LOWER", "strides": [2, 2]}),
    ("ConvTranspose", [IMAGE, floats(4, 3, 3, 3), floats(3)], {"strides": [2, 2], "pads": [1, 0, 0, 2]}),
    ("ConvTranspose", [IMAGE, floats(4, 3, 3, 3)], {"strides": [2, 2], "auto_pad": "SAME_UPPER"}),
    ("MaxPool", [IMAGE], {"kernel_shape": [3, 2], "pads": [0, 1, 2, 0], "strides": [2, 2], "outputs": 2}),
    ("AveragePool", [IMAGE], {"kernel_shape": [3, 2], "pads": [0, 1, 2, 0], "strides": [2, 2]}),
    ("LpPool", [IMAGE], {"kernel_shape": [2, 2], "p": 3}),
    ("Resize", [IMAGE, None, np.float32([1, 1, 2, 2])], {}),
    ("Resize", [IMAGE, None, np.float32([1, 1, 1.5, 0.5])], {"mode": "linear"}),
    ("Resize", [IMAGE, None, None, ints(2, 4, 9, 11)], {"mode": "cubic"}),
    ("Resize", [IMAGE, None, None, ints(2, 4, 3, 4)], {"mode": "linear", "antialias": 1}),
    ("Pad", [IMAGE, ints(0, 0, 2, 1, 0, 0, 1, 3)], {"mode": "reflect"}),
    ("Pad", [IMAGE, ints(1, 0, 2, 1, 0, 1, 1, 3)], {"mode": "edge"}),
    ("Slice", [IMAGE, ints(-1, 1), ints(-100, 100), ints(2, 3), ints(-3, 2)], {}),
    ("GatherND", [IMAGE, ints([[1, -1]], [[3, 2]])], {"batch_dims": 1}),
    ("ScatterND", [IMAGE, ints([1, -1], [0, 2]), floats(2, 7, 6)], {"reduction": "max"}),
    ("DepthToSpace", [IMAGE], {"blocksize": 2}),
    ("CumSum", [IMAGE, np.int64(2)], {"exclusive": 1, "reverse": 1}),
    ("ReduceMax", [floats(2, 0), ints(1)], {}),
    ("Unique", [ints(3, 1, 3, 2, 1)], {"sorted": 0, "outputs": 4}),
    ("LayerNormalization", [IMAGE, floats(7, 6), floats(7, 6)], {"axis": 2, "outputs": 3}),
    ("GRU", [floats(5, 2, 3), floats(2, 12, 3), floats(2, 12, 4)], {"direction": "bidirectional", "hidden_size": 4}),
    ("LSTM", [floats(5, 2, 3), floats(1, 16, 3), floats(1, 16, 4), floats(1, 32)], {"hidden_size": 4, "outputs": 2}),
    ("Attention", [floats(2, 4, 3, 8), floats(2, 2, 5, 8), floats(2, 2, 5, 8), floats(3, 5)], {"softcap": 2.0}),
    ("MatMulInteger", [CODES, CODES.T, np.uint8(3), np.uint8(250)], {}),
    ("DynamicQuantizeLinear", [IMAGE], {"outputs": 3}),
    ("DFT", [floats(2, 6, 2)], {}),
    ("Pack", [CODES % 3], {"radix": 3, "group_size": 5, "opset": 29}),
]


def small_files():
    """For the fuzzer. Small inputs become initialisers, so that their values are in the file."""
    models = [classifier(), *map(model_of, (SHAPE_ARITHMETIC, LOOP, FUNCTIONS))]
    for op, inputs, keywords in NODES:
        model, feed = one_node(op, inputs, **keywords)
        model.graph.initializer.extend(numpy_helper.from_array(x, name) for name, x in feed.items() if x.size <= 8)
        models.append(model)
    return [model.SerializeToString() for model in models]
