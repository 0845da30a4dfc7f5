"""Each stated limit of a file, in a process with little address space. The limit on processor time ends one that
would grind on; it is no measure of speed."""

import gzip
import json
import struct
import subprocess
import sys
import zipfile

import pytest
from file_samples import idx, npy_with, safetensors, torch_zip, with_sizes, zipped

MILLION = 1_000_000
PROGRAM = """
import corten, sys
try:
    (corten._functions._load if sys.argv[2].endswith("in C") else corten.load)(sys.argv[1], "cpu")
except (RuntimeError, MemoryError) as error:
    print(error)
"""


def with_header(text):
    return struct.pack("<Q", len(text)) + text


def npy_of_shape(shape):
    return npy_with(f"{{'descr': '|u1', 'fortran_order': False, 'shape': {shape}}}")


def bomb():
    """An honest gigabyte of zeros, in a megabyte."""
    return gzip.compress(struct.pack(">4BI", 0, 0, 8, 1, 1 << 30)) + gzip.compress(bytes(1 << 24)) * 64


def deep_lists():
    return torch_zip(root=b"]" * MILLION + b"%b" + b"a" * MILLION)


CASES = {
    "rank, npy": (lambda: npy_of_shape((1,) * 33), "32"),
    "rank, safetensors": (lambda: safetensors(shape=[1] * 33), "32"),
    "rank, pickle": (lambda: torch_zip((1,) * 33), "32"),
    "rank, IDX": (lambda: idx((1,) * 255), "32"),
    "header, npy": (lambda: b"\x93NUMPY\2\0\xff\xff\xff\xff", "limit of 65536"),
    "header, safetensors": (lambda: struct.pack("<Q", 100 * MILLION + 1) + b"{}", "limit of 100000000"),
    "header, index": (lambda: b"{" + b" " * (100 * MILLION), "limit of 100000000"),
    "nesting, JSON": (lambda: with_header(b'{"a":' + b"[" * MILLION), "limit of 64"),
    "nesting, pickle": (deep_lists, "nested"),
    "nesting, pickle in C": (deep_lists, "limit of 64"),
    "entries, safetensors": (lambda: with_header(json.dumps(dict.fromkeys(range(MILLION + 1))).encode()), "entries"),
    "entries, index": (lambda: json.dumps({"weight_map": dict.fromkeys(range(MILLION + 1))}).encode(), "entries"),
    "entries, zip": (lambda: zipped(dict.fromkeys(map(str, range(MILLION + 1)), b""), zipfile.ZIP_STORED), "entries"),
    "values, JSON": (lambda: with_header(b'{"a":[' + (b"[" + b"0," * 999 + b"0],") * 20000), "16777216 values"),
    "opcodes, pickle": (lambda: torch_zip(root=b"N0" * (5 * MILLION)), "opcodes"),
    "name, pickle in C": (lambda: torch_zip(root=b"}X\0\x10\0\0" + b"w" * 4096 + b"%bs"), "limit of 4095"),
    "inflation, zip": (lambda: with_sizes(zipped({"w.npy": npy_of_shape((2**31,))}), 2**31), "more than the file"),
    "inflation, gzip": (lambda: gzip.compress(idx((2**15, 2**15))), "truncated"),
    "more than memory": (bomb, "out of memory"),
}


@pytest.mark.parametrize("name", CASES)
def test_a_file_past_a_limit_is_refused(name, tmp_path):
    make, cause = CASES[name]
    (path := tmp_path / "past.bin").write_bytes(make())
    command = [
        "sh",
        "-c",
        'ulimit -v 500000 && ulimit -t 10 && exec "$@"',
        "sh",
        sys.executable,
        "-c",
        PROGRAM,
        path,
        name,
    ]
    message = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    path.unlink()
    assert "past.bin" in message and cause in message
