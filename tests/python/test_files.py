"""Loading and saving. tests/differential does the same with PyTorch and safetensors."""

import dataclasses
import io
import json
import os
import pickle
import resource

import corten
import numpy as np
import pytest
from cases import ALL, HELD
from corten._dicts import from_dict
from file_samples import (
    DAMAGED,
    GRID,
    OTHER_ARRAYS,
    PAST_NAMING,
    PLAIN_VALUES,
    WHOLE,
    npy,
    safetensors,
    torch_zip,
    zipped,
)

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
    assert list(load(torch_zip(root=b"}X\1\0\0\0w%bsX\1\0\0\0x" + call + b"s"), tmp_path)) == ["w", "x"]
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


@pytest.mark.parametrize("ending", ["safetensors", "npz", "pt"])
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


@pytest.mark.parametrize("ending", [b"pt", b"safetensors", b"pt.tmp"])
def test_nested_values_round_trip(ending, tmp_path):
    values = {"epoch": 2**70, "best": -np.inf, 3: [None, ("é", True)], "dict": {"tensor": "text"}}
    corten.save(
        values | {"model": {"w": corten.ones(1)}},
        path := os.fsencode(tmp_path) + b"/\xff." + ending,
        metadata={"a": "é"},
    )
    found = corten.load(path)
    assert (found.pop("model")["w"].item(), found, found.metadata) == (1, values, {"a": "é"})


@pytest.mark.parametrize(
    ("value", "ending", "message"),
    [
        (lambda x: {"a": x, "b": x.to("meta")}, "pt", "meta"),
        (lambda x: x.to_sparse(), "npz", "sparse"),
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


@pytest.mark.parametrize("ending", ["safetensors", "npy", "npz", "pt"])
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


def load_as_c_does(contents, folder):
    (path := folder / "c.bin").write_bytes(contents)
    found = from_dict(corten._functions._load(os.fsencode(path), "cpu"))
    return {name: x.tolist() for name, x in found.items()}, found.metadata


@pytest.mark.parametrize("protocol", [2, 5])
def test_numbers_text_and_objects_are_kept(protocol, tmp_path):
    contents = zipped({"a/data.pkl": pickle.dumps(PLAIN_VALUES, protocol)})
    found = load(contents, tmp_path)
    assert found["args"].pop("array").tolist() == [0, 1, 2]
    assert found == PLAIN_VALUES | {"args": {"lr": 0.1}}
    tensors, texts = load_as_c_does(contents, tmp_path)
    assert int.from_bytes(bytes(tensors.pop("numbers.huge")), "little", signed=True) == -(2**80)
    assert tensors == {
        **{f"numbers.{name}": value for name, value in PLAIN_VALUES["numbers"].items() if name != "huge"},
        **{"texts.1": [0, 255], "keys.1,b": 1, "keys.0.5": 2, "keys.7": 1.5, "args.lr": 0.1, "args.array": [0, 1, 2]},
    }
    assert (texts["texts.0"], texts["texts.3.0"]) == ("é", "a")


@pytest.mark.parametrize(("contents", "cause"), PAST_NAMING, ids=[cause for _, cause in PAST_NAMING])
def test_dotted_names_have_limits(contents, cause, tmp_path):
    with pytest.raises(RuntimeError, match=cause):
        load_as_c_does(contents, tmp_path)


def test_a_value_may_contain_itself(tmp_path):
    contents = torch_zip(root=b"}q\0X\1\0\0\0w%bsX\1\0\0\0sh\0s")
    inner = load(contents, tmp_path)["s"]
    assert inner["s"] is inner and list(load_as_c_does(contents, tmp_path)[0]) == ["w"]


def test_an_npz_with_text_objects_and_records(tmp_path):
    np.savez(file := io.BytesIO(), x=GRID, **OTHER_ARRAYS)
    found = load(file.getvalue(), tmp_path)
    assert (found["names"], found["title"]) == (OTHER_ARRAYS["names"].tolist(), "plain")
    assert (found["config"]["depth"], found["config"]["w"].tolist(), found["x"].shape) == (3, [1, 1], GRID.shape)
    assert (bytes(found["days"].tolist()), found.metadata["days.dtype"]) == (OTHER_ARRAYS["days"].tobytes(), "<M8[D]")
    assert (len(found["records"]), found.metadata["records.shape"]) == (24, "[2]")
    tensors, texts = load_as_c_does(file.getvalue(), tmp_path)
    assert (tensors["config.depth"], texts["names.1"]) == (3, "größe")


@pytest.mark.parametrize("form", ["csr", "csc", "coo"])
def test_scipys_sparse_matrices(form, tmp_path):
    sparse = pytest.importorskip("scipy.sparse")
    sparse.save_npz(tmp_path / "m.npz", sparse.coo_array(GRID[0] % 3).asformat(form))
    assert corten.load(tmp_path / "m.npz").to_dense().tolist() == (GRID[0] % 3).tolist()


@pytest.mark.parametrize(
    ("name", "shape", "loaded"), [("F8_E8M0", [8, 12], (8, 12)), ("F4", [8, 24], (8, 12)), ("F6_E2M3", [64, 2], (96,))]
)
def test_a_dtype_that_corten_lacks_comes_as_bytes(name, shape, loaded, tmp_path):
    found = load(safetensors(dtype=name, shape=shape), tmp_path)
    assert (found["w"].shape, bytes(found["w"].flatten().tolist())) == (loaded, GRID.tobytes())
    assert found.metadata == {"w.dtype": name, "w.shape": str(shape)}


def test_folders_of_adapters_and_pipelines(tmp_path):
    for folder, name in [("unet", "diffusion_pytorch_model.fp16.safetensors"), ("lora", "adapter_model.bin")]:
        (tmp_path / folder).mkdir()
        corten.save({"w": corten.ones(1)}, tmp_path / folder / name)
        assert list(corten.load(tmp_path / folder)) == ["w"]
    (tmp_path / "model_index.json").write_text("{}")
    assert list(corten.load(tmp_path)) == ["lora.w", "unet.w"]


def test_a_pt_file_is_mapped_if_asked(tmp_path):
    corten.save({"a": corten.ones(3), "w": corten.arange(9999.0)}, tmp_path / "w.pt")
    before = corten.memory_allocated("cpu")
    w = corten.load(tmp_path / "w.pt", "cpu", mmap=True)["w"]
    assert (corten.memory_allocated("cpu"), w.data_ptr() % 64, w[-1].item()) == (before, 0, 9998)


@dataclasses.dataclass
class Settings:
    depth: int
    scale: corten.Tensor


def test_only_listed_classes_are_made():
    corten.save(Settings(2, corten.ones(1, requires_grad=True)), file := io.BytesIO())
    plain = corten.load(io.BytesIO(file.getvalue()))
    assert (plain["depth"], plain["scale"].requires_grad) == (2, True)
    with corten.serialization.safe_globals([Settings]):
        assert corten.load(io.BytesIO(file.getvalue())) == Settings(2, corten.ones(1))
    assert not corten.serialization.get_safe_globals()
