"""What decoders need: attention on a cache, causal masks by position, and rotary positions from tensors."""

import corten
import numpy as np
import pytest
from corten.nn import functional


@pytest.fixture(autouse=True)
def seeded():
    corten.manual_seed(0)


def attended(query, key, value, first=0, window=None):
    """In NumPy. Query i is at position first + i."""
    query, key, value = (x.detach().float().cpu().numpy().astype(np.float64) for x in (query, key, value))
    key, value = (x.repeat(query.shape[1] // x.shape[1], 1) for x in (key, value))
    behind = first + np.arange(query.shape[2])[:, None] - np.arange(key.shape[2])
    weights = np.exp(query @ key.swapaxes(2, 3) / query.shape[3] ** 0.5) * ((behind >= 0) & (behind < (window or 1e9)))
    return weights @ value / np.maximum(weights.sum(-1, keepdims=True), 1e-300)


def assert_close(found, expected):
    np.testing.assert_allclose(found.detach().cpu().numpy(), expected, atol=2e-5)


@pytest.mark.parametrize("dtype", [corten.float32, corten.float16, corten.bfloat16])
@pytest.mark.parametrize("window", [None, 5, 100])
@pytest.mark.parametrize("sharing", [1, 3, 10])
def test_a_cache_is_filled_in_any_steps_and_cut_back(dtype, window, sharing):
    query, key, value = corten.randn(2, 2 * sharing, 230, 12), corten.randn(2, 2, 230, 12), corten.randn(2, 2, 230, 7)
    expected = attended(query, key.to(dtype), value.to(dtype), window=window)
    caches = corten.zeros(2, 2, 256, 12, dtype=dtype), corten.zeros(2, 2, 256, 7, dtype=dtype)
    for begin, end in [(0, 1), (1, 4), (4, 150), (150, 151), (120, 229), (229, 230)]:
        parts = (x[:, :, begin:end] for x in (query, key, value))
        found = functional.cached_attention(*parts, *caches, corten.arange(begin, end), window=window)
        assert_close(found, expected[:, :, begin:end])


def test_each_sequence_has_its_own_position_and_the_step_can_be_captured():
    query, key, value = corten.randn(3, 2, 4, 9, 8).unbind()
    expected, at = attended(query, key, value), corten.tensor([[0], [5]])
    caches = [corten.cat([corten.zeros_like(x[:1]), x[1:]]) for x in (key, value)]

    def step(at):
        parts = (x.gather(2, at[:, None, :, None].expand(2, 4, 1, 8)) for x in (query, key, value))
        return functional.cached_attention(*parts, *caches, at)

    plan = corten.compiler.capture(step, at)
    for turn in range(4):
        plan.run()
        assert_close(plan.outputs()[0][:, :, 0], expected[[0, 1], :, [turn, 5 + turn]])
        at += 1


def test_the_gradient_passes_through_a_cache():
    x = corten.randn(1, 2, 5, 4, requires_grad=True)
    cached = functional.cached_attention(x, x, x, corten.zeros(1, 2, 8, 4), corten.zeros(1, 2, 8, 4), corten.arange(5))
    plain = functional.scaled_dot_product_attention(x, x, x, is_causal=True)
    found, expected = (corten.autograd.grad(y.square().sum(), x)[0] for y in (cached, plain))
    assert_close(found, expected.cpu().numpy())


@pytest.mark.parametrize("records", [False, True])
@pytest.mark.parametrize(("queries", "keys"), [(1, 9), (70, 200), (9, 9), (6, 4)])
@pytest.mark.parametrize(("aligns", "window"), [(True, None), (True, 3), (False, 3)])
def test_causal_masks_by_position(queries, keys, aligns, window, records):
    query, (key, value) = corten.randn(2, 4, queries, 8, requires_grad=records), corten.randn(2, 2, 2, keys, 8)
    found = functional.scaled_dot_product_attention(
        query, key, value, is_causal=True, enable_gqa=True, align_to_last_key=aligns, window=window
    )
    assert_close(found, attended(query, key, value, (keys - queries) * aligns, window))


def test_appended_keys_are_not_silently_aligned_to_the_first():
    cache, x = corten._native.ops_in("")["Dict"](), corten.randn(1, 1, 3, 4)
    append = corten._native.ops_in("Dict.")["append"]
    functional.scaled_dot_product_attention(x, append(cache, "key", x, 2), x, is_causal=True)
    keys = append(cache, "key", x, 2)
    with pytest.raises(RuntimeError, match="align_to_last_key"):
        functional.scaled_dot_product_attention(x, keys, keys, is_causal=True)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"positions": [0, 1, 2]}, "positions"),
        ({"positions": [0.0, 1.0]}, "positions"),
        ({"window": 0}, "window"),
        ({"key": [[[[0.0] * 3] * 2] * 2]}, "does not fit its cache"),
        ({"query": [[[[0.0] * 4] * 2] * 3]}, "heads"),
    ],
)
def test_cached_attention_names_what_is_wrong(changes, message):
    given = {name: corten.zeros(1, 2, 2, 4) for name in ("query", "key", "value", "key_cache", "value_cache")}
    given["positions"] = corten.arange(2)
    given |= {name: corten.tensor(value) if isinstance(value, list) else value for name, value in changes.items()}
    with pytest.raises(RuntimeError, match=message):
        functional.cached_attention(**given)


@pytest.mark.parametrize("interleaved", [False, True])
def test_rotary_positions_and_frequencies_from_tensors(interleaved):
    x, positions, frequencies = corten.randn(2, 3, 2, 10), np.array([[[7, 0]], [[3, 40]]]), np.array([1, 0.5, 0.125])
    found = functional.rotary_embedding(
        x,
        2,
        interleaved=interleaved,
        positions=corten.tensor(positions),
        frequencies=corten.tensor(frequencies.astype("f4")),
    )
    expected = x.cpu().numpy().astype(np.float64)
    first, second = (slice(0, 6, 2), slice(1, 6, 2)) if interleaved else (slice(0, 3), slice(3, 6))
    turned = (expected[..., first] + 1j * expected[..., second]) * np.exp(1j * (positions[..., None] + 2) * frequencies)
    expected[..., first], expected[..., second] = turned.real, turned.imag
    assert_close(found, expected)
    counted = functional.rotary_embedding(x, positions=corten.tensor([5, 6]))
    assert_close(counted, functional.rotary_embedding(x, 5).cpu().numpy())
