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

extern const Command YATZY_COMMAND, SEVENHALF_COMMAND, SEVENHALF_COURSE_COMMAND, DICE_COMMAND,
    CHAIN_COMMAND, RNG_COMMAND, CUBE_PLAY_COMMAND, CUBE_ANALYZE_COMMAND, CUBE_MATCH_COMMAND,
    CUBE_PERFT_COMMAND, CUBE_NODES_COMMAND, SEAT_PLAN_COMMAND, SEAT_CHECK_COMMAND,
    SEAT_SEARCH_COMMAND, MERGE_COMMAND;

// These give NULL if there is none.
const Command *command_find(const char *name);
const Game *command_find_game(const char *name);

// Does what the program's command line says.
bool command_dispatch(int count, char **words, Error *error);
