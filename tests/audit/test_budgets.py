"""What work of full size costs in launches, bytes and waits, on a simulated GPU that computes nothing."""

import pytest
from conftest import run_program


def run_dry(program, **settings):
    run_program(program, SIMULATOR_DRY=1, **settings)


@pytest.mark.parametrize("dropout", [0, 0.1])
def test_a_step_of_gpt2(dropout):
    program = f"""
        import gpt2
        step, batch = gpt2.make_step(corten, "cuda", {dropout}), gpt2.make_batch(corten, "cuda")
        for _ in range(3):
            step(*batch)
        cost = cost_of(lambda: step(*batch))
        assert cost["launches"] <= 400 and cost["waits"] == cost["allocations"] == cost["copied_bytes"] == 0, cost
        with corten.profiler.profile() as profile:
            step(*batch)
        made = sum(row.self_bytes for row in profile.rows)
        assert made <= 11e9 and corten.max_memory_allocated() <= 6.5e9, (made, corten.max_memory_allocated())
    """
    run_dry(program)


@pytest.mark.parametrize(
    "lengths",
    [
        "[random.randint(64, 1024) for _ in range(60)]",
        "[random.randint(900, 1024) for _ in range(60)]",
        "range(64, 1025, 16)",
        "range(1024, 63, -16)",
    ],
)
def test_reserved_memory_follows_the_live_peak(lengths):
    program = f"""
        import gpt2, random
        random.seed(1)
        step = gpt2.make_step(corten, "cuda", 0)
        for length in {lengths}:
            step(*gpt2.make_batch(corten, "cuda", 8, length))
            assert corten.memory_reserved() < 1.3 * corten.max_memory_allocated(), length
    """
    run_dry(program)


def test_random_sizes_and_lifetimes():
    program = """
        import random
        random.seed(2)
        live = [corten.empty(int(2 ** random.uniform(4, 24))) for _ in range(2000)]
        for _ in range(50000):
            live[random.randrange(len(live))] = corten.empty(int(2 ** random.uniform(4, 24)))
            assert corten.memory_reserved() < 1.3 * corten.max_memory_allocated()
        spans = sorted((x.data_ptr(), x.data_ptr() + 4 * x.numel()) for x in live)
        assert all(first[1] <= second[0] for first, second in zip(spans, spans[1:]))
        live.clear()
        corten.empty_cache()
        assert corten.memory_reserved() == 0
    """
    run_dry(program)


@pytest.mark.parametrize(("length", "note"), [(16384, "backward by cuDNN"), (65536, "would take too much memory")])
def test_long_attention_keeps_no_whole_matrix_of_scores(length, note):
    program = f"""
        x = corten.empty(1, 32, {length}, 128, dtype=corten.bfloat16, requires_grad=True)
        notes = notes_of(lambda: functional.scaled_dot_product_attention(x, x, x).sum().backward())
        assert "{note}" in notes, notes
    """
    run_dry(program)


SETUP = """
    def leaf(*shape):
        return corten.empty(shape, requires_grad=True)

    def both_ways(output, *leaves):
        corten.autograd.grad(output, leaves, corten.empty_like(output))

    images, weight, bias, running = leaf(64, 64, 56, 56), leaf(64), leaf(64), (corten.empty(64), corten.empty(64))
    heads, long = leaf(8, 12, 1024, 64), corten.empty(1 << 24)
    places = long.long()
    attend = functional.scaled_dot_product_attention
"""


@pytest.mark.parametrize("device", ["cuda", "hip"])
@pytest.mark.parametrize(
    ("work", "launches"),
    [
        ("both_ways(functional.max_pool2d(images, 3, 2, 1), images)", 2),
        ("both_ways(functional.avg_pool2d(images, 3, 2, 1), images)", 2),
        ("both_ways(functional.batch_norm(images, *running, weight, bias, training=True), images, weight, bias)", 6),
        ("both_ways(attend(heads, heads, heads, dropout_p=0.1), heads)", 8),
        ("attend(heads[:, :, :1].detach(), heads.detach(), heads.detach())", 2),
        ("long.sum()", 1),
        ("long.argsort()", 20),
        ("running[0].index_add_(0, places, long)", 11),
        ("corten.cat([running[0]] * 30)", 1),
    ],
)
def test_launches(device, work, launches):
    program = f"""{SETUP}
    {work}
    cost = cost_of(lambda: {work})
    assert cost["launches"] <= {launches} and not cost["waits"], cost
    """
    run_dry(program, CORTEN_DEVICE=device)
