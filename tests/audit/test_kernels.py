"""Every kernel template under the tools that need no GPU."""

import re
import sys
from pathlib import Path

import pytest
from conftest import ROOT, SIMULATOR, run_command, run_program, run_tests

EVERY_KERNEL = ROOT / "tests/gpu/every_kernel.py"
BLOCKS = [block for file in (ROOT / "src/device/gpu/kernels").iterdir() for block in file.read_text().split("%define ")]
KERNELS = {block.split()[0] for block in BLOCKS if "\nKERNEL {" in block}
FRUGAL = {"CORTEN_DEVICE": "opencl", "LD_LIBRARY_PATH": SIMULATOR / "frugal"}


def test_oclgrind_finds_no_bad_access_race_or_divergence(tmp_path, log):
    (vendor := tmp_path / "oclgrind.icd").write_text(str(next(Path("/usr/lib").rglob("liboclgrind-rt-icd.so"))))
    checks = {"OCLGRIND_DATA_RACES": 1, "OCLGRIND_CHECK_API": 1, "OCLGRIND_LOG": log}
    # Its interpreter lacks some instructions that an optimiser makes.
    device = {"CORTEN_DEVICE": "opencl", "OCL_ICD_VENDORS": vendor, "OCLGRIND_BUILD_OPTIONS": "-O0"}
    run_command([sys.executable, EVERY_KERNEL], **checks, **device, CORTEN_CACHE_DIR=tmp_path)
    assert log.read_text()[:4000] == ""
    sources = b"".join(entry.read_bytes() for entry in tmp_path.glob("*.kernel")).decode("latin-1")
    assert "Oclgrind" in sources and set(re.findall(r"void (\w+)_kernel\(PARAMETERS", sources)) == KERNELS


@pytest.mark.parametrize(("device", "target"), [("cuda:0", "sm_75"), ("cuda:1", "sm_90"), ("hip:1", "gfx90a")])
def test_the_vendors_compile_every_template(device, target, log):
    run_command([sys.executable, EVERY_KERNEL], CORTEN_DEVICE=device, SIMULATOR_LOG=log, SIMULATOR_ARCHITECTURE=75)
    assert set(re.findall(rf"(\w+)_kernel --gpu-architecture={target}", log.read_text())) == KERNELS


@pytest.mark.parametrize("ulps", [-3, 3])
def test_division_is_right_where_the_devices_is_at_its_worst(ulps):
    run_tests("tests/python/test_gpu_kernels.py::test_division_is_correctly_rounded", **FRUGAL, DIVISION_ULPS=ulps)


def test_the_least_shared_memory_is_enough():
    run_command([sys.executable, EVERY_KERNEL], **FRUGAL)


def test_memory_that_is_found_late_still_comes_from_the_cache():
    program = """
        def ones(mebibytes):
            return corten.ones(mebibytes << 20, dtype=corten.uint8)

        for mebibytes in (50, 60, 70, 45, 80):
            assert ones(mebibytes)[-1].item() == 1
        held = ones(30), ones(30)
        with pytest.raises(corten.OutOfMemoryError, match="cannot allocate"):
            corten.empty(60 << 20, dtype=corten.uint8)
        assert ones(1)[-1].item() == 1
    """
    run_program(program, **FRUGAL)
