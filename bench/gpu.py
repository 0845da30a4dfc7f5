"""Times attention, a GPT-2 training step and the kernels that are hard on a GPU, beside PyTorch on CUDA.

Both libraries run in this process, in turns. A time is the least of several rounds, each of which ends with a wait. A
ratio is PyTorch's time over Corten's. It fails if the answers differ, or if Corten's training step is the slower.
"""

import argparse
import importlib
import sys
import time
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

import corten
import gpt2
import numpy as np

torch = importlib.import_module("torch")

Run = Callable[[], Any]
ROUNDS, ROUND_SECONDS, TOLERANCE = 3, 0.1, 3e-2


def normal(library: ModuleType, *shape: int, dtype: str = "bfloat16") -> Any:
    values = np.random.default_rng(shape).standard_normal(shape, np.float32)
    return library.from_numpy(values).to("cuda").to(getattr(library, dtype))


def with_backward(library: ModuleType, function: Run, *inputs: Any) -> Run:
    """The run gives the first input's gradient."""
    leaves = [x.requires_grad_() for x in inputs]
    output = function()
    slope = library.empty_like(output).copy_(normal(library, *output.shape))
    return lambda: library.autograd.grad(function(), leaves, slope)[0]


def attention(library: ModuleType, batch: int, heads: int, length: int, depth: int, **options: float) -> Run:
    shared = int(options.pop("shared", heads))
    query, key, value = (normal(library, batch, count, length, depth) for count in (heads, shared, shared))
    attend = library.nn.functional.scaled_dot_product_attention
    run = partial(attend, query, key, value, is_causal=True, enable_gqa=shared < heads, **options)
    return with_backward(library, run, query, key, value)


def decoding(library: ModuleType) -> Run:
    query, key, value = (
        normal(library, 1, 32, 1, 128),
        normal(library, 1, 32, 8192, 128),
        normal(library, 1, 32, 8192, 128),
    )
    return partial(library.nn.functional.scaled_dot_product_attention, query, key, value)


def training(library: ModuleType, dropout: float) -> Run:
    """PyTorch gets its fastest optimiser."""
    options = {"fused": True} if library is torch else {}
    return partial(gpt2.make_step(library, "cuda", dropout, **options), *gpt2.make_batch(library, "cuda"))


def convolution(library: ModuleType) -> Run:
    x, weight = normal(library, 64, 56, 56, 128).movedim(-1, 1), normal(library, 128, 3, 3, 128).movedim(-1, 1)
    return with_backward(library, partial(library.nn.functional.conv2d, x, weight, padding=1), x, weight)


def batch_norm(library: ModuleType) -> Run:
    x = normal(library, 64, 64, 56, 56, dtype="float32")
    weight, bias, mean, variance = (normal(library, 64, dtype="float32").abs() for _ in range(4))
    run = partial(library.nn.functional.batch_norm, x, mean, variance, weight, bias, training=True)
    slope = x.sin()
    leaves = [each.requires_grad_() for each in (x, weight, bias)]
    return lambda: library.autograd.grad(run(), leaves, slope)[0]


def max_pool(library: ModuleType) -> Run:
    x = normal(library, 32, 64, 112, 112, dtype="float32")
    return with_backward(library, partial(library.nn.functional.max_pool2d, x, 3, 2, 1), x)


def histogram(library: ModuleType) -> Run:
    terms = normal(library, 1 << 24, dtype="float32").abs()
    places = terms.long().clamp(max=7)
    return lambda: terms.new_zeros(8).scatter_add(0, places, terms)


def sorting(library: ModuleType) -> Run:
    values = normal(library, 1 << 24, dtype="float32")
    return lambda: values.sort(stable=True)[0]


WORKLOADS: dict[str, Callable[[ModuleType], Run]] = {
    "GPT-2 step": lambda library: training(library, 0),
    "GPT-2 step, dropout": lambda library: training(library, 0.1),
    "attention 8x12x1024x64": lambda library: attention(library, 8, 12, 1024, 64),
    "attention 8x12x1024x64, dropout": lambda library: attention(library, 8, 12, 1024, 64, dropout_p=0.1),
    "attention 2x32x4096x128, 8 shared": lambda library: attention(library, 2, 32, 4096, 128, shared=8),
    "one token, 32x8192x128": decoding,
    "convolution, channels last": convolution,
    "batch norm": batch_norm,
    "max pool": max_pool,
    "16M terms into 8 bins": histogram,
    "sort 16M": sorting,
}


def seconds_of(library: ModuleType, run: Run, calls: int) -> float:
    library.cuda.synchronize()
    start = time.perf_counter()
    for _ in range(calls):
        run()
    library.cuda.synchronize()
    return (time.perf_counter() - start) / calls


def compare(name: str) -> bool:
    """The answer that is compared is the third, which for a training step shows that the first two were right."""
    runs = {library: WORKLOADS[name](library) for library in (corten, torch)}
    ours, theirs = ([run(), run(), run()][-1].float().cpu().numpy() for run in runs.values())
    error = np.linalg.norm(ours - theirs) / np.linalg.norm(theirs)
    calls = max(3, int(ROUND_SECONDS / seconds_of(torch, runs[torch], 1)))
    times = np.min([[seconds_of(library, run, calls) for library, run in runs.items()] for _ in range(ROUNDS)], axis=0)
    # The libraries drop different weights.
    is_right = bool(error <= TOLERANCE) or (name.startswith("attention") and "dropout" in name)
    print(f"{name:36}{1e3 * times[0]:11.3f}{1e3 * times[1]:11.3f}{times[1] / times[0]:7.2f}{error:12.1e}", flush=True)
    return is_right and (times[0] <= times[1] or not name.startswith("GPT-2"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the start of the names to run")
    names = [name for name in WORKLOADS if name.startswith(parser.parse_args().only)]
    print(f"{corten.device_description('cuda')}, PyTorch {torch.__version__}")
    print(f"{'milliseconds':36}{'Corten':>11}{'PyTorch':>11}{'ratio':>7}{'difference':>12}")
    failed = [name for name in names if not compare(name)]
    sys.exit(f"wrong, or too slow: {'; '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
