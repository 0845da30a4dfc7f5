"""Times whole models, eager and fused, beside those of PyTorch, torch.compile and ONNX Runtime that are installed."""

import argparse
import contextlib
import importlib
import importlib.util
import math
import multiprocessing
import os
import re
import statistics
import sys
import tempfile
import time
import timeit
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from compare import PAUSE_SECONDS, print_row
from whole_models import MODELS

OWN = ("Eager", "Fused")
PEERS = {"PyTorch": ["torch"], "torch.compile": ["torch"], "ONNX Runtime": ["torch", "onnxscript", "onnxruntime"]}
prepared: dict[str, Callable[[], Any]] = {}  # in each contestant's process


def seeded_model(lib: Any, name: str) -> tuple[Any, list[Any]]:
    rng = np.random.default_rng(0)
    model, shapes = MODELS[name](lib)
    state = {}
    for key, value in sorted(model.state_dict().items()):
        noise = rng.standard_normal(tuple(value.shape), np.float32) / math.sqrt(math.prod(value.shape[1:]))
        state[key] = lib.tensor(noise if value.ndim > 1 else 0.5 + abs(noise) / 4) if value.ndim else value
    model.load_state_dict(state)
    return model.train(name.endswith("step")), [lib.tensor(rng.standard_normal(s, np.float32)) for s in shapes]


def as_session(model: Any, inputs: list[Any]) -> Callable[[], Any]:
    onnxruntime = importlib.import_module("onnxruntime")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = len(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(None), contextlib.redirect_stderr(None):
        path = str(Path(folder, "model.onnx"))
        importlib.import_module("torch").onnx.export(model, tuple(inputs), path)
        session = onnxruntime.InferenceSession(path, options)
    feed = {given.name: x.numpy() for given, x in zip(session.get_inputs(), inputs, strict=True)}
    return lambda: session.run(None, feed)[0]


def as_step(lib: Any, model: Any, loss_of: Callable[[], Any]) -> Callable[[], Any]:
    optimizer = lib.optim.AdamW(model.parameters(), lr=1e-4, fused=True)

    def step() -> Any:
        optimizer.zero_grad()
        loss = loss_of()
        loss.backward()
        optimizer.step()
        return loss.detach()

    return step


def prepare(who: str, name: str) -> tuple[Any, float] | None:
    """Gives the first result and the seconds that it took, or None if the contestant cannot run the model."""
    warnings.simplefilter("ignore")
    lib = importlib.import_module("corten" if who in OWN else "torch")
    trains = name.endswith("step")
    lib.set_grad_enabled(trains)
    model, inputs = seeded_model(lib, name)
    if who == "ONNX Runtime" and trains:
        return None
    if who == "torch.compile":
        lib.compiler.reset()
        importlib.import_module("torch._inductor.config").freezing = not trains  # type: ignore[attr-defined]
    forward = lib.compile(model) if who == "torch.compile" else model
    run = as_session(model, inputs) if who == "ONNX Runtime" else lambda: forward(*inputs)
    run = as_step(lib, model, run) if trains else run
    prepared["run"] = lib.compile(run) if who == "Fused" else run
    start = time.perf_counter()
    return np.array(prepared["run"]()), time.perf_counter() - start


def median_seconds() -> float:
    time.sleep(PAUSE_SECONDS)
    calls = math.ceil(0.02 / min(timeit.repeat(prepared["run"], number=1, repeat=2)))
    return statistics.median(timeit.repeat(prepared["run"], number=calls, repeat=5)) / calls


def measure(name: str, pools: dict[str, ProcessPoolExecutor], rounds: int) -> tuple[dict[str, float], float]:
    """Each contestant's seconds, and those of the first fused call."""
    firsts = {who: first for who, pool in pools.items() if (first := pool.submit(prepare, who, name).result())}
    found, first_seconds = firsts["Fused"]
    for who, (expected, _) in firsts.items():
        if not abs(found - expected).max() <= 2e-4 * abs(expected).max():
            sys.exit(f"{name}: the fused answer differs from that of {who}")
    samples = [[pools[who].submit(median_seconds).result() for who in firsts] for _ in range(rounds)]
    return dict(zip(firsts, np.min(samples, 0), strict=True)), first_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a regular expression for the models' names")
    parser.add_argument("--alone", action="store_true", help="with no peers")
    parser.add_argument("--rounds", type=int, default=5, help="each contestant's best round counts")
    options = parser.parse_args()
    os.environ["TORCHINDUCTOR_COMPILE_THREADS"] = "1"
    peers = [who for who, needs in PEERS.items() if not options.alone and all(map(importlib.util.find_spec, needs))]
    pools = {}
    for who in (*OWN, *peers):
        os.environ["OMP_PROC_BIND"] = str(who in ("PyTorch", "torch.compile"))  # or their threads may share a core
        pools[who] = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        pools[who].submit(int).result()

    print_row("Microseconds", *pools, "Ratio", "First fused call", is_header=True)
    ratios = []
    for name in filter(re.compile(options.only).search, MODELS):
        times, first = measure(name, pools, options.rounds)
        ratios.append(min(times[who] for who in peers or ["Eager"] if who in times) / times["Fused"])
        cells = [f"{times[who] * 1e6:,.0f}" if who in times else "" for who in pools]
        print_row(name, *cells, f"{ratios[-1]:.2f}", f"{first * 1e6:,.0f}")
    print(f"\nGeometric mean of the ratios: {statistics.geometric_mean(ratios):.2f}\n")


if __name__ == "__main__":
    main()
