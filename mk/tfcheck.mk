# The verifier for Linux (glibc 2.17 on) and Windows (7 on). `tfguide build` appends the knowledge
# file to both. `make test-tfcheck` compares it with real TensorFlow builds: see docs/tfcheck.md.

.PHONY: test-tfcheck bench-tfcheck

APT_BUILD += gcc-mingw-w64-x86-64-win32
APT_TEST += bubblewrap qemu-user wine wine64
PIP_TEST += nvidia-cuda-nvcc-cu12==12.9.86
PREBUILT += build/prebuilt/tfcheck build/prebuilt/tfcheck.exe

MINGW := x86_64-w64-mingw32-gcc
TFCHECK_ALL := $(wildcard generator/tfcheck/*.c generator/tfcheck/*/*.c)
TFCHECK_WINDOWS_ONLY := $(wildcard generator/tfcheck/os/windows_*.c)
TFCHECK_LINUX := $(filter-out $(TFCHECK_WINDOWS_ONLY),$(TFCHECK_ALL)) \
	$(wildcard generator/advisor/*.c) build/tfcheck/embedded.c
TFCHECK_WINDOWS := $(filter-out generator/tfcheck/os/linux_%,$(TFCHECK_LINUX)) \
	$(TFCHECK_WINDOWS_ONLY)
TFCHECK_FLAGS := -std=c11 -Igenerator $(WARNINGS) -O2 -ffunction-sections
WINDOWS_FLAGS := -D_WIN32_WINNT=0x0601 -D__USE_MINGW_ANSI_STDIO=1
ZIG_LINUX := $(ZIG) cc -target x86_64-linux-gnu.2.17

# PTX 3.2 for sm_30 is the oldest that TensorFlow's cards need. The pointer attributes are only
# hints, which no compiler of that time wrote for CUDA, so they are dropped.
build/tfcheck/kernel.ptx: generator/tfcheck/probe/kernel.cu generator/tfcheck/probe/kernel.h
	@mkdir -p $(@D)
	$(ZIG) clang -x cuda -nocudainc -nocudalib --cuda-device-only --cuda-gpu-arch=sm_30 \
		--cuda-feature=+ptx32 -Wno-unknown-cuda-version $(WARNINGS) -Igenerator -O2 -S $< -o $@
	sed -i 's/ \.ptr \.align 1//' $@

# Each file becomes a string named after it: kernel.ptx is kernel_ptx.
build/tfcheck/embedded.c: build/tfcheck/kernel.ptx $(wildcard generator/tfcheck/probe/*.py)
	for file in $^; do echo "const char $$(basename $$file | tr . _)[] = {"; \
		od -An -v -td1 $$file | sed 's/[0-9]\+/&,/g'; echo "0};"; done >$@

build/tfcheck/linux/%.o: %.c
	@mkdir -p $(@D)
	$(ZIG_LINUX) -D_GNU_SOURCE $(TFCHECK_FLAGS) -g0 -MMD -MP -MF $(@:.o=.d) -c $< -o $@

build/tfcheck/windows/%.o: %.c
	@mkdir -p $(@D)
	$(MINGW) $(WINDOWS_FLAGS) $(TFCHECK_FLAGS) -MMD -MP -c $< -o $@

build/prebuilt/tfcheck: $(TFCHECK_LINUX:%.c=build/tfcheck/linux/%.o)
	@mkdir -p $(@D)
	$(ZIG_LINUX) -O2 -s -Wl,--gc-sections $^ -ldl -o $@

# It imports only DLLs that Windows always takes from System32, so none can be planted beside it.
build/prebuilt/tfcheck.exe: $(TFCHECK_WINDOWS:%.c=build/tfcheck/windows/%.o)
	@mkdir -p $(@D)
	$(MINGW) -s -Wl,--gc-sections,--no-insert-timestamp $^ -lsetupapi -o $@

# For the tests: a sanitised build, and the stand-in driver for both systems.
STAND_IN_DRIVER := tests/tfcheck/stand_ins/driver.c tests/tfcheck/stand_ins/ptx.c
TFCHECK_TEST_NEEDS := build/tfcheck/sanitized build/tfcheck/libcuda.so.1 build/tfcheck/nvcuda.dll
TEST_NEEDS += $(TFCHECK_TEST_NEEDS)

build/tfcheck/sanitized: $(TFCHECK_LINUX:%.c=build/sanitized/%.o)
	$(CC) $(SANITIZE) $^ -o $@

build/tfcheck/libcuda.so.1: $(STAND_IN_DRIVER)
	@mkdir -p $(@D)
	$(CC) $(WARNINGS) -O2 -shared -fPIC -Wl,-soname,$(@F) $^ -o $@

build/tfcheck/nvcuda.dll: $(STAND_IN_DRIVER) tests/tfcheck/stand_ins/nvcuda.rc
	@mkdir -p $(@D)
	x86_64-w64-mingw32-windres $(lastword $^) $@.o
	$(MINGW) $(WARNINGS) -O2 -shared $(STAND_IN_DRIVER) $@.o -o $@

test-tfcheck: setup-test site $(TFCHECK_TEST_NEEDS)
	$(PYTHON) -m pytest -m slow tests/tfcheck

bench: bench-tfcheck
bench-tfcheck: setup-test site $(TFCHECK_TEST_NEEDS)
	PYTHONPATH=tests:tests/tfcheck $(PYTHON) tests/bench/tfcheck_quick.py

$(TFCHECK_WINDOWS_ONLY:%=build/tidy/%.ok): TIDY_FLAGS = --target=x86_64-w64-mingw32 -std=c11 \
	-Igenerator $(WINDOWS_FLAGS)

# The seeds are nearly all headers, so that most changes reach the readers.
FUZZ_SEEDS_binary = $(addprefix build/fuzz/seed.,so dll cache)
fuzz-binary: $(FUZZ_SEEDS_binary)
build/fuzz/binary: $(addprefix build/fuzz/objects/generator/tfcheck/,probe/binary.o str.o)

build/fuzz/seed.so: tests/tfcheck/stand_ins/library.c
	@mkdir -p $(@D)
	$(CC) -shared -fPIC -s -nostartfiles -Wl,-z,noseparate-code,-z,norelro,-rpath,/lib $< -o $@

build/fuzz/seed.dll: tests/tfcheck/stand_ins/library.c build/tfcheck/nvcuda.dll
	@mkdir -p $(@D)
	$(MINGW) -shared -s -nostartfiles -Wl,--entry=0,--file-alignment=16 $< $(lastword $^).o -o $@

build/fuzz/seed.cache: build/fuzz/seed.so
	mkdir -p $@.root/lib && cp $< $@.root/lib/libc.so.6
	/sbin/ldconfig -r $@.root -c compat -C /cache /lib && mv $@.root/cache $@

-include $(shell find $(addprefix build/tfcheck/,linux windows sanitized) -name '*.d' 2>/dev/null)
