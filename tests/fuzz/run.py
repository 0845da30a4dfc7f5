"""Runs the fuzzers in BUILD: a fixed number of seeded inputs each, or with --seconds for that long.

A corpus grows in BUILD/corpus while --seconds is given. An input that fails is written to BUILD/findings.
"""

import argparse
import io
import os
import pickle
import random
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "python"))
from file_samples import DAMAGED, GRID, OTHER_ARRAYS, PAST_NAMING, PLAIN_VALUES, WHOLE, npy, safetensors, torch_zip
from gguf_samples import TYPED
from onnx_samples import small_files

LONGEST = 1024
# With so many branches to follow, the default schedule would take most of the time.
FOR_CALLS = ["-max_len=128", "-len_control=0", "-entropic=0", "-print_funcs=0"]
FILES = [*WHOLE.values(), *(contents for contents, _ in DAMAGED + PAST_NAMING)]


def pickle_in(archive):
    return zipfile.ZipFile(io.BytesIO(archive)).read("a/data.pkl")


SEEDS = {
    "calls": [],
    "device": [b"cpu", b"meta", b"gpu", b"cpu:0", b"cuda:1", b"hip", b"opencl:0", b"webgpu:99999999999999999999"],
    "einsum": [b"\0ij,jk->ik", b"\0bii->b", b"\2...ab, ...bc, c", b"\1a...a,B->B..."],
    "file": FILES,
    "fusion": [random.Random(seed).randbytes(200) for seed in range(20)],
    "gguf": [contents[4:] for contents in [TYPED, *FILES] if contents.startswith(b"GGUF")],
    "idx": [contents[2:] for contents in FILES if contents.startswith(b"\0\0")],
    "npy": [contents[6:] for contents in FILES if contents.startswith(b"\x93NUMPY")],
    "npz_member": [npy(array) for array in OTHER_ARRAYS.values()],
    "onnx": small_files(),
    "pickle": [
        pickle.dumps(value, protocol)
        for value in [*PLAIN_VALUES.values(), *OTHER_ARRAYS.values()]
        for protocol in (2, 5)
    ]
    + [
        pickle_in(torch_zip(root=root))
        for root in (b"%b", b"}q\0X\1\0\0\0w%bs", b"](%b\x94h\0N\x88e", b"\x8c\5torch\x8c\1a\x93)R(K\1%bu")
    ],
    "safetensors": [
        safetensors(bytes(GRID.nbytes), padding, more)[8:]
        for padding, more in enumerate([None, {"__metadata__": {"a": "b"}}])
    ],
}


def run(name, build, seconds):
    with tempfile.TemporaryDirectory() as seeds:
        for number, seed in enumerate(SEEDS[name]):
            Path(seeds, str(number)).write_bytes(seed[:LONGEST])
        command = [build / "tests/fuzz" / f"fuzz_{name}", "-timeout=20", f"-artifact_prefix={build}/findings/{name}-"]
        command += FOR_CALLS if name == "calls" else [f"-max_len={LONGEST}"]
        if seconds:
            (corpus := build / "corpus" / name).mkdir(parents=True, exist_ok=True)
            command += [f"-max_total_time={seconds}", corpus]
        else:
            command += ["-seed=1", f"-runs={1000 if name == 'fusion' else 20000}"]
        # With no OpenCL driver to load, whose own leaks would be reported.
        environment = os.environ | {"OCL_ICD_VENDORS": seeds}
        ended = subprocess.run([*command, seeds], env=environment, stderr=subprocess.PIPE, text=True, errors="replace")
    lines = [line for line in ended.stderr.splitlines(keepends=True) if not line.startswith("#")]
    print(f"{name}:", *lines[-60 if ended.returncode else -1 :], end="", flush=True)
    return ended.returncode


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("names", nargs="*", default=SEEDS)
    parser.add_argument("--seconds", type=int, default=0)
    options = parser.parse_args()
    shutil.rmtree(options.build / "findings", ignore_errors=True)
    (options.build / "findings").mkdir()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sys.exit(any([*pool.map(lambda name: run(name, options.build, options.seconds), options.names)]))


if __name__ == "__main__":
    main()
