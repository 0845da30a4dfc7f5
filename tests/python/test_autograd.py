"""The engine's rules. The gradient of each op is checked in test_ops.py."""

import threading

import corten
import numpy as np
import pytest


def leaf(*values):
    return corten.tensor(values, corten.float32, requires_grad=True)


def test_gradients_add_up_over_paths_and_calls():
    x = leaf(1, 2)
    (x * x + x).sum().backward()
    x.backward(corten.tensor([10.0, 20.0]))
    assert x.grad.tolist() == [13, 25]
    x.grad = None
    assert x.grad is None


def test_leaves_never_share_a_gradient():
    a, b, given = leaf(1), leaf(2), corten.ones(1)
    (a + b).backward(given)
    a.grad.zero_()
    assert (b.grad.item(), given.item()) == (1, 1)


def test_what_is_recorded():
    x = corten.nn.Parameter(corten.ones(2))
    assert x.is_leaf
    assert not (x + 1).is_leaf
    assert not (x > 0).requires_grad
    with corten.no_grad():
        assert not (x + 1).requires_grad
        with corten.enable_grad():
            assert (x + 1).requires_grad
    assert not (x.requires_grad_(False) + 1).requires_grad
    with pytest.raises(RuntimeError, match="int64"):
        corten.arange(3).requires_grad_()


def test_a_graph_runs_twice_only_if_retained():
    x = leaf(3)
    y = x * x
    y.backward(retain_graph=True)
    y.backward()
    with pytest.raises(RuntimeError, match="retain_graph"):
        y.backward()
    assert x.grad.item() == 12


def test_a_failed_backward_changes_no_gradient():
    x, other = leaf(1, 2), leaf(3)
    y = x.exp()
    total = y.sum() + other.sum()
    y.detach()[0] = 5
    with pytest.raises(RuntimeError, match=r"exp saved.*changed in place"):
        total.backward()
    assert x.grad is None
    assert other.grad is None


@pytest.mark.parametrize("write", [lambda x: x.add_(1), lambda x: x[0].zero_(), lambda x: x.__setitem__(0, 3)])
def test_a_leaf_is_written_only_under_no_grad(write):
    x = leaf(1, 2)
    with pytest.raises(RuntimeError, match="no_grad"):
        write(x)
    assert x.tolist() == [1, 2]
    with corten.no_grad():
        write(x)
    assert x.tolist() != [1, 2]


def test_a_view_from_no_grad_is_not_written_with_grad():
    y = leaf(1, 2) * 2
    with corten.no_grad():
        view = y[0]
    with pytest.raises(RuntimeError, match="made under no_grad"):
        view.mul_(3)


def test_an_old_view_sees_a_write_to_its_base():
    base, x = corten.zeros(3), leaf(2)
    view = base[1:]
    base[2:] += x * x
    view.sum().backward()
    assert x.grad.item() == 4


def random_view(rng, x):
    for _ in range(rng.integers(3)):
        views = [x, x.transpose(0, -1), x[None], x[..., 1:], x[..., ::2], x[-1:], x.unsqueeze(-1)]
        x = views[rng.integers(len(views))] if x.numel() else x
    return x


def random_program(seed, start):
    """Writes through some views of one tensor, and reads through others, which were taken earlier."""
    rng = np.random.default_rng(seed)
    base = start * 1
    views = [random_view(rng, base) for _ in range(5)]
    total = 0
    for _ in range(5):
        target, source = (views[at] for at in rng.integers(len(views), size=2))
        value = (source * 1).sin().sum() / 12  # below 1, which keeps the differences well conditioned
        writes = [target.mul_, target.add_, target.copy_, lambda _, t=target: t.cos_(), lambda _, t=target: t.mul_(t)]
        writes[rng.integers(len(writes))](value)
        total = total + (source * 1).cos().sum()
    return total + (base * corten.arange(12, device="cpu").view(3, 4)).sum()


@pytest.mark.parametrize("fuses", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_chains_of_views_and_writes(seed, fuses):
    start = np.random.default_rng(seed).uniform(-0.5, 0.5, (3, 4))
    x = corten.tensor(start, device="cpu", requires_grad=True)
    corten.compile(lambda: random_program(seed, x).backward(), disable=not fuses)()
    for at in np.ndindex(start.shape):
        step = np.zeros_like(start)
        step[at] = 1e-6
        ahead, behind = (random_program(seed, corten.from_numpy(start + s)).item() for s in (step, -step))
        assert x.grad[at].item() == pytest.approx((ahead - behind) / 2e-6, rel=1e-5, abs=1e-5)


def test_a_leaf_changes_in_place_with_its_gradient():
    x = leaf(1, 2, 3, 4)
    earlier = (x * x).sum()
    x.sum().backward()
    x.to_(dtype=corten.float16).reshape_(2, 2)
    earlier.backward()
    assert (x.grad.dtype, x.grad.tolist()) == (corten.float16, [[3, 5], [7, 9]])


def test_a_long_chain_needs_no_deep_stack():
    x = y = corten.ones(1, device="cpu", requires_grad=True)
    for _ in range(200_000):
        y = y + x
    y.backward()
    del y
    assert x.grad.item() == 200_001


def test_threads_add_into_one_leaf():
    x = corten.ones(100_000, requires_grad=True)
    threads = [threading.Thread(target=lambda: [(x * 2).sum().backward() for _ in range(20)]) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (x.grad == 160).all()


def test_a_tensor_can_forget_its_history():
    y = leaf(1) * 2
    assert y.detach_() is y
    assert (y.is_leaf, y.requires_grad) == (True, False)


def test_a_shape_changes_in_place_with_its_history():
    x = leaf(1, 2, 3, 4, 5, 6)
    y = x.view(2, 3) * 1
    assert y.unsqueeze_(0).transpose_(0, 2).squeeze_().t_().t_() is y
    y.backward(corten.arange(6.0).view(3, 2))
    assert x.grad.tolist() == [0, 2, 4, 1, 3, 5]


def test_overlapping_strides_add_their_gradients():
    x = leaf(1, 2, 3, 4, 5)
    windows = x[1:].as_strided((3, 2), (1, 1))
    windows.sum().backward()
    assert (windows.tolist(), x.grad.tolist()) == ([[2, 3], [3, 4], [4, 5]], [0, 1, 2, 2, 1])
    with pytest.raises(RuntimeError, match="storage"):
        x.as_strided((3, 2), (2, 1))


@pytest.mark.parametrize(
    ("function", "message"),
    [(lambda x: (x - 1).log().exp() * 2, "log"), (lambda x: x.sqrt() * 0, "sqrt")],
    ids=["forward", "backward"],
)
def test_anomaly_mode_names_the_first_nan(function, message):
    x = leaf(0, 4)
    with corten.autograd.detect_anomaly(), pytest.raises(RuntimeError, match=f"{message}.*NaN|NaN.*{message}"):
        function(x).sum().backward()
    assert not corten.is_anomaly_enabled()
    function(x).sum().backward()
    assert x.grad.isnan().tolist() == [True, False]


@pytest.mark.parametrize("name", ["dropout", "dropout1d", "alpha_dropout"])
@pytest.mark.parametrize(("p", "training"), [(0, True), (0.5, False)])
def test_dropout_that_drops_nothing_in_place_is_no_write(name, p, training):
    x = corten.zeros(2, 2, requires_grad=True)
    getattr(corten.nn.functional, name)(x.exp(), p, training, inplace=True).sum().backward()
    assert x.grad.tolist() == [[1, 1], [1, 1]]
