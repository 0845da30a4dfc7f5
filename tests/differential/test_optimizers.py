"""Optimisers and schedules over 100 steps, and one script under both libraries' names."""

import importlib

import corten
import numpy as np
import pytest
import torch
from checks import assert_matches

OPTIMIZERS = [
    ("SGD", {"lr": 0.05}),
    ("SGD", {"lr": 0.01, "momentum": 0.9, "dampening": 0.3, "weight_decay": 0.1}),
    ("SGD", {"lr": 0.01, "momentum": 0.9, "nesterov": True}),
    ("Adam", {}),
    ("Adam", {"lr": 0.02, "betas": (0.8, 0.9), "weight_decay": 0.1, "amsgrad": True}),
    ("AdamW", {"lr": 0.02}),
    ("RMSprop", {}),
    ("RMSprop", {"lr": 0.002, "momentum": 0.5, "weight_decay": 0.1}),
    ("RMSprop", {"alpha": 0.9, "centered": True, "eps": 0.01}),
    ("Adagrad", {"lr": 0.1, "lr_decay": 0.01, "weight_decay": 0.1, "initial_accumulator_value": 0.5}),
    ("Adadelta", {"rho": 0.8, "weight_decay": 0.1}),
    ("Adamax", {"maximize": True}),
    ("NAdam", {"weight_decay": 0.1, "decoupled_weight_decay": True}),
    ("RAdam", {"lr": 0.02}),
    ("Rprop", {}),
    ("ASGD", {"t0": 20}),
    ("Adafactor", {"weight_decay": 0.1}),
]


@pytest.fixture
def wide_scalars():
    """PyTorch keeps numbers such as NAdam's product of momenta in its default dtype."""
    torch.set_default_dtype(torch.float64)
    yield
    torch.set_default_dtype(torch.float32)


def descend(library, optimizer, steps):
    for step in steps:
        optimizer.zero_grad()
        sum(
            (p - step % 7 / 7).sin().square().sum() for group in optimizer.param_groups for p in group["params"]
        ).backward()
        library.nn.utils.clip_grad_norm_(optimizer.param_groups[0]["params"], 3.0)
        optimizer.step()
    return [p.detach().numpy() for group in optimizer.param_groups for p in group["params"]]


def optimizer_over(library, arrays, name, options):
    a, b = (library.tensor(array, requires_grad=True) for array in arrays)
    return getattr(library.optim, name)([{"params": [a]}, {"params": [b], "lr": 0.003}], **options)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(("name", "options"), OPTIMIZERS)
def test_optimizer(name, options, dtype, seed, wide_scalars):
    arrays = [np.random.default_rng(seed).normal(size=shape).astype(dtype) for shape in [(5, 7), 3]]
    ours, theirs = (
        descend(library, optimizer_over(library, arrays, name, options), range(100)) for library in (corten, torch)
    )
    for found, expected in zip(ours, theirs, strict=True):
        assert_matches(corten.tensor(found), expected, roundings=25)


@pytest.mark.parametrize(("name", "options"), OPTIMIZERS)
def test_pytorchs_saved_state_carries_on(name, options, tmp_path, wide_scalars):
    theirs = optimizer_over(torch, [np.ones(4), np.zeros(2)], name, options)
    ours = optimizer_over(corten, descend(torch, theirs, range(5)), name, options)
    torch.save({"optimizer": theirs.state_dict(), "epoch": torch.tensor(5)}, tmp_path / "run.pt")
    ours.load_state_dict(corten.load(tmp_path / "run.pt")["optimizer"])
    for found, expected in zip(descend(corten, ours, range(5)), descend(torch, theirs, range(5)), strict=True):
        assert_matches(corten.tensor(found), expected)


@pytest.mark.parametrize(
    "make",
    [
        lambda s, o: [s.StepLR(o, 7, 0.5)],
        lambda s, o: [s.CosineAnnealingLR(o, 30, 0.001)],
        lambda s, o: [s.LinearLR(o, 0.1, total_iters=20), s.ExponentialLR(o, 0.9), s.MultiStepLR(o, [3, 50])],
        lambda s, o: [
            s.ChainedScheduler(
                [s.ConstantLR(o, 0.5, 4), s.PolynomialLR(o, 80, 2), s.MultiplicativeLR(o, lambda _: 0.99)]
            )
        ],
        lambda s, o: [s.CosineAnnealingWarmRestarts(o, 7, 2, 0.001)],
        lambda s, o: [s.CyclicLR(o, 0.01, [0.1, 0.2], 7, 4, "triangular2")],
        lambda s, o: [s.CyclicLR(o, 0.01, 0.1, 9, mode="exp_range", gamma=0.99)],
        lambda s, o: [s.OneCycleLR(o, [0.1, 0.2], 100)],
        lambda s, o: [s.OneCycleLR(o, 0.1, epochs=10, steps_per_epoch=10, anneal_strategy="linear", three_phase=True)],
        lambda s, o: [s.LambdaLR(o, lambda epoch: 1 / (1 + epoch))],
        lambda s, o: [s.SequentialLR(o, [s.LinearLR(o, 0.01, total_iters=10), s.CosineAnnealingLR(o, 90)], [10])],
    ],
)
def test_schedule(make):
    rates = {corten: [], torch: []}
    for library, found in rates.items():
        optimizer = optimizer_over(library, [np.ones(1)] * 2, "SGD", {"lr": 0.1})
        schedules = make(library.optim.lr_scheduler, optimizer)
        for _ in range(100):
            found += [group[name] for group in optimizer.param_groups for name in ("lr", "momentum")]
            for part in (optimizer, *schedules):
                part.step()
    assert rates[corten] == pytest.approx(rates[torch], rel=1e-9)


def ordinary_script(package, path):
    torch, nn, data = (importlib.import_module(package + part) for part in ("", ".nn", ".utils.data"))

    class Net(nn.Module):
        def __init__(self):
            super().__init__()
            self.embedding = nn.Embedding(10, 16)
            self.encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(16, 2, 32, batch_first=True), 2)
            self.rnn = nn.GRU(16, 16, batch_first=True)
            self.heads = nn.ModuleList([nn.Sequential(nn.ReLU(inplace=True), nn.Linear(16, 2)) for _ in range(2)])
            self.apply(lambda module: isinstance(module, nn.Linear) and nn.init.zeros_(module.bias))

        def forward(self, tokens):
            _, state = self.rnn(self.encoder(self.embedding(tokens)))
            return sum(head(state[-1].clone()) for head in self.heads)

    torch.manual_seed(0)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    tokens = torch.randint(10, (600, 5))
    train, test = data.random_split(data.TensorDataset(tokens, (tokens == 3).any(dim=1).long()), [500, 100])
    model, criterion = Net().to(device), nn.CrossEntropyLoss()
    optimizer = torch.optim.AdamW(model.parameters(), lr=0.01)
    scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, T_max=5)
    for epoch in range(5):
        model.train()
        for inputs, labels in data.DataLoader(train, batch_size=32, shuffle=True, num_workers=0):
            optimizer.zero_grad(set_to_none=True)
            with torch.autocast(device_type=device.type, dtype=torch.bfloat16):
                loss = criterion(model(inputs.to(device)), labels.to(device))
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), max_norm=1.0)
            optimizer.step()
        scheduler.step()
        torch.save({"epoch": epoch, "model": model.state_dict(), "optimizer": optimizer.state_dict()}, path)
    saved, model = torch.load(path, map_location="cpu", weights_only=True), Net()
    model.load_state_dict(saved["model"])
    with torch.inference_mode():
        right = sum((model.eval()(x).argmax(1) == y).sum().item() for x, y in data.DataLoader(test, batch_size=64))
    return saved["epoch"], right


@pytest.mark.parametrize("package", ["torch", "corten"])
def test_a_script_runs_with_only_its_imports_changed(package, tmp_path):
    epoch, right = ordinary_script(package, tmp_path / "checkpoint.pth")
    assert (epoch, right >= 98) == (4, True)
