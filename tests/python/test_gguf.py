"""GGUF files. test_files.py has the damaged ones, and tests/differential compares with the gguf package."""

import io
import json

import corten
import pytest
from gguf_samples import STRING, TOKENS, TYPED, key, part, string
from test_command import run

pytestmark = pytest.mark.files


@pytest.fixture
def typed(tmp_path):
    (tmp_path / "typed.gguf").write_bytes(TYPED)
    return tmp_path / "typed.gguf"


@pytest.mark.parametrize("mmap", [False, True])
def test_values_keep_their_types_and_are_saved_byte_for_byte(typed, mmap):
    found = corten.load(typed, mmap=mmap)
    notes = found.metadata
    assert (list(found), found["q"].dequantize().tolist()) == (["q", "w"], [[n / 2 for n in range(-16, 16)]])
    assert [(notes[name].dtype, notes[name].tolist()) for name in ("eps", "on", "kinds")] == [
        (corten.float32, 0.25),
        (corten.bool, True),
        (corten.int32, [-n for n in range(9)]),
    ]
    assert [token.encode(errors="surrogateescape") for token in notes["tokens"]] == TOKENS
    assert (notes["general.architecture"], notes["tree"][0].tolist(), notes["tree"][1]) == ("toy", [7], [["leaf"]])
    corten.save(found, typed)
    assert typed.read_bytes() == TYPED


def test_mapped_blocks_are_not_copied(typed):
    found = corten.load(typed, "cpu", mmap=True)
    assert found["w"].data_ptr() - found["q"].quantized_bytes().data_ptr() == 64


def test_pythons_numbers_take_the_types_that_llama_cpp_reads(tmp_path):
    notes = {"n": 3, "below": -1, "seed": 2**63, "x": 0.5, "on": True, "ns": [1, 2], "xs": [1, 0.5], "none": []}
    corten.save({}, tmp_path / "x.gguf", metadata=notes)
    found = corten.load(tmp_path / "x.gguf").metadata
    assert found.pop("none") == notes.pop("none")
    assert {name: x.tolist() for name, x in found.items()} == notes
    assert [str(x.dtype)[7:] for x in found.values()] == [
        "uint32",
        "int64",
        "uint64",
        "float32",
        "bool",
        "int32",
        "float32",
    ]


def quantized():
    return corten.quantize(corten.ones(2, 32), "q8_0")


@pytest.mark.parametrize(
    ("tensor", "notes", "message"),
    [
        (lambda: corten.ones(2).bool(), {}, "w: .*no bool tensors"),
        (lambda: corten.ones(2).to_sparse(), {}, "sparse"),
        (lambda: corten.ones(2).to("meta"), {}, "meta"),
        (lambda: quantized().t(), {}, "w: .*transpose it back"),
        (quantized, {"general.alignment": 3}, "power of two"),
        (quantized, {"w": 1}, "both a tensor and metadata"),
        (quantized, {"a": {}}, "'a' is a dict"),
        (quantized, {"a": [1, [2]]}, "a:0 must be a plain vector"),
        (quantized, {"a:count": 1}, "a:count must be an int64"),
        (quantized, {"a:offsets": [0]}, "strings that go with it"),
        (quantized, {"a": [1], "a:offsets": [0, 1]}, "a zero after each"),
        (quantized, {"a" * 65536: 1}, "limit"),
    ],
)
def test_a_refusal_leaves_the_old_file(tensor, notes, message, typed):
    with pytest.raises((RuntimeError, TypeError), match=message):
        corten.save({"w": tensor()}, typed, metadata=notes)
    assert (typed.read_bytes(), list(typed.parent.iterdir())) == (TYPED, [typed])


@pytest.mark.parametrize("ending", ["safetensors", "npz", "npy", "pt"])
def test_other_formats_refuse_a_quantised_tensor(ending, typed):
    with pytest.raises(NotImplementedError, match='"w" is quantised'):
        corten.save({"w": quantized()}, typed.with_suffix(f".{ending}"))
    assert '"q" is quantised' in run("convert", typed, typed.with_suffix(f".{ending}")).stderr
    assert list(typed.parent.iterdir()) == [typed]


def test_pickles_and_checkpoints_refuse_one_too(tmp_path):
    with pytest.raises(NotImplementedError, match="quantised"):
        corten.save([{"w": quantized()}], io.BytesIO())
    with pytest.raises(NotImplementedError, match=r'"extra\.w" is quantised'):
        corten.save_checkpoint(corten.nn.ReLU(), tmp_path / "run", extra={"w": quantized()})


def test_a_split_file_loads_whole(tmp_path):
    first, second = (tmp_path / f"m-0000{n}-of-00002.gguf" for n in (1, 2))
    first.write_bytes(part(0, more=[key("name", STRING, string("m"))]))
    with pytest.raises(FileNotFoundError, match=second.name):
        corten.load(first)
    with pytest.raises(RuntimeError, match="by its path"):
        corten.load(io.BytesIO(first.read_bytes()))
    for wrong, message in [
        (part(0), "not part 2 of 2"),
        (part(1, parts=3), "not part 2 of 2"),
        (part(1, tensors=3), "same model"),
        (part(1, name="w0"), "two tensors"),
        (part(1)[:-1], "00002-of.*truncated"),
    ]:
        second.write_bytes(wrong)
        with pytest.raises(RuntimeError, match=message):
            corten.load(first)
    second.write_bytes(part(1))
    found = corten.load(first, mmap=True)
    assert ({name: x[0].item() for name, x in found.items()}, found.metadata) == ({"w0": 0, "w1": 1}, {"name": "m"})
    first.write_bytes(part(0, tensors=3))
    second.write_bytes(part(1, tensors=3))
    with pytest.raises(RuntimeError, match="hold 2 tensors"):
        corten.load(first)


def test_inspect_shows_formats_and_values(typed):
    lines = run("inspect", typed, "--stats").stdout.splitlines()
    assert lines[1].split() == ["q", "q8_0", "[1,", "32]", "-8.0", "7.5", "-0.25", "0"]
    assert lines[4:] == [
        "2 tensors, 48 elements, 98 bytes",
        "general.architecture: toy",
        "general.alignment: 64",
        "eps: 0.25",
        "on: true",
        "kinds: [0, -1, -2, -3, -4, -5, ... 9 in all]",
        r'tokens: ["a", "", "層", "\x00<0xFF>\x1b[2J"]',
        'tree: [[7], [["leaf"]]]',
    ]
    found = json.loads(run("inspect", typed, "--json").stdout)
    assert (found["tensors"][0]["format"], len(found["metadata"]["kinds"])) == ("q8_0", 9)


def test_convert_keeps_every_byte(typed):
    assert run("convert", typed, typed.with_name("copy.gguf")).returncode == 0
    assert typed.with_name("copy.gguf").read_bytes() == TYPED


def test_convert_quantises_what_fits_and_says_what_it_left(typed):
    corten.manual_seed(0)
    model = corten.load(typed)
    model |= {"fits": corten.randn(2, 3, 256).half(), "a.bias": corten.ones(2, 256), "v": corten.ones(256)}
    corten.save(model, typed)
    assert run("convert", "--quantize", "Q4_K", typed, typed).stderr.splitlines() == [
        "corten: left v unchanged: fewer than two dimensions",
        "corten: left a.bias unchanged: a norm or a bias",
        "corten: left q and 1 more unchanged: rows that are not a multiple of 256",
        "corten: quantised 1 tensor as q4_k",
    ]
    found = corten.load(typed)
    assert corten.equal(found["fits"].quantized_bytes(), corten.quantize(model["fits"], "q4_k").quantized_bytes())
    assert (found.metadata["general.file_type"].item(), found.metadata["tokens"]) == (14, model.metadata["tokens"])

    assert run("convert", "--dtype", "f16", typed, typed).returncode == 0
    found = corten.load(typed)
    assert [found[name].dtype for name in ("q", "v")] == [corten.float16, corten.float32]
    assert (found.metadata["general.file_type"].item(), found.metadata["eps"].dtype) == (1, corten.float32)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["out.gguf", "--quantize", "q5_k"], "must be q8_0"),
        (["out.pt", "--quantize", "q8_0"], "only a .gguf"),
        (["out.gguf", "--quantize", "q6_k"], "no tensor can be"),
        (["out.gguf", "--quantize", "q8_0", "--dtype", "f16"], "usage"),
    ],
)
def test_a_conversion_that_fails_writes_nothing(arguments, message, typed, monkeypatch):
    monkeypatch.chdir(typed.parent)
    ended = run("convert", typed, *arguments)
    assert (bool(ended.returncode), message in ended.stderr, list(typed.parent.iterdir())) == (True, True, [typed])
