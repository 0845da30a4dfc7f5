"""The cache of freed blocks, in a process whose address space is limited."""

import subprocess
import sys

PRELUDE = """
import corten, resource
corten.set_num_threads(1)

def leave_room(megabytes):
    used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (megabytes << 20),) * 2)

def fill_cache():
    [corten.empty(4 << 20) for _ in range(20)]
"""


def assert_prints(program, expected):
    done = subprocess.run([sys.executable, "-c", PRELUDE + program], capture_output=True, text=True, check=False)
    assert done.stdout.strip() == expected, done.stderr


def test_freed_memory_serves_the_rest_of_the_program():
    assert_prints("leave_room(400); fill_cache(); print(len(bytearray(250 << 20)) >> 20)", "250")


def test_small_tensors_take_the_room_of_idle_blocks():
    assert_prints("x = corten.empty(300000); fill_cache(); leave_room(16); print(len(x.unbind()))", "300000")
