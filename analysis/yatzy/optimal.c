#include "analysis/yatzy/optimal.h"

#include <math.h>

// Closer values are a tie, so that rounding cannot make the policy differ between machines.
static const double TIE = 1e-11;

static bool at_most(double a, double b) {
    return a <= b * (1 + TIE);
}

// For each cell: how many of its dice are worth keeping, and the throws left after that.
static void value_cells(const YatzyRules *rules, const double *throws_left, YatzyPolicy *policy,
                        double *values) {
    for (uint32_t family = 0; family < rules->family_count; family++) {
        uint32_t kept = 0;
        double best = throws_left[0];
        for (uint32_t count = 1; count <= rules->dice; count++) {
            const double value = throws_left[yatzy_state(rules, family, count)];
            kept = at_most(value, best) ? count : kept;
            best = fmin(best, value);
            policy->kept[yatzy_cell(rules, family, count)] = (uint8_t)kept;
            values[yatzy_cell(rules, family, count)] = best;
        }
    }
}

void yatzy_improve_policy(const YatzyRules *rules, const double *throws_left, YatzyPolicy *policy) {
    double values[YATZY_MOST_CELLS];
    uint32_t ranked[YATZY_MOST_STATES] = {0}; // the counts of each family that have their rank
    *policy = (YatzyPolicy){0};
    value_cells(rules, throws_left, policy, values);
    for (uint32_t rank = 1; rank <= rules->family_count * rules->dice; rank++) {
        uint32_t worst = 0, worst_family = 0;
        for (uint32_t family = 0; family < rules->family_count; family++) {
            const uint32_t cell = yatzy_cell(rules, family, ranked[family] + 1);
            if (ranked[family] < rules->dice && (!worst || !at_most(values[cell], values[worst]) ||
                                                 (at_most(values[worst], values[cell]) &&
                                                  policy->kept[cell] < policy->kept[worst]))) {
                worst = cell;
                worst_family = family;
            }
        }
        policy->rank[worst] = (uint16_t)rank;
        ranked[worst_family]++;
    }
}
