# Each test file is a target of its own, such as `make test-unit-number` or `make test-yatzy`.
UNIT_TESTS := $(patsubst tests/unit/%.c,test-unit-%,$(wildcard tests/unit/*.c))
COMMAND_TESTS := $(patsubst tests/commands/%.bats,test-%,$(wildcard tests/commands/*.bats))
JOBS = $(if $(findstring -j,$(MAKEFLAGS)),,-j$(shell nproc))

.PHONY: test test-all $(UNIT_TESTS) $(COMMAND_TESTS)

test: | needs-build needs-report needs-test ## Run the tests
	@$(MAKE) --no-print-directory --output-sync=target $(JOBS) test-all

test-all: $(COMMAND_TESTS) $(UNIT_TESTS)
	@echo "All $(words $^) test files passed."

$(UNIT_TESTS): test-unit-%: $(BUILD)/tests/unit/%
	@$<

$(COMMAND_TESTS): test-%: tests/commands/%.bats $(AZAR)
	@BUILD=$(abspath $(BUILD)) bats --tap $<

$(BUILD)/tests/unit/%: $(BUILD)/tests/unit/%.o $(CORE)
	$(LINK) -o $@ $^ -lcmocka $(LIBRARIES)
