FUZZ := $(BUILD)/fuzz
FUZZ_SECONDS ?= 600
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

.PHONY: fuzz

fuzz: $(AZAR) | needs-goals ## Feed damaged files to every reader, for FUZZ_SECONDS
	@$(MAKE) --no-print-directory $(JOBS) BUILD=$(FUZZ) CC=clang CFLAGS='$(FUZZ_CFLAGS)' $(FUZZ)/readers
	@PATH="$(abspath $(BUILD)):$$PATH" tests/fuzz/samples.sh $(FUZZ)/corpus
	$(FUZZ)/readers -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=60 -close_fd_mask=3 \
		-print_funcs=0 -print_final_stats=1 -dict=tests/fuzz/words.txt -artifact_prefix=$(FUZZ)/ $(FUZZ)/corpus

$(BUILD)/readers: $(BUILD)/tests/fuzz/readers.o $(filter-out %/main.o,$(CLI_OBJECTS)) $(CORE)
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBRARIES)
