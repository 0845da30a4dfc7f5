"""Fails unless cuBLASLt and cuDNN do the work that they should, as the profiler counts it."""

import sys

import corten
from corten.nn import functional

EXPECTED = ["matmul by cuBLASLt", "convolution by cuDNN", "attention by cuDNN", "attention backward by cuDNN"]


def ones(*shape):
    return corten.ones(shape, dtype=corten.bfloat16, device="cuda", requires_grad=True)


for position in range(corten.device_library_count("cuda")):
    print(corten.device_library_at("cuda", position))
with corten.profiler.profile() as profile:
    functional.linear(ones(64, 64), ones(64, 64), ones(64)).sum().backward()
    functional.conv2d(ones(2, 16, 16, 8).movedim(-1, 1), ones(8, 8, 3, 3)).sum().backward()
    shared = ones(1, 2, 128, 64)
    functional.scaled_dot_product_attention(
        ones(1, 4, 128, 64), shared, shared, None, 0.1, True, enable_gqa=True
    ).sum().backward()
notes = profile.table().partition("On GPUs\n")[2]
print(notes)
sys.exit(" without " in notes or not all(each in notes for each in EXPECTED))
