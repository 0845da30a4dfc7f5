"""`corten run` and `corten inspect` on an ONNX model, and the example that fine-tunes one."""

import json
import subprocess
from pathlib import Path

import corten as ct
import numpy as np
import pytest
from onnx.reference import ReferenceEvaluator
from onnx_samples import LOOP, classifier, floats, model_of

import onnx

pytestmark = pytest.mark.files

BUILD = Path(ct._native.__file__).parents[2]


def run(*arguments, status=0, program="cli/corten"):
    ended = subprocess.run([BUILD / program, *arguments], capture_output=True, text=True)
    assert ended.returncode == status, ended.stderr
    return ended.stderr if status else ended.stdout


@pytest.fixture(autouse=True)
def with_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    onnx.save(classifier(), "net.onnx")
    onnx.save(model_of(LOOP), "loop.onnx")
    np.save("x.npy", floats(2, 4))


def test_inspect_shows_ports_and_weights():
    lines = run("inspect", "net.onnx").splitlines()
    assert lines[:2] == ["input   x: float32 [n, 4]", "output  y: float32 [n, 3]"]
    assert any(line.startswith("body.0.weight") for line in lines)
    found = json.loads(run("inspect", "--json", "net.onnx"))
    assert found["inputs"] == [{"name": "x", "dtype": "float32", "shape": ["n", 4]}]


@pytest.mark.parametrize("word", ["x=x.npy", "x.npy", "x=double.npy"])
def test_run_saves_the_output(word):
    np.save("double.npy", np.asfortranarray(np.load("x.npy").astype(np.float64)))
    run("run", "net.onnx", word, "--out", "y.npy")
    (expected,) = ReferenceEvaluator("net.onnx").run(None, {"x": np.load("x.npy")})
    np.testing.assert_allclose(np.load("y.npy"), expected, atol=1e-5, strict=True)


def test_run_takes_and_gives_several_by_name():
    np.save("pair.npy", np.float32([1, 2]))
    np.save("most.npy", np.int64(1))
    run("run", "loop.onnx", "most=most.npy", "x=pair.npy", "--out", "all.npz")
    assert np.load("all.npz")["last"].tolist() == [2, 4]
    assert run("run", "loop.onnx", "most=most.npy", "x=pair.npy").startswith("last:\n")
    assert "runs: mean" in run("run", "net.onnx", "x.npy", "--bench")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["net.onnx", "z=x.npy"], "once for each of: x"),
        (["net.onnx", "x=x.npy", "x=x.npy"], "once for each of: x"),
        (["net.onnx"], '"x"'),
        (["net.onnx", "x=lost.npy"], "lost.npy"),
        (["x.npy", "x=x.npy"], "x.npy"),
        (["net.onnx", "x.npy", "--device", "abacus"], "abacus"),
    ],
)
def test_run_names_what_is_wrong(words, complaint):
    assert complaint in run("run", *words, status=1)


def test_the_example_trains_only_the_last_layer():
    net = ct.nn.Sequential(ct.nn.Linear(4, 16), ct.nn.Tanh(), ct.nn.Linear(16, 2))
    inputs = floats(500, 4)
    labels = (inputs[:, 0] > 0).astype(np.int64)
    np.savez("data.npz", inputs=inputs, labels=labels)
    ct.onnx.export(net, ct.ones(1, 4), "before.onnx")
    run("before.onnx", "2", "data.npz", "after.onnx", program="examples/transfer")
    after = ct.onnx.load("after.onnx")
    assert ct.equal(after.state_dict()["0.weight"], net[0].weight)
    assert (after(ct.tensor(inputs)).argmax(1).cpu().numpy() == labels).mean() > 0.9
