#include "rules/tally.h"

#include "base/memory.h"

#include <string.h>

bool tally_alloc(Tally *tally, size_t bins, size_t extras, Error *error) {
    *tally = (Tally){.bins = bins, .extra_count = extras};
    tally->counts = allocate(bins + extras, sizeof *tally->counts, error);
    tally->extras = tally->counts ? tally->counts + bins : NULL;
    return tally->counts != NULL;
}

void tally_free(Tally *tally) {
    free(tally->counts);
    *tally = (Tally){0};
}

void tally_clear(Tally *tally) {
    memset(tally->counts, 0, tally->used * sizeof *tally->counts);
    memset(tally->extras, 0, tally->extra_count * sizeof *tally->extras);
    tally->trials = tally->used = 0;
    tally->tail_sum = tally->tail_squares = 0;
    tally->is_cut = false;
}

void tally_merge(Tally *sum, const Tally *part) {
    sum->trials += part->trials;
    for (size_t bin = 0; bin < part->used; bin++)
        sum->counts[bin] += part->counts[bin];
    sum->used = part->used > sum->used ? part->used : sum->used;
    sum->tail_sum += part->tail_sum;
    sum->tail_squares += part->tail_squares;
    for (size_t extra = 0; extra < part->extra_count; extra++)
        sum->extras[extra] += part->extras[extra];
}
