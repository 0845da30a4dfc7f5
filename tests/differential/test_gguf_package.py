"""GGUF files and blocks, against the gguf package."""

import corten
import gguf
import numpy as np
import pytest
from gguf import GGMLQuantizationType, GGUFValueType

FORMATS = ["Q4_0", "Q4_1", "Q5_0", "Q5_1", "Q8_0", "Q2_K", "Q3_K", "Q4_K", "Q5_K", "Q6_K", "IQ4_NL", "IQ4_XS", "MXFP4"]
DTYPES = ["float16", "float32", "float64", "int8", "int16", "int32", "int64"]
WHOLE = {f"{sign}int{bits}": np.iinfo(f"{sign}int{bits}") for sign in ("", "u") for bits in (8, 16, 32, 64)}
VALUES = {name: [int(limits.min), int(limits.max)] for name, limits in WHOLE.items()} | {
    "float32": [-0.5, float("inf")],
    "float64": [0.1, 1e300],
    "bool": [False, True],
    "string": ["", "größe 层\n"],
}


def random_blocks(name, shape=(2, 3)):
    """Rows of 8 blocks. Some scales are infinite, NaN or subnormal."""
    size = gguf.GGML_QUANT_SIZES[GGMLQuantizationType[name]][1]
    return np.random.default_rng(size).integers(0, 256, (*shape, 8 * size), "uint8")


def finish(writer):
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture(params=[None, 256])
def theirs(request, tmp_path):
    writer = gguf.GGUFWriter(tmp_path / "theirs.gguf", "toy")
    writer.add_string("string", VALUES["string"][1])
    if request.param:
        writer.add_custom_alignment(request.param)
    for name, values in VALUES.items():
        if name != "string":
            writer.add_key_value(name, values[1], GGUFValueType[name.upper()])
        writer.add_key_value(f"{name}s", values, GGUFValueType.ARRAY, GGUFValueType[name.upper()])
    writer.add_array("nested", [["a"], ["b", "c"]])
    for name in FORMATS:
        writer.add_tensor(name, random_blocks(name), raw_dtype=GGMLQuantizationType[name])
    for name in DTYPES:
        writer.add_tensor(f"of.{name}", np.arange(30).reshape(2, 3, 5).astype(name))
    writer.add_tensor("of.bfloat16", np.array([[0xC0, 0x3F]], "uint8"), raw_dtype=GGMLQuantizationType.BF16)
    finish(writer)
    return tmp_path / "theirs.gguf"


@pytest.mark.parametrize("mmap", [False, True])
def test_its_file_is_read_and_written_again_byte_for_byte(theirs, mmap):
    found = corten.load(theirs, mmap=mmap)
    for name, values in VALUES.items():
        one, many = found.metadata[name], found.metadata[f"{name}s"]
        if name != "string":
            assert one.dtype == many.dtype == getattr(corten, name)
            one, many = one.tolist(), many.tolist()
        assert (one, many) == (values[1], values)
    assert found.metadata["nested"] == [["a"], ["b", "c"]]
    for name in FORMATS:
        assert found[name].shape == gguf.quant_shape_from_byte_shape(
            random_blocks(name).shape, GGMLQuantizationType[name]
        )
        np.testing.assert_array_equal(found[name].quantized_bytes().cpu().numpy(), random_blocks(name))
    for name in DTYPES:
        expected = np.arange(30).reshape(2, 3, 5).astype(name)
        np.testing.assert_array_equal(found[f"of.{name}"].cpu().numpy(), expected, strict=True)
    assert (found["of.bfloat16"].dtype, found["of.bfloat16"].tolist()) == (corten.bfloat16, [[1.5]])
    corten.save(found, theirs.with_name("ours.gguf"))
    assert theirs.with_name("ours.gguf").read_bytes() == theirs.read_bytes()


def test_it_reads_views_and_blocks_that_corten_makes(tmp_path):
    corten.manual_seed(0)
    x = corten.randn(256, 3).t()
    tensors = {"view": x} | {name: corten.quantize(x, name) for name in ("q8_0", "q4_0", "q4_k", "q6_k")}
    corten.save(tensors, tmp_path / "x.gguf", metadata={"n": 3, "tokens": ["a", "é"]})
    reader = gguf.GGUFReader(tmp_path / "x.gguf")
    assert [(reader.fields[key].types[-1].name, reader.fields[key].contents()) for key in ("n", "tokens")] == [
        ("UINT32", 3),
        ("STRING", ["a", "é"]),
    ]
    assert [stored.name for stored in reader.tensors] == list(tensors)
    for stored in reader.tensors:
        expected = tensors[stored.name].dequantize().cpu().numpy()
        np.testing.assert_array_equal(gguf.dequantize(stored.data, stored.tensor_type), expected)


def test_its_split_files_load_whole(tmp_path):
    writer = gguf.GGUFWriter(tmp_path / "m.gguf", "toy", split_max_tensors=2, small_first_shard=True)
    for number in range(3):
        writer.add_tensor(f"w{number}", np.full(5, number, "float32"))
    finish(writer)
    found = corten.load(tmp_path / "m-00001-of-00003.gguf")
    assert {name: x[0].item() for name, x in found.items()} == {"w0": 0, "w1": 1, "w2": 2}
    assert found.metadata == {"general.architecture": "toy"}


@pytest.mark.parametrize("kind", GGMLQuantizationType, ids=lambda kind: kind.name)
def test_each_type_is_read_or_refused_by_name(kind, tmp_path):
    writer = gguf.GGUFWriter(tmp_path / "x.gguf", "toy")
    writer.add_tensor("w", random_blocks(kind.name), raw_dtype=kind)
    finish(writer)
    length = gguf.GGML_QUANT_SIZES[kind][0]
    if kind.name in FORMATS or length == 1:
        assert corten.load(tmp_path / "x.gguf")["w"].shape == (2, 3, 8 * length)
    else:
        with pytest.raises(NotImplementedError, match=f"w: its type {kind.name} "):
            corten.load(tmp_path / "x.gguf")


@pytest.mark.parametrize("name", FORMATS)
def test_random_bytes_dequantise_bit_for_bit(name):
    """But for the bits of NaNs, which differ between processors."""
    blocks = random_blocks(name, (200,))
    with np.errstate(all="ignore"):
        expected = gguf.dequantize(blocks, GGMLQuantizationType[name])
    found = corten.from_quantized_bytes(corten.tensor(blocks), name).dequantize().cpu().numpy()
    np.testing.assert_array_equal(*(np.where(np.isnan(x), np.nan, x).view("uint32") for x in (found, expected)))


@pytest.mark.parametrize("name", ["Q8_0", "Q4_0"])
def test_no_block_has_more_error_than_its_own(name):
    x, kind = np.random.default_rng(0).standard_t(3, (4096, 32)).astype("float32"), GGMLQuantizationType[name]
    ours = corten.quantize(corten.tensor(x), name).quantized_bytes().cpu().numpy()
    errors = [np.square(gguf.dequantize(blocks, kind) - x).sum(1) for blocks in (ours, gguf.quantize(x, kind))]
    assert (errors[0] <= errors[1] * (1 + 1e-5)).all()  # the sums are rounded
