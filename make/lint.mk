# `make lint FILES="a.c b.sh"` checks only those files.
FILES ?= $(shell find . -path ./.git -prune -o -path ./build -prune -o -type f -printf '%P\n')
C_FILES = $(filter %.c %.h,$(FILES))
SHELL_FILES = $(filter %.sh %.bash %.bats .ci/run,$(FILES))
TIDY_FLAGS = $(LANGUAGE) -DISA=portable $(shell mpicc --showme:compile 2>/dev/null)

.PHONY: lint format

lint: | needs-lint ## Check the format, and run clang-tidy and shellcheck
	$(if $(C_FILES),@clang-format --dry-run --Werror $(C_FILES))
	$(if $(SHELL_FILES),@shellcheck --external-sources $(SHELL_FILES))
	@echo $(filter %.c,$(C_FILES)) | xargs -r -n 1 | \
		xargs -r -P $(shell nproc) -I {} clang-tidy --quiet {} -- $(TIDY_FLAGS) -fno-caret-diagnostics

format: | needs-lint ## Format the C files
	@clang-format -i $(C_FILES)
