"""Python owns the state of its layers, optimisers and schedules, so edits, subclasses and copies take effect."""

import copy
import gc
import pickle
import weakref

import corten
import numpy as np
import pytest
from corten import nn, optim
from corten.nn.utils import parametrizations, rnn
from corten.optim import lr_scheduler

RULES = [
    "SGD",
    "Adam",
    "AdamW",
    "RMSprop",
    "Adagrad",
    "Adadelta",
    "Adamax",
    "NAdam",
    "RAdam",
    "Rprop",
    "ASGD",
    "Adafactor",
    "Muon",
]


def descend(optimizer, steps):
    (weight,) = optimizer.param_groups[0]["params"]
    for _ in range(steps):
        optimizer.step(lambda: (optimizer.zero_grad(), (loss := (weight - 1).pow(4).sum()).backward(), loss)[-1])
    return weight.detach()


def matrix():
    return nn.Parameter(corten.arange(6.0).view(2, 3) / 2)


@pytest.mark.parametrize("name", [*RULES, "LBFGS"])
def test_a_copy_of_an_optimiser_goes_on_alike(name):
    optimizer = getattr(optim, name)([matrix()], lr=0.01)
    descend(optimizer, 2)
    twins = [copy.deepcopy(optimizer), pickle.loads(pickle.dumps(optimizer))]
    end = descend(optimizer, 2)
    assert all(corten.equal(descend(twin, 2), end) for twin in twins)
    assert (end - 1).pow(4).sum() < (matrix() - 1).pow(4).sum()


def test_edits_reach_the_step():
    first, late = (corten.zeros(1, requires_grad=True) for _ in range(2))
    optimizer = optim.SGD([first], lr=1, momentum=0.5)
    first.grad = corten.ones(1)
    optimizer.step()
    optimizer.state[first]["momentum_buffer"] = corten.full([1], 8.0)
    optimizer.param_groups[0] |= {"maximize": True, "params": [first, late]}
    late.grad = corten.ones(1)
    optimizer.step()
    assert (first.item(), late.item()) == (-4, 1)


def test_an_optimiser_of_your_own_has_hooks():
    class Halving(optim.Optimizer):
        def step(self, closure=None):
            for weight in self.param_groups[0]["params"]:
                weight.data.mul_(self.param_groups[0]["factor"])

    optimizer, seen = Halving([matrix()], {"factor": 0.5}), []
    with optimizer.register_step_post_hook(lambda *_: seen.append(1)):
        optimizer.step()
    assert (descend(optimizer, 1).sum().item(), seen) == (7.5 / 4, [1])


def test_a_plateau_lowers_the_rate():
    optimizer = optim.SGD([matrix()], lr=1)
    schedule = lr_scheduler.ReduceLROnPlateau(optimizer, factor=0.5, patience=1, cooldown=1, min_lr=0.2)
    rates = [(schedule.step(loss), schedule.get_last_lr()[0])[1] for loss in [3, 2, *[2] * 8]]
    assert rates == [1, 1, 1, 0.5, 0.5, 0.5, 0.25, 0.25, 0.25, 0.2]


def test_a_schedule_follows_its_attributes_and_its_state_holds_them():
    schedule = lr_scheduler.ExponentialLR(optim.SGD([matrix()], lr=1), 0.5)
    schedule.gamma = 0.25
    schedule.step()
    other = lr_scheduler.ExponentialLR(optim.SGD([matrix()], lr=1), 0.9)
    other.load_state_dict(schedule.state_dict())
    other.step()
    assert other.get_last_lr() == [1 / 16]


def test_a_layer_follows_its_attributes_children_and_hooks():
    class Doubling(nn.Linear):
        def reset_parameters(self):
            self.weight.data.copy_(2 * corten.eye(2))

    net = nn.Sequential(Doubling(2, 2, bias=False), nn.Dropout(1))
    net[1].p = 0
    net[0].register_forward_pre_hook(lambda _, args: args[0] + 1)
    net.register_forward_hook(lambda _, args, output: -output)
    assert net(corten.ones(2)).tolist() == [-4, -4]


def test_a_tensor_is_one_object_and_its_cycles_are_collected():
    layer = nn.Linear(2, 2)
    layer.weight.note = "kept"
    layer.weight.register_hook(lambda grad, layer=layer: grad)
    assert next(pickle.loads(pickle.dumps(layer)).parameters()).note == next(layer.parameters()).note
    watcher = weakref.ref(layer.weight)
    del layer
    gc.collect()
    assert watcher() is None


def test_pytorchs_other_spellings():
    x = corten.FloatTensor([[1, 2], [3, 4]])
    assert (x.sum(axis=0) * np.float32(2) + np.array([1, 1])).tolist() == [9, 13]
    assert (x.type(corten.LongTensor).dtype, corten.Tensor(2, 3).size().numel()) == (corten.int64, 6)
    assert corten.ones(2, 3, 4, 5).to(memory_format=corten.channels_last).stride() == (60, 1, 15, 3)


@pytest.mark.parametrize("kind", [nn.RNN, nn.GRU, nn.LSTM])
def test_a_packed_sequence_ends_where_it_should(kind):
    layer, sequences = kind(2, 3, 2, bidirectional=True), [corten.randn(length, 2) for length in (2, 4, 3)]
    padded, lengths = rnn.pad_packed_sequence(layer(rnn.pack_sequence(sequences, enforce_sorted=False))[0])
    for at, sequence in enumerate(sequences):
        assert corten.allclose(padded[: lengths[at], at], layer(sequence)[0], atol=1e-5)


@pytest.mark.parametrize("norm", [nn.utils.weight_norm, parametrizations.weight_norm])
def test_weight_norm_keeps_the_function(norm):
    layer, x = nn.Linear(3, 2), corten.randn(4, 3)
    before = layer(x)
    assert corten.allclose(norm(layer)(x), before, atol=1e-5)
    assert sorted(p.shape for p in layer.parameters()) == [(2,), (2, 1), (2, 3)]


@pytest.mark.parametrize("norm", [nn.utils.spectral_norm, parametrizations.spectral_norm])
def test_spectral_norm_bounds_the_gain(norm):
    layer = nn.Linear(2, 2, bias=False)
    layer.weight.data.copy_(corten.tensor([[4.0, 0], [0, 1]]))
    assert corten.allclose(norm(layer, n_power_iterations=20)(corten.ones(2)), corten.tensor([1, 0.25]))


def test_a_scaler_skips_a_step_that_overflowed():
    weight = corten.ones(1, requires_grad=True)
    optimizer, scaler = optim.SGD([weight], lr=1), corten.GradScaler("cpu", init_scale=4)
    for factor in (np.inf, 0.5):
        optimizer.zero_grad()
        scaler.scale(weight * factor).backward()
        scaler.step(optimizer)
        scaler.update()
    assert (weight.item(), scaler.get_scale()) == (0.5, 2)


@pytest.mark.parametrize(
    ("options", "expected"), [({}, 3), ({"multi_avg_fn": optim.swa_utils.get_ema_multi_avg_fn(0.5)}, 3.75)]
)
def test_averaged_weights(options, expected):
    net = nn.Sequential(nn.BatchNorm1d(1))
    average = optim.swa_utils.AveragedModel(net, **options)
    for value in (1, 2, 6):
        corten.fill_(net[0].weight.data, value)
        average.update_parameters(net)
    optim.swa_utils.update_bn([corten.full([2, 1], 4.0), corten.zeros(2, 1)], average)
    assert (average.module[0].weight.item(), average.module[0].running_mean.item()) == pytest.approx((expected, 2))


def test_pytorchs_older_spellings():
    x = corten.rand(3, 2)
    u, s, v = corten.svd(x)
    assert corten.allclose(u * s @ v.T, x, atol=1e-5)
    assert corten.equal(nn.functional.softmax(x), corten.special.softmax(x, 1))
    assert x.clip_(2, 3).unique().tolist() == [2]
    assert corten.seed() == corten.random.initial_seed() != corten.seed()
