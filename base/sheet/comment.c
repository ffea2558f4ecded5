#include "base/sheet/comment.h"

#include <ctype.h>
#include <string.h>

size_t spreadsheet_error_length(const char *text, size_t length) {
    size_t at = 1;
    while (at < length && (isupper((unsigned char)text[at]) || strchr("/0", text[at])))
        at++;
    if (at < 4 || *text != '#')
        return 0;
    if (at < length && (text[at] == '!' || text[at] == '?'))
        return at + 1;
    return at == 4 && memcmp(text, "#N/", 3) == 0 ? at : 0;
}

// Not the heading in "#,Name", nor the name "#1 Fan", nor a spreadsheet's "#DIV/0!".
bool line_is_comment(const char *line, size_t length, char delimiter, bool has_names) {
    while (length && (*line == ' ' || *line == '\t')) {
        line++;
        length--;
    }
    if (length >= 3 && memcmp(line, "```", 3) == 0) // pasted from a page in Markdown
        return true;
    if (spreadsheet_error_length(line, length))
        return false;
    if (length < 3 || *line != '#')
        return length && *line == '#';
    if (line[1] == delimiter && line[1] != ' ' && isalpha((unsigned char)line[2]))
        return false;
    return !has_names || !isdigit((unsigned char)line[1]);
}
