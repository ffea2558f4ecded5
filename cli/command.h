// The command table. Each command is one file in cli/commands/.
#pragma once

#include "cli/options.h"
#include "study/game.h"

typedef struct {
    const char *name;     // one word or two, as in "cube perft"
    const char *operands; // for the help, as in "FILE..."; NULL for none
    size_t least_operands, most_operands;
    const char *purpose;  // one line
    const char *details;  // a paragraph for the help, or NULL
    const char *examples; // command lines, each ending in a newline
    const Option *options;
    bool (*run)(const Arguments *arguments, Error *error);
    const struct ChanceView *view; // for a game of chance, so that its shards can be merged
} Command;

#define PLANNED __attribute__((weak))
extern const Command YATZY_COMMAND PLANNED, SEVENHALF_COMMAND PLANNED,
    SEVENHALF_COURSE_COMMAND PLANNED, DICE_COMMAND PLANNED, CHAIN_COMMAND PLANNED,
    RNG_COMMAND PLANNED, CUBE_PLAY_COMMAND PLANNED, CUBE_ANALYZE_COMMAND PLANNED,
    CUBE_MATCH_COMMAND PLANNED, CUBE_PERFT_COMMAND PLANNED, CUBE_NODES_COMMAND PLANNED,
    SEAT_PLAN_COMMAND PLANNED, SEAT_CHECK_COMMAND PLANNED, SEAT_SEARCH_COMMAND PLANNED,
    MERGE_COMMAND PLANNED;

// These give NULL if there is none.
const Command *command_find(const char *name);
const Game *command_find_game(const char *name);

// Does what the program's command line says.
bool command_dispatch(int count, char **words, Error *error);
