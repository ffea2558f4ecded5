#include "study/match_rows.h"

#include "base/csv_out.h"
#include "base/sheet.h"
#include "study/seeded.h"

#include <stdio.h>
#include <string.h>

static const char *const RESULTS[] = {
    [CUBE_WHITE] = "white", [CUBE_BLUE] = "blue", [CUBE_NOBODY] = "draw"};

static const SheetForm FORM = {.headings = "game,white,blue,result,reason,moves",
                               .least_columns = 6,
                               .has_names = true,
                               .may_be_empty = true};

void match_put_terms(Table *table, const Match *match) {
    table_put_count(table, "total_games", match->game_count);
    table_put_count(table, "size", (uint64_t)match->terms.game.size);
    table_put_count(table, "level", (uint64_t)match->terms.game.level);
    table_put_count(table, "move_timeout", match->terms.game.move_timeout);
    table_put_count(table, "opening_moves", (uint64_t)match->terms.opening_moves);
    seeded_put(table, match->terms.seed);
}

Table *match_game_row(const Match *match, size_t game, Error *error) {
    Table *const table = table_alloc("", error);
    if (!table)
        return NULL;
    const MatchGame *const record = &match->games[game];
    CubeBoard opening;
    opening_set_up(match_opening(match, game), match->terms.game.size, &opening);
    table_add_row(table);
    table_put_count(table, "game", game + 1);
    table_put_text(table, "white", match->entries[record->white].name);
    table_put_text(table, "blue", match->entries[record->blue].name);
    table_put_text(table, "result", RESULTS[record->winner]);
    table_put_text(table, "reason", GAME_REASONS[record->reason]);
    table_put_text(table, "moves", record->moves);
    table_put_text(table, "detail", record->detail);
    table_put_count(table, "round", record->round + 1);
    table_put_text(table, "opening", cube_format_moves(&opening, 0).text);
    match_put_terms(table, match);
    if (table_check(table, error))
        return table;
    table_free(table);
    return NULL;
}

typedef struct {
    Match *match;
    const Sheet *sheet;
    const Table *model; // a row of this match
    const SheetRow *row;
} Reader;

static const char *cell(const Reader *reader, const char *column) {
    size_t at;
    return sheet_find(reader->sheet, column, &at) ? csv_unguard(sheet_cell(reader->row, at)) : "";
}

static bool check_terms(const Reader *reader, Error *error) {
    static const char *const TERMS[][2] = {{"size", "--size"},
                                           {"level", "--level"},
                                           {"move_timeout", "--move-timeout"},
                                           {"opening_moves", "--opening-moves"},
                                           {"seed", "--seed"},
                                           {"stream_version", "stream version"}};
    for (size_t at = 0; at < LENGTH(TERMS); at++) {
        const char *const text = cell(reader, TERMS[at][0]);
        const uint64_t wanted = table_count(reader->model, 0, TERMS[at][0]);
        uint64_t found;
        if (!sheet_count(text, &found) || found != wanted)
            return REFUSE(error, "played with %s '%.30s', not %s: resume on the same terms",
                          TERMS[at][1], text, format_wide(wanted).text);
    }
    return true;
}

static bool find_entry(const Reader *reader, const char *column, uint32_t *entry, Error *error) {
    const char *const name = cell(reader, column);
    for (*entry = 0; *entry < reader->match->entry_count; ++*entry)
        if (strcmp(reader->match->entries[*entry].name, name) == 0)
            return true;
    return REFUSE(error, "'%.200s' is not in this match: enter it again, or delete its rows", name);
}

static bool find_game(const Reader *reader, size_t *game, Error *error) {
    uint32_t white, blue;
    uint64_t round;
    if (!find_entry(reader, "white", &white, error) || !find_entry(reader, "blue", &blue, error))
        return false;
    if (white == blue || !sheet_count(cell(reader, "round"), &round) || round == 0)
        return REFUSE(error, "a game needs two different engines, and a round from 1");
    if (round > reader->match->terms.rounds)
        return REFUSE(error, "round %s is past the end of this match: raise --games",
                      format_wide(round).text);
    *game = match_game_index(reader->match, (uint32_t)round - 1, white, blue);
    return !reader->match->games[*game].is_played ||
           REFUSE(error, "this game is listed twice: delete one of its rows");
}

static size_t position_in(const char *const *words, size_t count, const char *word) {
    size_t at = 0;
    while (at < count && strcasecmp(words[at], word) != 0)
        at++;
    return at;
}

static bool read_end(const Reader *reader, const CubeBoard *board, GameEnd *end, Error *error) {
    const size_t winner = position_in(RESULTS, LENGTH(RESULTS), cell(reader, "result"));
    const size_t reason = position_in(GAME_REASONS, REASON_COUNT, cell(reader, "reason"));
    *end = (GameEnd){(CubeColor)winner, (GameReason)reason, ""};
    snprintf(end->detail, sizeof end->detail, "%s", cell(reader, "detail"));
    const bool agrees =
        cube_is_over(board)
            ? winner == board->winner &&
                  reason == (winner == CUBE_NOBODY ? REASON_FULL : REASON_LINE)
            : winner < CUBE_NOBODY && reason < REASON_COUNT && reason_is_forfeit(end->reason);
    return agrees || REFUSE(error, "the result and reason do not follow from the moves: delete the "
                                   "row to play the game again");
}

static bool read_row(void *context, const SheetRow *row, Error *error) {
    Reader *const reader = context;
    reader->row = row;
    if (row->cut_short && row->count < table_columns(reader->model))
        return true;
    size_t game;
    CubeBoard opening, board;
    GameEnd end;
    cube_start(&board, reader->match->terms.game.size);
    if (!check_terms(reader, error) || !find_game(reader, &game, error) ||
        !cube_read_moves(&board, cell(reader, "moves"), error) ||
        !read_end(reader, &board, &end, error))
        return false;
    opening_set_up(match_opening(reader->match, game), board.size, &opening);
    if (strcmp(cube_format_moves(&opening, 0).text, cell(reader, "opening")) != 0)
        return REFUSE(error, "the game had another opening: keep {moves} in the same commands");
    return match_record(reader->match, game, &board, &end, error);
}

static bool check_columns(const Sheet *sheet, const Table *model, Error *error) {
    for (size_t at = 0, found; at < table_columns(model); at++)
        if (!sheet_find(sheet, table_column_name(model, at), &found))
            return REFUSE(error, "%s has no column '%s': resume from the --csv file of a match",
                          sheet_name(sheet), table_column_name(model, at));
    return true;
}

bool match_read_games(Match *match, const char *path, Error *error) {
    Table *const model = match_game_row(match, 0, error);
    Sheet *const sheet = model ? sheet_open(path, &FORM, NULL, error) : NULL;
    const bool done = sheet && check_columns(sheet, model, error) &&
                      sheet_each(sheet, read_row, &(Reader){match, sheet, model, NULL}, error);
    if (sheet)
        sheet_close(sheet);
    table_free(model);
    return done;
}

static bool count_row(void *context, const SheetRow *row, Error *error) {
    (void)row;
    (void)error;
    ++*(uint64_t *)context;
    return true;
}

bool match_file_is_unfinished(const char *path, uint64_t *played, uint64_t *planned) {
    Error unreadable;
    Sheet *const sheet = sheet_open(path, &FORM, NULL, &unreadable);
    if (!sheet)
        return false;
    size_t column;
    *played = *planned = 0;
    if (sheet_peek(sheet, 0) && sheet_find(sheet, "moves", &column) &&
        sheet_find(sheet, "total_games", &column) &&
        sheet_count(sheet_cell(sheet_peek(sheet, 0), column), planned))
        sheet_each(sheet, count_row, played, &unreadable);
    sheet_close(sheet);
    return *played < *planned;
}
