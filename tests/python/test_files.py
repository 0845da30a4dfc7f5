"""Loading and saving. tests/differential does the same with PyTorch and safetensors."""

import json
import os
import pickle
import resource

import corten
import numpy as np
import pytest
from cases import ALL, HELD
from file_samples import DAMAGED, GRID, WHOLE, npy, safetensors, torch_zip

pytestmark = pytest.mark.files


def load(contents, folder, **options):
    (path := folder / "données 1.bin").write_bytes(contents)
    return corten.load(path, **options)


@pytest.mark.parametrize("mmap", [True, False])
@pytest.mark.parametrize("name", WHOLE)
def test_each_format_is_told_by_its_content(name, mmap, tmp_path):
    found = load(WHOLE[name], tmp_path, mmap=mmap)
    (tensor,) = found.values() if isinstance(found, dict) else [found]
    assert (tensor.dtype, tensor.tolist(), tensor.data_ptr() % 4) == (corten.float32, GRID.tolist(), 0)
    tensor.zero_()
    assert (tmp_path / "données 1.bin").read_bytes() == WHOLE[name]


@pytest.mark.parametrize("name", WHOLE)
def test_any_truncation_is_an_error(name, tmp_path):
    for length in range(len(WHOLE[name])):
        with pytest.raises(RuntimeError, match=r"données 1\.bin"):
            load(WHOLE[name][:length], tmp_path)


@pytest.mark.parametrize(("contents", "cause"), DAMAGED, ids=[cause for _, cause in DAMAGED])
def test_an_error_names_the_file_and_the_cause(contents, cause, tmp_path):
    with pytest.raises(RuntimeError, match=rf"données 1\.bin.*{cause}"):
        load(contents, tmp_path)


def test_a_pickle_runs_nothing(tmp_path):
    call = b"cos\nmkdir\n" + pickle.dumps((str(tmp_path / "made"),), 2)[2:-1] + b"R"
    assert list(load(torch_zip(root=b"}X\1\0\0\0w%bsX\1\0\0\0x" + call + b"s"), tmp_path)) == ["w"]
    assert not (tmp_path / "made").exists()


def test_what_is_no_file(tmp_path):
    os.mkfifo(tmp_path / "pipe.npy")
    for attempt in (corten.load, lambda path: corten.save(corten.ones(1), path)):
        with pytest.raises(OSError, match="regular"):
            attempt(tmp_path / "pipe.npy")
        with pytest.raises(FileNotFoundError, match="missing"):
            attempt(tmp_path / "missing" / "x.npy")


def test_shards_are_found_from_their_folder(tmp_path):
    for name in "ab":
        corten.save({name: corten.ones(2)}, tmp_path / f"{name}.safetensors", metadata={"format": "pt"})
    index = tmp_path / "model.safetensors.index.json"
    index.write_text(
        json.dumps({"weight_map": {"b": "b.safetensors", "a": "a.safetensors"}}, indent=1), "utf-8-sig", newline="\r\n"
    )
    found = corten.load(tmp_path)
    assert (list(found), found.metadata) == (["b", "a"], {"format": "pt"})
    index.write_text(json.dumps({"weight_map": {"c": "a.safetensors"}}))
    with pytest.raises(RuntimeError, match=r'a\.safetensors lacks "c"'):
        corten.load(index)


@pytest.mark.parametrize("ending", ["safetensors", "npz"])
def test_every_dtype_and_view_round_trips(ending, tmp_path):
    x = corten.tensor(GRID, requires_grad=True)
    tensors = {
        name: x[0, 1:].to(getattr(corten, name))
        for name in ALL
        if name in HELD and (name, ending) != ("bfloat16", "npz")
    }
    tensors |= {"größe/层": x.permute(2, 0, 1), "wide": x[0, 0].expand(3, 4), "one": x[1, 1, 1], "none": x[:0]}
    for saved in (tensors, {}):
        corten.save(saved, tmp_path / f"all.{ending}")
        found = corten.load(tmp_path / f"all.{ending}")
        assert list(found) == list(saved)
        assert all(found[name].dtype == x.dtype and corten.equal(found[name], x) for name, x in saved.items())
    assert os.listdir(tmp_path) == [f"all.{ending}"]


def test_numpy_reads_what_is_written(tmp_path):
    for array in (GRID.T, GRID[0, 0], GRID[:0], np.array(2**63, "uint64"), GRID > 5):
        corten.save(corten.tensor(array), tmp_path / "x.NPY")
        corten.save(corten.tensor(array), tmp_path / "x.npz")
        for found in (np.load(tmp_path / "x.NPY"), np.load(tmp_path / "x.npz")["arr_0"]):
            np.testing.assert_array_equal(found, array, strict=True)


def test_nested_values_round_trip(tmp_path):
    values = {"epoch": 2**70, "best": -np.inf, 3: [None, ("é", True)], "dict": {"tensor": "text"}}
    corten.save(values | {"model": {"w": corten.ones(1)}}, path := os.fsencode(tmp_path) + b"/\xff.pt")
    found = corten.load(path)
    assert (found.pop("model")["w"].item(), found) == (1, values)


@pytest.mark.parametrize(
    ("value", "ending", "message"),
    [
        (lambda x: x, "txt", "must end in"),
        (lambda x: x.bfloat16(), "npz", "bfloat16"),
        (lambda x: {"a": x, "b": x}, "npy", "one tensor"),
        (lambda x: {"a": x, "b": x.to("meta")}, "safetensors", "meta"),
        (lambda x: {"__metadata__": x}, "safetensors", "__metadata__"),
        (lambda x: {"a.b": x, "a": {"b": x + 1}}, "safetensors", "two tensors"),
        (lambda x: {"a": object()}, "safetensors", "object"),
    ],
)
def test_a_refused_save_leaves_the_old_file(value, ending, message, tmp_path):
    (path := tmp_path / f"old.{ending}").write_text("old")
    with pytest.raises((RuntimeError, TypeError), match=message):
        corten.save(value(corten.ones(2)), path)
    assert (os.listdir(tmp_path), path.read_text()) == ([path.name], "old")


@pytest.mark.parametrize("ending", ["safetensors", "npy", "npz"])
def test_a_full_disk_leaves_the_old_file(ending, tmp_path):
    (path := tmp_path / f"old.{ending}").write_text("old")
    values, limits = corten.ones(999, device="cpu"), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (999, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            corten.save(values, path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (os.listdir(tmp_path), path.read_text()) == ([path.name], "old")


def test_saving_over_a_mapped_file_keeps_its_link_its_mode_and_its_readers(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link.safetensors"
    target.write_bytes(safetensors(padding=1))
    target.chmod(0o640)
    link.symlink_to(target)
    before = corten.memory_allocated("cpu")
    old = corten.load(link, "cpu", mmap=True)["w"]
    assert corten.memory_allocated("cpu") == before
    corten.save({"w": -old[0]}, link)
    assert (link.is_symlink(), target.stat().st_mode & 0o777) == (True, 0o640)
    assert (old.tolist(), corten.load(target)["w"].tolist()) == (GRID.tolist(), (-GRID[0]).tolist())


def test_complex_and_float8(tmp_path):
    waves = (GRID + 1j / (1 + GRID)).astype("complex64")
    assert load(npy(waves.astype(">c16")), tmp_path).tolist() == waves.tolist()
    z, x = corten.tensor(waves, device="cpu"), corten.tensor(GRID, device="cpu")
    narrow = [x.to(corten.float8_e4m3fn), x.to(corten.float8_e5m2)]
    for ending, tensors in [("npz", [z.mT, z.cdouble()]), ("safetensors", [z.mT, *narrow])]:
        corten.save(saved := {str(tensor.dtype): tensor for tensor in tensors}, tmp_path / f"all.{ending}")
        found = corten.load(tmp_path / f"all.{ending}")
        assert all((found[name].dtype, found[name].tolist()) == (t.dtype, t.tolist()) for name, t in saved.items())
    with pytest.raises(RuntimeError, match='no complex128, which "z" is'):
        corten.save({"z": z.cdouble()}, tmp_path / "z.safetensors")


@pytest.mark.parametrize("length", [50000, 3])
def test_loaded_values_outlast_a_rewritten_file(length, tmp_path):
    path, other = tmp_path / "best.safetensors", tmp_path / "latest.safetensors"
    corten.save({"w": corten.full((50000,), 2.0)}, path)
    corten.save({"w": corten.zeros(length)}, other)
    kept = corten.load(path)["w"]
    path.write_bytes(other.read_bytes())
    assert kept.sum().item() == 100000
