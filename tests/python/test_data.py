"""Datasets, samplers and the loader's workers; and logs for TensorBoard."""

import multiprocessing
import os
import random
import time

import corten
import numpy as np
import pytest
from corten.utils import data
from corten.utils.tensorboard import SummaryWriter
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

pytestmark = pytest.mark.files


class Calls(data.Dataset):
    def __init__(self, function, length=8):
        self.function, self.length = function, length

    def __len__(self):
        return self.length

    def __getitem__(self, at):
        return self.function(at)


class Shards(data.IterableDataset):
    def __iter__(self):
        info = data.get_worker_info()
        return iter(range(info.id * 10, info.id * 10 + 3 + 2 * info.id))


def listed(loader):
    return [batch.tolist() for batch in loader]


@pytest.mark.parametrize("workers", [0, 3])
def test_batches_come_in_order(workers):
    loader = data.DataLoader(Calls(lambda at: {"x": np.full(2, at), "y": (at / 2, "a")}), 3, num_workers=workers)
    *_, last = batches = list(loader)
    assert (len(loader), [batch["x"][:, 0].tolist() for batch in batches]) == (3, [[0, 1, 2], [3, 4, 5], [6, 7]])
    assert (last["y"][0].dtype, last["y"][1]) == (corten.float64, ("a", "a"))


def test_workers_may_be_spawned():
    assert listed(data.DataLoader(range(3), 2, num_workers=1, multiprocessing_context="spawn")) == [[0, 1], [2]]


def test_each_worker_and_epoch_has_its_own_random_stream():
    def epochs():
        corten.manual_seed(1)
        draws = Calls(lambda _: np.array([corten.rand(1, device="cpu").item(), random.random(), np.random.rand()]))
        return np.array([listed(data.DataLoader(draws, num_workers=2)) for _ in range(2)])

    assert len(np.unique(epochs())) == 48
    np.testing.assert_array_equal(epochs(), epochs())


def test_each_worker_has_its_own_stream_of_items():
    loader = data.DataLoader(Shards(), 2, num_workers=2, persistent_workers=True)
    assert listed(loader) == listed(loader) == [[0, 1], [10, 11], [2], [12, 13], [14]]


@pytest.mark.parametrize(("persists", "count"), [(True, 2), (False, 4)])
def test_workers_last_as_long_as_asked(persists, count):
    before = len(multiprocessing.active_children())
    loader = data.DataLoader(Calls(lambda _: os.getpid()), None, num_workers=2, persistent_workers=persists)
    assert len({*loader, *loader}) == count
    next(iter(loader))
    del loader
    assert len(multiprocessing.active_children()) == before


@pytest.mark.parametrize(
    ("function", "error", "message"),
    [
        (lambda at: 1 / 0, ZeroDivisionError, "worker 0"),
        (lambda at: at % 2 and os._exit(3), RuntimeError, "worker 1 died, with exit code 3"),
        (lambda at: time.sleep(600), RuntimeError, "timed out"),
    ],
)
def test_a_workers_trouble_is_raised(function, error, message):
    with pytest.raises(error, match=message):
        list(data.DataLoader(Calls(function), num_workers=2, timeout=0.1 if "timed" in message else 0))


def test_samplers():
    assert sorted(data.RandomSampler(range(3), num_samples=6)) == [0, 0, 1, 1, 2, 2]
    assert set(data.RandomSampler(range(3), True, 5000)) == {0, 1, 2}
    assert sorted(data.SubsetRandomSampler([7, 9])) == [7, 9]
    assert set(data.WeightedRandomSampler([1, 0, 1], 200)) == {0, 2}
    assert list(data.BatchSampler(range(5), 2, True)) == [[0, 1], [2, 3]]
    assert listed(data.DataLoader(range(10, 15), batch_sampler=[[4], [0, 1]])) == [[14], [10, 11]]


def test_datasets_made_of_others():
    both = data.ConcatDataset([range(2), [], range(5, 8)])
    assert ([*both], both[-1], data.StackDataset(a=range(3), b="xyz")[1]) == ([0, 1, 5, 6, 7], 7, {"a": 1, "b": "y"})


def test_tensorboard_reads_the_log(tmp_path):
    with SummaryWriter(tmp_path) as writer:
        writer.add_scalar("loss", corten.tensor(0.5, requires_grad=True), 3)
        writer.add_histogram("weights", corten.arange(10))
        writer.add_images("digits", corten.ones(10, 1, 2, 3))
        writer.add_text("note", "<b>é")
        writer.add_scalars("accuracy", {"test": 0.25})
        writer.add_hparams({"lr": 0.1}, {"best": 1}, run_name="trial")
    log = EventAccumulator(str(tmp_path)).Reload()
    assert [(event.step, event.value) for event in log.Scalars("loss")] == [(3, 0.5)]
    assert (log.Histograms("weights")[0].histogram_value.sum, log.Images("digits")[0].width) == (45, 24)
    assert log.Tensors("note/text_summary")[0].tensor_proto.string_val == ["<b>é".encode()]
    assert EventAccumulator(str(tmp_path / "accuracy_test")).Reload().Scalars("accuracy")[0].value == 0.25
