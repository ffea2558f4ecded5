// Tells comments from the cells that also start with '#'.
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool line_is_comment(const char *line, size_t length, char delimiter, bool has_names);

// The length of a spreadsheet's error, such as #N/A or #VALUE!, at the text's start; or 0.
size_t spreadsheet_error_length(const char *text, size_t length);
