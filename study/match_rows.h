// A match's games as rows of a table, and back again.
#pragma once

#include "base/table.h"
#include "sim/cube/match.h"

// The trailing columns of the last row.
void match_put_terms(Table *table, const Match *match);

// A table of one game. For a game not played yet, only its columns are of use.
Table *match_game_row(const Match *match, size_t game, Error *error);

// Records the games in a file of such rows, after replaying each. A game is known by its round and
// engines, so the match may have gained entries or rounds since. A row that was cut off is dropped.
bool match_read_games(Match *match, const char *path, Error *error);

// Whether the file has some of the games of a match, any match, but not all.
bool match_file_is_unfinished(const char *path, uint64_t *played, uint64_t *planned);
