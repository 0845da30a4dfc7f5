"""The `corten` command of the same build."""

import json
import subprocess
from pathlib import Path

import corten
import pytest

pytestmark = pytest.mark.files

COMMAND = Path(corten._native.__file__).parents[2] / "cli" / "corten"
HOSTILE = "a\x1b[2J\n\u202eé"


def run(*arguments):
    return subprocess.run([COMMAND, *arguments], capture_output=True, text=True)


@pytest.fixture
def path(tmp_path):
    tensors = {
        HOSTILE: corten.tensor([1, float("nan"), 70000]),
        "ids": corten.tensor([[2**62 + 1]]),
        "none": corten.ones(0),
    }
    corten.save(tensors, tmp_path / "x.safetensors", metadata={"note": "\x07"})
    return tmp_path / "x.safetensors"


def test_info():
    assert all(word in run("info").stdout for word in (corten.__version__, corten.cpu_isa(), "threads", "cpu"))


def test_the_table_escapes_control_characters(path):
    _, first, second, third, _, total, note = (
        line.split() for line in run("inspect", path, "--stats").stdout.splitlines()
    )
    assert first == [r"a\x1b[2J\x0a\xe2\x80\xaeé", "float32", "[3]", "1.0", "70000.0", "35000.5", "1"]
    assert (second[4], third[3:], total[::2], note) == (
        str(2**62 + 1),
        ["-", "-", "-", "0"],
        ["3", "4", "20"],
        ["note:", r"\x07"],
    )


def test_json_keeps_names_as_they_are(path):
    found = json.loads(run("inspect", "--json", path).stdout)
    assert found["tensors"][0] == {"name": HOSTILE, "dtype": "float32", "shape": [3], "elements": 3, "bytes": 12}
    assert found["metadata"] == {"note": "\x07"}


def test_convert_changes_only_floats_to_a_floating_dtype(path):
    assert run("convert", path, path, "--dtype", "bf16").returncode == 0
    found = corten.load(path)
    assert (found[HOSTILE].dtype, found["ids"].item(), found.metadata) == (corten.bfloat16, 2**62 + 1, {"note": "\x07"})
    corten.save({"x": found[HOSTILE]}, path, metadata=found.metadata)
    assert "metadata" in run("convert", path, path.with_suffix(".npz"), "--dtype=float32").stderr
    assert corten.load(path.with_suffix(".npz"))["x"][2].item() == 70144


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["convert", "x.safetensors", "y.npz", "--dtype", "float16"], 1, "70000"),
        (["convert", "x.safetensors", "y.npz", "--dtype", "real"], 1, "--dtype"),
        (["convert", "x.safetensors", "y.txt"], 1, ".safetensors"),
        (["convert", "x.safetensors", "y.npz"], 1, "cannot have the name"),
        (["inspect", "y.npz"], 1, "y.npz"),
        (["inspect"], 2, "usage"),
        (["info", "--verbose"], 2, "usage"),
    ],
)
def test_a_failure_writes_nothing(arguments, status, message, path, monkeypatch):
    monkeypatch.chdir(path.parent)
    ended = run(*arguments)
    assert (ended.returncode, ended.stdout, list(path.parent.iterdir())) == (status, "", [path])
    assert message in ended.stderr and "\x1b" not in ended.stderr
