"""The vendors' libraries: that they are used, that it is said when they are not, and that cuDNN takes the graphs."""

import sys
from pathlib import Path

import pytest
from conftest import BUILD, CUDNN, ROOT, VENDOR_HEADERS, run_command, run_program, run_tests

WORK = """
    def work():
        x = corten.ones(1, 8, 16, 16, dtype=corten.bfloat16)
        assert (x @ x).amax().item() == 16 and functional.conv2d(x, x).item() == 2048
        assert functional.scaled_dot_product_attention(x, x, x).amax().item() == 1

    print(notes_of(work))
"""


def test_the_check_that_they_ran_can_fail():
    command = [sys.executable, ROOT / "tests/gpu/vendors_run.py"]
    run_command(command)
    for broken in ("cublasLtCreate", "cudnnCreate", "every_graph", "attention_backward"):
        with pytest.raises(AssertionError, match=" without "):
            run_command(command, SIMULATOR_BROKEN=broken, SIMULATOR_DRY=1)


@pytest.mark.parametrize(
    ("device", "broken", "note"),
    [
        ("hip", "", "hip:0: matmul by hipBLASLt"),
        ("hip", "hipblasLtCreate", "matmul without hipBLASLt: hipblasLtCreate failed"),
        ("cuda", "cublasLtCreate", "matmul without cuBLASLt: cublasLtCreate failed"),
        ("cuda", "cudnnCreate", "attention without cuDNN: it does not start"),
        ("cuda", "every_graph", "convolution without cuDNN: no engine takes it"),
    ],
)
def test_the_profiler_says_what_ran_and_why(device, broken, note):
    assert note in run_program(WORK, CORTEN_DEVICE=device, SIMULATOR_BROKEN=broken)


def test_info_says_what_is_in_use():
    info = run_command([BUILD / "cli/corten", "info"], SIMULATOR_BROKEN="cudnnCreate")
    assert "cuBLASLt from /" in info and "cuDNN is not in use: it does not start" in info


@pytest.mark.parametrize("device", ["cuda", "hip"])
def test_a_linear_layer_uses_the_epilogues(device, log):
    program = """
        layer = corten.nn.Linear(8, 16)
        with corten.autocast(corten.device_name()):
            output = layer(corten.ones(4, 8))
        output.backward(corten.ones_like(output))
        assert layer.bias.grad.tolist() == [4] * 16 and layer.weight.grad.tolist() == [[4] * 8] * 16
    """
    run_program(program, CORTEN_DEVICE=device, SIMULATOR_LOG=log)
    assert [line for line in log.read_text().splitlines() if line.startswith("matmul")] == [
        "matmul with bias",
        "matmul with sums",
    ]


@pytest.mark.parametrize("device", ["cuda", "hip"])
def test_their_answers(device):
    kernels = "grid or not_aligned or autocast or convolution or channels or many_tensors or test_batch_norm"
    attention = "(heads or masks or dropped) and bfloat16 and not 256"
    files = ["tests/python/test_gpu_kernels.py", "tests/python/test_gpu_attention.py"]
    chosen = f"({kernels}) or ({attention})" if device == "cuda" else "grid or not_aligned or autocast"
    run_tests(*files, "-k", chosen, CORTEN_DEVICE=device, CORTEN_TEST_DTYPES="bfloat16")


def test_a_backward_pass_that_cudnn_refuses_is_still_right():
    tests = "tests/python/test_gpu_attention.py", "-k", "dropped or projection"
    run_tests(*tests, CORTEN_TEST_DTYPES="bfloat16", SIMULATOR_BROKEN="attention_backward")


@pytest.mark.parametrize(("batch", "heads", "length", "pieces"), [(5, 2, 131, 2), (2, 6, 201, 6)])
def test_attention_in_pieces(batch, heads, length, pieces):
    program = f"""
        import sys
        sys.path.insert(0, "tests/python")
        from test_gpu_attention import assert_agrees, attend, draw

        shared = {batch}, {heads} // 2, {length}, 8
        *inputs, mask = draw("bfloat16", ({batch}, {heads}, {length}, 8), shared, shared, ({batch}, 1, 1, {length}))
        def masked(*x):
            return attend(*x, mask.to(x[0].device, x[0].dtype), enable_gqa=True)

        notes = notes_of(lambda: assert_agrees(masked, inputs, "bfloat16"))
        assert "{pieces}  cuda:0: attention backward by cuDNN" in notes, notes
    """
    run_program(program, SIMULATOR_MEBIBYTES=16)


GRAPHS = """
    def leaf(*shape, dtype=corten.bfloat16):
        return corten.empty(shape, dtype=dtype, requires_grad=True)

    attend = functional.scaled_dot_product_attention
    query, key, shared = leaf(8, 12, 1024, 64), leaf(8, 12, 1024, 64), leaf(8, 4, 1024, 64)
    odd = leaf(3, 5, 77, 128, dtype=corten.float16)
    outputs = [
        attend(query, key, key, is_causal=True),
        attend(query, key, key, dropout_p=0.1, is_causal=True),
        attend(query, shared, shared, dropout_p=0.1, enable_gqa=True),
        attend(query, key, key, corten.empty(8, 1, 1, 1024, dtype=corten.bool)),
        attend(odd, odd, odd),
        attend(*[leaf(1, 32, 16384, 128)] * 3, is_causal=True),
        attend(*(part.view(8, 1024, 12, 64).transpose(1, 2) for part in leaf(8, 1024, 2304).chunk(3, 2))),
        functional.conv2d(leaf(8, 56, 56, 64).movedim(-1, 1), leaf(64, 64, 3, 3), padding=1),
        functional.conv2d(leaf(8, 64, 56, 56).float(), leaf(64, 16, 3, 3).float(), groups=4),
        functional.conv3d(leaf(2, 9, 9, 9, 16).movedim(-1, 1), leaf(8, 16, 3, 3, 3), stride=2),
    ]
    for output in outputs:
        output.sum().backward()
"""


def test_the_real_cudnn_has_an_engine_for_each_graph(log, tmp_path):
    run_program(GRAPHS, SIMULATOR_LOG=log, SIMULATOR_DRY=1)
    # cuDNN offers the engines that it compiles only if there is a driver to load. The toolkit's stub will do.
    stubs = [stub for folder in VENDOR_HEADERS for stub in Path(folder).parent.glob("lib*/stubs/libcuda.so")]
    (tmp_path / "libcuda.so.1").symlink_to(stubs[0])
    command = [sys.executable, Path(__file__).with_name("without_a_device.py"), CUDNN, log]
    lines = run_command(command, LD_LIBRARY_PATH=f"{tmp_path}:{Path(CUDNN).parent}").splitlines()
    assert len(lines) == 7 * 2 + 3 * 3 and all(int(line.split()[1]) > 0 for line in lines), lines
    assert max(int(line.split()[2]) for line in lines) < 2**31
