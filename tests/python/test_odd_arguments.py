"""Arguments that are extreme or that hardly belong together, as the fuzzer of calls makes them."""

import corten
import pytest
from corten import nn, optim
from corten.nn import functional

HIGHEST, LOWEST = 2**63 - 1, -(2**63)


def ones(*shape, **options):
    return corten.ones(shape, **options)


def schedule(**options):
    return optim.lr_scheduler.StepLR(optim.SGD([ones(1, requires_grad=True)]), 1, **options)


REFUSED = [
    (lambda: functional.max_pool2d(ones(1, 1, 1, 1), 2**31 - 1, padding=2**30 - 1), "more than|memory"),
    (
        lambda: functional.max_pool3d(ones(1, 1, 1, 1), (2**22, 2**21, 2**21), padding=(2**21, 2**20, 2**20)),
        "more than",
    ),
    (lambda: ones(2).kthvalue(LOWEST), "at least 1"),
    (lambda: ones(1).repeat_interleave(corten.tensor([LOWEST])), "at least 0"),
    (lambda: functional.one_hot(corten.tensor([LOWEST])).tolist(), "out of range"),
    (lambda: schedule(warmup=-1), "warmup"),
]


@pytest.mark.parametrize(("call", "cause"), REFUSED)
def test_an_error_names_the_cause(call, cause):
    with pytest.raises((RuntimeError, ValueError, IndexError, MemoryError), match=cause):
        call()


def test_an_empty_index_may_have_any_rank():
    index = corten.zeros((1,) * 7 + (0,), dtype=corten.int64)
    assert ones(*[1] * 6).gather(0, index).shape == index.shape


def test_a_leaf_that_took_other_data_refuses_an_older_gradient():
    loss = (2 * (x := ones(3, requires_grad=True))).sum()
    x.data = corten.zeros(1000)
    with pytest.raises(RuntimeError, match=r"was \[3\].*\[1000\]"):
        loss.backward()


def test_a_state_may_be_the_modules_own_under_other_names():
    norm = nn.LayerNorm(2)
    state = norm.state_dict()
    norm.load_state_dict({"weight": state["bias"], "bias": state["weight"]})
    assert (norm.weight.tolist(), norm.bias.tolist()) == ([0, 0], [1, 1])


def test_a_refused_call_leaves_a_recorded_cache_fit_for_use():
    layer, cache, x = nn.MultiheadAttention(4, 2), corten.Dict(), ones(2, 4, requires_grad=True)
    layer(x, x, x, cache=cache)
    with pytest.raises(RuntimeError):
        layer(x, x, x, attn_mask=ones(9, 9), cache=cache)
    layer(x, x, x, cache=cache)[0].sum().backward()
    assert (cache.get("key").shape[2], x.grad.shape) == (4, x.shape)


def test_the_steps_of_a_recurrent_layer_are_profiled():
    loss = nn.LSTM(2, 2)(ones(3, 2))[0].sum()
    with corten.profiler.profile() as profile:
        loss.backward()
    assert "forward backward" in profile.table()


@pytest.mark.parametrize("level", ["medium", "high", "highest"])
def test_the_precision_reads_back_as_it_was_set(level):
    corten.set_float32_matmul_precision(level)
    try:
        assert corten.get_float32_matmul_precision() == level
    finally:
        corten.set_float32_matmul_precision("highest")
