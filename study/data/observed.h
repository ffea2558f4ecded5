// Reads a user's whole-number outcomes, listed one by one or counted in a table.
#pragma once

#include "study/data/source.h"

typedef struct {
    const char *outcome; // its heading in azar's own files, as in "throws"
    uint64_t most;       // the highest outcome that the game has, or 0 if there is no limit
    // `is_tail` marks the row of one of azar's own tables that counts all outcomes from there up.
    bool (*add)(void *context, uint64_t outcome, uint64_t count, bool is_tail, Error *error);
    void *context;
} Observer;

// Memory does not grow with the file. It holds from 1 to TALLY_MOST_TRIALS trials, or is refused.
bool observed_read(const DataSource *source, const Observer *observer, DataAccount *account,
                   Error *error);
