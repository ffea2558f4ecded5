#include "sim/yatzy/kernel.h"

#include "base/interrupt.h"
#include "sim/engine/roll.h"

// The games in one position.
typedef struct {
    uint64_t games;
    uint32_t next; // in its list, plus 1
} Group;

// The groups that have games are listed by how many dice they have left to throw.
typedef struct {
    const YatzyMachine *machine;
    Group *groups;
    uint32_t lists[YATZY_MOST_DICE + 1]; // the first group of each, plus 1
    Dealer dealer;
} Crowd;

static void join(Crowd *crowd, uint32_t position, uint64_t games) {
    Group *const group = &crowd->groups[position];
    if (games && !group->games) {
        uint32_t *const list = &crowd->lists[crowd->machine->positions[position].left];
        group->next = *list;
        *list = position + 1;
    }
    group->games += games;
}

// Takes a group off a list, and returns its games. With 0 the list was empty.
static uint64_t take(Crowd *crowd, uint32_t left, const YatzyPosition **position) {
    if (!crowd->lists[left])
        return 0;
    Group *const group = &crowd->groups[crowd->lists[left] - 1];
    const uint64_t games = group->games;
    *position = &crowd->machine->positions[crowd->lists[left] - 1];
    crowd->lists[left] = group->next;
    group->games = 0;
    return games;
}

static void throw_dice(Crowd *crowd) {
    const YatzyMachine *const machine = crowd->machine;
    const YatzyPosition *position;
    uint64_t counts[YATZY_MOST_CELLS + 1];
    for (uint32_t left = machine->dice; left > 0; left--)
        for (uint64_t games; (games = take(crowd, left, &position));) {
            deal(&crowd->dealer, machine->bounds + position->first, position->count, games, counts);
            for (uint32_t move = 0; move < position->count; move++)
                join(crowd, machine->targets[position->first + move], counts[move]);
        }
}

// Returns how many games are over.
static uint64_t keep_dice(Crowd *crowd) {
    const YatzyPosition *position;
    uint64_t over = 0;
    for (uint64_t games; (games = take(crowd, 0, &position));)
        if (position->count)
            join(crowd, crowd->machine->targets[position->first], games);
        else
            over += games;
    return over;
}

static bool play_crowd(const void *machine, const Block *block, Tally *tally) {
    Crowd crowd = {.machine = machine, .groups = block->scratch};
    dealer_open(&crowd.dealer, block->key, block->number);
    join(&crowd, 0, block->trials);
    for (uint64_t throws = 1, playing = block->trials; playing; throws++) {
        if (interrupt_requested())
            return false;
        throw_dice(&crowd);
        const uint64_t over = keep_dice(&crowd);
        tally_add(tally, throws, over);
        playing -= over;
    }
    return true;
}

static StreamKey key_of(const YatzyRules *rules, uint64_t seed, const char *kernel) {
    const StreamKey key = stream_key_with(stream_key(seed, kernel), rules->dice);
    return key_with_die(stream_key_with(key, rules->keep), &rules->die);
}

// A game throws about dice x sides dice. A block has `most` games, or fewer if they would throw
// more than `dice_thrown`.
static uint64_t block_size(const YatzyRules *rules, uint64_t most, uint64_t dice_thrown) {
    const uint64_t games = dice_thrown / rules->dice / rules->die.sides;
    return games < most ? games : most;
}

Kernel yatzy_plain_kernel(const YatzyPlayer *player, uint64_t seed) {
    return (Kernel){.play = yatzy_play_plain,
                    .game = player,
                    .key = key_of(player->rules, seed, "yatzy plain"),
                    .block_trials = block_size(player->rules, 1 << 16, 1 << 23)};
}

Kernel yatzy_fast_kernel(const YatzyPlayer *player, const YatzyMachine *machine, uint64_t seed) {
    Kernel kernel = yatzy_plain_kernel(player, seed);
    if (machine->count)
        kernel = (Kernel){.play = play_crowd,
                          .game = machine,
                          .block_trials = block_size(player->rules, 1 << 23, 1 << 30),
                          .scratch_bytes = machine->count * sizeof(Group)};
    kernel.key = key_of(player->rules, seed, "yatzy fast");
    return kernel;
}
