"""Files of each format, whole and damaged, built byte by byte."""

import argparse
import collections
import gzip
import io
import json
import pickle
import struct
import zipfile

import numpy as np
from gguf_samples import DAMAGED_GGUF, entry, gguf

GRID = np.arange(24, dtype="float32").reshape(2, 3, 4)


def npy(array=GRID, **options):
    np.lib.format.write_array(file := io.BytesIO(), array, **options)
    return file.getvalue()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, contents in members.items():
            with archive.open(name, "w", force_zip64=True) as member:
                member.write(contents)
    return file.getvalue()


def safetensors(data=GRID.tobytes(), padding=0, more=None, **changes):  # noqa: B008
    placed = {"dtype": "F32", "shape": GRID.shape, "data_offsets": [0, GRID.nbytes]} | changes
    header = json.dumps({"w": placed} | (more or {})).encode() + b" " * padding
    return struct.pack("<Q", len(header)) + header + data


def idx(shape=GRID.shape):
    return struct.pack(f">4B{len(shape)}I", 0, 0, 13, len(shape), *shape) + GRID.astype(">f4").tobytes()


def torch_pickle(shape=GRID.shape, storage="FloatStorage", key="0", root=b"}X\1\0\0\0w%bs"):
    def flat(value):
        return (
            pickle.dumps(value, 2)[2:-3].replace(b"q\0", b"")
            if not isinstance(value, int)
            else b"J" + struct.pack("<i", value)
        )

    def tuple_of(*items):
        return b"(" + b"".join(items) + b"t"

    identity = tuple_of(flat("storage"), f"ctorch\n{storage}\n".encode(), flat(key), flat("cpu"), flat(24)) + b"Q"
    arguments = tuple_of(identity, flat(0), tuple_of(*map(flat, shape)), tuple_of(*map(flat, (12, 4, 1))), b"\x89")
    tensor = b"ctorch._utils\n_rebuild_tensor_v2\n" + arguments + b"R"
    return b"\x80\2" + root.replace(b"%b", tensor) + b"."


def torch_zip(*args, method=zipfile.ZIP_DEFLATED, **kwargs):
    return zipped({"a/data.pkl": torch_pickle(*args, **kwargs), "a/data/0": GRID.tobytes()}, method)


def torch_before_zip():
    start = b"".join(pickle.dumps(value, 2) for value in (0x1950A86A20F9469CFC6C, 1001, {}))
    return start + torch_pickle() + pickle.dumps(["0"], 2) + struct.pack("<q", GRID.size) + GRID.tobytes()


PLAIN_VALUES = {
    "numbers": {"epoch": 3, "lr": 0.25, "done": True, "huge": -(2**80), "seed": 2**64 - 1, "history": [1, 0.5]},
    "texts": ["é", b"\0\xff", None, {"a"}, ()],
    "keys": collections.OrderedDict([((1, "b"), 1), (0.5, 2), (np.int64(7), np.float32(1.5))]),
    "args": argparse.Namespace(lr=0.1, array=np.arange(3.0)),
}
OTHER_ARRAYS = {
    "names": np.asfortranarray(np.array([["cat", "größe"], ["层", "😀"]], ">U6")),
    "title": np.array(b"plain"),
    "config": np.array({"depth": 3, "w": np.ones(2)}),
    "days": np.array(["2020-01-02"], "M8[D]"),
    "records": np.zeros(2, [("a]", "i4"), ("b", "f4", 2)]),
}


WHOLE = {
    "npy 1": npy(),
    "npy 2, big-endian": npy(GRID.astype(">f4"), version=(2, 0)),
    "npy 3, by columns": npy(np.asfortranarray(GRID), version=(3, 0)),
    "npz": zipped({"w.npy": npy(), "__MACOSX/._w.npy": b"", "notes.txt": b""}),
    **{f"safetensors {padding}": safetensors(padding=padding) for padding in range(4)},
    **{f"gguf {n}": gguf([], [entry(shape=GRID.shape)], GRID.tobytes(), version=n) for n in (2, 3)},
    "idx": idx(),
    "gzipped idx": gzip.compress(idx()),
    "pytorch": torch_zip(),
    "pytorch, stored": torch_zip(method=zipfile.ZIP_STORED),
    "pytorch before 1.6": torch_before_zip(),
    "gzipped idx, in two members": gzip.compress(b"") + gzip.compress(idx()),
}


def with_sizes(archive, size):
    """Lies in the directory about the first member's size."""
    at = archive.index(b"PK\1\2") + 24
    return archive[:at] + struct.pack("<I", size) + archive[at + 4 :]


def npy_with(header):
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header.encode()


DAMAGED = [
    *DAMAGED_GGUF,
    (b"", "empty"),
    (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS"),
    (b"\n" * 62 + b"v", "not safetensors"),
    (b"<!DOCTYPE html>", "web page"),
    (pickle.dumps({}, 2), "bare pickle"),
    (b'{"n_layer": 12}', "weight_map"),
    (b'{"weight_map": {"w": "../w.safetensors"}}', "own folder"),
    ('{"weight_map": {"w": "données 1.bin"}}'.encode(), "cannot be an index"),
    (npy(GRID.astype("datetime64[s]")), "M8"),
    (npy(np.array([{}], object)), "objects"),
    (npy(np.zeros(2, "i4,f4")), "structured"),
    (npy() + b"more", "more data"),
    (npy_with("{'descr': '<f4', 'fortran_order': False, 'shape': (1000000, 1000000)}"), "truncated"),
    (npy_with("{'descr': '<f4', 'fortran_order': False, 'shape': (%s)}" % ("1," * 33)), "32"),
    (npy_with("{'descr': '<f4', 'shape': (-1,)}"), "damaged"),
    (b"\x93NUMPY\2\0\xff\xff\xff\xff", "limit"),
    (struct.pack("<Q", 1 << 40) + b"{}", "limit"),
    (safetensors(dtype="F7"), "w: .*F7"),
    (b"MATLAB 5.0 MAT-file", "MATLAB.*loadmat"),
    (b"\x89HDF\r\n\x1a\n", "HDF5.*h5py"),
    (b"\x08\x08\x12\x07pytorch", "ONNX"),
    (zipped({"a/data.pkl": b"", "a/constants.pkl": b""}), "TorchScript"),
    (safetensors(shape=[5, 5]), "offsets"),
    (safetensors(shape=[2**40, 2**40]), "w: .*more than"),
    (safetensors(shape=[2.5]), "whole number"),
    (safetensors(GRID.tobytes() + b"1"), "to spare"),
    (safetensors(more={"v": {"dtype": "U8", "shape": [1], "data_offsets": [3, 4]}}), "overlaps"),
    (safetensors(more={"__metadata__": {"a": 1}}), "not text"),
    (safetensors(more={"a\x1b[2J": {}}), r"a\\x1b"),
    (idx((2**31, 2**20)), "truncated"),
    (gzip.compress(idx((2**31, 2**20))), "truncated"),
    (gzip.compress(idx())[:-8] + bytes(8), "damaged"),
    (gzip.compress(b"text"), "not IDX"),
    (zipped({"notes.txt": b""}), "neither"),
    (zipped({"w.npy": npy()}, zipfile.ZIP_STORED).replace(GRID.tobytes(), bytes(96)), "w.npy.*CRC"),
    (zipped({"w.npy": npy()}, zipfile.ZIP_LZMA), "deflate"),
    (with_sizes(zipped({"w.npy": npy()}), 2**31), "more than the file"),
    (torch_zip((3, 3, 4)), "storage"),
    (torch_zip(storage="QInt8Storage"), "QInt8"),
    (torch_zip(key="1"), "lacks the storage"),
    (torch_zip(root=b"}Nq\0" + b"h\0\x86q\0" * 50 + b"Ns"), "limit"),
    (torch_zip(root=b"(" * (1 << 23)), "opcodes"),
    (torch_zip(root=b"Nr\xff\xff\xff\x7f"), "damaged"),
]

# Python makes these as they are. Dotted names for them would have no end.
PAST_NAMING = [
    (torch_zip(root=b"]" * 70 + b"%b" + b"a" * 70), "nested"),
    (torch_zip(root=b"]q\0" + b"h\0\x86q\0" * 50), "shares"),
]
