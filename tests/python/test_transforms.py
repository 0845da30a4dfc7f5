"""corten.func: vmap against a loop over the examples, and derivatives against autograd."""

import corten
import pytest
from corten import func, nn
from corten.func import _batched
from corten.nn import functional

pytestmark = pytest.mark.skipif(corten.get_default_device().type != "cpu", reason="they run in float64")


def normal(*shape):
    return corten.randn(shape, dtype=corten.float64)


def assert_close(found, expected):
    assert found.shape == expected.shape
    assert corten.allclose(found.double(), expected.double(), rtol=1e-9, atol=1e-11)


@pytest.fixture
def no_loops(monkeypatch):
    def refuse(level, op, /, *args, **kwargs):
        raise AssertionError(f"{op} ran once for each example")

    monkeypatch.setattr(_batched, "_one_by_one", refuse)


def classes(x):
    return x.argmax(-1)


# Each takes a of [3, 4] and b of [4].
AT_ONCE = [
    lambda a, b: (2 - a * b).tanh() / 3 ** b.abs(),
    lambda a, b: corten.where(a > b, a, b.sum()),
    lambda a, b: a.sum(0) + a.mean() + a.amax([0, -1]) + b.max() + a.max(axis=1).values[0] + a.std(1, keepdim=True),
    lambda a, b: a.norm() + b.norm(1) + corten.linalg.vector_norm(a, dim=0) + b.logsumexp(0),
    lambda a, b: a.softmax(0).cumsum(-1).sort().values + functional.normalize(b, dim=0),
    lambda a, b: corten.cat([a, b[None]]).T.flatten() + corten.stack([b, a[1]], 1).view(-1).repeat(2),
    lambda a, b: a.t().reshape(2, 1, 6).permute(2, 0, 1).squeeze().flip(0) * b[:2].expand(6, 2),
    lambda a, b: a @ b + b @ a.T + a.mv(b) + b.dot(b) + (a @ a.mT).diagonal() + corten.outer(b, b)[0, :3],
    lambda a, b: corten.einsum("ij,j->i", a, b),
    lambda a, b: a[..., 1:].split(2, 1)[0].transpose(0, 1).unsqueeze(0) + b.chunk(2)[1][0],
    lambda a, b: b[classes(a)] + a.gather(1, classes(b).expand(3, 1))[:, 0],
    lambda a, b: functional.linear(a, b[None], b[:1]) + functional.layer_norm(a, [4], b, b),
    lambda a, b: functional.embedding(classes(a.T), a * b),
    lambda a, b: functional.max_pool1d(functional.conv1d(a[:, None], b[:3].view(1, 1, 3), b[3:], padding=1), 2),
    lambda a, b: (
        functional.cross_entropy(a * b, classes(a), ignore_index=1, reduction="sum") + functional.mse_loss(a[0], b)
    ),
    lambda a, b: functional.nll_loss(b, classes(a[0])) + functional.cross_entropy(a, classes(a * b)),
    lambda a, b: functional.scaled_dot_product_attention((a * b)[None], (a + b)[None], (a - b)[None], is_causal=True),
    lambda a, b: (a * b).relu_().add_(1).float().to(b.dtype) + a.new_ones(4),
]
ONE_BY_ONE = [
    lambda a, b: corten.linalg.svdvals(a * b),
    lambda a, b: a.sum(keepdim=True, dim=None) + b.max(a[0]) + a.var(False),
    lambda a, b: a[:, classes(b)],
]


def check_vmap(function, in_dims):
    a, b = (
        normal(*shape) if dim is None else normal(5, *shape).movedim(0, dim)
        for shape, dim in zip([(3, 4), (4,)], in_dims, strict=True)
    )
    examples = [
        [x if dim is None else x.select(dim, at) for x, dim in zip((a, b), in_dims, strict=True)] for at in range(5)
    ]
    assert_close(func.vmap(function, in_dims)(a, b), corten.stack([function(*each) for each in examples]))


@pytest.mark.parametrize("in_dims", [(0, 0), (1, None), (None, -1)])
@pytest.mark.parametrize("function", AT_ONCE)
def test_common_ops_run_once_for_the_batch(function, in_dims, no_loops):
    check_vmap(function, in_dims)


@pytest.mark.parametrize("function", ONE_BY_ONE)
def test_other_ops_run_for_each_example(function):
    check_vmap(function, (0, 0))


@pytest.mark.parametrize("function", AT_ONCE + ONE_BY_ONE)
def test_vmaps_nest(function):
    a, b = normal(2, 3, 4), normal(5, 4)
    found = func.vmap(func.vmap(function, (None, 0)), (0, None))(a, b)
    assert_close(found, corten.stack([corten.stack([function(x, y) for y in b]) for x in a]))


def test_each_example_has_its_own_gradients(no_loops):
    net = nn.Sequential(
        nn.Conv2d(1, 2, 3), nn.ReLU(), nn.MaxPool2d(2), nn.Flatten(), nn.LayerNorm(8), nn.Linear(8, 3)
    ).double()
    images, labels = normal(4, 1, 6, 6), corten.tensor([0, 2, 1, 1])

    def loss(parameters, image, label):
        return functional.cross_entropy(func.functional_call(net, parameters, image[None]), label[None])

    own = dict(net.named_parameters())
    found = func.vmap(func.grad(loss), (None, 0, 0), chunk_size=3)(
        {name: x.detach() for name, x in own.items()}, images, labels
    )
    for at in range(4):
        expected = corten.autograd.grad(loss(own, images[at], labels[at]), list(own.values()))
        for name, gradient in zip(own, expected, strict=True):
            assert_close(found[name][at], gradient)
    assert all(
        x is own[name] and x.grad is None and not found[name].requires_grad for name, x in net.named_parameters()
    )


def test_an_ensemble_runs_as_one(no_loops):
    nets, x = [nn.Linear(3, 2).double() for _ in range(4)], normal(5, 3)
    found = func.vmap(lambda *state: func.functional_call(nets[0], state, x))(*func.stack_module_state(nets))
    assert_close(found, corten.stack([net(x) for net in nets]))


def test_derivatives_nest():
    x, a = normal(3), normal(3, 3)
    assert_close(func.vmap(func.grad(func.grad(corten.sin)))(x), -x.sin())
    assert_close(func.grad(lambda v: func.vmap(corten.sin)(v).sum())(x), x.cos())
    assert_close(func.hessian(lambda v: v @ a @ v)(x), a + a.T)
    assert_close(func.vmap(func.jacrev(corten.exp))(a), a.exp().diag_embed())
    assert_close(func.jacrev(corten.matmul, (0, 1))(a, x)[1], a)
    assert_close(func.jvp(lambda v: a @ v.square(), (x,), (a[0],))[1], a @ (2 * x * a[0]))
    assert_close(func.vmap(func.vjp(lambda v: a @ v, x)[1])(corten.eye(3).double())[0], a)


def test_a_gradient_keeps_the_history_of_what_it_used():
    weight = normal(3).requires_grad_()
    func.grad(lambda v: (v * weight.square()).sum())(normal(3)).sum().backward()
    assert_close(weight.grad, 2 * weight.detach())


def test_randomness_must_be_chosen():
    def noisy(x):
        return x + corten.rand(())

    zeros = corten.zeros(4)
    assert [len(func.vmap(noisy, randomness=how)(zeros).unique()) for how in ("same", "different")] == [1, 4]
    with pytest.raises(RuntimeError, match="random"):
        func.vmap(noisy)(zeros)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda x: x if x.sum() > 0 else -x, "each example"),
        (lambda x: corten.zeros(2).add_(x), "one tensor"),
        (lambda x: 1, "tensors"),
    ],
)
def test_what_cannot_be_mapped_is_refused(function, message):
    with pytest.raises((RuntimeError, ValueError), match=message):
        func.vmap(function)(corten.ones(3, 2))


def test_no_dimension_reaches_the_batch():
    with pytest.raises(IndexError):
        func.vmap(lambda x: x.softmax(-2))(corten.ones(3, 2))
