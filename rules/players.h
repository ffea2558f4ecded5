// The players' names, numbered from 0 in the order in which they were added.
#pragma once

#include "rules/schedule.h"

enum { NAME_MOST_BYTES = 200 };

// Start from (PlayerList){0}.
typedef struct {
    char *names[SCHEDULE_MOST_PLAYERS];
    uint16_t sorted[SCHEDULE_MOST_PLAYERS];
    uint32_t count;
} PlayerList;

// A name with each run of blanks and control characters as one space, and none at its ends.
typedef struct {
    char text[NAME_MOST_BYTES + 1];
} Name;

// Adds a part, such as a surname, to a name. Start from (Name){0}.
bool name_append(Name *name, const char *part, Error *error);

// Whether two names differ at most in capitals, accents or quote marks.
bool names_read_alike(const char *one, const char *two);

// Finds exactly this name, and adds it if it is new.
bool players_enter(PlayerList *roster, const char *name, uint32_t *player, Error *error);

// Finds this name, or else the only one that reads alike.
bool players_find(const PlayerList *roster, const char *name, uint32_t *player);

// Likewise, but refuses an unknown name and suggests the nearest.
bool players_need(const PlayerList *roster, const char *name, uint32_t *player, Error *error);

void players_free(PlayerList *roster);
