# The cube's tuner and measurements. docs/cube.md explains them.
CUBE_LAB := $(BUILD)/cube-lab
CUBE_LAB_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard bench/cube/*.c))

$(CUBE_LAB): $(CUBE_LAB_OBJECTS) $(CORE)
	$(LINK) -o $@ $^ $(LIBRARIES)

# Only the fitting of weights is built for this very processor: the player runs as it ships.
$(BUILD)/bench/cube/train_%.o: CFLAGS += -O3 -march=native -ffast-math -Wno-psabi
