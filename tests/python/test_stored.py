"""Files that a release wrote must open, whole, in every later one. Never write those in `stored` again; for a new
version of a format, add a file."""

from pathlib import Path

import corten
import pytest
from corten import nn, optim

pytestmark = pytest.mark.files

STORED = Path(__file__).with_name("stored")


def parts_of_a_run():
    net = nn.Sequential(nn.Linear(2, 3), nn.BatchNorm1d(3), nn.Dropout(0.25), nn.Linear(3, 1))
    optimizer = optim.AdamW(net.parameters(), lr=0.125)
    return net, optimizer, optim.lr_scheduler.StepLR(optimizer, 2, 0.5), corten.Generator()


def train(net, optimizer, schedule, generator):
    optimizer.zero_grad()
    (loss := (net(corten.rand(8, 2, generator=generator)) - 1).square().mean()).backward()
    optimizer.step()
    schedule.step()
    return loss.item()


@pytest.mark.parametrize("name", ["checkpoint-1", "checkpoint-1-python"])  # the second has Python's outline
def test_a_checkpoint_of_version_1_resumes(name):
    """It was saved after 3 steps. The losses are those of the run that never stopped."""
    net, optimizer, *others = parts = parts_of_a_run()
    extra = corten.load_checkpoint(net, STORED / f"{name}.safetensors", optimizer, *others)
    assert (extra["step"].item(), net[1].num_batches_tracked.item(), optimizer.param_groups[0]["lr"]) == (3, 3, 0.0625)
    assert [train(*parts) for _ in range(4)] == pytest.approx([0.070988, 0.03151, 0.027541, 0.022783], rel=1e-4)


def test_nested_values_of_version_1():
    found = corten.load(STORED / "nested-1.safetensors")
    assert found.pop("model")["w"].tolist() == [[1.5, -2]]
    assert found == {"epoch": 2**70, "best": -float("inf"), 3: [None, ("é", True, 0.25)]}
