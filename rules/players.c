#include "rules/players.h"

#include "base/memory.h"
#include "base/nearest.h"

#include <string.h>

// How many bytes the blank at the start of a text has: 0 if none, 2 for a no-break space.
static size_t blank_at(const char *text) {
    return strncmp(text, "\xc2\xa0", 2) == 0 ? 2 : (unsigned char)*text <= ' ' || *text == '\x7f';
}

bool name_append(Name *name, const char *part, Error *error) {
    size_t length = strlen(name->text);
    for (bool after_blank = true; *part;) {
        const size_t blank = blank_at(part);
        const bool needs_space = after_blank && length;
        after_blank = blank;
        part += blank;
        if (blank)
            continue;
        if (length + needs_space >= NAME_MOST_BYTES)
            return REFUSE(error, "a name may be at most %d bytes long", NAME_MOST_BYTES);
        if (needs_space)
            name->text[length++] = ' ';
        name->text[length++] = *part++;
    }
    name->text[length] = '\0';
    return true;
}

// Whether the name is there. `rank` is where it stands in sorted order, or would.
static bool look_up(const PlayerList *roster, const char *name, uint32_t *rank) {
    *rank = 0;
    for (uint32_t end = roster->count; *rank < end;) {
        const uint32_t middle = (*rank + end) / 2;
        if (strcmp(roster->names[roster->sorted[middle]], name) < 0)
            *rank = middle + 1;
        else
            end = middle;
    }
    return *rank < roster->count && strcmp(roster->names[roster->sorted[*rank]], name) == 0;
}

bool players_enter(PlayerList *roster, const char *name, uint32_t *player, Error *error) {
    uint32_t rank;
    if (!look_up(roster, name, &rank)) {
        if (roster->count == SCHEDULE_MOST_PLAYERS)
            return REFUSE(error, "there may be at most %d players", SCHEDULE_MOST_PLAYERS);
        roster->names[roster->count] = copy_text(name, error);
        if (!roster->names[roster->count])
            return false;
        memmove(roster->sorted + rank + 1, roster->sorted + rank,
                (roster->count - rank) * sizeof *roster->sorted);
        roster->sorted[rank] = (uint16_t)roster->count++;
    }
    *player = roster->sorted[rank];
    return true;
}

// The letters U+00C0 to U+017F without their accents. A dot stands for one that has none.
static const char BARE_LETTERS[] =
    "aaaaaa.ceeeeiiii.nooooo..uuuuy..aaaaaa.ceeeeiiii.nooooo..uuuuy.y"
    "aaaaaaccccccccdd..eeeeeeeeeegggggggghh..iiiiiiiii...jjkk.llllll."
    "...nnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";

// Takes the next letter of a text, as a small one with no accent. 0 is the end.
static uint32_t take_plain_letter(const char **text) {
    uint32_t letter;
    do {
        letter = (unsigned char)**text;
        *text += letter != 0;
        if (letter >= 0xc0)
            letter &= letter >= 0xe0 ? 0x0f : 0x1f;
        for (; (**text & 0xc0) == 0x80; ++*text)
            letter = letter << 6 | (uint32_t)(**text & 0x3f);
    } while (letter >= 0x300 && letter < 0x370); // an accent of its own, as macOS writes them
    if (letter >= 0xc0 && letter < 0x180 && BARE_LETTERS[letter - 0xc0] != '.')
        return (uint32_t)BARE_LETTERS[letter - 0xc0];
    if (letter >= 0x2010 && letter <= 0x201d) // a word processor's dashes and quotes
        return letter < 0x2018 ? '-' : (letter < 0x201c ? '\'' : '"');
    return (letter >= 'A' && letter <= 'Z') || (letter >= 0xc0 && letter <= 0xde) ? letter + 0x20
                                                                                  : letter;
}

bool names_read_alike(const char *one, const char *two) {
    for (uint32_t letter; (letter = take_plain_letter(&one)) == take_plain_letter(&two);)
        if (letter == 0)
            return true;
    return false;
}

bool players_find(const PlayerList *roster, const char *name, uint32_t *player) {
    uint32_t rank, matches = 0;
    if (look_up(roster, name, &rank)) {
        *player = roster->sorted[rank];
        return true;
    }
    for (uint32_t at = 0; at < roster->count; at++)
        if (names_read_alike(roster->names[at], name) && matches++ == 0)
            *player = at;
    return matches == 1;
}

bool players_need(const PlayerList *roster, const char *name, uint32_t *player, Error *error) {
    if (players_find(roster, name, player))
        return true;
    Nearest nearest = {.typed = name};
    for (uint32_t at = 0; at < roster->count; at++)
        nearest_offer(&nearest, roster->names[at]);
    return REFUSE(error, "'%s' is not one of the players: the nearest name is '%s'", name,
                  nearest.word ? nearest.word : "");
}

void players_free(PlayerList *roster) {
    while (roster->count)
        free(roster->names[--roster->count]);
}
