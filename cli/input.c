#include "cli/input.h"

#include "cli/show.h"

#include <string.h>

static bool read_delimiter(const char *text, char *delimiter, Error *error) {
    static const struct {
        const char *name;
        char letter;
    } NAMED[] = {{"comma", ','}, {"semicolon", ';'},      {"tab", '\t'},
                 {"\\t", '\t'},  {"space", SHEET_BLANKS}, {"none", SHEET_UNSPLIT}};
    for (size_t at = 0; at < LENGTH(NAMED); at++)
        if (strcmp(text, NAMED[at].name) == 0) {
            *delimiter = NAMED[at].letter;
            return true;
        }
    *delimiter = *text;
    return (strlen(text) == 1 && strchr(",;\t |:", *text)) ||
           REFUSE(error,
                  "--delimiter must be comma, semicolon, tab, space, none or one of , ; | :, "
                  "not '%.60s'",
                  text);
}

bool input_options(const Arguments *arguments, SheetOptions *options, Error *error) {
    *options = (SheetOptions){.columns = option_text(arguments, "column")};
    if (option_given(arguments, "header"))
        options->header = option_choice(arguments, "header") == 0 ? HEADER_YES : HEADER_NO;
    if (options->columns && !*options->columns)
        return REFUSE(error, "--column must be a column's name, or its number from 1");
    const char *const delimiter = option_text(arguments, "delimiter");
    return !delimiter || read_delimiter(delimiter, &options->delimiter, error);
}

void input_note_titles(const Arguments *arguments, const Sheet *sheet) {
    const size_t titles = sheet_titles(sheet);
    if (titles && !option_given(arguments, "quiet"))
        show_note("%s: took %zu %s at the top for a title", sheet_name(sheet), titles,
                  titles == 1 ? "row" : "rows");
}
