"""corten.compile: a program means what it meant without it, and the passes join what they should."""

import copy
import math
import pickle
import re
import threading

import corten
import numpy as np
import pytest
from cases import DEVICE
from corten import nn
from corten.compiler import capture, explain
from corten.nn import functional

on_cpu = pytest.mark.skipif(DEVICE.type != "cpu", reason="it is about the CPU's plans, or about host memory")


@pytest.fixture(autouse=True)
def seeded():
    corten.manual_seed(0)


def assert_close(found, expected, tolerance=1e-5):
    found, expected = (x.detach().cpu().numpy() for x in (found, expected))
    scale = np.abs(np.nan_to_num(expected, posinf=0, neginf=0)).max(initial=1)
    np.testing.assert_allclose(found, expected, rtol=0, atol=tolerance * scale)


def launches_of(function, *inputs, tolerance=1e-5):
    """The lines of its plan, once the result has been checked."""
    with corten.no_grad():
        assert_close(corten.compile(function)(*inputs), function(*inputs), tolerance)
        return re.findall(r"^ +\d+  (.*)", str(explain(function, *inputs)), re.MULTILINE)


# What the passes join


def rms_norm(x, weight):
    return x * (x.pow(2).mean(-1, keepdim=True) + 1e-5).rsqrt() * weight


def softmax_by_hand(x, weight):
    powers = (x * weight - (x * weight).amax(-1, keepdim=True)).exp()
    return powers / powers.sum(-1, keepdim=True)


def in_place_chain(x, weight):
    return (x * weight).add_(1).relu_().mul_(x)


def with_dead_work(x, weight):
    (x @ x.T).cumsum(0)
    return x + weight


def weighted_spread(x, weight):
    return ((x - weight) ** 2 * x.sigmoid()).sum(0)


@pytest.mark.parametrize("function", [rms_norm, softmax_by_hand, in_place_chain, with_dead_work, weighted_spread])
def test_a_formula_is_one_launch(function):
    assert len(launches_of(function, corten.randn(37, 130), corten.randn(130))) == 1


@on_cpu
@pytest.mark.parametrize(
    "shifted",
    [
        lambda x: x.roll(1, 0) + x.roll(-1, 1),
        lambda x: functional.pad(x, (1, 0, 0, 1))[1:, :-1] + x,
        lambda x: corten.cat([-x[:, 150:], x[:, :150]], 1) * x,
    ],
)
def test_copies_are_seen_through(shifted):
    assert not any(" t" in line.partition(";")[2] for line in launches_of(shifted, corten.randn(300, 301)))


@on_cpu
def test_points_in_space_need_no_pairs_in_memory():
    def pull(points):
        apart = points[None] - points[:, None]
        return (apart * ((apart * apart).sum(-1, keepdim=True) + 0.1).rsqrt()).sum(1)

    points = corten.randn(301, 3)
    launches_of(pull, points)
    assert int(re.search(r"(\d+) at the peak", str(explain(pull, points)))[1]) < 301 * 301 * 4


class Block(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.body = nn.Sequential(
            *(nn.Conv2d(width, 3 * width, 1), nn.BatchNorm2d(3 * width), nn.ReLU6()),
            *(nn.Conv2d(3 * width, 3 * width, 3, padding=1, groups=3 * width), nn.Hardswish()),
            *(nn.Conv2d(3 * width, width, 3, padding=1, bias=False), nn.BatchNorm2d(width)),
        )

    def forward(self, x):
        return (x + self.body(x)).relu()


@on_cpu
@pytest.mark.parametrize("images", [1, 3])
def test_convolutions_take_their_norms_and_carry_channels_last(images):
    stem = nn.Conv2d(3, 11, 3), nn.MaxPool2d(2)
    net = nn.Sequential(*stem, Block(11), nn.Upsample(scale_factor=2), Block(11), nn.Conv2d(11, 2, 1)).eval()
    lines = launches_of(net, corten.randn(images, 3, 23, 19), tolerance=1e-4)
    assert sum("channels last" in line for line in lines) == 7
    assert not any("relu" in line and "convolve" not in line for line in lines)


@pytest.mark.parametrize("scale", [lambda s: s, lambda s: s / math.sqrt(8), lambda s: 0.3 * s])
@pytest.mark.parametrize("hides", [False, True])
def test_attention_that_is_spelled_out(scale, hides):
    def attend(q, k, v, mask):
        scores = scale(q @ k.transpose(-1, -2))
        return (scores + mask if hides else scores).softmax(-1) @ v

    mask = corten.randn(2, 1, 130, 1).expand(2, 1, 130, 140).clone()
    mask[0, 0, 5] = -math.inf  # which makes a row of NaN
    mask[1, 0, :, 100:] = -math.inf
    mask[1, 0, 7, :100] = corten.finfo().min  # which does not
    lines = launches_of(attend, corten.randn(2, 3, 130, 8), corten.randn(2, 1, 140, 8), corten.randn(3, 140, 5), mask)
    assert sum(": attend" in line for line in lines) == 1
    assert not any(": matmul" in line for line in lines)


@on_cpu
def test_residuals_join_their_products_after_a_transposed_start():
    layers = [nn.Linear(24, 24) for _ in range(3)]

    def run(x):
        for layer in layers:
            x = x + layer(functional.layer_norm(x, (24,)))
        return x.sum(0)

    assert sum(line.startswith("linear+add") for line in launches_of(run, corten.randn(24, 50).T)) >= 2


def test_a_cast_still_rounds():
    x = corten.randn(1000)
    assert corten.equal(corten.compile(lambda: x.half().float() * 2)(), x.half().float() * 2)


# The program keeps its meaning


def test_it_takes_the_arguments_of_torch_compile():
    double = corten.compile(mode="max-autotune", fullgraph=True, dynamic=False)(lambda x, *, by: x * by)
    assert [double(corten.ones(2), by=by).tolist() for by in (2, 3)] == [[2, 2], [3, 3]]
    with pytest.raises(TypeError, match="sped"):
        corten.compile(abs, sped=True)
    with pytest.raises(TypeError, match="int"):
        corten.compile(3)


def test_a_compiled_module_shares_all_its_state():
    plain = nn.Sequential(nn.Linear(2, 2), nn.Dropout())
    compiled = corten.compile(plain)
    compiled.eval()
    plain.append(nn.Tanh())
    assert isinstance(compiled, nn.Sequential)
    assert (plain.training, len(compiled), list(compiled.state_dict())) == (False, 3, list(plain.state_dict()))
    assert type(compiled._orig_mod) is nn.Sequential

    x = corten.randn(4, 2)
    plain.compile()
    for module in (plain, compiled, copy.deepcopy(compiled), pickle.loads(pickle.dumps(compiled))):
        with corten.profiler.profile() as profile:
            assert_close(module(x), plain[0](x).tanh())
        assert "tanh (fused)" in profile.table()


def test_a_disabled_function_runs_its_ops_at_once():
    inner = corten.compiler.disable(lambda x: x.exp().sin())
    assert [line.split(":")[0] for line in launches_of(lambda x: inner(x.neg()).abs(), corten.ones(9))] == [
        "neg",
        "abs",
    ]


def train(compiles, make_optimizer):
    corten.manual_seed(1)
    net = nn.Sequential(nn.Conv1d(2, 4, 3), nn.BatchNorm1d(4), nn.Dropout(0.2), nn.Flatten(), nn.Linear(24, 3))
    optimizer, seen = make_optimizer(net.parameters()), []
    net[4].weight.register_hook(lambda grad: seen.append(grad.abs().sum().item()))

    def step(rows):
        optimizer.zero_grad()
        loss = functional.cross_entropy(net(corten.randn(rows, 2, 8)), corten.randint(3, (rows,)))
        (loss if loss > 1 else loss * 2).backward()
        nn.utils.clip_grad_norm_(net.parameters(), 0.5)
        optimizer.step()

    for turn in range(8):
        optimizer.param_groups[0]["lr"] = 0.1 / (1 + turn)
        corten.compile(step, disable=not compiles)(4 + turn % 3)
    return corten.cat([net[4].weight.flatten(), net[1].running_var, corten.tensor(seen)])


@pytest.mark.parametrize("optimizer", [lambda p: corten.optim.SGD(p, momentum=0.9), corten.optim.AdamW])
def test_training_follows_rates_shapes_branches_and_hooks(optimizer):
    assert_close(train(True, optimizer), train(False, optimizer), 1e-4)


def test_a_training_step_needs_no_more_memory():
    net = nn.Sequential(*(nn.Sequential(nn.Linear(128, 128), nn.LayerNorm(128), nn.GELU()) for _ in range(4)))
    x, peaks = corten.randn(512, 128), []
    for disable in (True, False):
        net.zero_grad()
        corten.reset_peak_memory_stats(DEVICE)
        corten.compile(lambda: net(x).square().mean().backward(), disable=disable)()
        peaks.append(corten.max_memory_allocated(DEVICE))
    assert peaks[1] <= peaks[0]


def test_a_cache_may_grow_or_be_written_at_a_moving_place():
    def decode(grown, fixed, at):
        x = corten.full((1, 4), at + 1.0).sqrt()
        fixed[at] = x[0]
        grown = corten.cat([grown, x])
        return grown, grown.sum(0) - fixed.sum(0)

    grown, fixed = corten.empty(0, 4), corten.zeros(9, 4)
    for at in range(9):
        grown, difference = corten.compile(decode)(grown, fixed, at)
        assert_close(difference, corten.zeros(4))
    assert_close(fixed[:, 0], corten.arange(1.0, 10).sqrt())


@on_cpu
def test_host_memory_is_read_and_written_in_order():
    @corten.compile
    def shuffle(array):
        shared = corten.from_numpy(array)
        before = shared * 2 + 1
        array += 10
        shared += before
        return array.tolist(), before, (before + shared).numpy()

    seen, before, total = shuffle(np.ones(2, np.float32))
    assert (seen, before.tolist(), total.tolist()) == ([14, 14], [3, 3], [17, 17])


@on_cpu
def test_a_small_shared_array_or_one_no_longer_shared_does_not_stop_fusion():
    array, seen = np.ones(300, np.float32), corten.ones(300, 300)

    def spread(x, y):
        total = x[:, None] + y
        array[:] += 1
        return (total * x).sum(1)

    assert seen.numpy().any()
    assert corten.compile(spread)(corten.from_numpy(array), seen).tolist() == [1200] * 300
    assert " fused into 1;" in str(explain(spread, corten.from_numpy(array), seen)).splitlines()[0]


WRITES = [
    lambda layer: layer.weight.data.mul_(2),
    lambda layer: layer.weight[3].neg_(),
    lambda layer: layer.weight.detach().numpy().fill(0.5),
    lambda layer: layer.load_state_dict({name: -value for name, value in layer.state_dict().items()}),
    lambda layer: corten.compile(layer.weight.add_)(1),
    lambda layer: capture(lambda w: w.add_(1), layer.weight).run(),
    lambda layer: corten.empty_cache(),
]


@on_cpu
@pytest.mark.parametrize("write", WRITES)
@pytest.mark.parametrize("kind", ["linear", "convolution"])
def test_a_packed_weight_notices_every_write(write, kind):
    layer = nn.Linear(64, 96) if kind == "linear" else nn.Conv2d(32, 32, 3)
    x = corten.randn(40, 64) if kind == "linear" else corten.randn(1, 32, 20, 20)
    with corten.no_grad():
        assert "packed" in launches_of(layer, x, tolerance=1e-4)[0]
        plan = capture(layer, x)
        for _ in range(3):
            plan.run()
            for found in (corten.compile(layer)(x), plan.outputs()[0]):
                assert_close(found, layer(x), 1e-4)
            write(layer)


@on_cpu
def test_plans_and_packed_weights_keep_to_the_cache_limit():
    layer = corten.compile(nn.Linear(512, 512))
    corten.empty_cache()
    with corten.no_grad():
        layer(corten.ones(64, 512))
    assert corten.memory_reserved(DEVICE) - corten.memory_allocated(DEVICE) >= 512 * 512 * 4
    corten.empty_cache()
    assert corten.memory_reserved(DEVICE) == corten.memory_allocated(DEVICE)


@on_cpu
def test_the_bits_are_the_same_on_every_call_and_thread_count():
    net, x = (
        corten.compile(nn.Sequential(Block(16), nn.Flatten(), nn.Linear(16 * 30 * 30, 9)).eval()),
        corten.randn(2, 16, 30, 30),
    )
    before, results = corten.get_num_threads(), []
    with corten.no_grad():
        for threads in (1, 1, 2, 7):
            corten.set_num_threads(threads)
            results.append(net(x))
    corten.set_num_threads(before)
    assert all(corten.equal(result, results[0]) for result in results)


def test_a_long_loop_is_run_in_parts():
    def count(x):
        for _ in range(10_000):
            x = x + 1
        return x

    assert corten.compile(count)(corten.zeros(2)).tolist() == [10_000] * 2


def test_another_thread_may_need_what_is_waiting():
    x, seen = corten.ones(3), []

    def read_and_write(y):
        seen.append(y.tolist())
        x.add_(5)

    @corten.compile
    def share():
        y = x * 2
        other = threading.Thread(target=read_and_write, args=(y,))
        other.start()
        other.join()
        return y + x

    assert (share().tolist(), seen) == ([8] * 3, [[2] * 3])


# Failures


@on_cpu
def test_a_late_failure_spoils_only_what_depends_on_it():
    weight, other, kept = corten.ones(3), corten.ones(3), []

    @corten.compile
    def step():
        kept.append(weight[corten.arange(3) + 1] * 2)
        weight.sub_(kept[0])
        other.add_(1)

    with pytest.raises(IndexError, match="out of"):
        step()
    assert (weight.tolist(), other.tolist()) == ([1] * 3, [2] * 3)
    for use in (kept[0].tolist, kept[0].sin, corten.compile(kept[0].sin)):
        with pytest.raises(RuntimeError, match="has no values"):
            use()


def test_an_exception_leaves_the_earlier_ops_done():
    x = corten.zeros(2)

    @corten.compile
    def fail():
        x.add_(1)
        raise KeyError

    with pytest.raises(KeyError):
        fail()
    assert x.tolist() == [1, 1]
    assert not str(explain(lambda: None))


# Captures


def test_a_capture_repeats_its_work_on_the_same_tensors():
    def advance(x, state, rate):
        total = corten.tensor(1.0, device="cpu")
        total += 2
        state.mul_(rate).add_(x.sum(0) * total)
        return state * 2, None

    x, state, rate = corten.ones(4, 3), corten.zeros(3), corten.tensor(0.5)
    plan = capture(advance, x, state, rate)
    doubled, nothing = plan.outputs()
    assert (state.tolist(), doubled.tolist(), nothing) == ([0] * 3, [0] * 3, None)
    plan.run()
    x.fill_(2)
    rate.fill_(0.25)
    plan.run()
    assert (state.tolist(), doubled.tolist()) == ([27] * 3, [54] * 3)


@on_cpu
def test_a_constant_that_a_capture_overwrites_begins_each_run_anew():
    plan = capture(lambda x: corten.tensor([1.0, 2.0]).add_(x), corten.ones(2))
    for _ in range(2):
        plan.run()
        assert plan.outputs()[0].tolist() == [2, 3]


def test_a_capture_draws_afresh():
    def noisy(x):
        return functional.scaled_dot_product_attention(x, x, x, dropout_p=0.5) + corten.randn_like(x)

    x = corten.randn(1, 2, 9, 8)
    plan = capture(noisy, x)
    for seed in (1, 2):
        corten.manual_seed(seed)
        plan.run()
        plan.run()
        corten.manual_seed(seed)
        assert_close(plan.outputs()[0], [noisy(x), noisy(x)][1])


def optimise(x):
    x.grad = corten.ones_like(x.requires_grad_())
    corten.optim.Adam([x]).step()


@pytest.mark.parametrize(
    ("function", "name"),
    [
        (lambda x: x * x.sum().item(), "item"),
        (lambda x: x * x[0].item(), "item"),
        (lambda x: (x > 0).nonzero(), "nonzero"),
        (lambda x: (corten.manual_seed(0), x)[1], "manual_seed"),
        (lambda x: capture(corten.neg, x).run(), "capture"),
        (optimise, "step"),
    ],
)
def test_what_cannot_be_frozen_is_refused_by_name(function, name):
    with pytest.raises(RuntimeError, match=f"{name}.*cannot be captured"):
        capture(function, corten.ones(3))
    assert (corten.ones(2) + 1).tolist() == [2, 2]


def test_a_run_is_a_write_that_backward_notices():
    x, weight = corten.ones(2), corten.ones(2, requires_grad=True)
    plan, y = capture(lambda x: x.add_(1), x), (x * weight).sum()
    plan.run()
    with pytest.raises(RuntimeError, match=r"in place|in-place"):
        y.backward()


def test_a_plan_shows_itself():
    plan = explain(lambda x: (x.exp() + 1).sort().values, corten.ones(50))
    assert re.match(r"\d+ launches fused into \d+; bytes: \d+ at the peak", plan.text())
    assert "exp+add: map [50]" in plan.text()
    assert 'label="exp+add\\nmap [50]' in plan.graphviz()
    assert "s0_0 -> s0_1" in plan.graphviz()
    with pytest.raises(RuntimeError, match="only be shown"):
        plan.run()
