"""The cache of freed blocks, in a process whose address space is limited."""

import subprocess
import sys

PRELUDE = """
import corten, resource
corten.set_num_threads(1)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (400 << 20),) * 2)
"""
FILL_CACHE = "held = [corten.empty(4 << 20) for _ in range(20)]; del held\n"


def run(program):
    return subprocess.run([sys.executable, "-c", PRELUDE + program], capture_output=True, text=True, check=False)


def test_freed_memory_serves_the_rest_of_the_program():
    done = run(FILL_CACHE + "print(len(bytearray(250 << 20)) >> 20)")
    assert done.stdout == "250\n", done.stderr


def test_small_tensors_take_the_room_of_idle_blocks():
    many = "held = corten.empty(800000).unbind(); print(len(held))"
    done = run("corten.set_cache_limit(1 << 30)\n" + FILL_CACHE + many)
    assert done.stdout == "800000\n", done.stderr
