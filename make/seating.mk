.PHONY: seating-sweep

seating-sweep: $(AZAR) ## Check and time `seat plan` on some 370 sizes (two minutes)
	@tests/seating-sweep.sh $(AZAR) $(BUILD)/seating-sweep
