#include "sim/yatzy/machine.h"

#include "base/memory.h"

#include <string.h>

// These decide which games the machine plays, so changing them changes the stream.
enum { MOST_POSITIONS = 1 << 16, MOST_WORDS = 1 << 23, MOST_MOVES = 1 << 20 };
enum { SLOTS = 2 * MOST_POSITIONS };

// For each cell, how many of the faces that can still be chosen have that count. Then the dice
// left.
typedef uint16_t Census[YATZY_MOST_CELLS + 1];

typedef struct {
    const YatzyRules *rules;
    const YatzyPolicy *policy;
    uint32_t cells;
    YatzyMachine *machine;
    uint16_t *censuses; // of each position, cells + 1 words long
    uint32_t *slots;    // a hash table of positions plus 1
    size_t moves, position_room, census_room, bound_room, target_room;
    bool too_large;
    Error *error;
} Builder;

static uint32_t best_cell(const Builder *builder, const Census census) {
    uint32_t best = 0;
    for (uint32_t cell = 0; cell < builder->cells; cell++)
        if (census[cell] && builder->policy->rank[cell] > builder->policy->rank[best])
            best = cell;
    return best;
}

// Forgets each face that could not pass the best one, even with all the dice that are left.
static void forget_hopeless(const Builder *builder, Census census) {
    const uint16_t *const rank = builder->policy->rank;
    const uint32_t best = best_cell(builder, census), left = census[builder->cells];
    for (uint32_t cell = 0; cell < builder->cells; cell++)
        if (census[cell] && rank[cell + left] <= rank[best])
            census[cell] = cell == best;
}

static bool find_position(Builder *builder, Census census, uint32_t *position) {
    forget_hopeless(builder, census);
    YatzyMachine *const machine = builder->machine;
    const size_t words = builder->cells + 1;
    uint64_t hash = 0;
    for (size_t word = 0; word < words; word++)
        hash = (hash + census[word] + 1) * 0x9e3779b97f4a7c15;
    size_t slot = (hash >> 32) % SLOTS;
    for (; builder->censuses && builder->slots[slot]; slot = (slot + 1) % SLOTS) {
        *position = builder->slots[slot] - 1;
        if (memcmp(builder->censuses + *position * words, census, words * sizeof *census) == 0)
            return true;
    }
    const size_t count = machine->count + 1;
    builder->too_large = count > MOST_POSITIONS || count * words > MOST_WORDS;
    if (builder->too_large ||
        !reserve(&builder->censuses, &builder->census_room, count * words, sizeof *census,
                 builder->error) ||
        !reserve(&machine->positions, &builder->position_room, count, sizeof(YatzyPosition),
                 builder->error))
        return false;
    *position = (uint32_t)machine->count++;
    builder->slots[slot] = *position + 1;
    memcpy(builder->censuses + *position * words, census, words * sizeof *census);
    machine->positions[*position].left = census[builder->cells];
    return true;
}

static bool add_move(Builder *builder, uint32_t from, uint64_t bound, Census census) {
    YatzyMachine *const machine = builder->machine;
    const size_t move = builder->moves++;
    builder->too_large = move == MOST_MOVES;
    if (builder->too_large ||
        !reserve(&machine->bounds, &builder->bound_room, move + 1, sizeof bound, builder->error) ||
        !reserve(&machine->targets, &builder->target_room, move + 1, sizeof from, builder->error))
        return false;
    machine->bounds[move] = bound;
    machine->positions[from].count++;
    return find_position(builder, census, &machine->targets[move]);
}

// The position before a throw.
static void hold(const Builder *builder, uint32_t family, uint32_t count, Census census) {
    const YatzyRules *const rules = builder->rules;
    memset(census, 0, builder->cells * sizeof *census);
    census[builder->cells] = (uint16_t)(rules->dice - count);
    if (!count || rules->keep != KEEP_FIRST)
        for (uint32_t other = 0; other < rules->family_count; other++)
            census[yatzy_cell(rules, other, 0)] =
                (uint16_t)(rules->families[other].faces - (other == family));
    census[yatzy_cell(rules, family, count)]++;
}

static bool add_choice(Builder *builder, uint32_t from, Census census) {
    const uint32_t dice = builder->rules->dice, cell = best_cell(builder, census);
    if (builder->policy->kept[cell] == dice)
        return true;
    hold(builder, cell / (dice + 1), builder->policy->kept[cell], census);
    return add_move(builder, from, 1, census);
}

// A move for the faces of each cell, and one for all the forgotten faces.
static bool add_die(Builder *builder, uint32_t from, Census census) {
    const YatzyRules *const rules = builder->rules;
    uint64_t bound = 0;
    census[builder->cells]--;
    Census next = {0};
    for (uint32_t cell = 0; cell < builder->cells; cell++) {
        if (!census[cell])
            continue;
        memcpy(next, census, (builder->cells + 1) * sizeof *census);
        next[cell]--;
        next[cell + 1]++;
        bound += census[cell] * rules->families[cell / (rules->dice + 1)].weight;
        if (!add_move(builder, from, bound, next))
            return false;
    }
    return bound == rules->die.total || add_move(builder, from, rules->die.total, census);
}

static bool explore(Builder *builder) {
    const size_t words = builder->cells + 1;
    Census census;
    uint32_t start;
    hold(builder, 0, 0, census);
    bool going = find_position(builder, census, &start);
    for (uint32_t from = 0; going && from < builder->machine->count; from++) {
        memcpy(census, builder->censuses + from * words, words * sizeof *census);
        builder->machine->positions[from].first = (uint32_t)builder->moves;
        going = census[builder->cells] ? add_die(builder, from, census)
                                       : add_choice(builder, from, census);
    }
    return going;
}

bool yatzy_machine_build(YatzyMachine *machine, const YatzyPlayer *player, Error *error) {
    *machine = (YatzyMachine){.dice = player->rules->dice};
    Builder builder = {.rules = player->rules,
                       .policy = player->policy,
                       .cells = yatzy_cells(player->rules),
                       .machine = machine,
                       .slots = allocate(SLOTS, sizeof(uint32_t), error),
                       .error = error};
    const bool built = builder.slots && explore(&builder);
    free(builder.slots);
    free(builder.censuses);
    if (builder.too_large)
        yatzy_machine_free(machine);
    return built || builder.too_large;
}

void yatzy_machine_free(YatzyMachine *machine) {
    free(machine->positions);
    free(machine->bounds);
    free(machine->targets);
    *machine = (YatzyMachine){0};
}
