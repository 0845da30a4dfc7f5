"""Runs the entries: values, refusals, in-place and `out` forms, and gradients, on the default device."""

import dataclasses
import functools
import re
from pathlib import Path

import corten
import numpy as np
import pytest
from cases import ALL, DEVICE, FLOATS, HELD, LAYOUTS, Sample, chosen_among
from checks import assert_matches, name_of, to_array
from entries import CASES

FORMS = [(layout, "usual") for layout in (*LAYOUTS, "mixed")]
FORMS += [("mixed", "empty"), ("contiguous", "least"), ("offset", "least")]
WRITABLE_FORMS = [form for form in FORMS if form[0] != "expanded"]


def short_name(name):
    return name.rpartition(".")[2]


def writes_in_place(case):
    return case.name.endswith("__setitem__") or re.search("[^_]_$", case.name)


def on_a_copy(function):
    """An in-place op as a pure one. The clone keeps the layout's order, and lets autograd allow the write."""

    def run(destination, *args, **kwargs):
        copy = destination.clone()
        function(copy, *args, **kwargs)
        return copy

    return run


def pure_function(case):
    return on_a_copy(case.function) if writes_in_place(case) else case.function


def in_place_function(case):
    if writes_in_place(case):
        return case.function
    name = f"{short_name(case.name)}_"
    return getattr(corten.Tensor, name, getattr(corten.nn.functional, name, None)) if case.is_view is False else None


def for_each(cases):
    runnable = [case for case in cases if set(case.result_dtypes("float32")) <= set(HELD)]
    return pytest.mark.parametrize("case", runnable, ids=lambda case: case.name)


def samples(case, dtypes, forms=FORMS):
    for dtype in chosen_among(dtypes):
        yield from ((dtype, Sample(case, dtype, *form)) for form in forms)
        if case.is_elementwise and dtype in FLOATS:
            yield dtype, Sample(case, dtype, style="special")


def expected_results(case, dtype, sample):
    return sample.expected(as_floats=case.result_dtypes(dtype)[0] in FLOATS)


def assert_dtypes(case, dtype, results):
    wanted = case.result_dtypes(dtype)
    assert [name_of(result.dtype) for result in results] == wanted * (len(results) // len(wanted))


@for_each(CASES)
def test_values(case):
    for dtype, sample in samples(case, case.dtypes):
        bases = sample.bases()
        results = sample.call(pure_function(case), bases)
        assert_dtypes(case, dtype, results)
        for result, expected in zip(results, expected_results(case, dtype, sample), strict=True):
            assert_matches(result, expected, sample.label)
        for base, operand in zip(bases, sample.operands, strict=True):
            np.testing.assert_array_equal(to_array(base), operand.values, err_msg=f"{sample.label}: an input changed")


# A GPU compiles a kernel for each.
FUSED_FORMS = [("mixed", "usual")] + [("contiguous", "usual"), ("offset", "least")] * (DEVICE.type == "cpu")


def fused_between_copies(sample, function, bases):
    """Copies before and after give the passes something to join the op to."""
    return corten.compile(lambda: [r.clone() for r in sample.call(function, [base.clone() for base in bases])])()


@for_each(CASES)
def test_values_when_fused(case):
    for dtype, sample in samples(case, case.dtypes, FUSED_FORMS):
        results = fused_between_copies(sample, pure_function(case), sample.bases())
        assert_dtypes(case, dtype, results)
        for result, expected in zip(results, expected_results(case, dtype, sample), strict=True):
            assert_matches(result, expected, sample.label)


@for_each([case for case in CASES if case.refuses_others and case.dtypes != ALL])
def test_other_dtypes_are_refused(case):
    for dtype in chosen_among(set(ALL) - set(case.dtypes)):
        sample = Sample(case, dtype)
        bases = sample.bases()
        with pytest.raises(RuntimeError, match=dtype):
            sample.run(bases)


@for_each([case for case in CASES if case.is_view is not None and not writes_in_place(case)])
def test_only_views_share_memory(case):
    sample = Sample(case, "float32" if "float32" in case.dtypes else case.dtypes[-1])
    bases = sample.bases()
    result = sample.run(bases)[0]
    before = to_array(result.clone())
    for base in bases:
        base.fill_(1)
    np.testing.assert_array_equal(to_array(result), np.ones_like(before) if case.is_view else before)


@for_each([case for case in CASES if not case.needs_values])
def test_meta_gives_the_shapes(case):
    for dtype, sample in samples(case, case.dtypes[-2:]):
        results = sample.call(pure_function(case), sample.bases("meta"))
        assert_dtypes(case, dtype, results)
        assert [r.shape for r in results] == [e.shape for e in expected_results(case, dtype, sample)], sample.label


@for_each([case for case in CASES if in_place_function(case)])
def test_in_place_forms(case):
    dtypes = [d for d in case.dtypes if case.result_dtypes(d) in ([d], ["bool"])]
    for dtype, sample in samples(case, dtypes, WRITABLE_FORMS):
        bases, written = sample.bases(), sample.operands[0]
        (expected,) = expected_results(case, dtype, sample)
        whole = written.values.copy()
        if expected.shape != written.view(whole).shape:
            with pytest.raises(RuntimeError, match="cannot"):
                sample.call(in_place_function(case), bases)
        else:
            sample.call(in_place_function(case), bases)
            written.view(whole)[...] = expected
        assert_matches(bases[0], whole, sample.label)


WITHOUT_OUT = {("where", 1), ("median", 1)}  # overloads, by their counts of arguments


@for_each([case for case in CASES if "out=None" in getattr(case.function, "__doc__", "")])
def test_out_forms(case):
    for dtype, sample in samples(case, chosen_among(case.dtypes)[-2:], [("mixed", "usual")]):
        expected = sample.run(sample.bases())
        if len(expected) != len(case.result_dtypes(dtype)) or (case.name, len(case.args)) in WITHOUT_OUT:
            continue
        wholes = [x.new_ones((*x.shape, 2)) for x in expected]
        for outs in ([whole[..., 1] for whole in wholes], [x.new_empty(0) for x in expected]):
            into = functools.partial(case.function, out=outs if outs[1:] else outs[0])
            for given, out, wanted in zip(sample.call(into, sample.bases()), outs, expected, strict=True):
                assert given is out
                assert_matches(out, to_array(wanted), sample.label, roundings=0)
        assert all((whole[..., 0] == 1).all() for whole in wholes)


def weighted_total(results):
    """A number that depends on every floating result, each element with a weight of its own."""
    rng = np.random.default_rng(0)
    weights = [corten.tensor(rng.integers(1, 9, r.shape) / 8, r.dtype, r.device) for r in results]
    return sum((r * w).sum() for r, w in zip(results, weights, strict=True) if r.is_floating_point())


def gradients(sample, function, device=None):
    bases = sample.bases(device)
    leaves = [base.requires_grad_() for base in bases if base.is_floating_point()]
    weighted_total(sample.call(function, bases)).backward()
    return [corten.zeros_like(leaf) if leaf.grad is None else leaf.grad for leaf in leaves]


def slope_along(sample, function, at, direction):
    """By central differences, as operand `at` moves in `direction`."""
    step, totals = 1e-6, []
    for sign in (1, -1):
        bases = sample.bases("cpu")
        bases[at] += corten.from_numpy(np.asarray(sign * step * direction))
        totals.append(weighted_total(sample.call(function, bases)).item())
    return (totals[0] - totals[1]) / (2 * step)


DIFFERENTIABLE = [
    case
    for case in CASES
    if case.has_gradient and "float64" in case.dtypes and case.result_dtypes("float64")[0] == "float64"
]


@pytest.mark.skipif(DEVICE.type != "cpu", reason="it always runs on the CPU")
@for_each(DIFFERENTIABLE)
def test_gradients_match_finite_differences(case):
    rng = np.random.default_rng(0)
    in_place = in_place_function(case)
    for form in FORMS:
        sample = Sample(case, "float64", *form, style="smooth")
        fits = in_place and sample.expected(True)[0].shape == sample.operands[0].view(sample.operands[0].values).shape
        for function in [pure_function(case)] + [on_a_copy(in_place)] * bool(fits):
            moving = [at for at, operand in enumerate(sample.operands) if operand.dtype in FLOATS]
            for at, gradient in zip(moving, gradients(sample, function, "cpu"), strict=True):
                if not gradient.numel():
                    continue
                # A wrong element changes the slope in almost every direction, so one finds what all would.
                direction = rng.uniform(0.5, 1, gradient.shape) * rng.choice([-1, 1], gradient.shape)
                terms = gradient.numpy() * direction
                slope = slope_along(sample, function, at, direction)
                if np.isnan(slope):  # the mean of nothing
                    continue
                assert terms.sum() == pytest.approx(slope, abs=1e-6 * (1 + abs(terms).sum())), f"{sample.label} {at}"


def second_order(sample, function, shift):
    """The gradient of sum(results^2) along one direction, and that number's own gradient along another."""
    rng = np.random.default_rng(1)
    bases = sample.bases("cpu")
    leaves = [base for base in bases if base.is_floating_point()]
    first, second = ([corten.tensor(rng.uniform(-1, 1, x.shape), x.dtype, "cpu") for x in leaves] for _ in range(2))
    for leaf, direction in zip(leaves, second, strict=True):
        leaf.add_(direction, alpha=shift).requires_grad_()

    def slope(total, directions):
        grads = corten.autograd.grad(total, leaves, create_graph=True, materialize_grads=True)
        return sum((grad * direction).sum() for grad, direction in zip(grads, directions, strict=True))

    once = slope(weighted_total([x * x for x in sample.call(function, bases)]), first)
    return once.item(), slope(once, second).item() if once.requires_grad else 0


@pytest.mark.skipif(DEVICE.type != "cpu", reason="it always runs on the CPU")
@for_each(DIFFERENTIABLE)
def test_second_gradients_match_finite_differences(case):
    in_place, step = in_place_function(case), 1e-6
    for form in [("contiguous", "usual"), ("mixed", "usual"), ("offset", "least")]:
        sample = Sample(case, "float64", *form, style="smooth")
        fits = in_place and sample.expected(True)[0].shape == sample.operands[0].view(sample.operands[0].values).shape
        for function in [pure_function(case)] + [on_a_copy(in_place)] * bool(fits):
            (below, _), (once, twice), (above, _) = (second_order(sample, function, s) for s in (-step, 0, step))
            assert twice == pytest.approx(
                (above - below) / (2 * step), rel=1e-5, abs=1e-7 * (1 + abs(once)), nan_ok=True
            ), sample.label


@for_each(DIFFERENTIABLE)
def test_gradients_in_other_dtypes_match_float64(case):
    for dtype in chosen_among(set(FLOATS) & set(case.dtypes)):
        for form in [("contiguous", "usual"), ("mixed", "usual"), ("mixed", "empty")]:
            sample = Sample(case, dtype, *form)
            found = gradients(sample, pure_function(case))
            sample.operands[:] = [dataclasses.replace(o, dtype="float64") if o.dtype == dtype else o
                                  for o in sample.operands]  # fmt: skip
            for gradient, exact in zip(found, gradients(sample, pure_function(case), "cpu"), strict=True):
                assert name_of(gradient.dtype) == dtype
                scale = max(1, np.abs(np.nan_to_num(exact.numpy())).max(initial=0))
                assert_matches(gradient, exact.numpy(), sample.label, roundings=2 * scale)


@for_each([case for case in DIFFERENTIABLE if "float32" in case.dtypes])
def test_gradients_when_fused(case):
    for form in FUSED_FORMS:
        sample = Sample(case, "float32", *form)
        found = corten.compile(gradients)(sample, pure_function(case))
        for gradient, eager in zip(found, map(to_array, gradients(sample, pure_function(case))), strict=True):
            assert_matches(
                gradient, eager, sample.label, roundings=2 * max(1, np.abs(np.nan_to_num(eager)).max(initial=0))
            )


def test_every_op_is_tested():
    """By an entry, or else by name in another test."""
    owners = ("Tensor", "Generator", "Hook", "nn.functional", "nn.init", "nn.utils", "autograd")
    owners += ("fft", "linalg", "sparse", "special")
    bound = {name for prefix in ("", *(f"{owner}." for owner in owners)) for name in corten._native.ops_in(prefix)}
    covered = {short_name(case.name) for case in CASES}
    covered |= {f"{short_name(case.name)}_" for case in CASES if in_place_function(case)}
    sources = {file.name: file.read_text() for file in Path(__file__).parent.glob("test_*.py")}
    covered |= set(re.findall(r'[."](\w+)', "".join(sources.values())))
    covered |= {f"{name}_" for name in re.findall(r'\("(\w+)"', sources["test_derived_ops.py"])}  # it adds the _
    assert {name for name in bound - covered if name[0] != "_"} <= {
        "record",
        "is_parameter",
        "set_data_",
    }  # behind others
