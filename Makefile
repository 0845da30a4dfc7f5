# Shortcuts over CMake. Each installs the system packages that it needs, saying so first.

BUILD := build/release
VENV := build/venv
PYTHON := $(VENV)/bin/python
PREFIX ?= /usr/local
JOBS ?= $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
DEVICE ?= cpu
WITH_PYTHON := -DCORTEN_PYTHON=ON -DPython_EXECUTABLE=$(abspath $(PYTHON))
WEBGPU := $(abspath build/webgpu)
CUDA := $(abspath build/cuda)
PYTEST := PYTHONPATH=$(BUILD)/python $(PYTHON) -m pytest -q -n $(JOBS)
CTEST := ctest --parallel $(JOBS) --output-on-failure --test-dir
SANITIZE := -O1 -gline-tables-only -fno-sanitize-recover=all -fsanitize
QUICK := -DCMAKE_PROJECT_INCLUDE=$(abspath tests/platforms/quick.cmake)
FUZZ_SECONDS ?= 0
# The values of CORTEN_ISA that give other kernels than this processor's best.
LESSER_ISAS = $(shell grep -qs amx_bf16 /proc/cpuinfo && echo avx512; grep -qs avx512vl /proc/cpuinfo && echo avx2) plain
TESTS ?= tests/python
DEVICES ?= opencl webgpu simulated-cuda simulated-hip
LIBRARIES := libjansson-dev zlib1g-dev libzip-dev libopenblas-dev libprotobuf-c-dev protobuf-c-compiler
C_FILES = $(shell find bench bindings cli examples include src tests -name '*.[ch]' -o -name '*.[ch]pp')

FIND_GPUS := -DWEBGPU_ROOT=$(WEBGPU) -DCMAKE_PREFIX_PATH="$(CUDA);$(CUDA)/targets/$(shell uname -m)-linux"
export VK_ADD_DRIVER_FILES ?= $(WEBGPU)/share/vulkan/icd.d

# $(call build,CMAKE OPTIONS,TARGET)
define build
	@tools/need gcc cmake $(LIBRARIES)
	@cmake -S . -B $(BUILD) --log-level=WARNING $(FIND_GPUS) $(1) >/dev/null
	@cmake --build $(BUILD) --parallel $(JOBS) --target $(2) -- --no-print-directory
endef

# $(call build_apart,FOLDER,COMPILER,ITS FLAGS,CMAKE OPTIONS,TARGET)
define build_apart
	@tools/need clang libclang-rt-14-dev cmake $(LIBRARIES) libcmocka-dev
	@cmake -S . -B build/$(1) --log-level=WARNING -DCMAKE_C_COMPILER=$(2) -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="$(3)" \
		-DCORTEN_TESTS=ON -DCORTEN_ASSERTIONS=ON $(4) >/dev/null
	@cmake --build build/$(1) --parallel $(JOBS) --target $(5) -- --no-print-directory
endef

.PHONY: all demo examples test test-differential test-examples test-cpp test-ruby test-distributed test-devices \
	test-lesser-isas test-on-toy test-manual test-faults test-platforms test-sanitized test-races fuzz coverage check-abi record-abi \
	package-check wheel gpu-check gpu-audit bench install generate format lint clean

all:
	$(call build,,all)

demo: needs-$(firstword $(subst :, ,$(DEVICE)))
	$(call build,,digits)
	@CORTEN_DEVICE=$(DEVICE) $(BUILD)/examples/digits examples/digits/digits.csv

examples: needs-examples
	$(call build,,all)
	@echo "The programs are in $(BUILD)/examples; each takes --help."

test: $(VENV)/tests.installed
	@tools/need gcc libcmocka-dev python3-dev
	$(call build,-DCORTEN_TESTS=ON $(WITH_PYTHON),all)
	$(CTEST) $(BUILD) --label-exclude long
	$(PYTEST)

test-lesser-isas: $(VENV)/tests.installed
	@tools/need python3-dev
	$(call build,$(WITH_PYTHON),all)
	for isa in $(LESSER_ISAS); do CORTEN_ISA=$$isa $(PYTEST) tests/python/test_ops.py || exit; done

test-differential: $(VENV)/tests/differential.installed
	@tools/need python3-dev
	$(call build,$(WITH_PYTHON),all)
	$(PYTEST) tests/differential

test-examples: $(VENV)/tests/examples.installed needs-examples
	@tools/need python3-dev
	$(call build,$(WITH_PYTHON),all)
	$(PYTEST) -n 0 tests/examples

test-cpp:
	@tools/need g++ clang libclang-rt-14-dev libcmocka-dev
	$(call build,,corten)
	tests/cpp/check $(BUILD)

test-ruby: needs-ruby
	$(call build,-DCORTEN_RUBY=ON,all)
	ruby -w -Ibindings/ruby/lib -I$(BUILD)/ruby tests/ruby/all.rb

test-distributed: $(VENV)/tests.installed needs-mpi needs-examples
	@tools/need python3-dev
	$(call build,$(WITH_PYTHON),all)
	$(PYTEST) -n 0 tests/distributed

test-manual: $(VENV)/tests.installed needs-ruby
	@tools/need g++ python3-dev pkg-config
	$(call build,$(WITH_PYTHON) -DCORTEN_RUBY=ON,all)
	CORTEN_BUILD=$(BUILD) $(PYTEST) tests/manual

test-faults: $(VENV)/tests.installed
	@tools/need libcmocka-dev python3-dev
	$(call build,-DCORTEN_TESTS=ON $(WITH_PYTHON),all)
	$(CTEST) $(BUILD) --label-regex long
	$(PYTEST) -n 0 -o pythonpath=tests/python tests/faults

test-platforms:
	JOBS=$(JOBS) tests/platforms/run

.PHONY: sanitized raced
sanitized:
	$(call build_apart,sanitize,clang,$(SANITIZE)=address -fsanitize=undefined,-DCORTEN_FUZZ=ON -DCORTEN_WERROR=ON,all)

test-sanitized: sanitized
	$(CTEST) build/sanitize --label-exclude long
	for isa in $(LESSER_ISAS); do CORTEN_ISA=$$isa $(CTEST) build/sanitize --label-exclude 'long|sweep' || exit; done

fuzz: sanitized $(VENV)/tests.installed
	$(PYTHON) tests/fuzz/run.py build/sanitize --seconds $(FUZZ_SECONDS)

raced:
	$(call build_apart,races,clang,$(SANITIZE)=thread,$(QUICK),test_threads test_plans)

test-races: raced
	TSAN_OPTIONS=die_after_fork=0 build/races/tests/c/test_threads
	build/races/tests/c/test_plans

coverage: COVERED := PYTHONPATH=build/coverage/python $(PYTHON) -m pytest -q -n $(JOBS)
coverage: $(VENV)/tests.installed $(VENV)/tools.installed needs-opencl needs-webgpu needs-mpi needs-examples
	@tools/need python3-dev
	$(call build_apart,coverage,gcc,-O1 --coverage,$(FIND_GPUS) $(WITH_PYTHON),all)
	find build/coverage -name '*.gcda' -delete
	$(CTEST) build/coverage --label-exclude long
	$(COVERED)
	$(COVERED) -n 0 tests/distributed -k 'count_of_ranks or two_ranks and not long and not train'
	for device in opencl webgpu; do CORTEN_DEVICE=$$device CORTEN_TEST_DTYPES=float32 POCL_WORK_GROUP_SPECIALIZATION=0 \
		$(COVERED) $(patsubst %,tests/python/test_%.py,devices gpu_kernels fused fft) || exit; done
	$(VENV)/bin/gcovr build/coverage

check-abi record-abi: %-abi: $(VENV)/tests.installed needs-ruby
	@tools/need python3-dev clang
	$(call build,$(WITH_PYTHON) -DCORTEN_RUBY=ON,all)
	$(PYTHON) -m tools.abi $* $(BUILD)

package-check: needs-mpi needs-ruby
	@tools/need git g++ clang pkg-config python3 python3-venv python3-dev
	$(call build,,all)
	tests/package/check $(BUILD)

wheel:
	tools/wheel

test-devices: $(addprefix test-on-,$(DEVICES))

# PoCL would compile each kernel again for each count of groups.
test-on-%: $(VENV)/tests.installed needs-%
	@tools/need python3-dev
	$(call build,$(WITH_PYTHON),all)
	POCL_WORK_GROUP_SPECIALIZATION=0 CORTEN_DEVICE=$* $(PYTEST) $(TESTS)

test-on-simulated-%: $(VENV)/tests.installed needs-simulator
	@tools/need python3-dev
	$(call build,$(WITH_PYTHON) -DCORTEN_SIMULATOR=ON,all)
	LD_LIBRARY_PATH=$(BUILD)/tests/simulator CORTEN_DEVICE=$* $(PYTEST) $(TESTS)

# The plug-in back end of examples/backend.
test-on-toy: $(VENV)/tests.installed
	@tools/need libcmocka-dev python3-dev
	$(call build,-DCORTEN_TESTS=ON $(WITH_PYTHON),native_with_toy)
	PYTHONPATH=$(BUILD)/python-with-toy CORTEN_DEVICE=toy $(PYTHON) -m pytest -q -n $(JOBS) $(TESTS)

gpu-check:
	tools/gpu-check

gpu-audit: $(VENV)/tests.installed needs-simulator needs-webgpu
	@tools/need python3-dev oclgrind
	$(call build,$(WITH_PYTHON) -DCORTEN_SIMULATOR=ON,all)
	CORTEN_BUILD=$(BUILD) $(PYTEST) tests/audit

# PyTorch takes part if it is in the environment, as after `make test-differential`. The decompositions meet the system's
# NumPy, since a wheel has a LAPACK of its own.
bench: $(VENV)/bench.installed
	@tools/need python3-dev python3-numpy
	$(call build,$(WITH_PYTHON) -DCORTEN_BENCH=ON,all)
	PYTHONPATH=$(BUILD)/python $(PYTHON) bench/sweep.py
	PYTHONPATH=$(BUILD)/python $(PYTHON) bench/compare.py --build $(BUILD) --chart $(BUILD)/bench/ratios.svg
	PYTHONPATH=$(BUILD)/python $(PYTHON) bench/models.py
	$(BUILD)/bench/scaling
	PYTHONPATH=$(BUILD)/python $(PYTHON) bench/numerics.py fft sparse
	PYTHONPATH=$(BUILD)/python /usr/bin/python3 bench/numerics.py linalg

install: all
	cmake --install $(BUILD) --prefix $(PREFIX)

generate:
	@tools/need python3 clang-format
	python3 -m tools.opgen

format: $(VENV)/tools.installed
	@tools/need clang-format
	@clang-format -i $(C_FILES)
	$(VENV)/bin/ruff format

lint: $(VENV)/tools.installed compile-commands
	@tools/need clang-format clang-tidy rubocop
	$(PYTHON) -m tools.opgen --check
	$(PYTHON) -m tools.layers
	@clang-format --dry-run --Werror $(C_FILES)
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/ruff check
	$(VENV)/bin/mypy
	rubocop --format simple
	ruby -e 'load Gem.bin_path("rbs", "rbs")' -- -I bindings/ruby/sig validate --silent
	run-clang-tidy -quiet -j $(JOBS) -p build/lint '^(?!.*/build/lint/)' >build/lint/report 2>&1 || \
		{ grep -A2 error: build/lint/report; false; }

# The commands that compile every C file, for clang-tidy.
.PHONY: compile-commands
compile-commands: $(VENV)/tests.installed needs-examples needs-opencl needs-webgpu needs-simulator needs-mpi needs-ruby
	@tools/need gcc cmake clang libomp-14-dev $(LIBRARIES) libcmocka-dev python3-dev
	@cmake -S . -B build/lint --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
		-DCORTEN_TESTS=ON -DCORTEN_FUZZ=ON -DCORTEN_SIMULATOR=ON -DCORTEN_BENCH=ON -DCORTEN_RUBY=ON \
		$(FIND_GPUS) $(WITH_PYTHON) >/dev/null
	@$(PYTHON) -m tools.one_command_each build/lint/compile_commands.json

clean:
	rm -rf build

$(VENV)/%.installed: %/requirements.txt
	@tools/need python3 python3-venv
	@test -x $(PYTHON) || python3 -m venv $(VENV)
	$(PYTHON) -m pip install --quiet --disable-pip-version-check -r $<
	@mkdir -p $(@D) && touch $@

# What a device needs besides its maker's driver. PoCL and lavapipe run OpenCL and Vulkan on the CPU.
needs-%: ;

needs-examples:
	@tools/need pkg-config libgdk-pixbuf-2.0-dev dataset-fashion-mnist

needs-mpi:
	@tools/need libopenmpi-dev openmpi-bin

needs-ruby:
	@tools/need ruby ruby-dev

needs-opencl:
	@tools/need ocl-icd-opencl-dev pocl-opencl-icd

needs-webgpu:
	@tools/need-conda $(WEBGPU) wgpu-native=27 webgpu-headers mesa-lavapipe libvulkan-loader

needs-simulator: needs-opencl
	@tools/need libamdhip64-dev
	@test -f $${CUDA_HOME:-/usr/local/cuda}/include/cudnn.h || tools/need-conda $(CUDA) cuda-version=13.2 \
		cuda-nvrtc-dev cuda-cudart-dev cuda-driver-dev libcublas-dev libcudnn-dev
