"""Uses each library that the wheel holds. Those that Corten opens at first use must not be loaded before it."""

import ctypes
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path

import corten
from corten import nn

LIBRARIES = Path(corten.__file__).parents[1] / "corten.libs"


def is_loaded(library: Path) -> bool:
    try:
        ctypes.CDLL(str(library), os.RTLD_NOLOAD)
    except OSError:
        return False
    return True


@contextmanager
def first_use_of(name: str) -> Iterator[None]:
    (library,) = LIBRARIES.glob(f"lib{name}-*")
    assert not is_loaded(library), f"{library.name} was loaded early"
    yield
    assert is_loaded(library), f"{library.name} was not the one used"


net, x = nn.Sequential(nn.Linear(3, 4), nn.Tanh()), corten.randn(5, 3)
with tempfile.TemporaryDirectory() as folder:
    corten.save({"x": x}, f"{folder}/x.safetensors")
    assert corten.equal(corten.load(f"{folder}/x.safetensors")["x"], x)

    with first_use_of("zip"):
        corten.save(net.state_dict(), f"{folder}/net.pt")
        assert corten.equal(corten.load(f"{folder}/net.pt")["0.weight"], net[0].weight)

    with first_use_of("protobuf-c"):
        corten.onnx.export(net, (x,), f"{folder}/net.onnx")
        assert corten.allclose(corten.onnx.load(f"{folder}/net.onnx")(x), net(x), atol=1e-6)

with first_use_of("openblas"):
    matrix, answer = corten.randn(200, 200) + 100 * corten.eye(200), corten.randn(200)
    assert corten.allclose(corten.linalg.solve(matrix, matrix @ answer), answer, atol=1e-3)

notices = [file for file in metadata.files("corten") or [] if file.suffix == ".copyright"]
assert len(notices) == len(list(LIBRARIES.iterdir())), "each library comes with its notice"
