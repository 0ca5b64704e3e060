# The advisor as WebAssembly, its score on a file of logs, and its benchmark.

.PHONY: test-plans score-logs bench-advisor

APT_TEST += nodejs
PREBUILT += build/prebuilt/advisor.wasm

WASM_SOURCES := $(wildcard generator/advisor/*.c) generator/advisor/wasm/exports.c
WASM_FLAGS := -std=c11 -Igenerator -ffreestanding

# The first WebAssembly standard and no more, so that old browsers run it.
build/prebuilt/advisor.wasm: $(WASM_SOURCES) $(wildcard generator/advisor/*.h)
	@mkdir -p $(@D)
	$(ZIG) cc -target wasm32-freestanding -mcpu=mvp $(WASM_FLAGS) $(WARNINGS) -O2 -s \
		-Wl,--no-entry -Wl,-z,stack-size=262144 $(WASM_SOURCES) -o $@

build/tidy/generator/advisor/wasm/exports.c.ok: TIDY_FLAGS = --target=wasm32 $(WASM_FLAGS)

# The planner's property test with every card, where `make test` takes one of each generation.
test-plans: build/unit/test_plan_properties
	$< --every-card

FUZZ_SEEDS_log = build/fuzz/log-seeds/*
fuzz-log: build/fuzz/log-seeds
build/fuzz/log-seeds: tests/fuzz/log_seeds.py $(wildcard content/errors/*.yaml) | setup-test
	rm -rf $@ && $(PYTHON) $< $@

# make score-logs LOGS=FILE.jsonl; each line has `log` and `expect`, the right first answers.
score-logs: site
	PYTHONPATH=tests:tests/advisor $(PYTHON) tests/advisor/score_logs.py $(LOGS)

bench: bench-advisor
bench-advisor: site
	PYTHONPATH=tests:tests/advisor $(PYTHON) tests/bench/advisor_speed.py
