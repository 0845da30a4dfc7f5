"""The drivers' own declarations against the vendors' headers."""

import re
import subprocess

import pytest
from conftest import ROOT, VENDOR_HEADERS

THEIRS = {
    "cuda/cuda_api.h": ["cuda.h", "nvrtc.h"],
    "cuda/cublas_api.h": ["cublasLt.h"],
    "cuda/cudnn_api.h": ["cudnn.h"],
    "hip/hip_api.h": ["hip/hip_runtime_api.h", "hip/hiprtc.h"],
    "opencl/opencl_api.h": ["CL/cl.h"],
    "webgpu/webgpu_api.h": ["wgpu.h"],
}
OPTIONS = [
    "-D__HIP_PLATFORM_AMD__",
    "-DCL_TARGET_OPENCL_VERSION=120",
    *(f"-idirafter{each}" for each in VENDOR_HEADERS),
]


def expressions_in(text):
    """Each constant, the size of each struct, and the place and size of each field that is used."""
    yield from re.findall(r"^    (\w+) = ", text, re.MULTILINE)
    yield from re.findall(r"^#define (\w+) ", text, re.MULTILINE)
    for fields, name in re.findall(r"typedef struct \{(.*?)\} (\w+);", text, re.DOTALL):
        yield f"sizeof({name})"
        for line in fields.split(";")[:-1]:
            field = re.search(r"\(\*(\w+)\)|(\w+)(?:\[\d+\])?$", line)
            if not (field := field[1] or field[2]).startswith("unused"):
                yield from (f"offsetof({name}, {field})", f"sizeof((({name} *)0)->{field})")


def values_under(headers, declarations, expressions, folder):
    lines = [f"#include <{header}>" for header in ["stddef.h", "stdio.h", *headers]]
    prints = [f'printf("{each} %lld\\n", (long long)({each}));' for each in expressions]
    source = "\n".join([*lines, *declarations, "int main(void) {", *prints, "}"])
    program = folder / "values"
    subprocess.run(
        ["cc", "-xc", "-", "-o", program, f"-I{ROOT}/src/device/gpu/drivers", *OPTIONS],
        input=source,
        text=True,
        check=True,
    )
    return subprocess.run([program], capture_output=True, text=True, check=True).stdout.splitlines()


def test_every_header_is_compared():
    backend = ROOT / "src/device/gpu/drivers"
    assert {str(path.relative_to(backend)) for path in backend.glob("*/*_api.h")} == THEIRS.keys()


@pytest.mark.parametrize("ours", THEIRS)
def test_it_agrees_with_the_vendors(ours, tmp_path):
    text = re.sub(r"/\*.*?\*/", "", (ROOT / "src/device/gpu/drivers" / ours).read_text(), flags=re.DOTALL)
    expressions = list(expressions_in(text))
    # After the vendor's header, a prototype that differs does not compile, and one that it lacks has no type to take.
    prototypes = re.findall(r"^(?!typedef)\w[\w *]*?(\w+)(\([^;{]*\));", text, re.MULTILINE)
    declarations = [f"typedef __typeof__({name}) type_of_{name};" for name, _ in prototypes]
    declarations += re.findall(r"^(?!typedef)\w[\w *]*\([^;{]*\);", text, re.MULTILINE)
    assert expressions and (prototypes or "cublas" in ours)
    theirs = values_under(THEIRS[ours], declarations, expressions, tmp_path)
    assert values_under([ours], [], expressions, tmp_path) == theirs
