"""Sharing memory with NumPy and through DLPack, and sharing the interpreter with other threads."""

import gc
import sys
import threading
import weakref

import corten
import numpy as np
import pytest
from cases import ALL


@pytest.mark.parametrize("dtype", [name for name in ALL if name != "bfloat16"])
def test_numpy_shares_both_ways(dtype):
    array = np.zeros((3, 4), dtype)[1:, ::2].T
    tensor = corten.from_numpy(array)
    tensor[0, 1] = 1
    back = tensor.numpy()
    assert array[0, 1] == 1
    assert (back.dtype, back.strides, back.ctypes.data) == (array.dtype, array.strides, array.ctypes.data)


def test_an_array_lives_as_long_as_its_views():
    array = np.arange(4.0)
    alive, view = weakref.ref(array), corten.from_numpy(array)[2:]
    del array
    assert view.tolist() == [2, 3]
    del view
    gc.collect()
    assert alive() is None


def test_read_only_memory_stays_so():
    array = np.ones(2)
    array.flags.writeable = False
    tensor = corten.from_numpy(array)
    with pytest.raises(RuntimeError, match="read-only"):
        tensor.zero_()
    assert not tensor.numpy().flags.writeable


@pytest.mark.parametrize("array", [np.arange(3)[::-1], np.arange(3, dtype=">i4")], ids=["reversed", "big-endian"])
def test_what_cannot_be_shared_can_be_copied(array):
    with pytest.raises(ValueError, match=r"cop(y|ies)"):
        corten.from_numpy(array)
    assert corten.tensor(array).tolist() == corten.as_tensor(array).tolist() == array.tolist()


@pytest.mark.parametrize("version", [None, (1, 0)])
def test_a_capsule_is_used_once(version):
    source = corten.ones(2, dtype=corten.bfloat16, device="cpu")
    capsule = source.__dlpack__(max_version=version)
    assert corten.from_dlpack(capsule).data_ptr() == source.data_ptr()
    with pytest.raises(TypeError, match="not yet used"):
        corten.from_dlpack(capsule)


def test_a_tensor_with_history_is_not_shared():
    with pytest.raises(RuntimeError, match="detach"):
        corten.ones(1, requires_grad=True).numpy()


def test_a_long_op_releases_the_interpreter():
    x, go, ran = corten.ones(512, 512, device="cpu"), threading.Event(), []
    thread = threading.Thread(target=lambda: ran.append(go.wait()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e4)  # so the other thread runs only if the lock is given up
    try:
        thread.start()
        go.set()
        for _ in range(1000):
            if ran or x.mm(x) is None:
                break
        assert ran
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_a_long_chain_of_shared_memory_is_freed():
    array = np.ones(3)
    first = weakref.ref(array)
    for _ in range(150000):
        array = corten.from_numpy(array).numpy()
    del array
    assert first() is None


def test_from_dlpack_copies_only_when_asked():
    array = np.zeros(2)
    shared, copied = corten.from_dlpack(array, copy=False), corten.from_dlpack(array, device="cpu", copy=True)
    array[0] = 1
    assert (shared.tolist(), copied.tolist(), corten.from_dlpack(array, device="meta").device.type) == (
        [1, 0],
        [0, 0],
        "meta",
    )
    with pytest.raises(ValueError, match="without a copy"):
        corten.from_dlpack(array, device="meta", copy=False)
