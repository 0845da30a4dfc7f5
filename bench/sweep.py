"""Times everyday ops beside PyTorch, each at a dtype, shape, dimension and layout that are drawn from a seed.

A ratio is PyTorch's time over Corten's. It fails if an answer differs.
"""

import argparse
import importlib
import importlib.util
import math
import multiprocessing
import os
import random
import re
import statistics
import sys
import timeit
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from compare import print_row
from sweep_ops import GROUPS, Arguments

BATCH_SECONDS, BATCHES, SAMPLES = 0.004, 5, 2048
LAYOUTS = {
    "array": (0, 2, 1),
    "matrix": (1, 0),
    "image": (0, 2, 3, 1),
}  # the order in memory, where it is not the usual


@dataclass(frozen=True)
class Case:
    group: int
    op: str
    dtype: str
    shape: tuple[int, ...]
    dim: int
    is_permuted: bool
    has_backward: bool

    def __str__(self) -> str:
        remarks = ["permuted"] * self.is_permuted + ["with backward"] * self.has_backward
        return ", ".join([self.op, self.dtype, "x".join(map(str, self.shape)), f"dim {self.dim}", *remarks])


def draw_shape(rng: random.Random, form: str) -> tuple[int, ...]:
    def between(low: int, high: int) -> int:
        return round(low * math.pow(high / low, rng.random()))

    if form == "image":
        return between(1, 8), 4 * between(2, 16), between(12, 100), between(12, 100)
    if form == "matrix":
        return between(48, 1000), between(48, 1000)
    count, cols, few = between(30_000, 2_000_000), between(3, 2000), between(3, 40)
    return (*rng.sample([few, max(3, count // cols // few)], 2), cols)


def draw_cases(seed: int) -> list[Case]:
    cases = []
    for number, group in enumerate(GROUPS):
        for op in group.ops:
            rng = random.Random(f"{seed} {op}")
            dtype, shape = rng.choice(group.dtypes), draw_shape(rng, group.form)
            has_backward = group.has_gradient and dtype != "bfloat16" and rng.random() < 1 / 3
            cases.append(Case(number, op, dtype, shape, rng.randrange(len(shape)), rng.random() < 1 / 4, has_backward))
    return cases


def make_run(lib: Any, case: Case) -> Callable[[], Any]:
    rng, group = np.random.default_rng(0), GROUPS[case.group]

    def numbers(shape: tuple[int, ...]) -> Any:
        order = LAYOUTS[group.form] if case.is_permuted else range(len(shape))
        stored = rng.uniform(*((-3, 3) if group.is_signed else (0.05, 0.95)), [shape[at] for at in order]) * (
            500 if "int" in case.dtype else 1
        )
        return lib.from_numpy(stored).to(getattr(lib, case.dtype), copy=True).permute(np.argsort(order).tolist())

    size, channels = case.shape[case.dim], case.shape[1]
    given = Arguments(
        lib=lib,
        functional=lib.nn.functional,
        x=numbers(case.shape).requires_grad_(case.has_backward),
        y=numbers(case.shape),
        dim=case.dim,
        mask=lib.tensor(rng.random(case.shape) < 0.5),
        picks=lib.tensor(rng.integers(0, size, size)),
        places=lib.tensor(rng.integers(0, size, case.shape)),
        filters=numbers((channels, channels, 3, 3)) if group.form == "image" else None,
    )
    forward = group.ops[case.op]
    if not case.has_backward:
        return lambda: forward(given)
    slope = lib.from_numpy(rng.standard_normal((1, *forward(given).shape)))[0].to(given.x.dtype, copy=True)
    return lambda: lib.autograd.grad(forward(given), given.x, slope)[0]


def measure(library: str, cases: list[Case]) -> list[tuple[float, Any]]:
    """Each case's seconds, and some of its result's elements."""
    lib, found = importlib.import_module(library), []
    for case in cases:
        run = make_run(lib, case)
        result = run().reshape(-1)
        count = int(BATCH_SECONDS / timeit.timeit(run, number=1)) + 1
        seconds = statistics.median(timeit.repeat(run, number=count, repeat=BATCHES)) / count
        found.append((seconds, result[:: len(result) // SAMPLES + 1].double().numpy().copy()))
    return found


def find_ratios(cases: list[Case], rounds: int) -> dict[Case, float]:
    """The libraries take turns, each time in a new process."""
    best: dict[str, Any] = {}
    samples = {}
    for library in ["corten", "torch"] * rounds:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            seconds, samples[library] = zip(*pool.submit(measure, library, cases).result(), strict=True)
        best[library] = np.minimum(best.get(library, math.inf), seconds)
    for case, found, expected in zip(cases, samples["corten"], samples["torch"], strict=True):
        tolerance = 3e-2 if case.dtype == "bfloat16" else 1e-3
        if not GROUPS[case.group].is_random and not np.linalg.norm(found - expected) <= tolerance * np.linalg.norm(
            expected
        ):
            sys.exit(f"{case}: Corten's answer differs from PyTorch's")
    return dict(zip(cases, best["torch"] / best["corten"], strict=True))


def print_summary(name: str, ratios: list[float]) -> None:
    shares = [f"{sum(ratio < bound for ratio in ratios) / len(ratios):.0%}" for bound in (1, 0.9)]
    print_row(name, str(len(ratios)), f"{statistics.geometric_mean(ratios):.2f}", *shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3], help="each draws one case of every op")
    parser.add_argument("--rounds", type=int, default=2, help="each library's best round counts")
    parser.add_argument("--only", default="", help="a pattern for the cases to run")
    parser.add_argument("--slowest", type=int, default=10, help="how many cases to list")
    options = parser.parse_args()
    if not importlib.util.find_spec("torch"):
        print("The sweep is left out, since it needs PyTorch.\n")
        return
    os.environ["OMP_PROC_BIND"] = "true"  # or PyTorch's threads may share a core
    cases = [case for seed in options.seeds for case in draw_cases(seed) if re.search(options.only, str(case))]
    ratios = find_ratios(cases, options.rounds)

    print_row("Ops", "Cases", "Geometric mean", "Under 1", "Under 0.9", is_header=True)
    for name in dict.fromkeys(GROUPS[case.group].name for case in cases):
        print_summary(name, [ratio for case, ratio in ratios.items() if GROUPS[case.group].name == name])
    print_summary("All", [*ratios.values()])
    print()
    print_row("Slowest cases", "Ratio", is_header=True)
    for case in sorted(ratios, key=ratios.__getitem__)[: options.slowest]:
        print_row(str(case), f"{ratios[case]:.2f}")
    print()


if __name__ == "__main__":
    main()
