# `make setup site` builds the guide and `make test` tests it. Each area adds its rules in mk/.

MAKEFLAGS += --no-builtin-rules
.DEFAULT_GOAL := site
.DELETE_ON_ERROR:
.PHONY: has-setup prebuilt site setup test test-unit lint bench clean

VERSION := 0.1.0
PYTHON := .tools/bin/python
ZIG := $(PYTHON) -m ziglang
WARNINGS := -Wall -Wextra -Wshadow -Wvla -Wstrict-prototypes -Wno-missing-field-initializers -Werror
SANITIZE := -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all

# These read the lists that the areas add to, so they come last.
LAST := mk/setup.mk mk/test.mk mk/lint.mk
include mk/tfguide.mk $(filter-out mk/tfguide.mk $(LAST),$(sort $(wildcard mk/*.mk))) $(LAST)

prebuilt: $(PREBUILT)

# Without this, a missing setup would show as a compiler that is not found.
has-setup:
	@test -x $(PYTHON) || { echo "Run \`make setup\` first: it installs the compilers." >&2; exit 1; }

site: has-setup build/tfguide prebuilt
	build/tfguide build

clean:
	rm -rf build
