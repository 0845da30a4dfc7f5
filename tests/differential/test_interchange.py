"""Files that PyTorch and safetensors write and read."""

import argparse
import collections

import corten
import numpy as np
import pytest
import safetensors.torch
import torch
from cases import ALL
from corten._dicts import from_dict

DTYPES = [*ALL, "complex64", "float8_e4m3fn", "float8_e5m2"]
EVERY_DTYPE = {name: torch.arange(6).view(2, 3).to(getattr(torch, name)) for name in DTYPES}


def assert_same(ours, theirs):
    assert sorted(ours) == sorted(theirs)
    for name, expected in theirs.items():
        assert (str(ours[name].dtype), ours[name].tolist()) == (
            str(expected.dtype).replace("torch", "corten"),
            expected.tolist(),
        )


def test_safetensors_both_ways(tmp_path):
    safetensors.torch.save_file(EVERY_DTYPE, tmp_path / "theirs", {"é": "\n"})
    corten.save(ours := corten.load(tmp_path / "theirs"), tmp_path / "ours.safetensors")
    assert_same(ours, EVERY_DTYPE)
    assert_same(ours, safetensors.torch.load_file(tmp_path / "ours.safetensors"))
    assert safetensors.safe_open(tmp_path / "ours.safetensors", "pt").metadata() == {"é": "\n"}


def test_safetensors_reads_a_checkpoint(tmp_path):
    layer = corten.nn.Linear(2, 2)
    corten.save_checkpoint(layer, path := tmp_path / "run.safetensors", corten.optim.Adam(layer.parameters()))
    assert_same(corten.load(path), safetensors.torch.load_file(path))


def tensors_of_each_kind():
    marked, base = torch.ones(2), torch.arange(12.0).view(3, 4)
    marked.note = "an attribute"
    views = [base.T, base[1:, ::2], base[0].expand(2, 4), torch.nn.Parameter(base), marked, base[:0]]
    return [*views, (base.double() * 1j).conj(), (base * 1j).conj().imag]  # whose conjugation is still to be done


def assert_holds_each_kind(found, views):
    assert_same(dict(enumerate(found)), dict(enumerate(views)))
    assert found[0].data_ptr() == found[3].data_ptr() and found[4].note == "an attribute"
    assert [x.requires_grad for x in found] == [x.requires_grad for x in views]


@pytest.mark.parametrize("is_zip", [True, False])
@pytest.mark.parametrize("protocol", [2, 3, 4, 5])
def test_pytorchs_files(protocol, is_zip, tmp_path):
    views, plain = tensors_of_each_kind(), {"set": {1}, "big": 2**80, "bytes": b"\0", "size": torch.Size([2])}
    nested = collections.defaultdict(list, {7: EVERY_DTYPE, "views": views, "tie": views[3]})
    others = {"args": argparse.Namespace(lr=0.1), "array": np.ones(3), "dtype": torch.float32, **plain}
    options = {"pickle_protocol": protocol, "_use_new_zipfile_serialization": is_zip}
    torch.save({"nested": nested, **others}, tmp_path / "all.pt", **options)
    found = corten.load(tmp_path / "all.pt")
    assert_same(found["nested"][7], EVERY_DTYPE)
    assert_holds_each_kind(found["nested"]["views"], views)
    assert found["nested"]["tie"] is found["nested"]["views"][3] and found["nested"]["new"] == []
    assert {name: found[name] for name in plain} == plain
    assert (found["args"], found["array"].tolist(), found["dtype"]) == ({"lr": 0.1}, [1, 1, 1], corten.float32)
    assert corten.from_numpy(found["array"]).data_ptr() == found["array"].data_ptr()
    assert type(corten.load(tmp_path / "all.pt", weights_only=False)["array"]) is np.ndarray

    net = torch.nn.Sequential(torch.nn.Linear(2, 2), torch.nn.Sequential(torch.nn.BatchNorm1d(2)))
    net.register_buffer("cache", torch.ones(1), persistent=False)
    torch.save(net, tmp_path / "net.pt", **options)
    assert_same(corten.load(tmp_path / "net.pt"), net.state_dict())
    assert_same(from_dict(corten._functions._load(str(tmp_path / "net.pt"))), net.state_dict())


def test_pytorch_opens_what_is_saved(tmp_path):
    eye = torch.eye(3)
    sparse = [eye.to_sparse(), eye.to_sparse_csr(), eye.roll(1, 0).to_sparse_csc()]
    plain = {"lr": 0.1, "betas": (0.9, 0.99), "dtype": torch.half, "size": torch.Size([2]), "on": torch.device("cpu")}
    torch.save(
        {"all": EVERY_DTYPE, "views": (views := tensors_of_each_kind()), "sparse": sparse, **plain}, tmp_path / "a"
    )
    corten.save(corten.load(tmp_path / "a"), tmp_path / "b")
    found = torch.load(tmp_path / "b", weights_only=True)
    assert {name: (x.dtype, x.tolist()) for name, x in found["all"].items()} == {
        name: (x.dtype, x.tolist()) for name, x in EVERY_DTYPE.items()
    }
    assert all(
        torch.equal(a.to_dense(), b.to_dense())
        for a, b in zip(found["views"] + found["sparse"], views + sparse, strict=True)
    )
    assert found["views"][0].data_ptr() == found["views"][3].data_ptr() and found["views"][4].note == "an attribute"
    assert isinstance(found["views"][3], torch.nn.Parameter) and {name: found[name] for name in plain} == plain

    corten._functions._save(corten._functions._load(str(tmp_path / "a")), str(tmp_path / "c.pt"))
    found = torch.load(tmp_path / "c.pt", weights_only=True, mmap=True)
    assert found["lr"] == 0.1 and torch.equal(found["views.1"], views[1])


def test_what_cannot_be_read_says_why(tmp_path):
    torch.save({"w": torch.eye(2).to_sparse_bsr(1)}, tmp_path / "x.pt")
    with pytest.raises(NotImplementedError, match=r"x\.pt.*to_sparse_coo"):
        corten.load(tmp_path / "x.pt")
    torch.save(torch.ones(2).to(torch.float8_e8m0fnu), tmp_path / "x.pt")
    found = corten.load(tmp_path / "x.pt")
    assert (found.tolist(), found.saved_dtype) == ([127, 127], "float8_e8m0fnu")


@pytest.mark.parametrize("name", ["complex64", "complex128", "float8_e4m3fn", "float8_e5m2"])
def test_casts_and_dlpack(name):
    wide = torch.cat([torch.logspace(-7, 6, 5000), torch.tensor([0, -1, torch.inf])])
    ours, theirs = corten.from_dlpack(wide).to(getattr(corten, name)), wide.to(getattr(torch, name))
    assert torch.from_dlpack(ours).tolist() == corten.from_dlpack(theirs).tolist() == theirs.tolist()


def test_complex_tensors_print_alike():
    for values in ([[1 + 2j, -3.5j], [1e-3, 4]], [1j] * 30, [1e9 - 1j], []):
        theirs = torch.tensor(values, dtype=torch.complex64)
        assert repr(corten.from_dlpack(theirs)) == repr(theirs).replace("torch", "corten")
