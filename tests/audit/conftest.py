"""Runs programs against the stand-ins in tests/simulator. Each gets a process, since a driver is loaded only once."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BUILD = ROOT / os.environ["CORTEN_BUILD"]
SIMULATOR = BUILD / "tests/simulator"
CUDNN, *VENDOR_HEADERS = (SIMULATOR / "vendors.txt").read_text().splitlines()

PREAMBLE = """
import ctypes, corten, pytest
from corten.nn import functional

def counts():
    values = (ctypes.c_int64 * 5).in_dll(ctypes.CDLL("libcuda.so.1"), "simulator_counts")
    return dict(zip(["launches", "waits", "allocations", "copied_bytes", "contexts"], values))

def cost_of(function):
    before = counts()
    function()
    return {name: count - before[name] for name, count in counts().items()}

def notes_of(function):
    with corten.profiler.profile() as profile:
        function()
    return profile.table().partition("On GPUs")[2]
"""


def run_command(command, **settings):
    """Returns all that it printed."""
    environment = os.environ | {
        "LD_LIBRARY_PATH": SIMULATOR,
        "PYTHONPATH": f"{BUILD}/python:{ROOT}/bench",
        "CORTEN_DEVICE": "cuda",
        "CORTEN_CACHE_DIR": "",
        "POCL_WORK_GROUP_SPECIALIZATION": 0,
        **settings,
    }
    environment = {name: str(value) for name, value in environment.items()}
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def run_program(source, **settings):
    return run_command([sys.executable, "-c", PREAMBLE + textwrap.dedent(source)], **settings)


def run_tests(*chosen, **settings):
    """Some of tests/python, none of which may be skipped."""
    output = run_command([sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *chosen], **settings)
    assert "skipped" not in output.splitlines()[-1]


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log"
