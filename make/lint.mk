# `make lint FILES="a.c b.sh"` checks only those files.
FILES ?= $(shell find . -name .git -prune -o -path ./build -prune -o -type f -printf '%P\n')
C_FILES = $(filter %.c %.h,$(FILES))
SHELL_FILES = $(filter %.sh %.bash %.bats .ci/run,$(FILES))
PYTHON_FILES = $(filter %.py,$(FILES))
TIDY_FLAGS = $(LANGUAGE) -DISA=portable $$(mpicc --showme:compile)

.PHONY: lint format layers

lint: | needs-lint ## Check the format, and run the linters for C, shell and Python
	$(if $(C_FILES),@clang-format --dry-run --Werror $(C_FILES))
	$(if $(SHELL_FILES),@shellcheck --external-sources $(SHELL_FILES))
	$(if $(PYTHON_FILES),@flake8 --max-line-length 100 $(PYTHON_FILES))
	$(if $(PYTHON_FILES),@mypy --strict --ignore-missing-imports --allow-untyped-decorators \
		--no-error-summary --cache-dir $(BUILD)/mypy $(PYTHON_FILES))
	@echo $(filter %.c,$(C_FILES)) | xargs -r -n 1 | \
		xargs -r -P $(shell nproc) -I {} clang-tidy --quiet {} -- $(TIDY_FLAGS) -fno-caret-diagnostics

layers: $(CORE_OBJECTS) ## Check what includes what, and that only cli/ prints or exits
	@scripts/check-layers.sh $^

format: | needs-goals ## Format the C files
	@clang-format -i $(C_FILES)
