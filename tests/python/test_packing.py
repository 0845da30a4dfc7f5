"""Making quantised blocks. tests/differential compares their error with that of the gguf package's."""

import corten
import numpy as np
import pytest

# The largest number, in units of the largest float16; and the relative squared error of llama.cpp's quantisers on
# normal numbers, rounded down.
FORMATS = {"q8_0": (127, 2.8e-5), "q4_0": (8, 7.3e-3), "q4_k": (63, 5.0e-3), "q6_k": (127 * 32, 3.1e-4)}
NORMAL = np.random.default_rng(0).standard_normal((64, 1024)).astype("float32")


def rounded(values, name):
    return np.array(corten.quantize(corten.tensor(values), name).dequantize().tolist())


def error(values, name):
    return np.square(rounded(values, name) - values).sum() / np.square(values, dtype="float64").sum()


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("scale", [1e-3, 0.02, 1e4])
def test_the_error_is_below_that_of_llama_cpp(name, scale):
    assert error(NORMAL * scale, name) < FORMATS[name][1]


@pytest.mark.parametrize("name", FORMATS)
def test_three_levels_or_fewer_lose_only_what_float16_does(name):
    for values in (np.sign(NORMAL.round()), np.ones_like(NORMAL), -np.ones_like(NORMAL)):
        assert error(values * 0.37, name) < 2.0**-20
    assert not rounded(NORMAL * 0, name).any()
    assert not rounded(NORMAL * 1e-40, name).any()


@pytest.mark.parametrize("name", FORMATS)
def test_every_scale_fits_up_to_the_limit(name):
    limit = np.float32(65504 * FORMATS[name][0])
    for values in (NORMAL.clip(-1, 1), np.sign(NORMAL), np.abs(NORMAL).clip(0, 1), -np.ones_like(NORMAL)):
        assert error(values * limit, name) < 0.01
    for beyond in (limit * 1.001, -np.inf, np.nan):
        with pytest.raises(RuntimeError, match=f"only numbers up to {int(limit)}"):
            corten.quantize(corten.full((256,), float(beyond)), name)
