"""Values at the edges of their dtypes and domains, where tensor libraries tend to go wrong."""

import itertools

import corten
import numpy as np
import pytest
from cases import FLOATS, chosen_among
from checks import assert_matches, to_array
from corten.nn import functional

NAN, INF = float("nan"), float("inf")
each_float = pytest.mark.parametrize("dtype", [getattr(corten, name) for name in chosen_among(FLOATS)], ids=str)
each_half = pytest.mark.parametrize("dtype", [corten.float16, corten.bfloat16], ids=str)


def gradient(function, values, dtype=corten.float32):
    x = corten.tensor(values, dtype, requires_grad=True)
    function(x).sum().backward()
    return x.grad.tolist()


RENAMED = {"sub": "subtract", "mul": "multiply", "neg": "negative", "eq": "equal", "ne": "not_equal", "lt": "less",
           "le": "less_equal", "gt": "greater", "ge": "greater_equal"}  # fmt: skip
UNARY = ["neg", "abs", "sign", "square", "bitwise_not", "logical_not", "sum", "prod", "amax", "amin", "argmax",
         "argmin", "unique", "count_nonzero"]  # fmt: skip
BINARY = ["add", "sub", "mul", "floor_divide", "remainder", "fmod", "maximum", "minimum", "fmax", "fmin", "eq", "ne",
          "lt", "le", "gt", "ge", "bitwise_and", "bitwise_or", "bitwise_xor", "bitwise_left_shift",
          "bitwise_right_shift", "logical_and", "matmul", "outer", "kron", "isin"]  # fmt: skip


@pytest.mark.parametrize("dtype", chosen_among(["uint16", "uint32", "uint64"]))
def test_wide_unsigned_integers_agree_with_numpy(dtype):
    top = np.iinfo(dtype).max
    a, b = np.array(list(itertools.product([1, 2, 15, top // 2, top // 2 + 1, top - 1, top], repeat=2)), dtype).T
    x, y, ordered = corten.tensor(a), corten.tensor(b), np.sort(b)
    pairs = {name: (getattr(corten, name)(x), getattr(np, RENAMED.get(name, name))(a)) for name in UNARY}
    pairs |= {name: (getattr(corten, name)(x, y), getattr(np, RENAMED.get(name, name))(a, b)) for name in BINARY}
    pairs |= {
        "pow": (x**y, a**b),
        "cumsum": (x.cumsum(0), a.cumsum()),
        "cumprod": (x.cumprod(0), a.cumprod()),
        "cummax": (y.cummax(0).values, np.maximum.accumulate(b)),
        "diff": (y.diff(), np.diff(b)),
        "sort": (y.sort().values, ordered),
        "topk": (y.topk(9).values, ordered[::-1][:9]),
        "median": (y.median(), ordered[len(b) // 2]),
        "searchsorted": (corten.searchsorted(corten.tensor(ordered), x), np.searchsorted(ordered, a)),
        "clamp": (x.clamp(2, int(top - 1)), np.clip(a, 2, top - 1)),
        "number": (x == int(top), a == top),
        "float": (x.float(), a.astype("float32")),
    }
    for name, (found, expected) in pairs.items():
        assert_matches(found, expected, name, roundings=0)


def test_int64_never_passes_through_a_double():
    big = 2**62 + 1
    x = corten.tensor([big, -big, 3])
    assert (x + 1).tolist() == [big + 1, 1 - big, 4]
    assert (x // 3).tolist() == [big // 3, -big // 3, 1]
    assert (x % -7).tolist() == [big % -7, -big % -7, -4]
    assert (x.sum().item(), x.median().item(), x.max().item(), (x[2] ** 39).item()) == (3, 3, big, 3**39)
    assert (corten.tensor([-(2**63)]) // -1).item() == -(2**63)


@pytest.mark.parametrize("divide", [corten.floor_divide, corten.remainder, corten.fmod])
def test_integer_division_by_zero_is_an_error(divide):
    with pytest.raises(RuntimeError, match="zero"):
        divide(corten.ones(40, dtype=corten.int32), corten.arange(-39, 1, dtype=corten.int32)).tolist()


@each_float
@pytest.mark.parametrize("count", [1, 7, 67])
def test_nan_survives_at_any_position(dtype, count):
    x = corten.arange(count).expand(count, count).to(dtype).masked_fill(corten.eye(count, dtype=corten.bool), NAN)
    for function in (corten.relu, functional.relu6, functional.hardtanh, lambda x: x.clamp(0, 1), x.minimum):
        assert corten.equal(function(x).isnan(), x.isnan())
    for dim in (0, 1):
        assert (
            x.argmax(dim).tolist()
            == x.argmin(dim).tolist()
            == x.argsort(dim).select(dim, -1).tolist()
            == [*range(count)]
        )
        assert x.amax(dim).isnan().all() and x.median(dim).values.isnan().all()
    assert functional.max_pool1d(x, count).isnan().all()


@each_float
@pytest.mark.parametrize(
    "name", ["sigmoid", "tanh", "silu", "gelu", "mish", "elu", "selu", "softplus", "logsigmoid", "hardswish"]
)
def test_activations_do_not_overflow(dtype, name):
    function, values = getattr(functional, name), [-6e4, -800, -100, 100, 800, 6e4]
    assert function(corten.tensor(values, dtype)).isfinite().all()
    assert np.isfinite(gradient(function, values, dtype)).all()


def test_large_logits_do_not_overflow():
    x = corten.tensor([[1e4, -1e4, -INF]])
    assert (x.softmax(1).tolist(), x.logsumexp(1).item()) == ([[1, 0, 0]], 1e4)
    assert functional.cross_entropy(x, corten.tensor([1])).item() == 2e4
    assert functional.binary_cross_entropy_with_logits(x[:, :2], corten.zeros(1, 2)).item() == 5e3


@each_half
def test_half_floats_accumulate_in_float32(dtype):
    x = corten.full((8192,), 4.0, dtype=dtype)
    totals = [x.sum(), x.cumsum(0)[-1], x @ corten.ones_like(x), x.view(-1, 1).sum(0)[0], (x * 8).mean() * 1024]
    totals += [corten.zeros(1, dtype=dtype).index_add(0, corten.zeros(8192, dtype=corten.int64), x)[0]]
    assert [total.item() for total in totals] == [32768] * len(totals)
    assert corten.linalg.vector_norm(x[:4096] * 64).item() == 16384


@pytest.mark.parametrize(("dtype", "gap"), [(corten.float16, 2**-10), (corten.bfloat16, 2**-7)], ids=str)
def test_narrowing_rounds_to_nearest_even(dtype, gap):
    steps = corten.tensor([0.49, 0.5, 0.51, 1.5]).repeat(9)
    assert ((1 + steps * gap).to(dtype).float() - 1).div(gap).tolist() == [0, 0, 1, 2] * 9


@each_float
@pytest.mark.parametrize("name", ["exp", "log", "tanh", "sigmoid", "erf", "sin", "rsqrt", "log1p"])
def test_a_result_does_not_depend_on_its_position(dtype, name):
    rows = corten.linspace(0.1, 5, 50, dtype=dtype)[:, None].repeat(1, 37)
    for laid_out in (rows, rows.T.contiguous().T, rows[:, ::2]):
        assert (getattr(laid_out, name)() == getattr(rows[:, :1], name)()).all()


@each_float
def test_linspace_ends_where_it_was_told(dtype):
    for steps in (2, 7, 100, 4097):
        assert corten.equal(corten.linspace(-0.3, 1.7, steps, dtype=dtype)[[0, -1]], corten.tensor([-0.3, 1.7], dtype))


def test_a_factor_of_zero_ignores_its_operand():
    a = corten.ones(2, 2)
    assert corten.addmm(a * NAN, a, a, beta=0).tolist() == corten.mm(a, a, out=a * NAN).tolist() == [[2, 2]] * 2


@pytest.mark.parametrize("mask", [[[False, False], [True, False]], [[-INF, -INF], [0, -INF]]])
def test_a_query_with_no_key_attends_to_nothing(mask):
    def attend(x):
        return functional.scaled_dot_product_attention(x, x, x, corten.tensor(mask))

    values = [[1.0, 2.0], [3.0, 4.0]]
    assert attend(corten.tensor(values)).tolist() == [[0, 0], [1, 2]]
    np.testing.assert_allclose(gradient(attend, values), [[1, 1], [0, 0]], atol=1e-6)


@pytest.mark.parametrize(
    "function",
    [corten.linalg.vector_norm, lambda x: x.norm(3), corten.std, corten.abs, lambda x: x.hypot(x), lambda x: x**0],
)
def test_a_corner_at_the_origin_has_no_slope(function):
    assert gradient(function, [0, 0]) == [0, 0]


def test_ties_share_a_gradient_unless_one_is_named():
    assert gradient(corten.max, [1, 3, 3]) == [0, 0.5, 0.5]
    assert gradient(lambda x: x.max(0).values, [1, 3, 3]) == [0, 1, 0]
    assert gradient(lambda x: x.maximum(corten.tensor(3.0)), [1, 3, 4]) == [0, 0.5, 1]
    assert gradient(corten.prod, [0, 3, 2]) == [6, 0, 0]
    assert gradient(lambda x: x.cumprod(0), [2, 0, 3, 0]) == [1, 8, 0, 0]


def test_ignored_rows_count_for_nothing():
    x, labels = corten.randn(4, 5), corten.tensor([1, -100, 3, -100])
    x[1] = NAN
    kept = functional.cross_entropy(x[::2], labels[::2], label_smoothing=0.25)
    assert_matches(functional.cross_entropy(x, labels, label_smoothing=0.25), to_array(kept))


def test_none_for_a_number_means_its_default():
    x = corten.tensor([3.0, 4.0])
    assert x.var(correction=None).item() == 0.5
    assert x.norm(p=None).item() == 5
    assert corten.tensor([NAN]).nan_to_num(nan=None).item() == 0


def test_a_float32_quantile_lands_on_its_element():
    fractions = corten.tensor([0.7, 0.3])
    for interpolation in ("lower", "higher"):
        assert corten.arange(11.0).quantile(fractions, interpolation=interpolation).tolist() == [7, 3]


def test_an_empty_floating_index_gets_no_gradient():
    x, index = corten.ones(2, requires_grad=True), corten.empty(3, 0, requires_grad=True)
    x.take(index).sum().backward()
    assert (x.grad.tolist(), index.grad) == ([0, 0], None)
