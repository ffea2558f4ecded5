// With Q the chances between states, the throws left have the means t = (I - Q)^-1 1, and the mean
// squares (I - Q)^-1 (2t - 1).
#include "analysis/yatzy/moments.h"

#include "analysis/fraction.h"

typedef struct {
    uint32_t size;
    mpq_t matrix[YATZY_FRACTION_STATES][YATZY_FRACTION_STATES]; // I - Q, then its factors
    mpq_t vector[YATZY_FRACTION_STATES];
    mpq_t product;
} System;

static void subtract_product(System *system, mpq_t from, const mpq_t a, const mpq_t b) {
    mpq_mul(system->product, a, b);
    mpq_sub(from, from, system->product);
}

static void system_init(System *system, const YatzyWays *ways) {
    uint32_t states[YATZY_FRACTION_STATES] = {0};
    system->size = 0;
    for (uint32_t state = 0; state < ways->states; state++)
        if (mpz_sgn(ways->totals[state]))
            states[system->size++] = state;
    mpq_init(system->product);
    for (uint32_t row = 0; row < system->size; row++) {
        mpq_init(system->vector[row]);
        for (uint32_t column = 0; column < system->size; column++) {
            mpq_ptr cell = system->matrix[row][column];
            mpq_init(cell);
            mpq_set_den(cell, ways->totals[states[row]]);
            mpz_mul_ui(mpq_numref(cell), mpq_denref(cell), row == column);
            mpz_sub(mpq_numref(cell), mpq_numref(cell),
                    ways->ways[states[row] * ways->states + states[column]]);
            mpq_canonicalize(cell);
        }
    }
}

static void system_clear(System *system) {
    mpq_clear(system->product);
    for (uint32_t row = 0; row < system->size; row++) {
        mpq_clear(system->vector[row]);
        for (uint32_t column = 0; column < system->size; column++)
            mpq_clear(system->matrix[row][column]);
    }
}

// The game can end from every state, so no pivot is 0.
static void factorise(System *system) {
    for (uint32_t pivot = 0; pivot < system->size; pivot++)
        for (uint32_t row = pivot + 1; row < system->size; row++) {
            mpq_t *const cells = system->matrix[row];
            mpq_div(cells[pivot], cells[pivot], system->matrix[pivot][pivot]);
            for (uint32_t column = pivot + 1; column < system->size; column++)
                subtract_product(system, cells[column], cells[pivot],
                                 system->matrix[pivot][column]);
        }
}

static void solve(System *system) {
    mpq_t *const vector = system->vector;
    for (uint32_t row = 0; row < system->size; row++)
        for (uint32_t column = 0; column < row; column++)
            subtract_product(system, vector[row], system->matrix[row][column], vector[column]);
    for (uint32_t row = system->size; row-- > 0;) {
        for (uint32_t column = row + 1; column < system->size; column++)
            subtract_product(system, vector[row], system->matrix[row][column], vector[column]);
        mpq_div(vector[row], vector[row], system->matrix[row][row]);
    }
}

bool yatzy_moment_fractions(const YatzyRules *rules, const YatzyWays *ways, char **mean,
                            char **variance, Error *error) {
    *mean = *variance = NULL;
    if (rules->dice > YATZY_FRACTION_DICE || rules->die.total > YATZY_FRACTION_WEIGHT ||
        rules->dice * rules->family_count > YATZY_FRACTION_STATES)
        return true;
    System system;
    system_init(&system, ways);
    factorise(&system);
    for (uint32_t row = 0; row < system.size; row++)
        mpq_set_ui(system.vector[row], 1, 1);
    solve(&system);
    mpq_t exact_mean;
    mpq_init(exact_mean);
    mpq_set(exact_mean, system.vector[0]);
    for (uint32_t row = 0; row < system.size; row++) {
        mpq_ptr cell = system.vector[row];
        mpq_mul_2exp(cell, cell, 1);
        mpz_sub(mpq_numref(cell), mpq_numref(cell), mpq_denref(cell));
    }
    solve(&system);
    subtract_product(&system, system.vector[0], exact_mean, exact_mean);
    const bool written = (*mean = fraction_text(exact_mean, error)) &&
                         (*variance = fraction_text(system.vector[0], error));
    mpq_clear(exact_mean);
    system_clear(&system);
    return written;
}
