"""Naming devices, moving between them, and what a GPU does when it cannot go on."""

import ctypes
import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import corten
import numpy as np
import pytest
from cases import ALL, DEVICE, HELD, LAYOUTS
from checks import assert_matches, needs_gpu


def run_program(source, **environment):
    done = subprocess.run([sys.executable, "-c", f"import corten; {source}"], env=os.environ | environment,
                          capture_output=True, text=True, timeout=120)  # fmt: skip
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_devices_are_listed():
    names = [corten.device_at(at) for at in range(corten.device_count())]
    assert names[0] == "cpu" and str(DEVICE) in names and len(set(names)) == len(names)
    assert corten.device_name(DEVICE.type) == corten.device_name() == str(DEVICE)
    assert corten.device_description(DEVICE) and corten.device_memory("cpu") > 0
    assert corten.device_has_dtype(DEVICE, corten.int64) and corten.device_has_dtype(DEVICE, corten.bool)
    assert corten.cuda.is_available() == ("cuda:0" in names) == bool(corten.cuda.device_count())
    with pytest.raises(IndexError, match="out of range"):
        corten.device_at(len(names))


@pytest.mark.parametrize("name", ["abacus", "", "cuda:", "cuda:x", "cuda:-1", "opencl:99", "hip:99999999999999999999"])
def test_a_missing_device_is_named(name):
    assert not corten.device_is_available(name)
    with pytest.raises(RuntimeError, match=f'there is no device "{name}"'):
        corten.zeros(1, device=name)


@pytest.mark.skipif(corten.device_is_available("cuda"), reason="there is one")
def test_a_missing_driver_is_explained():
    with pytest.raises(RuntimeError, match=r'no device "cuda": .*(libcuda|cuInit|no GPU)'):
        corten.zeros(1).cuda()


def test_vendors_libraries_are_described():
    described = [corten.device_library_at(DEVICE, at) for at in range(corten.device_library_count())]
    names = {"cuda": ["cuBLASLt", "cuDNN"], "hip": ["hipBLASLt"]}.get(DEVICE.type, [])
    assert [text.split()[0] for text in described] == names
    assert all("is not in use: " in text or Path(text.partition(" from ")[2]).is_file() for text in described)
    with pytest.raises(IndexError, match="out of range"):
        corten.device_library_at(DEVICE, len(names))
    with pytest.raises(RuntimeError, match="not an absolute path"):
        corten.add_library_folder("lib")


@pytest.mark.parametrize(("kind", "expected"), [(1, {}), (2, {"stream": 1}), (10, {"stream": 0})])
def test_from_dlpack_names_the_stream_to_wait_on(kind, expected):
    class Producer:
        def __dlpack_device__(self):
            return kind, 0

        def __dlpack__(self, max_version, **options):
            assert options == expected
            return np.arange(3).__dlpack__()

    assert corten.from_dlpack(Producer()).tolist() == [0, 1, 2]


def test_matmul_precision_is_a_setting():
    assert corten.get_float32_matmul_precision() == "highest"
    corten.set_float32_matmul_precision("high")
    assert corten.get_float32_matmul_precision() == "high"
    corten.set_float32_matmul_precision("highest")
    with pytest.raises(RuntimeError, match="one of"):
        corten.set_float32_matmul_precision("low")


def test_freed_memory_is_counted_and_reused():
    corten.empty_cache()
    corten.reset_peak_memory_stats()
    before = corten.memory_allocated()
    first = corten.empty(2**18)
    handle, reserved = first.buffer_handle(), corten.memory_reserved()
    assert corten.memory_allocated() == before + 2**20
    del first
    assert corten.memory_reserved() == reserved >= corten.max_memory_allocated() == corten.memory_allocated() + 2**20
    second = corten.empty(2**18 - 3)
    # On OpenCL, a part of a larger buffer gets a new handle each time.
    assert corten.memory_reserved() == reserved and (second.buffer_handle() == handle or DEVICE.type == "opencl")


def test_too_much_memory_is_an_error():
    with pytest.raises(corten.OutOfMemoryError, match=str(DEVICE)):
        corten.empty(2**50)
    assert corten.ones(3).sum().item() == 3


@needs_gpu
def test_gpu_names_one():
    assert corten.zeros(1, device="gpu").is_gpu and not corten.zeros(1, device="cpu").is_gpu


@needs_gpu
@pytest.mark.parametrize("non_blocking", [False, True])
@pytest.mark.parametrize("dtype", ["uint8", "int16", "float32"])
def test_copies_cross_in_any_layout(dtype, non_blocking):
    values = np.arange(35).reshape(5, 7)
    for source, destination in [(DEVICE, "cpu"), ("cpu", DEVICE)]:
        for source_layout in LAYOUTS.values():
            for layout in ("contiguous", "transposed", "offset", "stepped"):
                (from_shape, from_view), (to_shape, to_view) = (
                    source_layout(values.shape),
                    LAYOUTS[layout](values.shape),
                )
                numbers, expected = np.arange(np.prod(from_shape)).reshape(from_shape), np.full(to_shape, 255)
                to_view(expected)[...] = from_view(numbers)
                whole = corten.full(to_shape, 255, dtype=getattr(corten, dtype), device=destination)
                to_view(whole).copy_(from_view(corten.tensor(numbers, corten.int16, source)), non_blocking)
                assert_matches(whole, expected)


@needs_gpu
def test_a_copy_of_bytes_leaves_its_neighbours():
    for begin, end in [(0, 5), (1, 4), (4, 8), (3, 11)]:
        whole = corten.zeros(11, dtype=corten.uint8)
        whole[begin:end].copy_(corten.ones(end - begin, dtype=corten.uint8, device="cpu"))
        assert whole.tolist() == [int(begin <= at < end) for at in range(11)]
        assert whole[begin:end].tolist() == [1] * (end - begin)


@needs_gpu
def test_the_source_of_a_non_blocking_copy_may_change_at_once():
    source, copies = corten.zeros(100000, device="cpu"), []
    for value in range(150):
        copies.append(source.fill_(value).to(DEVICE, non_blocking=True).amax())
    assert corten.stack(copies).tolist() == list(range(150))


@needs_gpu
def test_tensors_move_between_any_two_devices():
    names = [name for at in range(corten.device_count()) if corten.device_is_available(name := corten.device_at(at))]
    for source in names:
        for destination in names:
            x = corten.tensor([[1.0, 2.0], [3.0, 4.0]], device=source, requires_grad=True)
            moved = x.T.to(destination)
            assert str(moved.device) == destination and moved.tolist() == [[1, 3], [2, 4]]
            moved.backward(moved.detach())
            assert str(x.grad.device) == source and x.grad.tolist() == x.tolist()


@needs_gpu
def test_moving_in_place_leaves_earlier_views_behind():
    x = corten.zeros(2, 2, device="cpu")
    row = x[0]
    x.to_(DEVICE).fill_(1)
    assert x.is_gpu and row.is_cpu and row.tolist() == [0, 0]
    with pytest.raises(RuntimeError, match="abacus"):
        x.to_("abacus")
    assert x.is_gpu and x.tolist() == [[1, 1], [1, 1]]


@needs_gpu
def test_nothing_moves_unasked():
    x, host = corten.ones(2), corten.ones(2, device="cpu")
    for mix in (corten.add, corten.matmul, lambda a, b: corten.cat([a, b]), lambda a, b: a.gather(0, b.long())):
        with pytest.raises(RuntimeError, match="ct_to"):
            mix(x, host)
    with pytest.raises(TypeError, match=DEVICE.type):
        x.numpy()
    assert (x * host[0]).is_gpu and x[host.long()].is_gpu and f"device='{DEVICE}'" in repr(x)


@pytest.mark.parametrize("dtype", sorted(set(ALL) - set(HELD)))
def test_a_dtype_that_the_device_lacks_is_refused(dtype):
    host = corten.ones(2, dtype=getattr(corten, dtype), device="cpu")
    for attempt in (
        lambda: host.to_(DEVICE),
        lambda: corten.ones(2).to(host.dtype),
        lambda: corten.ones(2).sum(dtype=host.dtype),
    ):
        with pytest.raises(RuntimeError, match=f"{DEVICE} cannot hold {dtype}"):
            attempt()
    assert host.is_cpu and host.to(DEVICE, corten.float32).tolist() == [1, 1]


@needs_gpu
@pytest.mark.parametrize("bad", [5, -6, 2**32, -(2**63)])
@pytest.mark.parametrize("wait", [corten.synchronize, lambda: corten.ones(1).item()])
def test_a_bad_index_fails_the_next_wait_and_no_more(bad, wait):
    x, places = corten.zeros(3, 5), corten.tensor([1] * 50 + [bad])
    x[:, places]
    with pytest.raises(
        IndexError, match=f"earlier index on {DEVICE}, index {bad} is out of range for dimension 1 of size 5"
    ):
        wait()
    x.scatter_add_(1, places.expand(3, 51), corten.ones(3, 51))
    good = x.scatter(1, places[None, :1], 7)
    with pytest.raises(IndexError, match="earlier scatter_add_"):
        wait()
    assert not x.any().item() and good[0].tolist() == [0, 7, 0, 0, 0]


@needs_gpu
def test_indexing_nothing_fails_at_once():
    with pytest.raises(IndexError, match="size 0"):
        corten.zeros(0)[corten.tensor([0])]


@needs_gpu
def test_threads_share_a_gpu():
    def work(seed):
        total = corten.zeros(300)
        for _ in range(50):
            total += corten.tensor([float(seed)] * 300)[corten.arange(300)]
        return total.sum().item()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(8))) == [15000 * seed for seed in range(8)]


@needs_gpu
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_gets_an_error():
    x = corten.ones(3)
    if not (child := os.fork()):
        signal.alarm(20)
        try:
            x.sum().item()
        except RuntimeError as error:
            os._exit("after fork" not in str(error))
        os._exit(1)
    assert os.waitpid(child, 0)[1] == 0 and x.sum().item() == 3


@pytest.mark.skipif(DEVICE.type not in ("opencl", "webgpu"), reason="it speaks to those two")
def test_native_work_keeps_its_place_in_the_stream():
    x = corten.zeros(6)[2:]
    stream, buffer = ctypes.c_void_p(corten.stream_handle()), ctypes.c_void_p(x.buffer_handle())
    x += 1
    offset, size, seven = ctypes.c_size_t(4 * x.storage_offset()), ctypes.c_size_t(4), ctypes.byref(ctypes.c_float(7))
    if DEVICE.type == "opencl":
        assert (
            ctypes.CDLL("libOpenCL.so.1").clEnqueueFillBuffer(stream, buffer, seven, size, offset, size, 0, None, None)
            == 0
        )
    else:
        loaded = re.search(r"/\S*libwgpu_native.so", Path("/proc/self/maps").read_text())[0]
        ctypes.CDLL(loaded).wgpuQueueWriteBuffer(stream, buffer, offset, seven, size)
    assert (x * 2).tolist() == [14, 2, 2, 2]


@pytest.mark.skipif(DEVICE.type not in ("cuda", "hip"), reason="its buffers are not addresses")
def test_dlpack_shares_gpu_memory():
    x = corten.arange(6.0).reshape(2, 3)[:, 1:]
    assert x.__dlpack_device__() == ({"cuda": 2, "hip": 10}[DEVICE.type], DEVICE.index)
    for shared in (corten.from_dlpack(x), corten.from_dlpack(x.__dlpack__(stream=77))):
        assert shared.device == x.device and shared.data_ptr() == x.data_ptr()
        shared += 1
    assert x.tolist() == [[3, 4], [6, 7]] == np.from_dlpack(x, device="cpu").tolist()


@pytest.mark.skipif(DEVICE.type in ("cpu", "webgpu"), reason="it has no compiled kernels to save")
def test_the_disk_cache_survives_damage(tmp_path):
    def run(size, folder=tmp_path / "new" / "folder"):
        source = f"print((corten.tensor([[2.0] * {size}] * 3) * 3).tolist()[2][-1])"
        assert run_program(source, CORTEN_CACHE_DIR=str(folder)) == "6.0"
        return {entry: entry.stat().st_ino for entry in tmp_path.rglob("*.kernel")}

    first = run(4)
    (entry,) = first
    assert run(1001) == first, "a new size compiled something"
    whole = entry.read_bytes()
    for damaged in (b"", whole[: len(whole) // 2], whole[:-99] + bytes([whole[-99] ^ 1]) + whole[-98:]):
        entry.write_bytes(damaged)
        run(4)
        assert entry.read_bytes() != damaged
    assert run(4, folder=entry / "not a folder").keys() == run(4, folder="").keys() == first.keys()


def test_an_emulated_gpu_is_no_accelerator():
    gpus = [corten.device_at(at) for at in range(1, corten.device_count())]
    assert not corten.device_is_emulated("cpu")
    assert corten.accelerator.is_available() == (not all(map(corten.device_is_emulated, gpus)))
