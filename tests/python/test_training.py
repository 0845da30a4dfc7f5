"""Optimisers, schedules, mixed precision, batches and checkpoints."""

import corten
import numpy as np
import pytest
from checks import assert_matches, to_array
from corten import nn, optim
from corten.optim import lr_scheduler
from corten.utils import data
from corten.utils.checkpoint import checkpoint


def plain_sgd(p, g, state, step, lr, momentum=0, dampening=0, weight_decay=0, nesterov=False):
    g = g + weight_decay * p
    state["v"] = momentum * state["v"] + (1 - dampening) * g if step > 1 else g
    return p - lr * (g + momentum * state["v"] if nesterov else state["v"])


def plain_adamw(p, g, state, step, lr, betas=(0.9, 0.999), eps=1e-8, weight_decay=0.01):
    state["m"] = betas[0] * state.get("m", 0) + (1 - betas[0]) * g
    state["v"] = betas[1] * state.get("v", 0) + (1 - betas[1]) * g * g
    mean, square = state["m"] / (1 - betas[0] ** step), state["v"] / (1 - betas[1] ** step)
    return p * (1 - lr * weight_decay) - lr * mean / (np.sqrt(square) + eps)


@pytest.mark.parametrize(
    ("make", "plain", "options"),
    [
        (corten.optim.SGD, plain_sgd, {"weight_decay": 0.1}),
        (corten.optim.SGD, plain_sgd, {"momentum": 0.9, "dampening": 0.2}),
        (corten.optim.SGD, plain_sgd, {"momentum": 0.9, "nesterov": True}),
        (corten.optim.AdamW, plain_adamw, {}),
        (corten.optim.AdamW, plain_adamw, {"betas": (0.5, 0.75), "eps": 0.1, "weight_decay": 0.3}),
    ],
)
def test_optimisers_follow_their_formulas(make, plain, options):
    p, unused = corten.randn(3, 37, requires_grad=True), corten.ones(2, requires_grad=True)
    optimizer, expected, state = make([p, unused], **options), to_array(p), {}
    for step in range(1, 6):
        optimizer.param_groups[0]["lr"] = 0.1 / step
        optimizer.zero_grad()
        p.sin().sum().backward()
        expected = plain(expected, to_array(p.grad), state, step, 0.1 / step, **options)
        optimizer.step()
    assert_matches(p, expected)
    assert unused.tolist() == [1, 1]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda p: corten.optim.SGD([]), "empty"),
        (lambda p: corten.optim.SGD([p, p]), "twice"),
        (lambda p: corten.optim.SGD([p * 2]), "leaf"),
        (lambda p: corten.optim.SGD([p], lr=-1), "lr"),
        (lambda p: corten.optim.AdamW([p], betas=(0.9, 1)), "beta2"),
    ],
)
def test_bad_optimisers_are_refused(make, message):
    with pytest.raises(ValueError, match=message):
        make(corten.ones(1, requires_grad=True))


def test_groups_have_their_own_settings():
    a, b = (corten.zeros(1, requires_grad=True) for _ in range(2))
    optimizer = optim.SGD([{"params": []}, {"params": a, "lr": 2, "name": "first"}], lr=0.5)
    optimizer.add_param_group({"params": [b], "momentum": 0.5})
    for _ in range(2):
        optimizer.step(lambda: (optimizer.zero_grad(), (a + b).backward()))
    assert (a.item(), b.item(), optimizer.param_groups[1]["name"]) == (-4, -1.25, "first")
    assert optimizer.state[b]["momentum_buffer"].item() == 1.5
    with pytest.raises(ValueError, match="twice"):
        optimizer.add_param_group({"params": [a]})
    optimizer.param_groups[0]["lr"] = -1
    with pytest.raises(ValueError, match="lr"):
        optimizer.step()


@pytest.mark.parametrize(
    ("make", "rates"),
    [
        (lambda o: lr_scheduler.StepLR(o, 2, 0.5), [8, 8, 4, 4, 2]),
        (lambda o: lr_scheduler.ExponentialLR(o, 0.5, warmup=3), [2, 4, 6, 8, 4]),
        (lambda o: lr_scheduler.CosineAnnealingLR(o, 2, 2, warmup=1), [4, 8, 5, 2, 5]),
        (lambda o: lr_scheduler.LinearLR(o, 0, 1, 2), [0, 4, 8, 8, 8]),
    ],
)
def test_schedules(make, rates):
    schedule = make(optim.SGD([corten.ones(1)], 8))
    for rate in rates:
        assert schedule.get_last_lr() == [pytest.approx(rate)]
        schedule.step()


def test_clipping():
    a, b, unused = (corten.zeros(1, requires_grad=True) for _ in range(3))
    (3 * a - 4 * b).backward()
    assert nn.utils.clip_grad_norm_(iter([a, b, unused]), 2.5).item() == 5
    nn.utils.clip_grad_value_([a, b], 1.75)
    assert (a.grad.item(), b.grad.item()) == (pytest.approx(1.5), -1.75)
    a.grad.fill_(np.inf)
    with pytest.raises(RuntimeError, match="finite"):
        nn.utils.clip_grad_norm_([a, b], 1, error_if_nonfinite=True)
    assert b.grad.item() == -1.75


def test_autocast_narrows_products_and_widens_losses():
    net, x = nn.Sequential(nn.Conv1d(2, 4, 3), nn.LayerNorm(3), nn.Flatten(), nn.Linear(12, 5)), corten.randn(6, 2, 5)
    grads = []
    for run in (net, lambda x: checkpoint(net, x)):
        with corten.autocast("cpu"):
            assert corten.is_autocast_enabled()
            logits = run(x)
            loss = nn.CrossEntropyLoss()(logits, corten.arange(6) % 5)
            with corten.autocast("cpu", enabled=False):
                assert (x @ x.mT).dtype == corten.float32
        assert (logits.dtype, loss.dtype) == (corten.bfloat16, corten.float32)
        grads += corten.autograd.grad(loss, net[0].weight)
    assert grads[0].dtype == corten.float32 and corten.equal(*grads)
    assert corten.allclose(logits.float(), net(x), atol=0.05)


def test_batches_cover_the_data_once():
    order = corten.batches(10, 4, shuffle=True, generator=corten.Generator(seed=1))
    assert [len(batch) for batch in order] == [4, 4, 2]
    assert corten.cat(order).tolist() != sorted(corten.cat(order).tolist()) == [*range(10)]
    assert [batch.tolist() for batch in corten.batches(5, 2, drop_last=True)] == [[0, 1], [2, 3]]
    assert corten.batches(0, 2) == ()


def test_a_loader_keeps_rows_together():
    parts = data.random_split(data.TensorDataset(corten.arange(11), -corten.arange(11)), [0.7, 0.3])
    loaders = [data.DataLoader(part, 3, shuffle=True) for part in parts]
    batches = [batch for loader in loaders for batch in loader]
    assert ([len(part) for part in parts], [len(loader) for loader in loaders]) == ([8, 3], [3, 1])
    assert sorted(corten.cat([x for x, _ in batches]).tolist()) == [*range(11)]
    assert all(corten.equal(x, -y) for x, y in batches)


def test_a_loader_collates_fields():
    class Stream(data.IterableDataset):
        def __iter__(self):
            return ({"pair": (np.full(2, i), 0.5), "name": "abc"[i]} for i in range(3))

    (batch,) = data.DataLoader(Stream(), 2, drop_last=True)
    assert ([x.tolist() for x in batch["pair"]], batch["name"]) == ([[[0, 0], [1, 1]], [0.5, 0.5]], ["a", "b"])
    assert list(data.DataLoader("abc", 2, sampler=[2, 0, 1], collate_fn="".join)) == ["ca", "b"]


class Run:
    def __init__(self, make_optimizer, seed, width=4):
        corten.manual_seed(seed)
        self.net = nn.Sequential(nn.Linear(3, width), nn.BatchNorm1d(width), nn.Dropout(), nn.Linear(width, 1))
        self.optimizer = make_optimizer(
            [{"params": self.net[:2].parameters()}, {"params": self.net[3].parameters(), "lr": 0.1}]
        )
        self.schedule = lr_scheduler.CosineAnnealingLR(self.optimizer, 7, warmup=2)
        self.parts = self.net, self.optimizer, self.schedule

    def checkpoint(self, save_or_load, path, **options):
        model, *others = self.parts
        return save_or_load(model, path, *others, **options)

    def train(self, steps):
        for _ in range(steps):
            self.optimizer.zero_grad()
            self.net(corten.randn(8, 3)).square().mean().backward()
            self.optimizer.step()
            self.schedule.step()
        return [x.tolist() for x in self.net.state_dict().values()]


@pytest.mark.files
@pytest.mark.parametrize("is_nested", [False, True])
@pytest.mark.parametrize(
    "make",
    [
        lambda groups: optim.SGD(groups, 0.01, 0.9, 0.3),
        lambda groups: optim.Adam(groups, amsgrad=True),
        lambda groups: optim.RMSprop(groups, momentum=0.5, centered=True),
        optim.Adagrad,
    ],
)
def test_resuming_gives_the_same_bits(make, is_nested, tmp_path):
    stopped, path = Run(make, 1), tmp_path / "run.pt"
    stopped.train(4)
    if is_nested:
        corten.save([corten.get_rng_state(), *(part.state_dict() for part in stopped.parts)], path)
    else:
        stopped.checkpoint(corten.save_checkpoint, path, extra={"step": corten.tensor(4)})
    resumed = Run(make, 2)
    if is_nested:
        random_state, *states = corten.load(path)
        corten.set_rng_state(random_state)
        for part, state in zip(resumed.parts, states, strict=True):
            part.load_state_dict(state)
    else:
        assert resumed.checkpoint(corten.load_checkpoint, path)["step"].item() == 4
    assert resumed.train(4) == Run(make, 1).train(8)


@pytest.mark.files
@pytest.mark.parametrize(
    ("make", "width", "message"), [(optim.Adam, 5, "misshapen"), (optim.Adagrad, 4, "no place for.*exp_avg")]
)
def test_a_checkpoint_that_does_not_suit_changes_nothing(make, width, message, tmp_path):
    saved = Run(optim.Adam, 1)
    saved.train(2)
    saved.checkpoint(corten.save_checkpoint, tmp_path / "run.safetensors")
    other = Run(make, 2, width)
    with pytest.raises(RuntimeError, match=f"(?s)run.safetensors.*{message}"):
        other.checkpoint(corten.load_checkpoint, tmp_path / "run.safetensors")
    assert other.train(2) == Run(make, 2, width).train(2)


@pytest.mark.files
def test_a_later_checkpoint_is_refused(tmp_path):
    corten.save({}, tmp_path / "run.safetensors", metadata={"corten.checkpoint": "2"})
    with pytest.raises(NotImplementedError, match="version 2"):
        corten.load_checkpoint(nn.ReLU(), tmp_path / "run.safetensors")
