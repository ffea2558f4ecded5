# The same program, with cli/mpi/cluster.c in place of cli/cluster.c.
AZAR_MPI := $(BUILD)/azar-mpi

.PHONY: mpi
mpi: $(AZAR_MPI) ## Build build/azar-mpi, the same program on Open MPI

$(AZAR_MPI): $(filter-out $(BUILD)/cli/cluster.o,$(CLI_OBJECTS)) $(BUILD)/cli/mpi/cluster.o $(CORE)
	$(LINK) -o $@ $^ $(LIBRARIES) $$(mpicc --showme:link)

$(BUILD)/cli/mpi/cluster.o: cli/mpi/cluster.c | needs-mpi
	@mkdir -p $(@D)
	$(COMPILE) $$(mpicc --showme:compile) -c -o $@ $<

test-merge: $(AZAR_MPI)
