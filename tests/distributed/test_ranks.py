"""Several ranks under Open MPI's launcher, on this host."""

import os
import re
import signal
import sys
from pathlib import Path

import corten
import pytest

RANKS = [sys.executable, Path(__file__).with_name("ranks.py")]
FASHION = Path(corten._native.__file__).parents[2] / "examples" / "fashion"


@pytest.mark.parametrize("ranks", [0, 2, 3])
@pytest.mark.parametrize("name", ["collectives", "data_parallel", "sampler"])
def test_on_any_count_of_ranks(run, name, ranks):
    run(ranks, *RANKS, name)


@pytest.mark.parametrize("name", ["point_to_point", "disagreement", "overlap", "long_messages"])
def test_on_two_ranks(run, name):
    run(2, *RANKS, name)


def test_a_failing_rank_ends_the_job(run):
    assert "only here" in run(2, *RANKS, "failure", succeeds=False)


def test_two_ranks_train_as_one_with_twice_the_batch(run, tmp_path):
    run(2, FASHION, "--steps", 50, "--checkpoint", "two.safetensors")
    run(0, FASHION, "--steps", 50, "--checkpoint", "one.safetensors", "--batch", 256)
    one, two = (corten.load(tmp_path / f"{name}.safetensors")["model"] for name in ("one", "two"))
    assert max((one[name] - two[name]).abs().max() for name in one) < 1e-4


def test_a_killed_job_resumes_to_the_same_bits(launch, run, tmp_path):
    options = [FASHION, "--batch", 8, "--steps", 400]
    job = launch(2, *options)
    assert re.search(r"step +100/", job.stdout.readline())
    ranks = Path(f"/proc/{job.pid}/task/{job.pid}/children").read_text().split()
    os.kill(int(ranks[-1]), signal.SIGKILL)
    job.communicate(timeout=600)
    assert job.returncode and not any(Path(f"/proc/{rank}/exe").exists() for rank in ranks)
    assert re.search(r"going on from step [123]00", run(2, *options))
    run(2, *options, "--checkpoint", "whole.safetensors")
    assert (tmp_path / "whole.safetensors").read_bytes() == (tmp_path / "fashion.safetensors").read_bytes()


def test_torchrun_is_refused(run, monkeypatch):
    monkeypatch.setenv("RANK", "1")
    monkeypatch.setenv("WORLD_SIZE", "4")
    assert "mpirun -n 4" in run(0, FASHION, "--steps", 1, succeeds=False)
