# What all the goals lack is checked first and together, so that it gets one line, even under -j.
.PHONY: needs-goals
$(NEEDS): needs-goals
needs-goals: $(filter setup,$(MAKECMDGOALS))
	@scripts/setup.sh check $(filter-out setup,$(MAKECMDGOALS))
