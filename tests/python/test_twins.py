"""C's layers, optimisers and schedules against Python's."""

import corten
import pytest
from corten import nn, optim
from corten._dicts import from_dict, to_dict
from corten._native import ops_in
from test_ownership import RULES, descend, matrix

MODULE, OPTIMIZER, SCHEDULER = (ops_in(f"{kind}.") for kind in ("Module", "Optimizer", "Scheduler"))
SEQUENCE, IMAGES = (5, 2, 4), (2, 4, 6, 6)
PLAIN = """CELU ELU Flatten GELU GLU Hardshrink Hardsigmoid Hardswish Hardtanh Identity LeakyReLU LogSigmoid Mish
PReLU ReLU ReLU6 SELU SiLU Sigmoid Softplus Softshrink Softsign Tanh Tanhshrink Dropout Dropout2d"""
WITH_AXES = {
    "AdaptiveAvgPool": (2,),
    "AdaptiveMaxPool": (2,),
    "AvgPool": (2,),
    "MaxPool": (2, 1),
    "BatchNorm": (4,),
    "InstanceNorm": (4, 0.1, 0.2, True, True),
    "Conv": (4, 2, 3, 2),
    "ConvTranspose": (4, 2, 3, 2),
    "CircularPad": (1,),
    "ConstantPad": (1, 2.0),
    "ReflectionPad": (1,),
    "ReplicationPad": (1,),
}


def twins(name, args):
    ours, in_c = getattr(nn, name)(*args), ops_in("nn.")[name](*args)
    MODULE["load_state_dict"](in_c, to_dict(ours.state_dict()))
    return ours, in_c


def assert_alike(run, run_in_c):
    """From the same random state, so dropout is compared too."""
    state, expected = corten.get_rng_state(), run()
    corten.set_rng_state(state)
    assert corten.allclose(run_in_c(), expected[0] if isinstance(expected, tuple) else expected, atol=1e-5)


@pytest.mark.parametrize(
    ("name", "args", "shape"),
    [
        *((name, (), IMAGES) for name in PLAIN.split()),
        *((f"{name}{n}d", args, (2, 4, *[5] * n)) for name, args in WITH_AXES.items() for n in (1, 2, 3)),
        *((name, (2,), IMAGES) for name in ("ChannelShuffle", "LocalResponseNorm", "PixelShuffle", "PixelUnshuffle")),
        *((name, (1,), IMAGES) for name in ("LogSoftmax", "Softmax", "Softmin")),
        *((name, (4, 3, 2), SEQUENCE) for name in ("GRU", "LSTM", "RNN")),
        *((name, (4, 3), (2, 4)) for name in ("GRUCell", "LSTMCell", "Linear", "RNNCell")),
        *((name, (4,), SEQUENCE) for name in ("LayerNorm", "RMSNorm")),
        ("GroupNorm", (2, 4), IMAGES),
        ("Threshold", (0.1, 2.0), IMAGES),
        ("Unflatten", (1, (2, 2)), IMAGES),
        ("Upsample", ((7, 9),), IMAGES),
        ("TransformerEncoderLayer", (4, 2, 8, 0.0), SEQUENCE),
    ],
)
def test_layers(name, args, shape):
    (ours, in_c), x = twins(name, args), corten.randn(shape)
    assert_alike(lambda: ours(x), lambda: MODULE["forward"](in_c, x))
    for key, value in from_dict(MODULE["state_dict"](in_c)).items():
        assert corten.allclose(value, ours.state_dict()[key]), key


def test_layers_of_several_inputs():
    x, memory = corten.randn(SEQUENCE), corten.randn(3, 2, 4)
    decoder, decoder_in_c = twins("TransformerDecoderLayer", (4, 2, 8, 0.0))
    assert_alike(lambda: decoder(x, memory), lambda: MODULE["forward_decoder"](decoder_in_c, x, memory))
    attention, attention_in_c = twins("MultiheadAttention", (4, 2))
    assert_alike(
        lambda: attention(x, memory, memory), lambda: MODULE["forward_attention"](attention_in_c, x, memory, memory)[0]
    )


@pytest.mark.parametrize("name", RULES)
def test_optimisers_agree_and_exchange_state(name):
    ours, weight = getattr(optim, name)([matrix()], lr=0.01), matrix()
    in_c = getattr(optim._ops, name)([weight], lr=0.01)
    for step in range(5):
        if step == 2:
            ours.load_state_dict(from_dict(OPTIMIZER["state_dict"](in_c)))
        OPTIMIZER["zero_grad"](in_c)
        (weight - 1).pow(4).sum().backward()
        OPTIMIZER["step"](in_c)
        assert corten.equal(descend(ours, 1), weight)


@pytest.mark.parametrize(
    ("name", "settings", "only_in_python"),
    [
        ("StepLR", {"step_size": 3, "warmup": 2}, {}),
        ("ExponentialLR", {"gamma": 0.9}, {}),
        ("LinearLR", {"warmup": 2}, {}),
        ("CosineAnnealingLR", {"T_max": 6, "eta_min": 0.1, "warmup": 3}, {}),
        ("MultiStepLR", {"milestones": [2, 2, 9]}, {}),
        ("ConstantLR", {}, {}),
        ("PolynomialLR", {"power": 2}, {}),
        ("CosineAnnealingWarmRestarts", {"T_0": 3, "T_mult": 2}, {}),
        ("OneCycleLR", {"total_steps": 20}, {"max_lr": 1}),
        ("CyclicLR", {"base_lr": 0.1, "step_size_up": 3, "step_size_down": 5}, {"max_lr": 1}),
    ],
)
def test_schedules(name, settings, only_in_python):
    ours = getattr(optim.lr_scheduler, name)(optim.SGD([matrix()], lr=1), **settings, **only_in_python)
    optimizer = optim._ops.SGD([matrix()], lr=1)
    in_c = ops_in("optim.lr_scheduler.")[name](optimizer, **settings)
    for _ in range(20):
        assert [OPTIMIZER["get"](optimizer, "lr")] == pytest.approx(ours.get_last_lr())
        ours.step()
        SCHEDULER["step"](in_c)


@pytest.mark.files
@pytest.mark.parametrize("is_written_by_c", [False, True])
def test_either_resumes_from_the_others_checkpoint(is_written_by_c, tmp_path):
    path, x = str(tmp_path / "run.safetensors"), corten.randn(3, 4)
    net, net_in_c = twins("Linear", (4, 2))
    optimizer, optimizer_in_c = optim.NAdam(net.parameters()), optim._ops.NAdam(MODULE["parameters"](net_in_c))
    ours = optimizer, optim.lr_scheduler.StepLR(optimizer, 2)
    in_c = optimizer_in_c, ops_in("optim.lr_scheduler.")["StepLR"](optimizer_in_c, 2)

    def train(is_c):
        for _ in range(3):
            OPTIMIZER["zero_grad"](optimizer_in_c) if is_c else optimizer.zero_grad()
            (output := MODULE["forward"](net_in_c, x) if is_c else net(x)).square().sum().backward()
            for table, part_in_c, part in zip((OPTIMIZER, SCHEDULER), in_c, ours, strict=True):
                table["step"](part_in_c) if is_c else part.step()
        return output

    train(is_written_by_c)
    if is_written_by_c:
        corten._functions._save_checkpoint(net_in_c, path, *in_c)
        corten.load_checkpoint(net, path, *ours)
    else:
        corten.save_checkpoint(net, path, *ours)
        corten._functions._load_checkpoint(net_in_c, path, *in_c)
    assert corten.allclose(train(True), train(False), rtol=1e-6, atol=0)
