"""The Python face of a tensor: construction, promotion, operators, exceptions and printing."""

import copy
import operator
import subprocess
import sys

import corten
import numpy as np
import pytest
from checks import assert_matches


@pytest.mark.parametrize(
    ("data", "dtype"),
    [(True, corten.bool), ([1, True], corten.int64), ([[1], [2.5]], corten.float32), ([], corten.float32),
     ([2**63 - 1, -(2**63)], corten.int64)],
)  # fmt: skip
def test_python_data_round_trips(data, dtype):
    x = corten.tensor(data)
    assert (x.dtype, x.tolist()) == (dtype, data)


def test_queries():
    x = corten.empty(2, 3, 4, dtype=corten.int16, device="cpu")[1].T
    assert (x.shape, x.size(-1), x.stride(), x.storage_offset()) == ((4, 3), 3, (1, 4), 12)
    assert (x.dim(), x.ndim, x.numel(), x.element_size(), len(x)) == (2, 2, 12, 2, 4)
    assert (x.is_contiguous(), x.is_floating_point(), x.is_cpu) == (False, False, True)
    assert corten.empty_like(x).stride() == (1, 4)
    assert (x.new_empty(5).dtype, x.new_empty(5).device) == (corten.int16, corten.device("cpu"))


def test_sizes_are_64_bit_and_ranks_reach_32():
    assert corten.ones(1).expand(2**40)[2**39 :].shape == (2**39,)
    deep = corten.arange(2**8).view((2, 1, 1, 1) * 8)
    assert (deep.permute(*reversed(range(32))) + 1).sum().item() == 2**7 * (2**8 + 1)
    with pytest.raises(RuntimeError, match="32"):
        deep.unsqueeze(0)


@pytest.mark.parametrize(
    ("a", "b", "result"),
    [("uint8", "int8", "int16"), ("bool", "int32", "int32"), ("int64", "float16", "float16"),
     ("float16", "bfloat16", "float32"), ("uint32", "int8", "int64"), ("uint64", "int64", "float64")],
)  # fmt: skip
def test_tensors_promote(a, b, result):
    x, y = (corten.ones(2, dtype=getattr(corten, name), device="cpu") for name in (a, b))
    assert (x + y).dtype is (y + x).dtype is getattr(corten, result)


def test_numbers_and_0d_tensors_only_raise_the_category():
    small = corten.ones(2, dtype=corten.int8)
    assert (small + 1).dtype is (small + corten.tensor(1)).dtype is corten.int8
    assert (small + 1.5).dtype is corten.float32
    assert (small.half() + corten.tensor(1.0)).dtype is corten.float16


def test_a_number_outside_the_dtype_compares_truly():
    x = corten.tensor([44, 255], corten.uint8)
    assert (x == 300).tolist() == (x < -1).tolist() == [False, False]
    assert (corten.tensor([2**63], corten.uint64) > corten.tensor([-1])).item()


OPERATORS = "add sub mul truediv floordiv mod pow and_ or_ xor eq ne lt le gt ge"


@pytest.mark.parametrize("name", OPERATORS.split())
def test_operators(name):
    function, a, b = getattr(operator, name), np.array([7, 2, 3]), np.array([2, 2, 5])
    assert_matches(function(corten.tensor(a), corten.tensor(b)), function(a, b))
    assert_matches(function(corten.tensor(a), 3), function(a, 3))
    assert_matches(function(3, corten.tensor(b)), function(3, b))


def test_in_place_operators_keep_the_object():
    x = original = corten.ones(2)
    x += 1
    x **= 2
    assert x is original
    assert x.tolist() == [4, 4]
    assert x.contiguous() is x


def test_an_overlapping_source_gives_the_out_of_place_answer():
    x = corten.arange(1000)
    x[1:] += x[:-1]
    assert x.tolist() == [0, *range(1, 1999, 2)]
    square = corten.arange(4).view(2, 2)
    assert square.copy_(square.T).tolist() == [[0, 2], [1, 3]]


def test_equal_and_allclose():
    x = corten.tensor([1.0, float("inf"), float("nan")])
    assert corten.equal(x[:2], x[:2].clone())
    assert not corten.equal(x[:1], x[:2])
    assert not corten.allclose(x, x)
    assert corten.allclose(x, x + 1e-6, equal_nan=True)


def test_python_protocols():
    x = corten.tensor([[1, 2], [3, 4]])
    assert [row.tolist() for row in x] == x[[0, 1]].tolist() == copy.deepcopy(x).tolist()
    assert (3 in x, 5 in x, "abc"[x[0, 0]], f"{x[1, 1]:03d}", float(x[0, 1])) == (True, False, "b", "004", 2.0)
    values, indices = found = x.max(1)
    assert (values is found.values, indices.tolist()) == (True, [1, 1])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x: x @ x, RuntimeError, r"matmul: cannot multiply \[2, 3\] by \[2, 3\]"),
        (lambda x: x[2], IndexError, "2"),
        (lambda x: x.sum(5), IndexError, "5"),
        (lambda x: x[corten.tensor([-3])].tolist(), IndexError, "-3"),
        (lambda x: x[corten.tensor([2**64 - 1], corten.uint64)].tolist(), IndexError, "out of range"),
        (lambda x: x[::-1], ValueError, "step"),
        (lambda x: x.sum(axes=1), TypeError, "axes"),
        (lambda x: x + "a", TypeError, "str"),
        (lambda x: x.to("abacus"), RuntimeError, "abacus"),
        (lambda x: x.long() // 0, RuntimeError, "zero"),
        (lambda x: x[0].expand(2, 3).add_(1), RuntimeError, "share memory"),
        (lambda x: x.new_empty(2**50), MemoryError, "bytes"),
        (lambda x: bool(x), RuntimeError, r"\[2, 3\]"),
        (lambda x: corten.tensor([[1], [2, 3]]), ValueError, "length"),
        (lambda x: corten.tensor([300], corten.uint8), RuntimeError, "300"),
    ],
)
def test_errors_name_their_cause(call, error, message):
    x = corten.ones(2, 3)
    with pytest.raises(error, match=message):
        call(x)
    assert x.sum().item() == 6


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (1.0, "tensor(1.)"),
        ([0.5, float("nan"), -10], "tensor([  0.5000,      nan, -10.0000])"),
        ([1e-6, 1.0], "tensor([1.0000e-06, 1.0000e+00])"),
        ([[True], [False]], "tensor([[ True],\n        [False]])"),
        (range(2000), "tensor([   0,    1,    2,  ..., 1997, 1998, 1999])"),
        (np.zeros((0, 2), np.int8), "tensor([], size=(0, 2), dtype=corten.int8)"),
    ],
)
def test_printing(data, text):
    assert repr(corten.tensor(data, device="cpu")) == text


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_importing_needs_no_other_package():
    code = "import corten, sys; corten.tensor([1.0]).exp(); print({'numpy', 'torch'} & set(sys.modules))"
    assert run_python(code).stdout == "set()\n"


@pytest.mark.parametrize("variable", ["CORTEN_ISA", "CORTEN_NUM_THREADS", "CORTEN_DEVICE"])
def test_a_bad_setting_is_an_error(variable, monkeypatch):
    monkeypatch.setenv(variable, "plenty")
    last_line = run_python("import corten; corten.ones(1, device='cpu'); corten.ones(1)").stderr.splitlines()[-1]
    assert variable in last_line
    assert "plenty" in last_line


def test_the_default_dtype():
    corten.set_default_dtype(corten.float64)
    try:
        made = [corten.ones(1, device="cpu"), corten.tensor(0.5, device="cpu"), corten.arange(2, device="cpu") / 2]
    finally:
        corten.set_default_dtype(corten.float32)
    assert {x.dtype for x in made} == {corten.float64}
