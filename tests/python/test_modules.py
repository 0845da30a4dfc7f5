"""Modules. tests/differential holds each layer to PyTorch's."""

import copy
import gc
import weakref

import corten
import numpy as np
import pytest
from checks import assert_matches, to_array
from corten import nn
from corten.nn import functional


def test_initial_values_fill_pytorchs_range():
    weight, bias = nn.Linear(400, 300).parameters()
    assert (weight.shape, bias.shape, weight.requires_grad) == ((300, 400), (300,), True)
    assert 0.049 < weight.abs().max().item() <= 0.05 + 1e-9
    assert 0.045 < bias.abs().max().item() <= 0.05 + 1e-9


def test_sequential_names_and_lists_parameters_once():
    shared = nn.Linear(2, 2, bias=False)
    net = nn.Sequential(shared, nn.ReLU(), nn.Sequential(shared, nn.Linear(2, 1)))
    assert [p.shape for p in net.parameters()] == [(2, 2), (1, 2), (1,)]
    assert net.get_parameter("2.0.weight") is shared.get_parameter("weight")
    with pytest.raises(AttributeError, match=r"1\.bias"):
        net.get_parameter("1.bias")


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(nn.Linear(2, 3), nn.BatchNorm1d(3), nn.Dropout())
        self.scale = nn.Parameter(corten.ones(3))
        self.plain = corten.ones(1, requires_grad=True)
        self.register_buffer("count", corten.zeros((), dtype=corten.int64))
        self.register_buffer("scratch", corten.zeros(3), persistent=False)

    def forward(self, x):
        self.count += 1
        return self.body(x) * self.scale + self.scratch


def test_attributes_are_registered():
    net = Net()
    net(corten.randn(4, 2))
    assert [name for name, _ in net.named_parameters()][:2] == ["scale", "body.0.weight"]
    assert list(net.state_dict())[:3] == ["scale", "count", "body.0.weight"]
    assert (net.count.item(), len(list(net.buffers())), isinstance(net.plain, nn.Parameter)) == (1, 5, False)
    assert [name for name, _ in net.named_modules()] == ["", "body", "body.0", "body.1", "body.2"]
    assert (net.get_submodule("body.0").in_features, net.get_buffer("body.1.num_batches_tracked").item()) == (2, 1)
    assert "    (0): Linear(in_features=2, out_features=3, bias=True)" in repr(net).splitlines()
    del net.scale
    net.body[0].bias = None
    assert len(list(net.parameters())) == 3


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        (lambda net: setattr(net, "scale", corten.ones(3)), TypeError, "Parameter"),
        (lambda net: net.register_buffer("a.b", None), KeyError, "dot"),
        (lambda net: net.register_parameter("p", net.scale * 2), ValueError, "result of an op"),
        (lambda net: net.to(corten.int32), TypeError, "floating"),
        (lambda net: net.to("nowhere", corten.float16), RuntimeError, "nowhere"),
    ],
)
def test_a_bad_change_is_refused(change, error, message):
    net = Net()
    before = {name: (x.dtype, x.tolist()) for name, x in net.state_dict().items()}
    with pytest.raises(error, match=message):
        change(net)
    assert {name: (x.dtype, x.tolist()) for name, x in net.state_dict().items()} == before


def test_modes_dtypes_and_freezing_reach_every_child():
    net, x = Net(), corten.randn(4, 2).half()
    scale = net.scale
    assert net.eval().half().requires_grad_(False) is net
    assert (net.scale is scale, scale.dtype, net.count.dtype, net.body[2].training) == (
        True,
        corten.float16,
        corten.int64,
        False,
    )
    assert corten.equal(net(x), net(x)) and not net(x).requires_grad
    net.train().requires_grad_()(x).sum().backward()
    net.zero_grad(set_to_none=False)
    assert scale.grad.tolist() == [0, 0, 0]


def test_a_mismatch_lists_every_name_and_changes_nothing():
    net = nn.Sequential(*(nn.Linear(2, 2) for _ in range(200)))
    state = {f"other.{name}": x for name, x in net.state_dict().items()} | {
        "7.bias": corten.ones(3),
        "0.bias": corten.ones(2),
    }
    with pytest.raises(RuntimeError) as caught:
        net.load_state_dict(state)
    _, misshapen, missing, unexpected = str(caught.value).splitlines()
    assert (missing.count('"'), unexpected.count('"other.'), misshapen) == (
        796,
        400,
        "  size mismatch for 7.bias: it is [3], not [2]",
    )
    assert net[0].bias.tolist() != [1, 1]
    del state["7.bias"]
    assert [len(keys) for keys in net.load_state_dict(state, strict=False)] == [399, 400]
    assert net[0].bias.tolist() == [1, 1]


def test_assigning_shares_memory_and_keeps_ties():
    layer, state = nn.Linear(2, 2, device="meta"), nn.Linear(2, 2).half().state_dict()
    weight = layer.weight
    with pytest.raises(RuntimeError, match="assign"):
        layer.load_state_dict(state)
    layer.load_state_dict(state, assign=True)
    state["weight"].fill_(3)
    assert (layer.weight is weight, weight.requires_grad, weight.dtype, weight[0, 0].item()) == (
        True,
        True,
        corten.float16,
        3,
    )
    weight.data -= 1
    weight.data = weight.data * 2
    assert weight.tolist() == [[4, 4], [4, 4]]


def test_a_deep_copy_shares_nothing_but_keeps_its_ties():
    net = nn.ModuleDict(
        {
            "net": Net().eval(),
            "encoder": nn.TransformerEncoderLayer(4, 2, 6),
            "conv": nn.Conv1d(1, 1, 2, padding="same"),
        }
    )
    net.tied = nn.ParameterList([net["net"].scale])
    state = corten.get_rng_state()
    twin = copy.deepcopy(net)
    assert corten.equal(state, corten.get_rng_state())
    assert twin.tied[0] is twin["net"].scale is not net.tied[0]
    assert (repr(twin), twin["net"].training) == (repr(net), False)
    for (name, ours), theirs in zip(twin.state_dict().items(), net.state_dict().values(), strict=True):
        assert corten.equal(ours, theirs) and not corten.equal(ours.add_(1), theirs), name
        ours.copy_(theirs)


def test_a_layer_calls_a_child_written_in_python():
    class Nothing(nn.Module):
        def forward(self, x):
            return corten.zeros(*x.shape[:-1], 4)

    layer, x = nn.TransformerEncoderLayer(4, 2, 6, 0.0, norm_first=True), corten.randn(3, 4)
    layer.linear2, layer.self_attn.out_proj = Nothing(), Nothing()
    assert corten.equal(layer(x), x)
    alive = weakref.ref(layer.linear2)
    del layer
    gc.collect()
    assert alive() is None


def test_forward_hooks():
    layer = nn.Identity()
    layer.register_forward_pre_hook(lambda module, args: args[0] + 1)
    with layer.register_forward_hook(lambda module, args, output: output * args[0]):
        assert layer(corten.tensor(2)).item() == 9
    assert layer(corten.tensor(2)).item() == 3


@pytest.mark.parametrize(
    ("fill", "deviation"),
    [
        (nn.init.xavier_uniform_, (2 / 3000) ** 0.5),
        (lambda x: nn.init.xavier_normal_(x, nn.init.calculate_gain("tanh")), 5 / 3 * (2 / 3000) ** 0.5),
        (nn.init.kaiming_uniform_, (2 / 1000) ** 0.5),
        (lambda x: nn.init.kaiming_normal_(x, 1, "fan_out"), (1 / 2000) ** 0.5),
    ],
)
def test_initial_variances(fill, deviation):
    assert fill(nn.Parameter(corten.empty(200, 100, 10))).std().item() == pytest.approx(deviation, rel=0.01)


@pytest.mark.parametrize("interleaved", [False, True])
def test_rotary_positions_multiply_as_complex_numbers(interleaved):
    x = corten.randn(2, 5, 6)
    real, imaginary = (slice(0, 6, 2), slice(1, 6, 2)) if interleaved else (slice(0, 3), slice(3, 6))
    angles = np.arange(100_000, 100_005)[:, None] * 50.0 ** (-np.arange(3) / 3)
    expected = (to_array(x)[..., real] + 1j * to_array(x)[..., imaginary]) * np.exp(1j * angles)
    turned = functional.rotary_embedding(x, 100_000, 50.0, interleaved)
    assert_matches(turned[..., real], expected.real)
    assert_matches(turned[..., imaginary], expected.imag)


def test_grouped_heads_are_repeated_ones():
    grouped, plain, x = nn.MultiheadAttention(8, 4, num_kv_heads=2), nn.MultiheadAttention(8, 4), corten.randn(5, 3, 8)
    shared = [
        w.view(2, 1, 2, 8).expand(2, 2, 2, 8).reshape(8, 8) for w in (grouped.k_proj_weight, grouped.v_proj_weight)
    ]
    plain.in_proj_weight.data, plain.out_proj = corten.cat([grouped.q_proj_weight, *shared]), grouped.out_proj
    for need_weights in (True, False):
        assert_matches(grouped(x, need_weights=need_weights)[0], to_array(plain(x)[0]))


@pytest.mark.parametrize("records", [False, True])
def test_a_cache_gives_what_the_whole_sequence_does(records):
    layer = nn.TransformerEncoderLayer(8, 4, 6, 0.0, batch_first=True, num_kv_heads=2, rotary_base=100.0)
    x, cache = corten.randn(2, 40, 8), corten.Dict()
    with corten.set_grad_enabled(records):
        parts = [layer(part, is_causal=True, cache=cache) for part in x.split([3, 1, 1, 30, 1, 4], 1)]
        with pytest.raises(RuntimeError, match="attn_mask"):
            layer(x, corten.zeros(1, 1), cache=cache)
    assert cache.get("key").shape == cache.get("value").shape == (2, 2, 40, 2)
    assert_matches(corten.cat(parts, 1), to_array(layer(x, is_causal=True)), roundings=4)


def test_forks_of_a_cache_stay_apart():
    first, second = corten.Dict(), corten.Dict()
    first.append("x", corten.zeros(1), 0)
    second.update(first)
    assert (first.append("x", corten.ones(1), 0).tolist(), second.append("x", -corten.ones(1), 0).tolist()) == (
        [0, 1],
        [0, -1],
    )
    before = corten.memory_allocated()
    assert (first.append("x", corten.ones(1), 0).tolist(), corten.memory_allocated()) == ([0, 1, 1], before)
