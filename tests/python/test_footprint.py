"""Memory and stack that must not grow beyond what the job needs."""

import subprocess
import sys

import corten
import corten.nn.functional as F  # noqa: N812
import pytest


@pytest.mark.parametrize("mode", ["sum", "mean", "max"])
def test_bags_do_not_gather_all_their_rows(mode):
    table, words = corten.rand(50, 256, device="cpu", requires_grad=True), corten.arange(40_000, device="cpu") % 50
    corten.reset_peak_memory_stats("cpu")
    before = corten.memory_allocated("cpu")
    bags = F.embedding_bag(words.view(4, -1), table, mode=mode)
    bags.sum().backward()
    assert corten.max_memory_allocated("cpu") - before < 10 << 20  # the rows are 40 MB
    expected = {"sum": table.sum(0) * 200, "mean": table.mean(0), "max": table.amax(0)}[mode]
    assert corten.allclose(bags, expected, rtol=1e-3)
    assert corten.allclose(table.grad, corten.autograd.grad(4 * expected.sum(), table)[0], rtol=1e-3)


def test_a_loop_under_autocast_keeps_one_cast_of_a_weight():
    w, h = corten.eye(256, requires_grad=True), corten.ones(1, 256)
    before = corten.memory_allocated()
    with corten.autocast("cpu"):
        for _ in range(50):
            h = corten.addmm(h, h, w.T) / 2
        assert corten.memory_allocated() - before < 1 << 20
        w.data.mul_(2)
        assert (h @ w)[0, 0].item() == 2
        if w.is_cpu:
            w.detach().numpy()[0, 0] = 3
            assert (h @ w)[0, 0].item() == 3


@pytest.mark.parametrize("is_leaf", [True, False])
def test_a_gradient_with_its_own_tensor_in_its_history_is_freed(is_leaf):
    before = corten.memory_allocated()
    w = corten.ones(999, requires_grad=True)
    w = w if is_leaf else w * 2
    w.retain_grad()
    w.sum().backward()
    w.grad.addcmul_(w, w)
    del w
    assert corten.memory_allocated() == before


def test_a_cache_grows_in_place_while_its_start_is_held():
    cache, branch = corten.Dict(), corten.Dict()
    first = cache.append("k", corten.zeros(2, 1), 1)
    branch.update(cache)
    second, other = cache.append("k", corten.ones(2, 1), 1), branch.append("k", corten.full((2, 1), 2.0), 1)
    assert second.buffer_handle() == first.buffer_handle() != other.buffer_handle()
    assert (first.tolist(), second.tolist(), other.tolist()) == ([[0]] * 2, [[0, 1]] * 2, [[0, 2]] * 2)


ON_A_SMALL_STACK = """
import threading, corten, corten.nn.functional as F
def work():
    x = corten.randn(2, 8, 70, 70, requires_grad=True)
    y = F.group_norm(F.conv2d(x.bfloat16(), x[:, :, :3, :3].bfloat16()).float(), 2).mT.softmax(1)
    y = F.scaled_dot_product_attention(y, y, y).sort().values.cumsum(1)
    y = y + F.interpolate(x, size=68, mode="bicubic").var(1, keepdim=True)
    F.cross_entropy(corten.utils.checkpoint.checkpoint(corten.cdist, y, y), y.argmax(1)).backward()
    print(corten.fft.rfft(x.grad).abs().flatten().sort().values.numel())
threading.stack_size(128 << 10)
threading.Thread(target=work).start()
"""


def test_a_thread_needs_no_more_than_128_kib_of_stack(monkeypatch):
    monkeypatch.setenv("CORTEN_DEVICE", "cpu")
    ended = subprocess.run([sys.executable, "-c", ON_A_SMALL_STACK], capture_output=True, text=True)
    assert (ended.returncode, ended.stdout) == (0, "40320\n"), ended.stderr
