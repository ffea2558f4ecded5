#include "sim/yatzy/plain.h"

#include "base/interrupt.h"
#include "sim/engine/roll.h"

enum { FACE_BITS = 16, THROWS_BETWEEN_POLLS = 1 << 16 };

// The best claim wins: by rank, and then the higher face.
static uint32_t claim(const YatzyPlayer *player, uint32_t face, uint32_t count) {
    const YatzyRules *const rules = player->rules;
    const uint32_t rank = player->policy->rank[yatzy_cell(rules, rules->family_of[face], count)];
    return rank << FACE_BITS | face;
}

// `counts` has a zero for each face, before and after.
static YatzyHold choose(const YatzyPlayer *player, YatzyHold held, const uint16_t *thrown,
                        uint8_t *counts) {
    const YatzyRules *const rules = player->rules;
    const uint32_t dice = rules->dice - held.count;
    uint32_t best = claim(player, held.face, held.count);
    counts[held.face] = (uint8_t)held.count;
    for (uint32_t die = 0; die < dice; die++) {
        const uint32_t offer = claim(player, thrown[die], ++counts[thrown[die]]);
        best = offer > best ? offer : best;
    }
    const uint32_t face = best & ((1 << FACE_BITS) - 1);
    const uint32_t cell = yatzy_cell(rules, rules->family_of[face], counts[face]);
    counts[held.face] = 0;
    for (uint32_t die = 0; die < dice; die++)
        counts[thrown[die]] = 0;
    return (YatzyHold){face, player->policy->kept[cell]};
}

// Whether no throw can make the player change face.
static bool is_committed(const YatzyRules *rules, YatzyHold held) {
    return rules->keep == KEEP_FIRST ? held.count > 0
                                     : rules->keep == KEEP_MOST && 2 * held.count > rules->dice;
}

YatzyHold yatzy_choose(const YatzyPlayer *player, const uint16_t *faces) {
    uint8_t counts[DIE_MOST_SIDES] = {0};
    return choose(player, (YatzyHold){0}, faces, counts);
}

bool yatzy_play_plain(const void *player, const Block *block, Tally *tally) {
    const YatzyRules *const rules = ((const YatzyPlayer *)player)->rules;
    Generator generator = block_generator(block, block->key);
    uint8_t counts[DIE_MOST_SIDES] = {0};
    YatzyThrow throw = {0};
    for (uint64_t trial = 0; trial < block->trials; trial++) {
        throw.trial = block->first_trial + trial;
        throw.number = 0;
        for (YatzyHold kept = {0}; kept.count < rules->dice;) {
            const YatzyHold held = kept;
            for (uint32_t die = 0; die < rules->dice - held.count; die++) {
                throw.thrown[die] = (uint16_t)roll(&rules->die, &generator);
                kept.count += throw.thrown[die] == held.face;
            }
            if (!is_committed(rules, held))
                kept = choose(player, held, throw.thrown, counts);
            throw.held = held;
            throw.kept = kept;
            if (++throw.number % THROWS_BETWEEN_POLLS == 0 && interrupt_requested())
                return false;
            block_trace(block, &throw);
        }
        block_record(block, tally, trial, throw.number);
    }
    return true;
}
