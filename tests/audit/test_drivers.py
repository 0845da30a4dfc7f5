"""The CUDA and HIP drivers on machines that are old, new, full, broken or laid out by pip."""

import shutil
from pathlib import Path

import pytest
from conftest import BUILD, ROOT, SIMULATOR, VENDOR_HEADERS, run_command, run_program


@pytest.mark.parametrize(
    ("architecture", "driver", "broken", "made_by"),
    [
        (80, 13000, "", "NVRTC 13.0 --gpu-architecture=sm_80"),
        (80, 12000, "", "NVRTC 12.4 --gpu-architecture=sm_80"),
        (61, 13000, "", "NVRTC 12.4 --gpu-architecture=sm_61"),
        (130, 13020, "", "NVRTC 13.0 --gpu-architecture=compute_121"),
        (120, 12080, "", "NVRTC 12.4 --gpu-architecture=compute_90"),
        (80, 13000, "nvrtc13", "NVRTC 12.4 --gpu-architecture=sm_80"),
    ],
)
def test_a_compiler_is_found_for_the_gpu(architecture, driver, broken, made_by, tmp_path):
    program = "assert corten.cat([corten.full((2,), at) for at in range(200)]).sum().item() == 199 * 200"
    settings = {"SIMULATOR_ARCHITECTURE": architecture, "SIMULATOR_DRIVER": driver, "SIMULATOR_BROKEN": broken}
    run_program(program, **settings, CORTEN_CACHE_DIR=tmp_path)
    assert made_by.encode() in next(tmp_path.glob("*.kernel")).read_bytes()


def test_a_gpu_that_nothing_compiles_for_is_not_available():
    program = """
        assert not corten.device_is_available("cuda:0") and corten.device_name("gpu") == corten.device_at(1) == "cuda:1"
        with pytest.raises(RuntimeError, match="nothing compiles for sm_70; NVRTC 13.0 begins at sm_75"):
            corten.ones(1)
    """
    run_program(program, SIMULATOR_ARCHITECTURE=70, SIMULATOR_BROKEN="nvrtc12")


def test_an_old_driver_is_named():
    program = """
        with pytest.raises(RuntimeError, match="NVRTC 13 needs a newer driver than this one for CUDA 12.8"):
            corten.ones(1)
    """
    run_program(program, SIMULATOR_DRIVER=12080, SIMULATOR_BROKEN="nvrtc12")


def test_asking_about_gpus_opens_none():
    program = """
        assert corten.cuda.is_available() and corten.cuda.device_count() == 2 and corten.device_is_available("gpu")
        assert corten.cuda.get_device_name(1) and corten.device_memory() and corten.device_count() > 4
        assert counts()["contexts"] == 0
        corten.empty(1, device="cuda:1")
        assert counts()["contexts"] == 1
    """
    run_program(program)


def test_pips_folders_are_searched(tmp_path):
    shutil.copytree(SIMULATOR, tmp_path / "system", symlinks=True, ignore=shutil.ignore_patterns("libhipblaslt*"))
    folder = tmp_path / "lib/python3.12/site-packages/nvidia/blas/lib"
    folder.mkdir(parents=True)
    (folder / "libhipblaslt.so.0").symlink_to(tmp_path / "system/libsimulator.so")
    program, system = 'print(corten.device_library_at("hip", 0))', {"LD_LIBRARY_PATH": tmp_path / "system"}
    assert "not in use: cannot load libhipblaslt.so.0" in run_program(program, **system)
    assert "hipBLASLt from" in run_program(program, **system, PYTHONPATH=f"{BUILD}/python:{folder.parents[2]}")
    assert "hipBLASLt from" in run_command([BUILD / "cli/corten", "info"], **system, VIRTUAL_ENV=tmp_path)


@pytest.mark.parametrize("device", ["cuda", "hip"])
def test_a_full_gpu_gives_up_its_cache_first(device):
    program = """
        def bytes_new(count):
            return corten.empty(count, dtype=corten.uint8)

        eighth = corten.device_memory() // 8
        bytes_new(5 * eighth)
        assert corten.memory_reserved() == 5 * eighth
        bytes_new(6 * eighth)
        held = bytes_new(6 * eighth)
        with pytest.raises(corten.OutOfMemoryError, match=corten.device_name()):
            bytes_new(3 * eighth)
        del held

        # A kernel's code needs room too.
        x = corten.empty(3)
        bytes_new(corten.device_memory() - 2**21)
        assert corten.memory_reserved() > 7 * eighth and x.fill_(2).tolist() == [2, 2, 2]
    """
    run_program(program, CORTEN_DEVICE=device)


def test_threads_that_step_across_two_gpus_do_not_wait_for_each_other():
    program = """
        import signal
        from concurrent.futures import ThreadPoolExecutor

        def train(first):
            places = [f"cuda:{first}"] * 9 + [f"cuda:{1 - first}"] * 9
            parameters = [corten.zeros(10**6, device=place, requires_grad=True) for place in places]
            for parameter in parameters:
                parameter.grad = corten.ones_like(parameter)
            optimizer = corten.optim.SGD(parameters, lr=1)
            for _ in range(3000):
                corten.nn.utils.clip_grad_norm_(parameters, 1)
                optimizer.step()

        signal.alarm(100)
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(train, range(2)))
    """
    run_program(program, SIMULATOR_DRY=1)


def test_a_device_fault_is_an_error():
    program = """
        x = corten.ones(3, device="cuda:1")
        ctypes.CDLL("libcuda.so.1").simulate_fault(1, True)
        for attempt in (x.tolist, x.exp, lambda: corten.synchronize("cuda:1"), lambda: x.new_empty(12345678)):
            with pytest.raises(RuntimeError, match="CUDA error 700"):
                attempt()
        assert corten.ones(2).sum().item() == 2
    """
    run_program(program)


def test_a_lost_webgpu_device_is_an_error(tmp_path):
    source, program = Path(__file__).with_name("lose_webgpu.c"), tmp_path / "lose_webgpu"
    run_command(["cc", source, f"-I{ROOT}/include", f"-L{BUILD}", "-lcorten", "-o", program])
    library = Path(VENDOR_HEADERS[-1]).parent / "lib/libwgpu_native.so"
    for state in ("busy", "idle"):
        for first in ("read", "wait", "add", "write"):
            run_command([program, library, state, first], LD_LIBRARY_PATH=BUILD)
