// The files that hold only names: the list of players, and those to keep apart.
#include "study/seat_files.h"

#include "base/csv_out.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#define WHOLE_NAMES                                                                                \
    "player,players,player name,full name,name,names,participant,participants,nome,nomes,"         \
    "jogador,jogadores,nombre,namn,spelare,navn,nom,naam,spieler"
#define FIRST_NAMES "first,first name,given name,forename,förnamn,vorname,prénom"
#define LAST_NAMES "last,last name,family name,surname,sobrenome,apellido,efternamn,nachname"

enum { MOST_PARTS = 8 };

typedef struct {
    PlayerList *roster;
    size_t columns[MOST_PARTS], parts;
    uint64_t lines[SCHEDULE_MOST_PLAYERS];
} NameReader;

// How many columns hold text in the first rows, such as the names beside their numbers.
static size_t count_text_columns(const Sheet *sheet, size_t *last) {
    size_t count = 0;
    for (size_t column = 0; column < sheet_width(sheet); column++) {
        bool has_text = false;
        double number;
        for (size_t at = 0; !has_text && sheet_peek(sheet, at); at++) {
            const char *const cell = sheet_cell(sheet_peek(sheet, at), column);
            has_text = *cell && !sheet_real(cell, &number);
        }
        count += has_text;
        *last = has_text ? column : *last;
    }
    return count;
}

static bool choose_columns(const Sheet *sheet, NameReader *reader, Error *error) {
    size_t *const columns = reader->columns;
    if (!sheet_chosen(sheet, columns, MOST_PARTS, &reader->parts, error))
        return false;
    if (reader->parts)
        return true;
    reader->parts = 2;
    if (sheet_find(sheet, FIRST_NAMES ",name,nome,nombre", &columns[0]) &&
        sheet_find(sheet, LAST_NAMES, &columns[1]))
        return true;
    reader->parts = 1;
    return sheet_find(sheet, WHOLE_NAMES, columns) || sheet_width(sheet) <= 1 ||
           count_text_columns(sheet, columns) == 1 ||
           REFUSE(error,
                  "%s has %zu columns: say which hold the names, as in --column 1,2, or give "
                  "--delimiter none if each line is one name",
                  sheet_name(sheet), sheet_width(sheet));
}

static bool read_name(void *context, const SheetRow *row, Error *error) {
    NameReader *const reader = context;
    Name name = {0};
    for (size_t part = 0; part < reader->parts; part++)
        if (!name_append(&name, csv_unguard(sheet_cell(row, reader->columns[part])), error))
            return false;
    if (!*name.text)
        return REFUSE(error, "there is no name in column %zu", reader->columns[0] + 1);
    if (row->count > reader->parts && strcasecmp(name.text, "total") == 0)
        return REFUSE(error, "'%s' looks like a row of sums, not a player: remove it", name.text);
    uint32_t player;
    if (!players_enter(reader->roster, name.text, &player, error))
        return false;
    if (reader->lines[player])
        return REFUSE(error,
                      "'%s' is on line %" PRIu64 " too: give each player a name of their own",
                      name.text, reader->lines[player]);
    reader->lines[player] = row->line;
    return true;
}

bool seat_read_names(const SeatFile *file, PlayerList *roster, Error *error) {
    const SheetForm form = {WHOLE_NAMES "," FIRST_NAMES "," LAST_NAMES, .has_names = true};
    NameReader reader = {.roster = roster};
    Sheet *const sheet = seat_file_open(file, &form, error);
    const bool done = sheet && choose_columns(sheet, &reader, error) &&
                      sheet_each(sheet, read_name, &reader, error);
    sheet_close(sheet);
    return done;
}

typedef struct {
    const PlayerList *roster;
    PairSet *apart;
} ApartReader;

static bool read_apart_row(void *context, const SheetRow *row, Error *error) {
    const ApartReader *const reader = context;
    uint32_t group[SCHEDULE_MOST_PLAYERS], count = 0;
    for (size_t column = 0; column < row->count; column++) {
        Name name = {0};
        uint32_t player;
        if (!name_append(&name, csv_unguard(row->cells[column]), error))
            return false;
        if (!*name.text)
            continue;
        if (!players_need(reader->roster, name.text, &player, error))
            return false;
        for (uint32_t at = 0; at < count; at++) {
            if (group[at] == player)
                return REFUSE(error, "'%s' is in this row twice", name.text);
            if (!pair_set_add(reader->apart, group[at], player, error))
                return false;
        }
        group[count++] = player;
    }
    return count > 1 || REFUSE(error, "a row needs two names or more, with commas between them");
}

// A row with a player's name is a demand, however much it looks like a header.
static bool names_a_player(const SheetRow *row, const PlayerList *roster) {
    uint32_t player;
    for (size_t column = 0; row && column < row->count; column++)
        if (players_find(roster, row->cells[column], &player))
            return true;
    return false;
}

bool seat_read_apart(const SeatFile *file, const PlayerList *roster, PairSet *apart, Error *error) {
    SheetForm form = {WHOLE_NAMES ",apart,player 1,player 2,player a,player b,name 1,name 2,"
                                  "first,second",
                      .least_columns = 2, .ragged = true, .may_be_empty = true};
    for (uint32_t player = 0; player < roster->count; player++)
        form.has_names |= strchr(roster->names[player], ' ') != NULL;
    ApartReader reader = {roster, apart};
    Sheet *const sheet = seat_file_open(file, &form, error);
    bool done = sheet != NULL;
    if (done && names_a_player(sheet_header(sheet), roster))
        done = REFUSE(error, "%s, line %" PRIu64 ": this row has both a heading and a player",
                      sheet_name(sheet), sheet_header(sheet)->line);
    done = done && sheet_each(sheet, read_apart_row, &reader, error);
    sheet_close(sheet);
    return done;
}
