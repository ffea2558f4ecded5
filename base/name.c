#include "base/name.h"

#include <stdint.h>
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
