#include "sim/sevenhalf/positions.h"

#include "base/memory.h"
#include "sim/sevenhalf/decide.h"

#include <string.h>

enum { SLOT_BITS = 17, SLOTS = 1 << SLOT_BITS };
_Static_assert(SLOTS > 2 * SEVENHALF_HANDS * (SEVENHALF_HANDS + SEVENHALF_STRATEGIES),
               "the hash table stays under half full");

static const uint32_t UNKNOWN = UINT32_MAX;
static const SevenhalfHand NO_HAND;

typedef struct {
    const SevenhalfRules *rules;
    SevenhalfStrategy strategy;
    Positions *positions;
    Error *error;
    bool failed;
    uint32_t slots[SLOTS]; // a hash table of the positions so far
    // The positions found, by the key of a hand.
    uint32_t bettor_holds[SEVENHALF_KEYS], bettor_stands[SEVENHALF_KEYS],
        bank_holds[SEVENHALF_KEYS];
} Builder;

// The position with one player to move on `hand`, while `other` lies on the table.
typedef uint32_t Turn(Builder *builder, const SevenhalfHand *hand, const SevenhalfHand *other);

static uint32_t find_or_add(Builder *builder, const Position *position) {
    Positions *const positions = builder->positions;
    uint64_t hash = 0;
    for (uint32_t at = 0; at < position->classes; at++)
        hash = (hash + ((uint64_t)position->next[at] << 16 | position->bounds[at])) *
               0x9e3779b97f4a7c15;
    size_t slot = hash >> (64 - SLOT_BITS);
    for (; builder->slots[slot]; slot = (slot + 1) % SLOTS)
        if (memcmp(&positions->list[builder->slots[slot]], position, sizeof *position) == 0)
            return builder->slots[slot];
    if (!reserve(&positions->list, &positions->capacity, positions->count + 1, sizeof *position,
                 builder->error)) {
        builder->failed = true;
        return POSITION_LOST;
    }
    positions->list[positions->count] = *position;
    return builder->slots[slot] = (uint32_t)positions->count++;
}

// Where cards go back, one suit serves as the pack.
static uint32_t cards_left(const SevenhalfRules *rules, uint32_t kind, const SevenhalfHand *hand,
                           const SevenhalfHand *other) {
    const uint32_t supply = sevenhalf_supply(rules, kind);
    return rules->decks ? supply - hand->held[kind] - other->held[kind] : supply / SEVENHALF_SUITS;
}

static uint32_t draw(Builder *builder, Turn *turn, const SevenhalfHand *hand,
                     const SevenhalfHand *other) {
    Position position = {0};
    uint32_t pack = 0;
    for (uint32_t by_value = 0; by_value < SEVENHALF_KINDS; by_value++) {
        const uint32_t kind = by_value ? by_value - 1 : SEVENHALF_FACE;
        const uint32_t left = cards_left(builder->rules, kind, hand, other);
        if (!left)
            continue;
        SevenhalfHand taken = *hand;
        sevenhalf_take(&taken, kind);
        const uint32_t next = turn(builder, &taken, other);
        if (!position.classes || position.next[position.classes - 1] != next)
            position.next[position.classes++] = next;
        pack += left;
        position.bounds[position.classes - 1] = (uint16_t)pack;
    }
    return find_or_add(builder, &position);
}

static uint32_t ending(const Builder *builder, bool bettor_wins) {
    return sevenhalf_counts_as_win(builder->rules, bettor_wins) ? POSITION_WON : POSITION_LOST;
}

static uint32_t bank_turn(Builder *builder, const SevenhalfHand *bank,
                          const SevenhalfHand *bettor) {
    if (bank->score > SEVENHALF_LIMIT)
        return ending(builder, true);
    uint32_t *const known = &builder->bank_holds[bank->key];
    if (*known == UNKNOWN)
        *known = sevenhalf_bank_draws(builder->rules, bettor, bank)
                     ? draw(builder, bank_turn, bank, bettor)
                     : ending(builder, sevenhalf_bettor_leads(builder->rules, bettor, bank));
    return *known;
}

static uint32_t stand(Builder *builder, const SevenhalfHand *bettor) {
    uint32_t *const known = &builder->bettor_stands[bettor->key];
    if (*known == UNKNOWN) {
        memset(builder->bank_holds, 0xff, sizeof builder->bank_holds);
        *known = bank_turn(builder, &NO_HAND, bettor);
    }
    return *known;
}

static uint32_t bettor_turn(Builder *builder, const SevenhalfHand *bettor,
                            const SevenhalfHand *bank) {
    if (bettor->score > SEVENHALF_LIMIT)
        return ending(builder, false);
    uint32_t *const known = &builder->bettor_holds[bettor->key];
    if (*known == UNKNOWN)
        *known = sevenhalf_bettor_draws(builder->rules, builder->strategy, bettor)
                     ? draw(builder, bettor_turn, bettor, bank)
                     : stand(builder, bettor);
    return *known;
}

bool positions_alloc(Positions *positions, const SevenhalfRules *rules,
                     const SevenhalfPolicy *optimal, Error *error) {
    *positions = (Positions){.count = FIRST_OPEN_POSITION};
    Builder *const builder = allocate(1, sizeof *builder, error);
    if (!builder)
        return false;
    builder->rules = rules;
    builder->positions = positions;
    builder->error = error;
    memset(builder->bettor_stands, 0xff, sizeof builder->bettor_stands);
    // Every strategy is listed, so that the order of the draws never depends on which are played.
    for (uint32_t number = 0; number < SEVENHALF_STRATEGIES; number++) {
        builder->strategy = sevenhalf_strategy(number, optimal);
        memset(builder->bettor_holds, 0xff, sizeof builder->bettor_holds);
        positions->starts[number] = bettor_turn(builder, &NO_HAND, &NO_HAND);
    }
    const bool built = !builder->failed;
    free(builder);
    return built;
}

void positions_free(Positions *positions) {
    free(positions->list);
    *positions = (Positions){0};
}
